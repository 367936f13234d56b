#include "infer/tracing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "board/constraint_text.hpp"

namespace sudokusnap {
namespace {

constexpr std::string_view kStrayLines = "lines or circles that are no thermometer or arrow";
constexpr std::string_view kStraySigns = "signs of its own in the grid";
constexpr std::string_view kStrayNumbers = "numbers or signs around its edge";

class Tracer {
 public:
  Tracer(const std::vector<Piece>& pieces, int width)
      : width_(width), shapes_(static_cast<std::size_t>(width) * width) {
    for (const Piece& piece : pieces) take(piece);
  }

  Tracing finish() && {
    for (Cell cell = 0; cell < std::ssize(shapes_); ++cell) {
      if (shapes_[cell] == Mark::square) add("even", {cell});
      if (shapes_[cell] == Mark::disc && !follow_from(Mark::tube, {cell})) add("odd", {cell});
      if (shapes_[cell] == Mark::ring && !follow_from(Mark::shaft, {cell})) stray_.insert(kStrayLines);
    }
    if (!unfollowed_.empty() || std::ranges::count(shapes_, Mark::arrowhead) != std::ssize(heads_))
      stray_.insert(kStrayLines);
    for (const auto& [ends, sum] : sums_) {
      std::vector<Cell> line;
      for (Cell cell = ends.first; cell <= ends.second; cell += (ends.second - ends.first) / (width_ - 1))
        line.push_back(cell);
      add("sandwich", line, {sum});
    }
    return {std::move(constraints_), {stray_.begin(), stray_.end()}};
  }

 private:
  using Link = std::tuple<Mark, Cell, Cell>;

  static Link link(Mark line, Cell one, Cell other) {
    return {line, std::min(one, other), std::max(one, other)};
  }

  void take(const Piece& piece) {
    const auto [first, second, mark, value] = piece;
    switch (mark) {
      case Mark::none:
        return;
      case Mark::white:
        return add("white", {first, second});
      case Mark::black:
        return add("black", {first, second});
      case Mark::x:
        return add("x", {first, second});
      case Mark::v:
        return add("v", {first, second});
      case Mark::greater:
        return add("greater", {first, second});
      case Mark::less:
        return add("greater", {second, first});
      case Mark::tube:
      case Mark::shaft:
        unfollowed_.insert(link(mark, first, second));
        neighbours_[{mark, first}].push_back(second);
        neighbours_[{mark, second}].push_back(first);
        return;
      case Mark::number:
        // No sandwich adds up to 1, and a line has only one sum.
        if (value == 1 || sums_.emplace(std::minmax(first, second), value).first->second != value)
          stray_.insert(kStrayNumbers);
        return;
      case Mark::unknown:
      case Mark::unknown_outside:
        stray_.insert(mark == Mark::unknown ? kStraySigns : kStrayNumbers);
        return;
      case Mark::shading:
        if (shapes_[first] == Mark::none) shapes_[first] = Mark::square;
        return;
      default:
        shapes_[first] = mark;
    }
  }

  void add(std::string_view kind, std::vector<Cell> cells, std::vector<int> values = {}) {
    if (kind == "sandwich" && stray_.contains(kStrayNumbers)) return;
    try {
      constraints_.push_back(make_constraint(kind, std::move(cells), std::move(values), width_));
    } catch (const std::invalid_argument&) {
      stray_.insert(kind == "sandwich" ? kStrayNumbers : kStrayLines);
    }
  }

  // Where a line goes on from the end of `path`. It goes straight over one that crosses it, or that ends
  // there.
  std::vector<Cell> onward(Mark line, const std::vector<Cell>& path) {
    const Cell cell = path.back();
    std::vector<Cell> ways = neighbours_[{line, cell}];
    if (path.size() > 1) {
      const Cell before = path[path.size() - 2];
      const auto goes_through = [&](Cell from) { return std::ranges::count(ways, 2 * cell - from) > 0; };
      const bool has_head = line == Mark::shaft && shapes_[cell] == Mark::arrowhead;
      if (goes_through(before) && ways.size() > 2 && (has_head || std::ranges::all_of(ways, goes_through))) {
        ways = {2 * cell - before};
      } else if (has_head) {
        ways.clear();
      }
    }
    std::erase_if(ways, [&](Cell next) { return unfollowed_.erase(link(line, cell, next)) == 0; });
    return ways;
  }

  // Returns whether the line goes on.
  bool follow_from(Mark line, const std::vector<Cell>& path) {
    const std::vector<Cell> ways = onward(line, path);
    for (const Cell next : ways) {
      std::vector<Cell> longer = path;
      longer.push_back(next);
      // Between two bulbs or two rings, nothing tells which way it runs.
      const bool is_between = shapes_[next] == shapes_[path.front()];
      if (!is_between && follow_from(line, longer)) continue;
      if (is_between || (line == Mark::shaft && shapes_[next] != Mark::arrowhead)) {
        stray_.insert(kStrayLines);
        continue;
      }
      if (line == Mark::shaft) heads_.insert(next);
      add(line == Mark::tube ? "thermo" : "arrow", longer);
    }
    return !ways.empty();
  }

  int width_;
  std::vector<Mark> shapes_;  // For each cell.
  std::map<std::pair<Mark, Cell>, std::vector<Cell>> neighbours_;
  std::set<Link> unfollowed_;
  std::set<Cell> heads_;                       // Those that an arrow has reached.
  std::map<std::pair<Cell, Cell>, int> sums_;  // By the ends of their lines.
  std::vector<AnyConstraint> constraints_;
  std::set<std::string_view> stray_;
};

}  // namespace

Tracing trace(const std::vector<Piece>& pieces, int width) {
  return Tracer(pieces, width).finish();
}

}  // namespace sudokusnap
