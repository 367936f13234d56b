// Real labelled data lives beside the checkout, and is not part of it.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string_view>

namespace sudokusnap {

// Tests run in the checkout's top folder.
inline std::filesystem::path shared_path(std::string_view within) {
  return std::filesystem::absolute("../shared") / within;
}

}  // namespace sudokusnap

// Without the data a test skips and says so; in CI it fails.
#define REQUIRE_SHARED_DATA()                                                  \
  if (!std::filesystem::exists(::sudokusnap::shared_path("corpus"))) {         \
    ASSERT_EQ(std::getenv("CI"), nullptr) << "CI needs the data in ../shared"; \
    GTEST_SKIP() << "../shared is missing";                                    \
  }
