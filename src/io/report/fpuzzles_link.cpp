// A puzzle as a link to f-puzzles, which holds its JSON compressed. SudokuPad opens the same links.
#include <fmt/format.h>

#include <bit>
#include <map>
#include <nlohmann/json.hpp>

#include "board/constraint_text.hpp"
#include "report/report.hpp"

namespace sudokusnap {
namespace {

using Json = nlohmann::ordered_json;

// The scheme of lz-string, in base 64, for ASCII. It is LZW in which the code 0 brings in a character, and 2
// ends the text.
std::string lz_compressed(std::string_view text) {
  std::vector<bool> bits;
  const auto put = [&](std::size_t number, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit) bits.push_back((number >> bit & 1) != 0);
  };
  std::map<std::string_view, std::size_t> codes;
  std::size_t count = 3;
  for (std::string_view pending; !text.empty();) {
    const std::size_t width = std::bit_width(count);
    const bool is_new = !codes.contains(text.substr(0, 1));
    if (is_new) codes[text.substr(0, 1)] = count++;
    if (!pending.empty()) codes[pending] = count++;
    std::size_t size = 1;
    while (!is_new && size < text.size() && codes.contains(text.substr(0, size + 1))) ++size;
    put(is_new ? 0 : codes[text.substr(0, size)], width);
    if (is_new) put(text.front(), 8);
    pending = text.substr(0, size + 1);
    text.remove_prefix(size);
  }
  put(2, std::bit_width(count));
  put(0, 24 - bits.size() % 24);
  std::string packed;
  for (std::size_t at = 0; at < bits.size(); at += 6) {
    std::size_t value = 0;
    for (std::size_t bit = at; bit < at + 6; ++bit) value = 2 * value + (bits[bit] ? 1 : 0);
    packed += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[value];
  }
  return packed;
}

class FpuzzlesWriter {
 public:
  explicit FpuzzlesWriter(const Rules& rules) : rules_(rules), kinds_(kinds_in(rules)) {
    if (rules.layout().diagonals) {
      flags_ = {"diagonal+", "diagonal-"};
      sentences_.emplace_back("Each long diagonal holds each digit once");
    }
    for (const House& house : rules.houses()) {
      if (house.kind == House::Kind::window) add("extraregion", {{"cells", names(house.cells)}});
    }
    if (rules.layout().windows) sentences_.emplace_back("Each shaded window holds each digit once");
    for (const Cage& cage : rules.cages())
      add("killercage", {{"cells", names(cage.cells)}, {"value", std::to_string(cage.sum)}});
    if (rules.variant().killer) sentences_.emplace_back("The digits in a cage differ, and add up to its sum");
    for (const std::string& kind : kinds_) {
      if (kind != "whisper") sentences_.emplace_back(meaning_of(kind));
    }
    for (const AnyConstraint& each : rules.layout().constraints) {
      if (!(each->cells().empty() ? add_grid_rule(each->kind()) : add_mark(each))) unstated_.push_back(each);
    }
  }

  [[nodiscard]] std::string json(const Grid& givens) const {
    Json puzzle{{"size", rules_.side()}, {"ruleset", fmt::format("{}.", fmt::join(sentences_, ". "))}};
    for (const Cell cell : rules_.cells()) {
      Json item = Json::object();
      if (givens[cell] != 0) item = {{"value", givens[cell]}, {"given", true}};
      if (!rules_.layout().regions.empty()) item["region"] = rules_.region_of(cell);
      puzzle["grid"][cell / rules_.side()].push_back(item);
    }
    for (const std::string& flag : flags_) puzzle[flag] = true;
    for (const auto& [key, items] : lists_) puzzle[key] = items;
    // f-puzzles passes over this key. Its players have the sentences and the drawings.
    if (!unstated_.empty()) puzzle["sudokusnaprules"] = constraints_text(unstated_, rules_.width());
    return puzzle.dump();
  }

 private:
  [[nodiscard]] bool has(std::string_view kind) const { return std::ranges::count(kinds_, kind) > 0; }

