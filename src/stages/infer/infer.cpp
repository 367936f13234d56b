// One search over rules × which ink is the puzzle's × the player × each cell's reading. It deepens until
// nothing that is left could matter beside the best hypothesis.
#include "infer/infer.hpp"

#include <cfloat>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <utility>

#include "board/constraint_text.hpp"
#include "infer/cages.hpp"
#include "infer/calibration.hpp"
#include "infer/faults.hpp"
#include "infer/groupings.hpp"
#include "infer/ranking.hpp"
#include "infer/screening.hpp"
#include "infer/search.hpp"

namespace sudokusnap {
namespace {

using Kind = Hypothesis::Kind;

// Nats. The first round tries little but the likeliest reading. Each later one goes a step deeper, so that
// likely readings are tried before the budget is spent.
constexpr float kFirstDepth = 1;
constexpr float kDeepening = 2.5F;

// A grouping and a player, and what each cell then says.
struct CellModel {
  const Grouping* grouping;
  Player player;
  std::vector<std::vector<CellOption>> options;
};

class Inference {
 public:
  Inference(const Evidence& evidence, const Layouts& layouts, const InferOptions& options)
      : evidence_(evidence),
        layouts_(layouts),
        options_(options),
        faults_(evidence, layouts, options),
        groupings_(possible_groupings(evidence, options.priors)),
        as_read_{.rules = layouts.possible.front().rules,
                 .givens = groupings_.front().givens,
                 .given_chance = groupings_.front().given_chance},
        deepest_((evidence.cages ? options.priors.misread_cages : options.priors.misprint) + kWindow),
        cages_(evidence.cages ? std::make_unique<CageCandidates>(evidence, deepest_) : nullptr) {
    if (cages_) as_read_.rules = cages_->as_read(as_read_.rules);
    is_other_grid_ = may_be_other_grid(evidence, layouts, as_read_.givens, !options.rules.empty());
    // A futoshiki has signs too, and a small one's solution often fits boxes by luck.
    if (evidence.marks && evidence.marks->log_odds > -kWindow &&
        (!is_other_grid_ || evidence.width() == kClassicSide))
      marks_ = possible_marks(evidence, as_read_.rules, is_settled_without_marks(), options);
    as_read_.rules = with_marks(as_read_.rules, marks_.as_read.constraints);
    as_read_.marks = marks_.unexplained;
  }

  std::vector<Hypothesis> run() && {
    for (const Grouping& grouping : groupings_)
      players_cost_ = std::max(players_cost_, grouping.cost < kMargin ? astray_cost(grouping) : 0);
    const float most = deepest_ + players_cost_;
    Ranking ranking;
    float explored = 0;
    try {
      while (explored < std::min(most, ranking.useful_bound())) {
        const float depth =
            explored == 0 ? kFirstDepth : std::min(explored + kDeepening, ranking.useful_bound());
        add_rules_between(explored, depth);
        search_to(depth);
        explored = depth;
        // The search finds only what has a solution, and what having none costs depends on what it has found.
        ranking = found_;
        if (!marks_.are_sure && !has_solution_as_read())
          add_faults(ranking, faults_.of_no_solution(as_read_), players_cost_);
        add_faults_of_marks(ranking);
      }
    } catch (const SearchTooLong&) {
      // It stands for very many readings, which together weigh more than the cheapest of them.
      add_faults(ranking, {{Kind::unexplored, explored - 1}}, 0);
      add_faults_of_marks(ranking);
    }
    add_faults(ranking, {{Kind::misread, FLT_MAX}}, 0);
    return std::move(ranking).list();
  }

 private:
  [[nodiscard]] float astray_cost(const Grouping& grouping) const {
    return possible_players(entry_count(grouping), options_.priors).back().cost;
  }

  [[nodiscard]] int entry_count(const Grouping& grouping) const {
    // Taking a player's right entries for givens must not make the wrong ones cheaper.
    return evidence_.digit_count() - std::min(grouping.givens.digit_count(), as_read_.givens.digit_count());
  }

  // And with the user's own rules.
  [[nodiscard]] Rules with_marks(const Rules& rules, const std::vector<AnyConstraint>& marks) const {
    Layout layout = rules.layout();
    layout.constraints = marks;
    Rules marked = marks.empty() ? rules : Rules(std::move(layout));
    try {
      return with_constraints(marked, options_.rules);
    } catch (const std::invalid_argument&) {
      return marked;  // They may be meant for another grid on the page. The pipeline objects if this one is
                      // chosen.
    }
  }

