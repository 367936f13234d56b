#include "board/board.hpp"

#include <algorithm>

namespace sudokusnap {
namespace {

constexpr int kClassicUnits = 3 * kSide;

constexpr auto kUnits = [] {
  std::array<Unit, kClassicUnits + 2> all{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int row = row_of(cell);
    const int column = column_of(cell);
    all[row][column] = cell;
    all[kSide + column][row] = cell;
    all[2 * kSide + box_of(cell)][row % 3 * 3 + column % 3] = cell;
    if (row == column) all[kClassicUnits][row] = cell;
    if (row + column == kSide - 1) all[kClassicUnits + 1][row] = cell;
  }
  return all;
}();

constexpr std::uint8_t kNotACell = 0x80;

constexpr auto kDigitOfCharacter = [] {
  std::array<std::uint8_t, 256> table{};
  table.fill(kNotACell);
  for (const char blank : std::string_view("._*xX")) table[static_cast<unsigned char>(blank)] = 0;
  for (int digit = 0; digit <= kSide; ++digit) table['0' + digit] = static_cast<std::uint8_t>(digit);
  return table;
}();

}  // namespace

std::span<const Unit> units(Variant variant) {
  return std::span(kUnits).first(variant == Variant::diagonal ? kUnits.size() : kClassicUnits);
}

std::vector<Cell> clashing_cells(const Grid& grid, Variant variant) {
  std::array<bool, kCells> clashes{};
  for (const Unit& unit : units(variant)) {
    std::array<int, kSide + 1> seen{};
    for (const Cell cell : unit) ++seen[grid[cell]];
    for (const Cell cell : unit) clashes[cell] |= grid[cell] != 0 && seen[grid[cell]] > 1;
  }
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (clashes[cell]) cells.push_back(cell);
  }
  return cells;
}

bool solves(const Grid& solution, const Grid& puzzle, Variant variant) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (solution[cell] == 0 || (puzzle[cell] != 0 && puzzle[cell] != solution[cell])) return false;
  }
  return clashing_cells(solution, variant).empty();
}

int count_digits(const Grid& grid) {
  return kCells - static_cast<int>(std::count(grid.begin(), grid.end(), 0));
}

std::string to_string(const Grid& grid) {
  std::string text(kCells, '.');
  std::transform(grid.begin(), grid.end(), text.begin(),
                 [](Digit digit) { return static_cast<char>(digit == 0 ? '.' : '0' + digit); });
  return text;
}

std::optional<Grid> parse_grid(std::string_view text) {
  if (text.size() != kCells) return std::nullopt;
  Grid grid;
  std::uint8_t seen = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    grid[cell] = kDigitOfCharacter[static_cast<unsigned char>(text[cell])];
    seen |= grid[cell];
  }
  if ((seen & kNotACell) != 0) return std::nullopt;
  return grid;
}

std::string cell_name(Cell cell) {
  return {'r', static_cast<char>('1' + row_of(cell)), 'c', static_cast<char>('1' + column_of(cell))};
}

std::optional<Cell> parse_cell(std::string_view name) {
  const auto is_index = [](char c) { return c >= '1' && c <= '9'; };
  if (name.size() != 4 || (name[0] != 'r' && name[0] != 'R') || (name[2] != 'c' && name[2] != 'C') ||
      !is_index(name[1]) || !is_index(name[3])) {
    return std::nullopt;
  }
  return (name[1] - '1') * kSide + (name[3] - '1');
}

std::string_view to_string(Variant variant) {
  return variant == Variant::diagonal ? "diagonal" : "classic";
}

}  // namespace sudokusnap
