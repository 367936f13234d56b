#include "sudokusnap/book.hpp"

#include <fmt/core.h>

#include <deque>
#include <unordered_map>

#include "api/grades.hpp"
#include "api/state.hpp"
#include "base/words.hpp"
#include "booklet/sheets.hpp"
#include "explain/hardest.hpp"
#include "generator/fingerprint.hpp"

namespace sudokusnap {
namespace {

// In characters, for a title that must still be read when it is shrunk to one line.
constexpr std::size_t kLongestTitle = 200;
// A reader may take so many clues for entries, and so the fewest givens need not be the true ones.
constexpr std::size_t kMostCluesMissed = 2;

const Grid& solution_in(const Verdict& verdict) {
  if (!verdict.solution) throw UsageError("A book takes only solved puzzles.");
  return *verdict.solution;
}

void require_room_on_sheets(std::size_t puzzles) {
  if (puzzles > Sheets::kMostPuzzles)
    throw UsageError(fmt::format("Sheets take up to {} puzzles.", Sheets::kMostPuzzles));
}

// A source ends with its index, and its path may hold anything.
std::size_t count_of_sources(std::string_view sources) {
  std::size_t count = 1;
  for (std::size_t at = sources.find(';', 1); at != std::string_view::npos; at = sources.find(';', at + 1)) {
    count +=
        sources.substr(0, sources.find_last_not_of("0123456789", at - 1) + 1).ends_with("#index=") ? 1 : 0;
  }
  return count;
}

// The copies of a puzzle that have the same givens. It holds text, since a record takes many times the room.
struct Version {
  Fingerprint print;
  std::size_t givens = 0;
  bool is_full = false;
  double rating = 0;
  std::string row;  // Of the first copy, up to `hardest`. Empty if the grade is not wanted.
  std::shared_ptr<const SheetPuzzle> for_sheets;
  std::vector<std::pair<std::int64_t, std::string>> sources;  // Each with its place in the input.
};

using Versions = std::vector<Version*>;

// Each group is a puzzle, and the versions in which it is filled in further, from the fewest givens up.
void add_groups(Versions family, std::vector<Versions>& groups) {
  std::ranges::stable_sort(family, {}, &Version::givens);
  const std::size_t first = groups.size();
  std::vector<Fingerprint> puzzles;  // Side by side, since a list may have thousands with one solution.
  for (Version* version : family) {
    const auto puzzle = std::ranges::find_if(
        puzzles, [&](const Fingerprint& each) { return each.is_start_of(version->print); });
    if (puzzle != puzzles.end()) {
      groups[first + (puzzle - puzzles.begin())].push_back(version);
    } else {
      puzzles.push_back(version->print);
      groups.push_back({version});
    }
  }
}

// The version that stands for the group, with the sources of all.
Version* merged(const Versions& group) {
  Version* best = group.front();
  for (Version* version : group) {
    if (version->givens <= group.front()->givens + kMostCluesMissed &&
        version->sources.size() > best->sources.size())
      best = version;
  }
  for (Version* version : group) {
    if (version != best) std::ranges::move(version->sources, std::back_inserter(best->sources));
  }
  std::ranges::sort(best->sources);
  return best;
}

}  // namespace

inline namespace v1 {

struct Sheets::State {
  SheetStyle style;
  std::vector<SheetPuzzle> puzzles;
};

Sheets::Sheets(std::string_view title, std::string_view paper, int per_page)
    : state_(std::make_unique<State>()) {
  SheetStyle& style = state_->style;
  style.title = printable(title);
  if (character_count(style.title) > kLongestTitle)
    throw UsageError(fmt::format("title: give up to {} characters.", kLongestTitle));
  overlay::lettering_width(style.title);  // A missing font shows before any work is done.
  style.paper = choose<cv::Size2f>("paper", paper, {{"a4", {kA4Width, kA4Height}}, {"letter", {612, 792}}});
  if (per_page == 0) return;
  style.arrangement = choose<cv::Size>("per-page", std::to_string(per_page),
                                       {{"1", {1, 1}}, {"2", {1, 2}}, {"4", {2, 2}}, {"6", {2, 3}}});
}

Sheets::~Sheets() = default;

void Sheets::add(const Result& puzzle) {
  require_room_on_sheets(size() + 1);
  const Verdict& verdict = Result::State::of(puzzle).record.verdict;
  state_->puzzles.push_back(
      {verdict.rules, verdict.givens, solution_in(verdict), difficulty_of(verdict.givens, verdict.rules)});
}

std::size_t Sheets::size() const {
  return state_->puzzles.size();
}

std::string Sheets::file() const {
  if (size() == 0) throw UsageError("Sheets need a puzzle.");
  return puzzle_sheets(state_->puzzles, state_->style);
}

struct Collection::State {
  void add(Version version) {
    version.sources.front().first = seen++;
    Version*& same = by_givens[version.print.family ^ std::hash<Fingerprint::Cells>()(version.print.given)];
    if (same != nullptr) return same->sources.push_back(std::move(version.sources.front()));
    Versions& family = families[version.print.family];
    if (family.empty() && version.for_sheets) require_room_on_sheets(++families_for_sheets);
    family.push_back(same = &versions.emplace_back(std::move(version)));
  }

  bool by_rating;
  std::optional<Difficulty> difficulty;
  std::optional<Technique> technique;
  Sheets* sheets;
  std::deque<Version> versions;
  std::unordered_map<std::size_t, Versions> families;
  std::unordered_map<std::size_t, Version*> by_givens;
  std::int64_t seen = 0;
  std::size_t families_for_sheets = 0;
};

Collection::Collection(std::string_view sort, std::string_view difficulty, std::string_view technique,
                       Sheets* sheets)
    : state_(new State{choose<bool>("sort", sort, {{"input", false}, {"rating", true}}),
                       difficulty_named(difficulty), technique_named(technique), sheets}) {}

Collection::~Collection() = default;

Reader::Delivery Collection::prepare(const Result& puzzle) {
  Record record = Result::State::of(puzzle).record;
  record.timings.reset();
  const Verdict& verdict = record.verdict;
  const Grid& solution = solution_in(verdict);
  const Explanation explanation = explain_verdict(verdict);
  const auto [difficulty, rating] = explanation.grade;
  const std::optional<Technique> hardest = hardest_technique(explanation);
  Version version{.print = fingerprint_of(verdict.givens, solution, verdict.rules),
                  .givens = static_cast<std::size_t>(verdict.givens.digit_count()),
                  .is_full = verdict.rules.is_full(verdict.givens),
                  .rating = rating.value_or(HUGE_VAL),
                  .sources = {{0, source_of(record)}}};
  if (!version.is_full && state_->difficulty.value_or(difficulty) == difficulty &&
      (!state_->technique || state_->technique == hardest)) {
    append_csv(version.row, record);
    version.row.back() = ',';
    version.row +=
        fmt::format("{},{},{}", to_string(difficulty), rating ? fmt::format("{:.1f}", *rating) : "",
                    hardest ? to_string(*hardest) : "");
    version.row.shrink_to_fit();
    if (state_->sheets != nullptr)
      version.for_sheets =
          std::make_shared<SheetPuzzle>(SheetPuzzle{verdict.rules, verdict.givens, solution, difficulty});
  }
  return [this, version = std::move(version)]() mutable { state_->add(std::move(version)); };
}

Collection::Summary Collection::finish(const std::function<void(std::string_view)>& take_line) {
  const std::deque<Version> versions = std::exchange(state_->versions, {});
  state_->by_givens.clear();
  std::vector<Versions> groups;
  for (auto& family : std::exchange(state_->families, {})) add_groups(std::move(family.second), groups);
  Versions puzzles;
  std::ranges::transform(groups, std::back_inserter(puzzles), merged);
  std::ranges::sort(puzzles, {}, [&](const Version* each) {
    return std::pair(state_->by_rating ? each->rating : 0, each->sources.front().first);
  });

  take_line(csv_columns({}) + ",difficulty,rating,hardest,copies,sources\n");
  Summary summary;
  for (const Version* puzzle : puzzles) {
    std::string sources;
    for (const auto& source : puzzle->sources) sources.append(sources.empty() ? "" : ";") += source.second;
    if (puzzle->is_full) summary.full_grids.push_back(sources);
    summary.distinct += puzzle->is_full ? 0 : 1;
    if (puzzle->row.empty()) continue;
    ++summary.kept;
    std::string line = fmt::format("{},{},", puzzle->row, count_of_sources(sources));
    append_csv_field(line, sources);
    take_line(line += '\n');
    if (puzzle->for_sheets) state_->sheets->state_->puzzles.push_back(*puzzle->for_sheets);
  }
  return summary;
}

}  // namespace v1
}  // namespace sudokusnap
