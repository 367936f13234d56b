#include "board/rules.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <tuple>

#include "base/words.hpp"
#include "board/constraints/kinds.hpp"

namespace sudokusnap {
namespace {

using Kind = House::Kind;

struct Subgrid {
  std::string_view suffix;  // For the names of its rows and columns.
  int top = 0;
  int left = 0;
};

std::vector<Subgrid> subgrids_of(const Layout& layout) {
  if (!layout.samurai) return {{}};
  return {{" of the top left grid", 0, 0},
          {" of the top right grid", 0, 12},
          {" of the middle grid", 6, 6},
          {" of the bottom left grid", 12, 0},
          {" of the bottom right grid", 12, 12}};
}

std::vector<int> numbered_by_first_appearance(std::vector<int> regions) {
  std::map<int, int> numbers;
  for (int& region : regions) {
    if (region >= 0) region = numbers.try_emplace(region, static_cast<int>(numbers.size())).first->second;
  }
  return regions;
}

std::vector<int> regions_of(const Layout& layout, int width) {
  if (!layout.regions.empty()) {
    expect(std::ssize(layout.regions) == width * width, "the regions do not cover the grid");
    return numbered_by_first_appearance(layout.regions);
  }
  const int rows = usual_box_rows(layout.side);
  expect(rows > 1, fmt::format("a grid of side {} has no boxes, so it needs regions", layout.side));
  std::vector<int> regions(static_cast<std::size_t>(width) * width, -1);
  for (const Subgrid& grid : subgrids_of(layout)) {
    for (int row = grid.top; row < grid.top + layout.side; ++row) {
      for (int column = grid.left; column < grid.left + layout.side; ++column) {
        regions[row * width + column] = row / rows * width + column / (layout.side / rows);
      }
    }
  }
  return numbered_by_first_appearance(regions);
}

bool are_boxes(const std::vector<int>& regions, int side) {
  for (int rows = 2; rows < side; ++rows) {
    if (side % rows == 0 && regions == box_regions(side, rows)) return true;
  }
  return false;
}

std::vector<House> houses_for(const Layout& layout, const std::vector<int>& regions, int width, bool jigsaw) {
  std::vector<House> houses;
  const auto add = [&](Kind kind, std::string name, const auto& cell_at) {
    House& house = houses.emplace_back(House{kind, std::move(name)});
    house.cells.reserve(layout.side);
    for (int i = 0; i < layout.side; ++i) house.cells.push_back(cell_at(i));
  };
  for (const Subgrid& grid : subgrids_of(layout)) {
    for (int row = grid.top; row < grid.top + layout.side; ++row) {
      add(Kind::row, fmt::format("row {}{}", row + 1, grid.suffix),
          [&](int i) { return row * width + grid.left + i; });
    }
  }
  for (const Subgrid& grid : subgrids_of(layout)) {
    for (int column = grid.left; column < grid.left + layout.side; ++column) {
      add(Kind::column, fmt::format("column {}{}", column + 1, grid.suffix),
          [&](int i) { return (grid.top + i) * width + column; });
    }
  }
  for (int region = 0; region <= std::ranges::max(regions); ++region) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < width * width; ++cell) {
      if (regions[cell] == region) cells.push_back(cell);
    }
    expect(std::ssize(cells) == layout.side,
           fmt::format("the region at {} has {} where it needs {}", cell_name(cells.front(), width),
                       counted(std::ssize(cells), "cell"), layout.side));
    houses.push_back({Kind::region, fmt::format("{} {}", jigsaw ? "region" : "box", region + 1), cells});
  }
  if (layout.diagonals) {
    add(Kind::diagonal, "the falling diagonal", [&](int i) { return i * (width + 1); });
    add(Kind::diagonal, "the rising diagonal", [&](int i) { return (i + 1) * (width - 1); });
  }
  for (int window = 0; layout.windows && window < 4; ++window) {
    const Cell first = (1 + window / 2 * 4) * width + 1 + window % 2 * 4;
    add(Kind::window, fmt::format("window {}", window + 1),
        [&](int i) { return first + i / 3 * width + i % 3; });
  }
  return houses;
}

void put_cages_in_order(std::vector<Cage>& cages, int side) {
  std::set<Cell> caged;
  for (Cage& cage : cages) {
    std::ranges::sort(cage.cells);
    expect(!cage.cells.empty() && std::ssize(cage.cells) <= side && cage.sum > 0,
           fmt::format("a cage needs a sum, and from 1 to {} cells", side));
    for (const Cell cell : cage.cells) {
      expect(cell >= 0 && cell < side * side, "a cage lies outside the grid");
      expect(caged.insert(cell).second, cell_name(cell, side) + " is in two cages");
    }
  }
  std::ranges::sort(cages, {}, &Cage::cells);
}

void put_constraints_in_order(std::vector<AnyConstraint>& constraints, const std::vector<Cell>& grid) {
  for (const AnyConstraint& each : constraints) {
    const auto is_inside = [&](Cell cell) { return std::ranges::binary_search(grid, cell); };
    expect(std::ranges::all_of(each->cells(), is_inside),
           fmt::format("the rule \"{}\" has a cell outside the grid", each->kind()));
  }
  std::ranges::sort(constraints, {}, [](const AnyConstraint& each) {
    return std::make_tuple(each->kind(), std::cref(each->cells()), std::cref(each->values()));
  });
  constraints.erase(std::unique(constraints.begin(), constraints.end()), constraints.end());
}

