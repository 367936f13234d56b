#include "infer/layouts.hpp"

#include <gtest/gtest.h>

#include <random>

#include "readings.hpp"

namespace sudokusnap {
namespace {

// An empty grid whose walls follow `regions`, measured with some noise.
Evidence walled(const std::vector<int>& regions, float Edge::*cue = &Edge::ink, float thin = 0.02F,
                float wall = 0.06F) {
  Evidence evidence{.cells = std::vector<CellReading>(regions.size())};
  const int side = evidence.width();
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
  evidence.markings = {edges};
  return evidence;
}

std::vector<Rules> rules_shown(const Evidence& evidence) {
  std::vector<Rules> rules;
  for (const PossibleRules& each : possible_layouts(evidence, {}).possible) rules.push_back(each.rules);
  return rules;
}

// The digits of `givens` in boxes, with a grey ground where `is_shaded`.
Evidence shaded(const Grid& givens, const std::function<bool(Cell)>& is_shaded) {
  Evidence evidence = clear(givens);
  evidence.marks = {.log_odds = -8};
  Markings markings = walled(box_regions(9, 3)).markings.value_or(Markings{});
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    evidence.cells[cell].paper.fill(is_shaded(cell) ? 200 : 250);
    if (givens[cell] == 0) evidence.cells[cell].ink = evidence.cells[cell].paper;
  }
  for (Edge& edge : markings.edges)
    edge.tint_step = distance_between(evidence.cells[edge.first].paper, evidence.cells[edge.second].paper);
  evidence.markings = markings;
  return evidence;
}

bool is_on_a_diagonal(Cell cell) {
  return cell / 9 == cell % 9 || cell / 9 + cell % 9 == 8;
}

const std::vector<int> kPieces{0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2, 2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4};

TEST(Layouts, BoxesGoEitherWayRound) {
  for (const int rows : {2, 3}) {
    const Rules rules = rules_shown(walled(box_regions(6, rows))).front();
    EXPECT_EQ(rules, Rules({.side = 6, .regions = box_regions(6, rows)}));
    EXPECT_EQ(rules.variant(), Variant{});
  }
}

TEST(Layouts, AJigsawShowsByWallsOrByColour) {
  EXPECT_EQ(rules_shown(walled(kPieces)).front().layout().regions, kPieces);
  EXPECT_EQ(rules_shown(walled(kPieces, &Edge::tint_step, 2, 60)).front().layout().regions, kPieces);
  EXPECT_TRUE(possible_layouts(walled(kPieces), {Variant{}}).possible.empty());
}

TEST(Layouts, LightThatFallsOffAtOneSideMakesNoJigsawOfPlainBoxes) {
  Evidence evidence = walled(box_regions(9, 3));
  for (Edge& edge : evidence.markings.value().edges)
    edge.tint_step = edge.second == edge.first + 1 && edge.second % 9 == 8 ? 60 : 0;
  EXPECT_EQ(rules_shown(evidence), std::vector{Rules()});
}

TEST(Layouts, APenAcrossBoxesMakesNoJigsaw) {
  // One cell of each of two boxes seems to belong to the other.
  std::vector<int> regions = box_regions(9, 3);
  std::swap(regions[5 * 9], regions[6 * 9 + 2]);
  Evidence evidence = walled(regions);
  ASSERT_TRUE(rules_shown(evidence).front().variant().jigsaw);
  evidence.cells[6 * 9 + 1] = evidence.cells[6 * 9 + 2] = {.digit = {}, .hidden = 1};
  EXPECT_EQ(rules_shown(evidence), std::vector{Rules()});
}

TEST(Layouts, AJigsawWithACoveredLineGetsNoVerdict) {
  Evidence evidence = walled(kPieces);
  evidence.cells[0] = {.digit = {}, .hidden = 1};
  EXPECT_TRUE(possible_layouts(evidence, {}).possible.front().is_legible);
  evidence.cells[1] = evidence.cells[0];
  EXPECT_FALSE(possible_layouts(evidence, {}).possible.front().is_legible);
  evidence.cells[1] = {.digit = {0, 1}, .covered = 1};
  EXPECT_FALSE(possible_layouts(evidence, {}).possible.front().is_legible);
}

TEST(Layouts, LinesThatAreAllAlikeShowNoRegions) {
  EXPECT_TRUE(rules_shown(walled(box_regions(6, 2), &Edge::ink, 0.03F, 0.03F)).empty());
  EXPECT_FALSE(possible_layouts(walled(box_regions(9, 3), &Edge::ink, 0.03F, 0.03F), {}).regions_are_plain);
}

TEST(Layouts, ShadedWindowsAreLikelierARuleThanDecoration) {
  Evidence evidence = walled(box_regions(9, 3));
  for (Cell cell = 0; cell < kClassicCells; ++cell) {
    evidence.cells[cell].paper.fill(cell / 9 % 4 != 0 && cell % 9 % 4 != 0 ? 200 : 250);
  }
  EXPECT_EQ(rules_shown(evidence), (std::vector{Rules({.windows = true}), Rules()}));
}

TEST(Layouts, TheRulesMustExplainAllOfTheShading) {
  EXPECT_EQ(verdict_on(shaded(kSudokuX, is_on_a_diagonal), {}).status, Status::solved);
  const auto is_even_or_diagonal = [](Cell cell) {
    return is_on_a_diagonal(cell) || kSolution[cell] % 2 == 0;
  };
  Evidence even_odd = shaded(kSudokuX, is_even_or_diagonal);
  even_odd.diagonals_marked = true;
  EXPECT_EQ(verdict_on(even_odd, {}).status, Status::uncertain);
}

TEST(Layouts, AnAppsHighlightIsNoRule) {
  const auto is_lit = [](Cell cell) { return is_on_a_diagonal(cell) || cell / 9 == 1 || cell % 9 == 4; };
  Evidence evidence = shaded(kSudokuX, is_lit);
  evidence.diagonals_marked = true;
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::solved);
}

TEST(Layouts, APartOfALargerPuzzleIsNotShortOfClues) {
  Evidence evidence = shaded(kSudokuX, [](Cell) { return false; });
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::ambiguous);
  evidence.markings.value().lines_run_on = true;
  EXPECT_NE(verdict_on(evidence, {}).message.find("larger puzzle"), std::string::npos);
}

TEST(Layouts, AnAppsKeysAreNoPuzzleThatLacksClues) {
  Grid keys;
  for (int key = 0; key < kClassicSide; ++key)
    keys[10 + key / 3 * 27 + key % 3 * 3] = static_cast<Digit>(key + 1);
  Evidence evidence = photographed(shaded(keys, [](Cell) { return false; }));
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::ambiguous);
  for (Edge& edge : evidence.markings.value().edges) {
    if (Rules().region_of(edge.first) == Rules().region_of(edge.second)) edge.ink = 0;
  }
  EXPECT_NE(verdict_on(evidence, {}).status, Status::ambiguous);
}

TEST(Layouts, UnexplainedMarksForbidCallingAPuzzleFaulty) {
  Evidence evidence = shaded(kSudokuX, [](Cell) { return false; });
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::ambiguous);
  evidence.marks.reset();
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain) << "nobody looked for marks";
  evidence.marks = unknown_mark();
  const Verdict verdict = verdict_on(evidence, {});
  EXPECT_EQ(verdict.reason, kUnsupportedVariant);
  EXPECT_NE(verdict.message.find("signs of its own"), std::string::npos);
  EXPECT_EQ(verdict_on(evidence, {{.variant = Variant{}}}).status, Status::ambiguous);
}

}  // namespace
}  // namespace sudokusnap
