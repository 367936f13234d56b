// The names of kinds of puzzle, for options, labels and records. Solving goes by Rules, never by these.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudokusnap {

// With nothing set, a classic puzzle of any size.
struct Variant {
  bool jigsaw = false;
  bool killer = false;
  bool diagonal = false;
  bool windoku = false;
  bool samurai = false;

  bool operator==(const Variant&) const = default;
};

// "classic", "samurai", or such as "jigsaw+diagonal".
std::string to_string(Variant variant);
std::optional<Variant> parse_variant(std::string_view name);

}  // namespace sudokusnap