void fill_in_symbols(std::vector<std::string>& symbols, int side) {
  if (symbols.empty()) {
    for (const char symbol : std::string_view("123456789ABCDEFG").substr(0, side))
      symbols.emplace_back(1, symbol);
  }
  expect(std::ssize(symbols) == side && std::ssize(std::set(symbols.begin(), symbols.end())) == side,
         fmt::format("a grid of side {0} needs {0} different symbols", side));
}

}  // namespace

int usual_box_rows(int side) {
  int rows = 1;
  for (int factor = 2; factor * factor <= side; ++factor) rows = side % factor == 0 ? factor : rows;
  return rows;
}

std::vector<int> box_regions(int side, int rows) {
  std::vector<int> regions(static_cast<std::size_t>(side) * side);
  for (Cell cell = 0; cell < side * side; ++cell) {
    regions[cell] = cell / side / rows * rows + cell % side / (side / rows);
  }
  return regions;
}

Rules::Data::Data(Layout given)
    : layout(std::move(given)), width(layout.samurai ? kLargestWidth : layout.side) {
  expect(layout.side >= kSmallestSide && layout.side <= kLargestSide,
         fmt::format("a grid needs a side from {} to {}", kSmallestSide, kLargestSide));
  expect(layout.side == kClassicSide || !(layout.windows || layout.samurai),
         "a windoku or a samurai needs a side of 9");
  expect(!layout.samurai ||
             (layout.regions.empty() && layout.cages.empty() && !layout.diagonals && !layout.windows),
         "a samurai takes no other rules");
  region_of = regions_of(layout, width);
  variant = {.jigsaw = !layout.regions.empty() && !are_boxes(region_of, layout.side),
             .killer = !layout.cages.empty(),
             .diagonal = layout.diagonals,
             .windoku = layout.windows,
             .samurai = layout.samurai};
  if (!layout.regions.empty()) {
    const bool are_usual =
        !variant.jigsaw && region_of == box_regions(layout.side, usual_box_rows(layout.side));
    layout.regions = are_usual ? std::vector<int>() : region_of;
  }
  put_cages_in_order(layout.cages, layout.side);
  fill_in_symbols(layout.symbols, layout.side);

  houses = houses_for(layout, region_of, width, variant.jigsaw);
  houses_of.resize(region_of.size());
  for (std::vector<int>& of_cell : houses_of) of_cell.reserve(3);  // A row, a column and a region.
  for (int house = 0; house < std::ssize(houses); ++house) {
    for (const Cell cell : houses[house].cells) houses_of[cell].push_back(house);
  }
  for (Cell cell = 0; cell < width * width; ++cell) {
    if (region_of[cell] >= 0) cells.push_back(cell);
  }
  put_constraints_in_order(layout.constraints, cells);
}

// The classic rules have no owner, so that copying them costs threads no shared count.
Rules::Rules() {
  static const Data* const classic = new Data({});
  data_ = {std::shared_ptr<const Data>(), classic};
}

Rules::Rules(Layout layout) {
  const auto data = std::make_shared<Data>(std::move(layout));
  data_ = data;
  for (const Cage& cage : cages()) data->constraints.push_back(constraint_of(cage, *this));
  for (const AnyConstraint& stated : data->layout.constraints)
    std::ranges::move(stated->parts(*this), std::back_inserter(data->constraints));
}

std::optional<Digit> Rules::digit_of(std::string_view symbol) const {
  const std::vector<std::string>& symbols = layout().symbols;
  const auto found = std::ranges::find(symbols, lower_case(symbol), lower_case);
  return found == symbols.end() ? std::nullopt
                                : std::optional(static_cast<Digit>(found - symbols.begin() + 1));
}

bool Rules::share_a_house(Cell one, Cell other) const {
  return std::ranges::find_first_of(houses_of(one), houses_of(other)) != houses_of(one).end();
}

std::vector<Cell> Rules::clashing_cells(const Grid& grid) const {
  std::vector<Cell> clashing;
  const auto add = [&](const std::vector<Cell>& more) {
    clashing.insert(clashing.end(), more.begin(), more.end());
  };
  for (const House& house : houses()) add(repeating_cells(house.cells, grid));
  for (const AnyConstraint& constraint : constraints()) add(constraint->clashing_cells(grid));
  std::ranges::sort(clashing);
  clashing.erase(std::unique(clashing.begin(), clashing.end()), clashing.end());
  return clashing;
}

bool Rules::solves(const Grid& solution, const Grid& puzzle) const {
  const auto keeps_clue = [&](Cell cell) { return puzzle[cell] == 0 || puzzle[cell] == solution[cell]; };
  return solution.width() == width() && is_full(solution) && std::ranges::all_of(cells(), keeps_clue) &&
         clashing_cells(solution).empty();
}

Rules with_diagonals(const Rules& rules) {
  Layout layout = rules.layout();
  layout.diagonals = true;
  return Rules(std::move(layout));
}

}  // namespace sudokusnap