  [[nodiscard]] std::string name(Cell cell) const {
    return fmt::format("R{}C{}", cell / rules_.side() + 1, cell % rules_.side() + 1);
  }

  [[nodiscard]] Json names(std::span<const Cell> cells) const {
    Json list;
    for (const Cell cell : cells) list.push_back(name(cell));
    return list;
  }

  void add(std::string_view key, const Json& item) { lists_[std::string(key)].push_back(item); }

  // These two say whether f-puzzles can state the rule exactly.
  bool add_grid_rule(std::string_view kind) {
    if (kind == "all-x" || kind == "all-v") {
      const bool has_both = has("all-x") && has("all-v");
      if (has_both && kind == "all-x") add("negative", "xv");
      return has_both;
    }
    if (kind == "all-black") add("negative", "ratio");
    if (kind == "anti-knight" || kind == "anti-king")
      flags_.emplace_back(kind == "anti-king" ? "antiking" : "antiknight");
    if (kind == "disjoint") flags_.emplace_back("disjointgroups");
    if (kind == "all-white" || (kind == "non-consecutive" && !has("all-white")))
      flags_.emplace_back("nonconsecutive");
    return kind != "non-consecutive" || !(has("white") || has("black"));
  }

  bool add_mark(const AnyConstraint& mark) {
    const std::string_view kind = mark->kind();
    const std::vector<Cell>& cells = mark->cells();
    const std::vector<int>& values = mark->values();
    const Json at = names(cells);
    const Json lines = Json::array({at});
    const bool is_level = cells.size() > 1 && std::abs(cells[1] - cells[0]) == 1;
    if (kind == "odd" || kind == "even") add(kind, {{"cell", at[0]}});
    if (kind == "white" || kind == "black") add(kind == "white" ? "difference" : "ratio", {{"cells", at}});
    if (kind == "x" || kind == "v") add("xv", {{"cells", at}, {"value", kind == "x" ? "X" : "V"}});
    if (kind == "thermo") add("thermometer", {{"lines", lines}});
    if (kind == "palindrome" || kind == "renban") add(kind, {{"lines", lines}});
    if (kind == "arrow") add(kind, {{"lines", lines}, {"cells", Json::array({at[0]})}});
    if (kind == "quad") add("quadruple", {{"cells", at}, {"values", values}});
    if (kind == "sandwich") {
      const std::string beside =
          is_level ? fmt::format("R{}C0", cells[0] / rules_.side() + 1) : fmt::format("R0C{}", cells[0] + 1);
      add("sandwichsum", {{"cell", beside}, {"value", std::to_string(values.front())}});
    }
    // Only an extension of f-puzzles knows these two, so each has a drawing as well, which it replaces.
    const auto draw = [&](const char* colour, double width, const char* rule) {
      add("line", {{"lines", lines}, {"outlineC", colour}, {"width", width}, {"fromConstraint", rule}});
    };
    if (kind == "renban") draw("#F067F0", 0.25, "Renban");
    if (kind == "whisper") {
      add("whispers", {{"lines", lines}, {"value", std::to_string(values.empty() ? 5 : values.front())}});
      draw("#67F067", 0.2, "German Whispers");
      sentences_.push_back(mark->describe(rules_));
    }
    if (kind != "greater") return true;
    const char* sign = cells[0] < cells[1] ? ">" : "<";
    add("text",
        {{"cells", at}, {"value", sign}, {"fontC", "#000000"}, {"size", 0.5}, {"angle", is_level ? 0 : 90}});
    return false;
  }

  const Rules& rules_;
  std::vector<std::string> kinds_;
  std::vector<std::string> sentences_{"Normal Sudoku rules apply"};
  std::vector<std::string> flags_;
  std::map<std::string, Json> lists_;
  std::vector<AnyConstraint> unstated_;
};

}  // namespace

std::string fpuzzles_link(const Grid& givens, const Rules& rules) {
  return "https://www.f-puzzles.com/?load=" + lz_compressed(FpuzzlesWriter(rules).json(givens));
}

}  // namespace sudokusnap
