#include <gtest/gtest.h>

#include "board/constraint_text.hpp"
#include "infer/tracing.hpp"
#include "readings.hpp"

namespace sudokusnap {
namespace {

// With r3c5, r3c6, r9c5 and r9c6 left empty, the 6s and 3s there can change places.
constexpr Cell kSix = 22;
constexpr Cell kThree = 23;

Grid with_corners(Digit first, Digit second) {
  Grid grid = kSolution;
  grid[kSix] = grid[77] = first;
  grid[kThree] = grid[76] = second;
  return grid;
}

MarkSite sure(Mark mark, Cell first, Cell second, int value = 0) {
  return {first, second, {{mark, 1, value}}};
}

Verdict verdict_with_marks(std::vector<MarkSite> sites, const VerdictOptions& options = {},
                           const Grid& givens = with_corners(0, 0)) {
  Evidence evidence = clear(givens);
  evidence.marks = {std::move(sites), 30};
  return verdict_on(evidence, options);
}

std::string rules_in(const Verdict& verdict) {
  return constraints_text(verdict.rules.layout().constraints, kClassicSide);
}

// Pieces along each path of cells. A line's first shape and its last are given apart.
std::string traced(Mark line, const std::vector<std::vector<Cell>>& paths, std::vector<Piece> pieces) {
  for (const std::vector<Cell>& path : paths) {
    for (std::size_t step = 1; step < path.size(); ++step)
      pieces.push_back({path[step - 1], path[step], line, 0});
  }
  const Tracing tracing = trace(pieces, kClassicSide);
  return tracing.unexplained.empty() ? constraints_text(tracing.constraints, kClassicSide) : "unexplained";
}

Piece shape(Mark mark, Cell cell) {
  return {cell, cell, mark, 0};
}

TEST(Tracing, AThermometerRunsFromItsBulbAlongEachBranch) {
  EXPECT_EQ(traced(Mark::tube, {{0, 1, 11}, {1, 2}}, {shape(Mark::disc, 11)}),
            "thermo r2c3 r1c2 r1c1;thermo r2c3 r1c2 r1c3");
}

TEST(Tracing, LinesThatCrossGoStraightOn) {
  EXPECT_EQ(traced(Mark::tube, {{1, 10, 19}, {9, 10, 11}}, {shape(Mark::disc, 1), shape(Mark::disc, 9)}),
            "thermo r1c2 r2c2 r3c2;thermo r2c1 r2c2 r2c3");
  EXPECT_EQ(traced(Mark::shaft, {{1, 10}, {9, 10, 11}},
                   {shape(Mark::ring, 1), shape(Mark::ring, 9), shape(Mark::arrowhead, 10),
                    shape(Mark::arrowhead, 11)}),
            "arrow r1c2 r2c2;arrow r2c1 r2c2 r2c3");
}

TEST(Tracing, WhatIsNoWholeThermometerOrArrowIsUnexplained) {
  EXPECT_EQ(traced(Mark::tube, {{0, 1, 2}}, {}), "unexplained");
  EXPECT_EQ(traced(Mark::tube, {{0, 1, 2}}, {shape(Mark::disc, 0), shape(Mark::disc, 2)}), "unexplained");
  EXPECT_EQ(traced(Mark::shaft, {{0, 1, 2}}, {shape(Mark::ring, 0)}), "unexplained");
  EXPECT_EQ(traced(Mark::shaft, {{0, 1, 2}}, {shape(Mark::ring, 0), shape(Mark::ring, 2)}), "unexplained");
  EXPECT_EQ(traced(Mark::shaft, {}, {shape(Mark::ring, 0)}), "unexplained");
  EXPECT_EQ(traced(Mark::shaft, {}, {{0, 8, Mark::number, 3}, {8, 0, Mark::number, 2}}), "unexplained");
}

TEST(Marks, EachKindSettlesAPuzzle) {
  const std::vector<std::pair<std::vector<MarkSite>, std::string>> cases{
      {{sure(Mark::square, kSix, kSix)}, "even r3c5"},
      {{sure(Mark::disc, kThree, kThree)}, "odd r3c6"},
      {{sure(Mark::white, kSix, 31)}, "white r3c5 r4c5"},
      {{sure(Mark::v, 14, kThree)}, "v r2c6 r3c6"},
      {{sure(Mark::greater, kSix, kThree)}, "greater r3c5 r3c6"},
      {{sure(Mark::less, 76, 77)}, "greater r9c6 r9c5"},
      {{sure(Mark::disc, kThree, kThree), sure(Mark::tube, kSix, kThree)}, "thermo r3c6 r3c5"},
      {{sure(Mark::ring, kSix, kSix), sure(Mark::shaft, 13, kSix), sure(Mark::shaft, 12, 13),
        sure(Mark::arrowhead, 12, 12)},
       "arrow r3c5 r2c5 r2c4"},
      {{sure(Mark::number, 76, 4, 15)}, "sandwich c5 15"}};
  for (const auto& [sites, rules] : cases) {
    const Verdict verdict = verdict_with_marks(sites);
    EXPECT_EQ(verdict.solution, kSolution) << rules;
    EXPECT_EQ(rules_in(verdict), rules);
  }
}

TEST(Marks, ADoubtThatChangesTheSolutionIsARefusal) {
  const auto verdict_at = [](float chance) {
    return verdict_with_marks({{kSix, kThree, {{Mark::greater, chance}, {Mark::less, 1 - chance}}}});
  };
  EXPECT_EQ(verdict_at(0.8F).status, Status::uncertain);
  EXPECT_EQ(verdict_at(0.995F).solution, kSolution);
}

TEST(Marks, TheRulesOverruleADoubtfulMarkButNotASureOne) {
  const auto verdict_at = [](float chance) {
    return verdict_with_marks({{14, kThree, {{Mark::x, chance}, {Mark::v, 1 - chance}}}});
  };
  EXPECT_EQ(rules_in(verdict_at(0.7F)), "v r2c6 r3c6");
  EXPECT_EQ(verdict_at(0.999F).reason, kUnsupportedVariant);
}

TEST(Marks, APuzzleWithThemIsNeverAtFault) {
  const Verdict several = verdict_with_marks({sure(Mark::square, 0, 0)});
  EXPECT_EQ(several.reason, kUnsupportedVariant);
  EXPECT_NE(several.message.find("1 even cell"), std::string::npos);
  EXPECT_EQ(several.remedies.back().option, "rule");
  EXPECT_EQ(verdict_with_marks({sure(Mark::disc, 0, 0)}).reason, kUnsupportedVariant);
  Grid misprinted = kPuzzle;
  misprinted[0] = 1;
  EXPECT_EQ(verdict_with_marks({sure(Mark::square, 2, 2)}, {}, misprinted).status, Status::uncertain);
}

TEST(Marks, EveryOneIsTakenToBeDrawnOnlyWhereThatIsNeeded) {
  const auto verdict_for = [](const Grid& solution) {
    std::vector<MarkSite> sites;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      for (const Cell next : {cell % 9 < 8 ? cell + 1 : kClassicCells, cell + 9}) {
        if (next < kClassicCells && solution[cell] + solution[next] == 5)
          sites.push_back(sure(Mark::v, cell, next));
      }
    }
    Verdict verdict = verdict_with_marks(sites);
    EXPECT_EQ(verdict.solution, solution);
    return verdict;
  };
  EXPECT_EQ(kinds_in(verdict_for(kSolution).rules), std::vector<std::string>{"v"});
  const Verdict needed = verdict_for(with_corners(3, 6));
  EXPECT_EQ(kinds_in(needed.rules), (std::vector<std::string>{"all-v", "v"}));
  EXPECT_NE(needed.message.find("The marks alone leave several solutions"), std::string::npos);
}

TEST(Marks, UnknownInkStopsAnAnswerUntilTheUserNamesItsRule) {
  const std::vector<MarkSite> sites{sure(Mark::square, kSix, kSix), sure(Mark::tube, 0, 1)};
  EXPECT_EQ(verdict_with_marks(sites).reason, kUnsupportedVariant);
  EXPECT_EQ(verdict_with_marks(sites, {{.rules = "whisper r1c1 r1c2 3"}}).solution, kSolution);
}

TEST(Marks, TheUserCanReplaceOne) {
  const VerdictOptions options{{.rules = "no x r2c6 r3c6;v r2c6 r3c6"}};
  EXPECT_EQ(verdict_with_marks({sure(Mark::x, 14, kThree)}, options).solution, kSolution);
}

TEST(Marks, ThoseThatThePuzzleDoesNotNeedAreKeptIfTheyFit) {
  EXPECT_EQ(rules_in(verdict_with_marks({sure(Mark::square, 0, 0)}, {}, kPuzzle)), "even r1c1");
  const Verdict decorated = verdict_with_marks({sure(Mark::square, 1, 1)}, {}, kPuzzle);
  EXPECT_EQ(decorated.solution, kSolution);
  EXPECT_EQ(rules_in(decorated), "");
}

TEST(Marks, ShadingThatFillsARowIsAHighlight) {
  std::vector<MarkSite> sites{sure(Mark::greater, kSix, kThree)};
  for (Cell cell = 27; cell < 36; ++cell) sites.push_back(sure(Mark::shading, cell, cell));
  EXPECT_EQ(rules_in(verdict_with_marks(sites)), "greater r3c5 r3c6");
}

TEST(Marks, AHandfulOfDigitsAmongShadingThatSeemsAHighlightGetsNoVerdict) {
  Grid few = kPuzzle;
  few[9] = few[19] = 0;
  Evidence evidence = photographed(clear(few));
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::ambiguous);
  evidence.marks = {{}, 30};
  for (Cell cell = 27; cell < 36; ++cell) evidence.marks->sites.push_back(sure(Mark::shading, cell, cell));
  EXPECT_EQ(verdict_on(evidence, {}).status, Status::uncertain);
}

