#include "board/constraint_text.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "base/words.hpp"
#include "board/constraints/kinds.hpp"

namespace sudokusnap {
namespace {

constexpr std::string_view kBetweenWords = " \t\r,:";
// Several times what a 16×16 has with a mark on every edge.
constexpr std::size_t kMostRules = 2000;

enum class Shape { cell, edge, line, whole_line, square, grid };

struct ConstraintKind {
  std::string_view name;
  Shape shape;
  AnyConstraint (*make)(const Statement&);
  std::string_view meaning;
};

constexpr auto kConstraintKinds = std::to_array<ConstraintKind>({
    {"odd", Shape::cell, make_parity, "A grey disc holds an odd digit"},
    {"even", Shape::cell, make_parity, "A grey square holds an even digit"},
    {"white", Shape::edge, make_edge_mark, "Digits with a white dot between them are consecutive"},
    {"black", Shape::edge, make_edge_mark,
     "Of two digits with a black dot between them, one is double the other"},
    {"x", Shape::edge, make_edge_mark, "Digits with an X between them add up to 10"},
    {"v", Shape::edge, make_edge_mark, "Digits with a V between them add up to 5"},
    {"greater", Shape::edge, make_edge_mark, "A sign between two digits points at the smaller"},
    {"thermo", Shape::line, make_thermo, "Digits rise along a thermometer from its bulb"},
    {"arrow", Shape::line, make_arrow, "The digits along an arrow add up to the one in its circle"},
    {"sandwich", Shape::whole_line, make_sandwich,
     "A number outside a row or column is the sum of the digits between its lowest and its highest"},
    {"quad", Shape::square, make_quad, "The digits in a circle stand in the four cells around it"},
    {"renban", Shape::line, make_renban, "A renban line holds a run of consecutive digits, in any order"},
    {"whisper", Shape::line, make_whisper, "Neighbours on a whisper line differ by 5 or more"},
    {"palindrome", Shape::line, make_palindrome, "A palindrome line reads the same both ways"},
    {"all-white", Shape::grid, make_every_pair, "Neighbours without a dot are not consecutive"},
    {"all-black", Shape::grid, make_every_pair,
     "Of two neighbours without a dot, neither is double the other"},
    {"all-x", Shape::grid, make_every_pair, "Neighbours without an X do not add up to 10"},
    {"all-v", Shape::grid, make_every_pair, "Neighbours without a V do not add up to 5"},
    {"non-consecutive", Shape::grid, make_every_pair, "No two neighbours are consecutive"},
    {"anti-knight", Shape::grid, make_every_pair, "Cells a knight's move apart hold different digits"},
    {"anti-king", Shape::grid, make_every_pair, "Cells a king's move apart hold different digits"},
    {"disjoint", Shape::grid, make_disjoint, "Cells at the same place in their boxes hold different digits"},
});

// In any letter case, and with or without its hyphen. Null if there is none.
const ConstraintKind* kind_named(std::string_view name) {
  const auto plain = [](std::string_view word) {
    std::string letters = lower_case(word);
    std::erase_if(letters, [](char c) { return c == '-' || c == '_'; });
    return letters;
  };
  const auto* found =
      std::ranges::find(kConstraintKinds, plain(name), [&](const auto& kind) { return plain(kind.name); });
  return found == kConstraintKinds.end() ? nullptr : found;
}

const ConstraintKind& known_kind(std::string_view name) {
  if (const ConstraintKind* kind = kind_named(name)) return *kind;
  std::vector<std::string> names;
  names.reserve(kConstraintKinds.size());
  for (const ConstraintKind& kind : kConstraintKinds) names.emplace_back(kind.name);
  throw std::invalid_argument("a rule begins with " + listed(names, "or"));
}

std::vector<Cell> line_from(Cell first, int step, int width) {
  std::vector<Cell> cells;
  for (Cell cell = first; std::ssize(cells) < width; cell += step) cells.push_back(cell);
  return cells;
}

std::vector<Cell> square_from(Cell first, int width) {
  return {first, first + 1, first + width, first + width + 1};
}

void check_shape(Shape shape, const std::vector<Cell>& cells, int width) {
  const Cell first = cells.empty() ? 0 : std::ranges::min(cells);
  const bool has_right_neighbour = first % width < width - 1;
  switch (shape) {
    case Shape::cell:
      return expect(cells.size() == 1, "it takes one cell");
    case Shape::edge: {
      const int gap = cells.size() == 2 ? std::abs(cells[0] - cells[1]) : 0;
      return expect(gap == width || (gap == 1 && has_right_neighbour),
                    "it takes two cells that share an edge");
    }
    case Shape::line:
      return expect(cells.size() >= 2 && std::ssize(cells) <= width * width,
                    "it takes a line of two cells or more");
    case Shape::whole_line:
      expect(width != kLargestWidth, "a samurai cannot have it");
      return expect(cells == line_from(first - first % width, 1, width) ||
                        cells == line_from(first % width, width, width),
                    "it takes a row or a column and a sum, such as r3 15");
    case Shape::square:
      return expect(has_right_neighbour && first / width < width - 1 && cells == square_from(first, width),
                    "it takes the top left cell of a 2x2 inside the grid");
    case Shape::grid:
      return expect(cells.empty(), "it is for the whole grid, and takes no cells");
  }
}

// "r3" or "c2". Empty for any other word.
std::vector<Cell> line_named(std::string_view word, int width) {
  const int number = parse_integer(word.substr(1)).value_or(0);
  if (number < 1 || number > width || (word[0] != 'r' && word[0] != 'c')) return {};
  return word[0] == 'r' ? line_from((number - 1) * width, 1, width) : line_from(number - 1, width, width);
}

AnyConstraint parse_constraint(std::span<const std::string_view> words, int width) {
  const ConstraintKind& kind = known_kind(words.front());
  std::vector<Cell> cells;
  std::vector<int> values;
  for (const std::string_view word : words.subspan(1)) {
    const std::optional<Position> place = parse_position(word);
    if (const std::optional<int> number = parse_integer(word)) {
      values.push_back(*number);
    } else if (place && std::max(place->row, place->column) < width) {
      cells.push_back(place->row * width + place->column);
    } else if (kind.shape == Shape::whole_line && cells.empty()) {
      cells = line_named(word, width);
      expect(!cells.empty(), quoted_word(word) + " is no row or column of this grid");
    } else {
      throw std::invalid_argument(quoted_word(word) + " is no cell of this grid");
    }
  }
  if (kind.shape == Shape::square && cells.size() == 1) cells = square_from(cells.front(), width);
  return make_constraint(kind.name, std::move(cells), std::move(values), width);
}

std::vector<AnyConstraint> changed_by(std::string_view text, std::vector<AnyConstraint> constraints,
                                      int width) {
  const std::vector<std::string_view> rules = split(text, kBetweenRules);
  expect(rules.size() <= kMostRules, "a puzzle may have " + counted(kMostRules, "rule") + " at most");
  for (const std::string_view rule : rules) {
    const std::string lower = lower_case(rule);
    const std::vector<std::string_view> words = split(lower, kBetweenWords);
    try {
      if (words.size() > 1 && words.front() == "no") {
        std::erase(constraints, parse_constraint(std::span(words).subspan(1), width));
      } else if (!words.empty()) {
        constraints.push_back(parse_constraint(words, width));
      }
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(fmt::format(
          "in the rule {}, {}", quoted_word(rule.substr(rule.find_first_not_of(' '))), error.what()));
    }
  }
  return constraints;
}

}  // namespace

bool has_known_kind(std::string_view rule) {
  const std::vector<std::string_view> words = split(rule, kBetweenWords);
  return !words.empty() && kind_named(words.front()) != nullptr;
}

AnyConstraint make_constraint(std::string_view kind, std::vector<Cell> cells, std::vector<int> values,
                              int width) {
  const ConstraintKind& known = known_kind(kind);
  check_shape(known.shape, cells, width);
  // Only a whisper may cross itself or close into a loop, and only a whisper of the lines has a number.
  if (known.make != make_whisper) {
    expect(std::set(cells.begin(), cells.end()).size() == cells.size(), "it has a cell twice");
    expect(values.empty() || known.shape == Shape::whole_line || known.shape == Shape::square,
           "it takes no number");
  }
  return known.make({known.name, std::move(cells), std::move(values), width});
}

std::vector<AnyConstraint> parse_constraints(std::string_view text, int width) {
  return changed_by(text, {}, width);
}

Rules with_constraints(const Rules& rules, std::string_view text) {
  if (text.empty()) return rules;
  Layout layout = rules.layout();
  layout.constraints = changed_by(text, std::move(layout.constraints), rules.width());
  return Rules(std::move(layout));
}

void check_rule_text(std::string_view text) {
  expect(text.find_first_not_of("; \t\r\n") != std::string_view::npos, "give a rule, such as anti-knight");
  // One of these two has room for any rule.
  try {
    parse_constraints(text, kLargestWidth);
  } catch (const std::invalid_argument&) {
    parse_constraints(text, kLargestSide);
  }
}

std::string constraints_text(std::span<const AnyConstraint> constraints, int width) {
  std::string text;
  for (const AnyConstraint& each : constraints) {
    text.append(text.empty() ? "" : ";").append(each->kind());
    const ConstraintKind* kind = kind_named(each->kind());
    const Shape shape = kind != nullptr ? kind->shape : Shape::line;
    const std::span<const Cell> cells = each->cells();
    if (shape == Shape::whole_line) {
      text += cells[1] == cells[0] + 1 ? fmt::format(" r{}", cells[0] / width + 1)
                                       : fmt::format(" c{}", cells[0] + 1);
    } else if (shape != Shape::grid) {
      (text += ' ') += cell_names(shape == Shape::square ? cells.first(1) : cells, width);
    }
    for (const int value : each->values()) (text += ' ') += std::to_string(value);
  }
  return text;
}

std::vector<std::string> kinds_in(const Rules& rules) {
  std::vector<std::string> kinds;
  for (const AnyConstraint& each : rules.layout().constraints) {
    if (kinds.empty() || kinds.back() != each->kind()) kinds.emplace_back(each->kind());
  }
  return kinds;
}

std::string_view meaning_of(std::string_view kind) {
  return known_kind(kind).meaning;
}

}  // namespace sudokusnap
