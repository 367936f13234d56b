#include "explain/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <numeric>
#include <set>

#include "generator/generator.hpp"
#include "helpers/shared_data.hpp"
#include "puzzle_lists.hpp"
#include "step_checker.hpp"

namespace sudokusnap {
namespace {

Grid grid(std::string_view text) {
  return parse_grid(text).value_or(Grid{});
}

const Grid kPuzzle =
    grid(".9....47........1...59.18....65.....2...1.6.7...8...24.1.......4..682...6.7....3.");
const Grid kSolution =
    grid("192368475864257319375941862746529183289413657531876924918735246453682791627194538");

// Equal values share the mean of their ranks.
std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  for (const double value : values) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)) / 2);
  }
  return ranks;
}

double spearman(const std::vector<double>& first, const std::vector<double>& second) {
  const auto dot = [](const auto& a, const auto& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  const std::vector<double> a = centred_ranks(first);
  const std::vector<double> b = centred_ranks(second);
  return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

TEST(Explain, UsesEachTechniqueWhereItIsNeeded) {
  const std::map<std::string_view, std::string_view> needs{
      {"locked-candidates",
       "..48..7...19....6......5......1...3.472...61.....2.54.....3...5......129.2...9..."},
      {"naked-pair", "..48..7...19....6......5......1...3.472...61.....2.54.....3...5......129.2...9..."},
      {"hidden-pair", ".....37..8...4.....6........4...16.9..732..1......4.2..2.6..48.3.....25...1..8..6"},
      {"trial", ".....37..8...4.....6........4...16.9..732..1......4.2..2.6..48.3.....25...1..8..6"},
      {"xy-wing", "2....7.6....25.....8..63.5.61.72.8......16..2...........1.....63.8....45..7.941.8"},
      {"x-wing", "....1....8.1....535....3.2....7....2723.6..1....15.....1......7..5..78..3.9...5.."},
      {"naked-triple", "......1..81....64...2.4.53.4...13...2.........36..7.8.....81..7.9..56..1....3..6."},
      {"swordfish", "....294...6......57..1.5..9...........83....7.74.8..2.........8..92.86..3..95...."},
      {"xyz-wing", "...1..6.......63.5..287.....1.4.....7...2.9....6..1...6.....439..3....6.18.....2."},
      {"hidden-triple", "....8..1..7...36..3.....9....6.7...42.965.....4....5..9..2.5....8......1...83..7."},
      {"naked-quad", "..2..7...1..95..3...6...........4......7...156....5..9.48..9.7.9......4...3.1..8."},
      {"hidden-quad", "8.5..34......6....4......9.6..5..38..7.......5.8..9......2...5...269....36..1.8.."},
      {"jellyfish", "..36.94....9...71.....4..2..9...7....42.1.......89...........41.....23..81..3..5."},
  };
  for (const auto& [word, puzzle] : needs) {
    const Explanation explanation = explain(grid(puzzle), {}, Rules());
    EXPECT_EQ(first_fault(explanation), "");
    std::set<std::string_view> used;
    for (const Step& step : explanation.steps) used.insert(to_string(step.technique));
    EXPECT_TRUE(used.contains(word)) << word;
  }
}

TEST(Explain, StatesAPatternInFull) {
  const std::vector<Step> steps =
      explain(grid("....1....8.1....535....3.2....7....2723.6..1....15.....1......7..5..78..3.9...5.."), {},
              Rules())
          .steps;
  const auto step = std::ranges::find(steps, Technique::x_wing, &Step::technique);
  ASSERT_NE(step, steps.end());
  EXPECT_EQ(step->text,
            "In rows 3 and 8, the digit 6 can only go in r3c2, r3c4, r8c2 or r8c4, which uses it up in "
            "columns 2 and 4, so remove 6 from r7c4.");
  EXPECT_EQ(step->eliminate, (std::vector<Candidate>{{57, 6}}));
  EXPECT_EQ(step->evidence, (std::vector<Candidate>{{19, 6}, {21, 6}, {64, 6}, {66, 6}}));
}

TEST(Explain, FinishesGeneratedPuzzlesUnderBothRules) {
  for (const Rules& rules : {Rules(), with_diagonals({})}) {
    for (int index = 0; index < 40; ++index) {
      const Grid givens = generate_puzzle(3, index, rules).givens;
      const Explanation explanation = explain(givens, {}, rules);
      EXPECT_EQ(first_fault(explanation), "");
      EXPECT_EQ(difficulty_of(givens, rules), explanation.grade.difficulty);
    }
  }
}

TEST(Explain, RefusesAPuzzleWithoutOneSolution) {
  Grid clashing = kPuzzle;
  clashing[0] = clashing[1];
  EXPECT_THROW(explain(Grid{}, {}, Rules()), std::invalid_argument);
  EXPECT_THROW(hint(clashing, {}, Rules()), std::invalid_argument);
}

TEST(Explain, TheCheckerSeesFalseSteps) {
  const Explanation honest = explain(kPuzzle, {}, Rules());
  const auto trial =
      std::ranges::find(honest.steps, Technique::trial, &Step::technique) - honest.steps.begin();
  Explanation altered = honest;
  altered.steps.pop_back();
  EXPECT_NE(first_fault(altered), "");
  altered = honest;
  std::string& text = altered.steps.at(trial).text;
  const std::size_t first_consequence = text.find("Then ") + 5;
  text.erase(first_consequence, text.find("), ") + 3 - first_consequence);
  EXPECT_NE(first_fault(altered), "");
}

TEST(Hint, ListsMistakesAndStartsFromTheCorrectEntries) {
  Grid entries{};
  entries[0] = kSolution[0];
  entries[2] = 5;
  const Explanation found = hint(kPuzzle, entries, Rules());
  ASSERT_EQ(found.mistakes.size(), 1);
  EXPECT_EQ(found.mistakes[0].correct, 2);
  EXPECT_EQ(describe(found.mistakes[0], found.rules), "The 5 in r1c3 is wrong: rub it out.");
  Grid start = kPuzzle;
  start[0] = kSolution[0];
  EXPECT_EQ(found.start, start);
  EXPECT_EQ(found.grade.rating, explain(kPuzzle, {}, Rules()).grade.rating);
}

TEST(Hint, GivesOneDigitAtATimeUntilNoneIsLeft) {
  Grid entries{};
  for (int left = kClassicCells - kPuzzle.digit_count(); left > 0; --left) {
    const std::vector<Step> steps = hint(kPuzzle, entries, Rules()).steps;
    ASSERT_EQ(std::ranges::count_if(steps, [](const Step& step) { return !step.place.empty(); }), 1);
    const auto [cell, digit] = steps.back().place.at(0);
    EXPECT_EQ(digit, kSolution[cell]);
    entries[cell] = digit;
  }
  EXPECT_TRUE(hint(kPuzzle, entries, Rules()).steps.empty());
}

TEST(PublishedPuzzles, AreExplainedSoundlyAndRatedLikeTheirPublisher) {
  REQUIRE_SHARED_DATA();
  std::vector<double> ours;
  std::vector<double> published;
  for (const ListedPuzzle& puzzle : read_list("rated.csv")) {
    const Explanation explanation = explain(puzzle.givens, {}, puzzle.rules);
    ASSERT_EQ(first_fault(explanation), "");
    ours.push_back(explanation.grade.rating);
    published.push_back(puzzle.rating);
  }
  ASSERT_EQ(ours.size(), 4000);
  std::cout << "Spearman correlation: " << spearman(ours, published) << '\n';
  EXPECT_GE(spearman(ours, published), 0.97);
}

TEST(PublishedPuzzles, TheHardestAndTheSparsestAreExplainedToTheEnd) {
  REQUIRE_SHARED_DATA();
  bool split_within_a_case = false;
  for (const char* name : {"hardest.txt", "top1465.txt", "diagonal.txt", "jigsaw.csv", "windoku.csv",
                           "16x16.csv", "samurai.csv"}) {
    const std::vector<ListedPuzzle> puzzles = read_list(name);
    ASSERT_GT(puzzles.size(), 8);
    for (std::size_t i = 4; i < puzzles.size(); i += puzzles.size() / 8) {
      const Explanation explanation =
          explain(puzzles[i].givens, Grid(puzzles[i].givens.width()), puzzles[i].rules);
      EXPECT_EQ(first_fault(explanation), "");
      for (const Step& step : explanation.steps)
        split_within_a_case |= step.text.find("Case 1.1") != std::string::npos;
    }
  }
  EXPECT_TRUE(split_within_a_case);
}

}  // namespace
}  // namespace sudokusnap
