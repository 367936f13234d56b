#include <algorithm>
#include <iterator>

#include "api/state.hpp"
#include "board/constraint_text.hpp"
#include "explain/hint_words.hpp"
#include "overlay/svg.hpp"
#include "report/steps.hpp"

namespace sudokusnap {
namespace {

template <typename Items, typename Convert>
auto converted(const Items& items, Convert convert) {
  std::vector<decltype(convert(items.front()))> all;
  std::ranges::transform(items, std::back_inserter(all), convert);
  return all;
}

template <typename Value>
std::optional<Value> with_grid(const Record& record, Value value) {
  return record.has_grid ? std::optional(value) : std::nullopt;
}

std::string text_of(const Record& record, const Grid& grid) {
  std::string text;
  if (record.has_grid) append_grid(text, grid, record.verdict.rules);
  return text;
}

std::string name_of(const Record& record, Cell cell) {
  return record.verdict.rules.name_of(cell);
}

std::vector<std::string> names_of(const Record& record, const std::vector<Cell>& cells) {
  return converted(cells, [&](Cell cell) { return name_of(record, cell); });
}

std::vector<Result::Step> steps_of(const Explanation& explanation) {
  const auto candidate = [&](Candidate each) {
    return Result::Candidate{explanation.rules.name_of(each.cell), each.digit};
  };
  return converted(explanation.steps, [&](const Step& step) {
    return Result::Step{std::string(to_string(step.technique)), step.text, converted(step.place, candidate),
                        converted(step.eliminate, candidate)};
  });
}

ConstraintMarks marks_of(const Rules& rules) {
  using namespace overlay;
  ConstraintMarks marks{.caption = caption_for(rules), .reach = reach_of_marks(rules)};
  draw_constraints(rules, Layer::under_lines, svg_paint(marks.under_digits));
  draw_constraints(rules, Layer::over_lines, svg_paint(marks.over_lines));
  return marks;
}

}  // namespace

inline namespace v1 {

Result Result::State::make(std::shared_ptr<State> state, const Options::State& options) {
  Record& record = state->record;
  if (options.timings && !record.timings) record.timings.emplace();
  state->style = options.style;
  state->is_explained = options.explain || options.style.hint;
  if (options.style.mistakes_only) {
    state->for_drawing = std::make_shared<const Verdict>(record.verdict);
    withhold_solution(record);
  }
  if (state->is_explained && record.verdict.solution) {
    const Timer timer;
    state->explanation = std::make_shared<const Explanation>(
        options.style.hint ? hint_for(record.verdict) : explain_verdict(record.verdict));
    if (record.timings) record.timings->emplace_back("explain", timer.milliseconds());
  }
  return Result(std::move(state));
}

std::string Result::input() const {
  return state_->record.input;
}

std::optional<std::int64_t> Result::page() const {
  return state_->record.page;
}

std::optional<std::int64_t> Result::line() const {
  return state_->record.line;
}

std::optional<std::int64_t> Result::index() const {
  return state_->record.index;
}

std::string Result::status() const {
  return std::string(to_string(state_->record.verdict.status));
}

std::string Result::reason() const {
  return state_->record.verdict.reason;
}

std::string Result::message() const {
  return state_->record.verdict.message;
}

std::optional<int> Result::side() const {
  return with_grid(state_->record, state_->record.verdict.rules.side());
}

std::string Result::regions() const {
  return regions_text(state_->record.verdict.rules);
}

std::string Result::givens() const {
  return text_of(state_->record, state_->record.verdict.givens);
}

std::string Result::entries() const {
  return text_of(state_->record, state_->record.verdict.entries);
}

bool Result::count_capped() const {
  return state_->record.verdict.count_capped;
}

std::vector<std::string> Result::conflicts() const {
  return names_of(state_->record, state_->record.verdict.conflicts);
}

std::vector<std::string> Result::doubtful() const {
  return names_of(state_->record, state_->record.verdict.doubtful);
}

std::vector<std::string> Result::unchecked() const {
  return names_of(state_->record, state_->record.verdict.unchecked);
}

std::vector<Result::Note> Result::notes() const {
  return converted(state_->record.verdict.notes, [&](const auto& note) {
    return Note{name_of(state_->record, note.cell), list_of(note.digits)};
  });
}

std::vector<std::string> Result::bad_notes() const {
  return names_of(state_->record, state_->record.verdict.bad_notes);
}

std::vector<std::string> Result::unclear_notes() const {
  return names_of(state_->record, state_->record.verdict.unclear_notes());
}

std::optional<double> Result::confidence() const {
  return with_grid(state_->record, state_->record.verdict.confidence);
}

std::optional<std::array<int, 2>> Result::size() const {
  return state_->record.size;
}

std::optional<Corners> Result::corners() const {
  return state_->record.corners;
}

Timings Result::timings() const {
  return state_->record.timings.value_or(Timings{});
}

std::vector<Result::Step> Result::steps() const {
  const Verdict& verdict = state_->record.verdict;
  return verdict.solution ? steps_of(explain_verdict(verdict)) : std::vector<Step>();
}

Result::Hint Result::hint() const {
  if (!state_->record.verdict.solution) return {};
  const bool is_known = state_->explanation && state_->style.hint;
  const Explanation explanation = is_known ? *state_->explanation : hint_for(state_->record.verdict);
  if (explanation.steps.empty()) return {};
  return {where_to_look(explanation), how_to_go_on(explanation), steps_of(explanation)};
}

std::string Result::variant() const {
  return state_->record.has_grid ? to_string(state_->record.verdict.rules.variant()) : "";
}

std::vector<std::string> Result::symbols() const {
  return state_->record.has_grid ? state_->record.verdict.rules.layout().symbols : std::vector<std::string>();
}

std::vector<Result::Cage> Result::cages() const {
  return converted(state_->record.verdict.rules.cages(), [&](const auto& cage) {
    return Cage{cage.sum, names_of(state_->record, cage.cells)};
  });
}

std::vector<Result::Constraint> Result::constraints() const {
  return converted(state_->record.verdict.rules.layout().constraints, [&](const AnyConstraint& each) {
    return Constraint{std::string(each->kind()), names_of(state_->record, each->cells()), each->values(),
                      constraints_text({&each, 1}, state_->record.verdict.rules.width())};
  });
}

std::string Result::solution() const {
  const std::optional<Grid>& solution = state_->record.verdict.solution;
  return solution ? text_of(state_->record, *solution) : "";
}

std::optional<int> Result::solution_count() const {
  return with_grid(state_->record, state_->record.verdict.solution_count);
}

std::vector<std::string> Result::examples() const {
  return converted(state_->record.verdict.examples,
                   [&](const Grid& grid) { return text_of(state_->record, grid); });
}

std::vector<Result::Repair> Result::repairs() const {
  return converted(state_->record.verdict.repairs, [&](const auto& repair) {
    return Repair{name_of(state_->record, repair.cell), repair.read, repair.used, repair.is_sum};
  });
}

std::vector<Result::Mistake> Result::mistakes() const {
  return converted(state_->record.verdict.mistakes, [&](const auto& mistake) {
    return Mistake{name_of(state_->record, mistake.cell), mistake.entered, mistake.correct};
  });
}

std::vector<Result::Remedy> Result::remedies() const {
  return converted(state_->record.verdict.remedies, [](const auto& remedy) {
    return Remedy{remedy.option, remedy.value};
  });
}

Result::Listed Result::listed() const {
  return state_->listed;
}

std::string Result::place() const {
  return place_of(state_->record);
}

std::string Result::json() const {
  std::string line;
  append_to(line, Format::json);
  line.pop_back();
  return line;
}

void Result::append_to(std::string& out, Format format, bool colour) const {
  const Record& record = state_->record;
  const bool is_explained = state_->is_explained;
  const ExplainedRecord explained{record, state_->explanation.get(), state_->style.hint};
  const TextStyle style{colour, state_->style.mistakes_only};
  switch (format) {
    case Format::board:
      return is_explained ? append_steps_text(out, explained, colour) : append_board(out, record, style);
    case Format::row:
      return append_row(out, record, style);
    case Format::line:
      return append_line(out, record);
    case Format::json:
      return is_explained ? append_steps_json(out, explained) : append_json(out, record);
    case Format::csv:
      return is_explained ? append_grades_csv(out, explained) : append_csv(out, record);
    case Format::sdm:
      return append_sdm(out, record);
    case Format::sdk:
      return append_sdk(out, record);
    case Format::link:
      return append_link(out, record);
    case Format::html:
      if (explained.explanation != nullptr)
        out += steps_page(record, *explained.explanation, explained.hint, marks_of(record.verdict.rules));
  }
}

std::string Result::csv_header() const {
  return csv_columns(state_->record, state_->is_explained ? ",difficulty,rating,source" : "") + '\n';
}

Result Result::revised(const Options& options) const {
  if (!state_->record.kept)
    throw UsageError("Only a grid that was read with Options::revisable can be revised.");
  const auto state = std::make_shared<State>(Pipeline(*options.state_).revise(state_->record));
  state->listed = state_->listed;
  state->page = state_->page;
  state->mesh = state_->mesh;
  return State::make(state, *options.state_);
}

Result::State& Result::own_state() {
  if (state_.use_count() > 1) state_ = std::make_shared<State>(*state_);
  return *state_;
}

void Result::set_message(std::string message) {
  own_state().record.verdict.message = std::move(message);
}

void Result::set_output(std::string file) {
  own_state().record.output = std::move(file);
}

void Result::add_timing(std::string stage, double milliseconds) {
  if (std::optional<Timings>& timings = own_state().record.timings)
    timings->emplace_back(std::move(stage), milliseconds);
}

void Result::fail(std::string reason, const std::string& message) {
  sudokusnap::fail(own_state().record, Failure(std::move(reason), message));
  state_->explanation = nullptr;
}

std::string Result::difficulty() const {
  const Verdict& verdict = state_->record.verdict;
  return verdict.solution ? std::string(to_string(explain_verdict(verdict).grade.difficulty)) : "";
}

std::optional<double> Result::rating() const {
  const Verdict& verdict = state_->record.verdict;
  return verdict.solution ? explain_verdict(verdict).grade.rating : std::nullopt;
}

}  // namespace v1
}  // namespace sudokusnap
