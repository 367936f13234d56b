// A result in the page's terms, with no more of its solution than is asked for.
#pragma once

#include "base/json_object.hpp"
#include "serve/label_table.hpp"
#include "sudokusnap/reader.hpp"

namespace sudokusnap {

// What is wrong with a request, and the HTTP status that says so.
struct Refusal : std::runtime_error {
  Refusal(unsigned code, const std::string& message) : std::runtime_error(message), status(code) {}
  unsigned status;
};

// 128 random bits, in hexadecimal.
std::string random_name();

// The cells that are worth a second look, in order.
std::vector<int> doubts_of(const Result& result);

// A puzzle's line in the page's list.
struct Listing {
  Listing(const std::string& file_name, const Result& result);

  std::string id = random_name();
  std::string name;
  std::string status;
  std::int64_t doubts;
  std::string label;  // "none", "agrees", "differs" or "saved". Empty for an upload.
};

// page/server.js describes the fields. `reveal` is as for overlay_file(). For a player, an entry that the
// solution put right is shown as it was read. A label needs the better reading.
std::string view_of(const Result& result, const std::string& reveal, bool is_for_player);

// Those columns of its CSV record, or "digits".
Fields fields_of(const Result& result, const std::vector<std::string>& names);

}  // namespace sudokusnap
