// Real labelled data, which is not part of the checkout: see docs/data.md.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string_view>

namespace sudokusnap {

// Empty if no folder is named.
inline std::filesystem::path data_path(std::string_view within) {
  const char* folder = std::getenv("SUDOKUSNAP_DATA");
  return folder == nullptr ? std::filesystem::path() : std::filesystem::path(folder) / within;
}

}  // namespace sudokusnap

// Without the data a test skips and says so, unless the data is required.
#define NEEDS_OPTIONAL_DATA()                                                                      \
  if (!std::filesystem::exists(::sudokusnap::data_path("corpus"))) {                               \
    ASSERT_EQ(std::getenv("SUDOKUSNAP_REQUIRE_DATA"), nullptr) << "SUDOKUSNAP_DATA names no data"; \
    GTEST_SKIP() << "SUDOKUSNAP_DATA names no data";                                               \
  }