  [[nodiscard]] bool is_settled_without_marks() const {
    SearchBudget budget = options_.budget;
    try {
      return std::ranges::any_of(groupings_, [&](const Grouping& each) {
        return each.cost < kMargin &&
               find_solutions(each.givens, as_read_.rules, 2, options_.engine, &budget).size() == 1;
      });
    } catch (const SearchTooLong&) {
      return false;
    }
  }

  void add_faults_of_marks(Ranking& ranking) const {
    if (std::isinf(marks_.cost)) return;
    add_faults(ranking, faults_.of_marks(as_read_, marks_), players_cost_);
    add_faults(ranking, {{Kind::unexplored, marks_.unexplored}}, players_cost_);
  }

  bool has_solution_as_read() {
    const auto known =
        std::ranges::find(rules_, as_read_.rules, [](const auto& each) { return each.first.rules; });
    if (known != rules_.end()) return !known->second.solve(as_read_.givens).empty();
    // The likeliest sums are no candidates if they miss the total.
    return false;
  }

  void add_rules_between(float least, float most) {
    least = std::min(least, deepest_);
    most = std::min(most, deepest_);
    for (const PossibleRules& houses : layouts_.possible) {
      for (const PossibleMarks& marks : marks_.possible) {
        const float cost = houses.cost + marks.cost;
        if (cost >= most || (cost < least && !cages_)) continue;
        add_cages_between(least, most,
                          {with_marks(houses.rules, marks.constraints), cost, houses.is_legible});
      }
    }
  }

  void add_cages_between(float least, float most, const PossibleRules& uncaged) {
    std::vector<PossibleRules> added;
    if (cages_) added = cages_->between(least, most, uncaged);
    const float without_cages = uncaged.cost + (cages_ ? options_.priors.notes : 0);
    if (least <= without_cages && without_cages < most && !(cages_ && options_.variant))
      added.push_back({uncaged.rules, without_cages, uncaged.is_legible});
    for (const PossibleRules& each : added)
      rules_.emplace_back(each, SolutionCache(each.rules, options_.engine, budget_));
  }

  void add_models_below(float depth) {
    for (; modelled_ < groupings_.size() && groupings_[modelled_].cost < depth; ++modelled_) {
      const Grouping& grouping = groupings_[modelled_];
      for (const Player& player : possible_players(entry_count(grouping), options_.priors)) {
        CellModel& model = models_.emplace_back(CellModel{&grouping, player});
        for (Cell cell = 0; cell < std::ssize(evidence_.cells); ++cell) {
          model.options.push_back(options_for(evidence_.cells[cell], grouping.given_chance[cell], player,
                                              as_read_.rules.side(), options_.priors));
        }
      }
    }
  }

  void search_to(float depth) {
    add_models_below(depth);
    for (auto& each : rules_) {
      for (const CellModel& model : models_) {
        const float prior = each.first.cost + model.grouping->cost + model.player.cost;
        const float most = std::min(depth, deepest_ + model.player.cost);
        search_readings(
            model.options, each.second, [&] { return std::min(most, found_.best_cost() + kWindow) - prior; },
            [&](const SolvableReading& reading) { weigh(reading, prior, model, each.first, each.second); });
      }
    }
  }

  void weigh(const SolvableReading& reading, float prior, const CellModel& model,
             const PossibleRules& possible, SolutionCache& cache) {
    Hypothesis puzzle{.kind = Kind::proper,
                      .cost = prior + reading.cost,
                      .rules = possible.rules,
                      .givens = reading.digits,
                      .given_chance = model.grouping->given_chance};
    float entries_cost = model.player.cost;
    for (const Cell cell : puzzle.rules.cells()) {
      if (puzzle.given_chance[cell] >= 0.5F) continue;
      puzzle.givens[cell] = 0;
      entries_cost += std::ranges::find(model.options[cell], reading.digits[cell], &CellOption::digit)->cost;
    }

    const float best_before = found_.best_cost();
    if (reading.solution == nullptr || cache.solve(puzzle.givens).size() > 1) {
      // Without their cages, a killer's digits are bound to leave many solutions. Marks have their own
      // faults.
      if ((!cages_ || !puzzle.rules.cages().empty()) && !marks_.are_sure)
        add_faults(found_, faults_.of_several_solutions(puzzle, reading, cache), puzzle.cost, &puzzle);
    }
    if (reading.solution != nullptr) {
      puzzle.solution = *reading.solution;
      add_needed_clues(puzzle, reading.digits, model, cache);
      add_proper(std::move(puzzle), possible);
    }
    // If the clues have no solution, the player must have gone as wrong as the best account of them says.
    if (found_.best_cost() < best_before)
      players_cost_ = std::min(entries_cost, astray_cost(*model.grouping));
  }