TEST(Marks, ShadingBesideOtherMarksIsKeptOnlyIfItFits) {
  const auto rules_when_shaded = [](Cell cell) {
    return rules_in(verdict_with_marks({sure(Mark::greater, kSix, kThree), sure(Mark::shading, cell, cell)}));
  };
  EXPECT_EQ(rules_when_shaded(0), "even r1c1;greater r3c5 r3c6");
  EXPECT_EQ(rules_when_shaded(1), "greater r3c5 r3c6");
}

TEST(Marks, ALoneDiscAmongThermometersIsABulbIfATubeMayLeaveIt) {
  const std::vector<MarkSite> sites{sure(Mark::disc, kThree, kThree),
                                    sure(Mark::tube, kSix, kThree),
                                    sure(Mark::disc, 2, 2),
                                    {2, 3, {{Mark::none, 0.7F}, {Mark::tube, 0.3F}}}};
  EXPECT_NE(rules_in(verdict_with_marks(sites)).find("thermo r1c3 r1c4"), std::string::npos);
}

TEST(Marks, NumbersThatCountTheLinesAreHeadings) {
  std::vector<MarkSite> sites{sure(Mark::square, kSix, kSix)};
  for (int column = 0; column < kClassicSide; ++column)
    sites.push_back(sure(Mark::number, column, 72 + column, column + 1));
  EXPECT_EQ(rules_in(verdict_with_marks(sites)), "even r3c5");
}

}  // namespace
}  // namespace sudokusnap
