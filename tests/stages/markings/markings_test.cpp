#include "markings/markings.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include <set>

#include "helpers/sample_pictures.hpp"
#include "markings/layout_finder.hpp"

namespace sudokusnap {
namespace {

const cv::Scalar kInk = cv::Scalar::all(30);

cv::Point at(double x, double y) {
  return scan_mesh().point(static_cast<float>(x), static_cast<float>(y));
}

TEST(Markings, BoxLinesHaveMoreInkThanAnyOther) {
  const Board board = straighten(sample_pixels("misprint.png"), scan_mesh(), kMarkingsCell);
  std::array<std::vector<float>, 2> inks;
  for (const Edge& edge : measure_edges(board, split_cells(board))) {
    const bool is_wall = edge.first / 27 != edge.second / 27 || edge.first % 9 / 3 != edge.second % 9 / 3;
    inks[is_wall ? 1 : 0].push_back(edge.ink);
  }
  ASSERT_EQ(inks[0].size() + inks[1].size(), 144U);
  EXPECT_GT(std::ranges::min(inks[1]), 1.5 * std::ranges::max(inks[0]));
}

TEST(Markings, LinesRunOnOnlyFromASharedCorner) {
  // The last `lines` lines of the right side go on for a cell, and perhaps those of the bottom too.
  const auto run_on = [](int lines, bool below) {
    cv::Mat picture = sample_pixels("misprint.png");
    for (int line = kClassicSide; line > kClassicSide - lines; --line) {
      cv::line(picture, at(9, line), at(10, line), kInk, 2);
      if (below) cv::line(picture, at(line, 9), at(line, 10), kInk, 2);
    }
    return do_lines_run_on(straighten(picture, scan_mesh().widened(), kMarkingsCell));
  };
  EXPECT_TRUE(run_on(4, true));
  EXPECT_TRUE(run_on(1, true)) << "the thin lines are too faint to see";
  EXPECT_FALSE(run_on(0, true));
  EXPECT_FALSE(run_on(4, false));
  EXPECT_FALSE(run_on(10, true)) << "squared paper";
}

TEST(Markings, ADotIsFoundOnItsEdgeAndNothingElse) {
  cv::Mat picture = sample_pixels("misprint.png");
  const auto marks = [&, finder = std::make_shared<LayoutFinder>()] {
    std::set<std::tuple<Cell, Cell, Mark>> found;
    for (const MarkSite& site :
         finder->find(straighten(picture, scan_mesh().widened(), kMarkingsCell)).marks) {
      if (site.options.front().mark != Mark::none)
        found.emplace(site.first, site.second, site.options.front().mark);
    }
    return found;
  };
  EXPECT_TRUE(marks().empty());
  cv::circle(picture, at(2, 0.5), 5, kInk, cv::FILLED, cv::LINE_AA);
  cv::circle(picture, at(4.5, 7), 5, kInk, cv::FILLED, cv::LINE_AA);
  EXPECT_EQ(marks(), (std::set<std::tuple<Cell, Cell, Mark>>{{1, 2, Mark::black}, {58, 67, Mark::black}}));
}

}  // namespace
}  // namespace sudokusnap