  // Takes the entries and hidden cells that are likeliest to be clues for clues, until there is one solution.
  void add_needed_clues(Hypothesis& puzzle, const Grid& digits, const CellModel& model,
                        SolutionCache& cache) {
    const Grid& solution = *puzzle.solution;
    for (float occlusion = options_.priors.occluded_clue; puzzle.cost < found_.best_cost() + kWindow;) {
      const std::vector<Grid>& found = cache.solve(puzzle.givens);
      if (found.size() < 2) return;
      const auto chance_of_clue = [&](Cell cell) {
        if (found[0][cell] == solution[cell] && found[1][cell] == solution[cell]) return 0.F;
        const CellReading& seen = evidence_.cells[cell];
        const float taken = std::ranges::find(model.options[cell], digits[cell], &CellOption::digit)->weight;
        return std::min(1.F, (puzzle.given_chance[cell] * seen.digit[solution[cell]] + seen.hidden) / taken);
      };
      const Cell cell = std::ranges::max(puzzle.rules.cells(), {}, chance_of_clue);
      puzzle.cost -= std::log(chance_of_clue(cell));
      if (evidence_.cells[cell].hidden >= 0.5F) puzzle.cost += std::exchange(occlusion, 0);
      puzzle.givens[cell] = solution[cell];
    }
  }

  void add_proper(Hypothesis puzzle, const PossibleRules& possible) {
    if (puzzle.cost >= found_.best_cost() + kWindow) return;
    const bool has_cages_as_read =
        puzzle.rules.cages().empty() || puzzle.rules.cages() == as_read_.rules.cages();
    const bool is_as_read = has_cages_as_read && puzzle.givens == as_read_.givens;
    const bool has_gap = !options_.variant && !gap_in_cages(puzzle.rules, evidence_).empty();
    if (!possible.is_legible || has_gap || (!options_.repair && !is_as_read))
      return add_faults(found_, {{Kind::misread, 0}}, puzzle.cost);
    found_.add(std::move(puzzle));
  }

  // Only a statement about the givens needs those of `puzzle`. A refusal shows the puzzle as it was read.
  void add_faults(Ranking& ranking, const std::vector<Fault>& faults, float spent,
                  const Hypothesis* puzzle = nullptr) const {
    for (const auto [kind, cost] : faults) {
      Hypothesis hypothesis = kind == Kind::too_few_clues ? *puzzle : as_read_;
      hypothesis.kind = is_other_grid_ ? Kind::not_a_sudoku : kind;
      hypothesis.cost = is_other_grid_ ? std::min(spent + cost, options_.priors.other_grid) : spent + cost;
      ranking.add(std::move(hypothesis));
    }
  }

  const Evidence& evidence_;
  const Layouts& layouts_;
  const InferOptions& options_;
  const Faults faults_;
  const std::vector<Grouping> groupings_;
  Hypothesis as_read_;
  // A reading that costs more than this has lost to there being no solution at all.
  const float deepest_;
  const std::unique_ptr<const CageCandidates> cages_;  // Only for a killer.
  bool is_other_grid_ = false;
  MarkCandidates marks_;

  SearchBudget budget_ = options_.budget;
  std::vector<std::pair<PossibleRules, SolutionCache>> rules_;
  std::vector<CellModel> models_;
  std::size_t modelled_ = 0;  // Groupings.
  float players_cost_ = 0;    // What the entries cost the best hypothesis, or might cost one.
  Ranking found_;
};

}  // namespace

std::vector<Hypothesis> infer(const Evidence& evidence, const InferOptions& options) {
  const Evidence weighed = calibrated(evidence, options.priors);
  const Layouts layouts = possible_layouts(weighed, options);
  if (layouts.possible.empty()) return {{.kind = Kind::not_a_sudoku}};
  return Inference(weighed, layouts, options).run();
}

}  // namespace sudokusnap
