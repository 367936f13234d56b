#include "reconcile/layouts.hpp"

#include <gtest/gtest.h>

#include <random>

#include "reconcile/reconcile.hpp"

namespace sudokusnap {
namespace {

// An empty grid whose walls follow `regions`, measured with some noise.
Reading walled(const std::vector<int>& regions, float Edge::*cue = &Edge::ink, float thin = 0.02F,
               float wall = 0.06F) {
  Reading reading{.cells = std::vector<CellReading>(regions.size())};
  const int side = reading.width();
  std::mt19937 random(1);
  std::vector<Edge> edges;
  for (Cell cell = 0; cell < side * side; ++cell) {
    for (const Cell next : {cell % side + 1 < side ? cell + 1 : side * side, cell + side}) {
      if (next >= side * side) continue;
      const float noise = static_cast<float>(random() % 20) / 100;
      edges.emplace_back(Edge{cell, next}).*cue =
          (regions[cell] == regions[next] ? thin : wall) * (1 + noise);
    }
  }
  reading.markings = {edges};
  return reading;
}

const std::vector<int> kPieces{0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2, 2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4};

TEST(Layouts, BoxesGoEitherWayRound) {
  for (const int rows : {2, 3}) {
    const Rules rules = possible_rules(walled(box_regions(6, rows)), {}).likeliest;
    EXPECT_EQ(rules, Rules({.side = 6, .regions = box_regions(6, rows)}));
    EXPECT_EQ(rules.variant(), Variant{});
  }
}

TEST(Layouts, AJigsawShowsByWallsOrByColour) {
  EXPECT_EQ(possible_rules(walled(kPieces), {}).likeliest.layout().regions, kPieces);
  EXPECT_EQ(possible_rules(walled(kPieces, &Edge::tint_step, 2, 60), {}).likeliest.layout().regions, kPieces);
  EXPECT_TRUE(possible_rules(walled(kPieces), Variant{}).rules.empty());
}

TEST(Layouts, APenAcrossBoxesMakesNoJigsaw) {
  // One cell of each of two boxes seems to belong to the other.
  std::vector<int> regions = box_regions(9, 3);
  std::swap(regions[5 * 9], regions[6 * 9 + 2]);
  Reading reading = walled(regions);
  ASSERT_TRUE(possible_rules(reading, {}).likeliest.variant().jigsaw);
  reading.cells[6 * 9 + 1] = reading.cells[6 * 9 + 2] = {.digit = {}, .hidden = 1};
  EXPECT_EQ(possible_rules(reading, {}).rules, std::vector{Rules()});
}

TEST(Layouts, AJigsawWithACoveredLineGetsNoVerdict) {
  Reading reading = walled(kPieces);
  reading.cells[0] = {.digit = {}, .hidden = 1};
  EXPECT_FALSE(possible_rules(reading, {}).walls_are_covered);
  reading.cells[1] = reading.cells[0];
  EXPECT_TRUE(reconcile(reading, {}).message.starts_with("Something covers"));
}

TEST(Layouts, LinesThatAreAllAlikeShowNoRegions) {
  EXPECT_TRUE(possible_rules(walled(box_regions(6, 2), &Edge::ink, 0.03F, 0.03F), {}).rules.empty());
  EXPECT_FALSE(possible_rules(walled(box_regions(9, 3), &Edge::ink, 0.03F, 0.03F), {}).regions_are_plain);
}

TEST(Layouts, ShadedWindowsAreTriedAfterTheClassicRules) {
  Reading reading = walled(box_regions(9, 3));
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    reading.cells[cell].paper.fill(cell / 9 % 4 != 0 && cell % 9 % 4 != 0 ? 200 : 250);
  }
  EXPECT_EQ(possible_rules(reading, {}).rules, (std::vector{Rules(), Rules({.windows = true})}));
}

TEST(Layouts, AHintOfWindowsIsNotTriedWhereAClueMayBeHidden) {
  Reading reading = walled(box_regions(9, 3));
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    const bool is_in_last_window = cell / 9 > 4 && cell % 9 > 4;
    reading.cells[cell].paper.fill(cell / 9 % 4 != 0 && cell % 9 % 4 != 0 && !is_in_last_window ? 200 : 250);
  }
  EXPECT_EQ(possible_rules(reading, {}).rules.size(), 2U);
  reading.cells[0] = {.digit = {}, .hidden = 1};
  EXPECT_EQ(possible_rules(reading, {}).rules, std::vector{Rules()});
}

TEST(Layouts, UnexplainedMarksForbidCallingAPuzzleFaulty) {
  Reading reading = walled(box_regions(9, 3));
  EXPECT_EQ(reconcile(reading, {}).status, Status::ambiguous);
  reading.markings = {reading.markings.value_or(Markings{}).edges, {"slanting lines"}};
  const Verdict verdict = reconcile(reading, {});
  EXPECT_EQ(verdict.reason, kUnsupportedVariant);
  EXPECT_NE(verdict.message.find("slanting lines"), std::string::npos);
  EXPECT_EQ(reconcile(reading, {.variant = Variant{}}).status, Status::ambiguous);
}

}  // namespace
}  // namespace sudokusnap
