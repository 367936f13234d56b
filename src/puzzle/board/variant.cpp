#include "board/variant.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"

namespace sudokusnap {
namespace {

struct Part {
  std::string_view name;
  bool Variant::*is_set;
};

constexpr std::array<Part, 5> kParts{{{"jigsaw", &Variant::jigsaw},
                                      {"killer", &Variant::killer},
                                      {"diagonal", &Variant::diagonal},
                                      {"windoku", &Variant::windoku},
                                      {"samurai", &Variant::samurai}}};

}  // namespace

std::string to_string(Variant variant) {
  std::string name;
  for (const Part& part : kParts) {
    if (variant.*part.is_set) name.append(name.empty() ? "" : "+").append(part.name);
  }
  return name.empty() ? "classic" : name;
}

std::optional<Variant> parse_variant(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "classic") return Variant{};
  Variant variant;
  for (const std::string_view word : split(lower, "+")) {
    const auto* part = std::ranges::find(kParts, word, &Part::name);
    if (part == kParts.end()) return std::nullopt;
    variant.*part->is_set = true;
  }
  if (variant == Variant{} || (variant.samurai && variant != Variant{.samurai = true})) return std::nullopt;
  return variant;
}

}  // namespace sudokusnap
