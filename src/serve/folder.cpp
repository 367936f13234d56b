#include "serve/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "serve/edits.hpp"
#include "text/csv.hpp"
#include "text/names.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kReadingsKept = 8;
constexpr std::size_t kFaultsNamed = 3;

bool is_table(const fs::path& file) {
  return lower_case(file.extension().native()) == ".csv";
}

// The one that has its row, or else the nearest on the way up to the root, or else a new one there.
fs::path table_for(const Case& found, const fs::path& root) {
  if (is_table(found.label_file)) return found.label_file;
  fs::path within = found.picture.lexically_relative(root.empty() ? "." : root).parent_path();
  while (!within.empty() && !names_something(root / within / "labels.csv")) within = within.parent_path();
  return root / within / "labels.csv";
}

// As `check` reads it.
Input input_for(const Case& found, const Label& choice) {
  return Input::file(found.picture).one_page(choice.page, choice.index, choice.several);
}

// What `check` would say against the reading. Empty if it would pass.
std::string faults_of(const Label& label, const Result& result) {
  std::vector<std::string> faults = compare_picture("", label, Found(result)).faults;
  if (const std::size_t count = faults.size(); count > kFaultsNamed + 1) {
    faults.resize(kFaultsNamed);
    faults.push_back(fmt::format("and {} more", count - kFaultsNamed));
  }
  return fmt::format("{}", fmt::join(faults, "; "));
}

Fields row_for(const Result& confirmed, const Result& read, const Label& old) {
  // Any refusal is right for rules that the program does not know.
  if (confirmed.reason() == "unsupported_variant" ||
      (!old.other_variant.empty() && confirmed.status() != "solved")) {
    Fields fields = fields_of(confirmed, {"digits", "givens"});
    fields.emplace_back("variant", old.other_variant.empty() ? "other:unknown" : old.other_variant);
    return fields;
  }
  Fields fields = fields_of(confirmed, {"digits", "givens", "variant", "status", "solution", "regions",
                                        "cages", "constraints", "notes"});
  // An empty field would say that the notes are not known.
  if (confirmed.side() && confirmed.notes().empty() && (old.notes || !read.notes().empty()))
    fields.back().second.assign(confirmed.givens().size() - 1, ',');
  return fields;
}

// A row comes before a sidecar, so the first row of a picture must not hide the sidecar's other puzzles.
void copy_sidecar(const std::vector<Case>& cases, LabelTable& table) {
  const auto has_row = [&](const Case& each) {
    return !each.label || table.row_of({each.picture, each.label->page, each.label->index});
  };
  if (cases.size() < 2 || is_table(cases.front().label_file) || std::ranges::any_of(cases, has_row)) return;
  InputFile file(cases.front().label_file);
  CsvReader sidecar(file.bytes(), "digits");
  for (const Case& each : cases) {
    const std::optional<CsvRow> row = sidecar.next();
    if (!row || !each.label) return;
    Fields fields;
    for (const std::string& name : sidecar.header().names)
      fields.emplace_back(name, row->fields[fields.size()]);
    table.set({each.picture, each.label->page, each.label->index}, fields);
  }
}

}  // namespace

Folder::Folder(const BatchOptions& options, Console& console)
    : options_(options), console_(console), reader_(Options(options.reading).revisable(true)) {
  for (const fs::path path : options.inputs) {
    const auto refuse = [&](const std::string& why) {
      throw Failure("no_input", path.string() + ": " + why);
    };
    if (!names_something(path)) refuse("There is no such folder or file.");
    const std::vector<Case> cases = cases_at(path, options, console.gate()).value_or(std::vector<Case>());
    if (cases.empty()) refuse("There is no picture to review. Name a folder of pictures, or no PATH at all.");
    for (const Case& found : cases) {
      if (found.error && is_table(found.picture))
        throw Failure("bad_label", found.picture.string() + ": " + found.error->what());
      if (pictures_.empty() || pictures_.back().cases.front().picture != found.picture) {
        const fs::path root = fs::is_directory(path) ? path : path.parent_path();
        const fs::path shown = options.inputs.size() > 1 || root.empty()
                                   ? found.picture
                                   : found.picture.lexically_proximate(root);
        pictures_.push_back({shown, table_for(found, root)});
      }
      pictures_.back().cases.push_back(found);
    }
  }
  unread_ = std::ssize(pictures_);
  // A labels.csv never bears the program's name. Its version guards it instead.
  console.gate().name_outputs({}, {}, true);
}

void Folder::read_all() {
  if (pictures_.empty()) return;
  Reader reader(options_.reading);
  std::vector<std::pair<const Case*, Result>> so_far;  // Of one picture. Without a case if read as a whole.
  for (const Picture& picture : pictures_) {
    const Case& first = picture.cases.front();
    // A document may have puzzles that no row names yet.
    const bool is_read_whole =
        !first.label || first.label->page || lower_case(first.picture.extension().native()) == ".pdf";
    const auto submit = [&](const Input& input, const Case* found, bool is_last) {
      reader.submit(input, [&, found, is_last](std::vector<Result>& results, double share) {
        if (found != nullptr && found->label) results = {closest_to(*found->label, results).result};
        return [&, found, results, is_done = is_last && share == 1] {
          for (const Result& result : results) so_far.emplace_back(found, result);
          if (is_done) add_puzzles(picture, so_far);
        };
      });
    };
    for (const Case& found : picture.cases) {
      if (found.label)
        submit(input_for(found, *found.label), &found, !is_read_whole && &found == &picture.cases.back());
    }
    if (is_read_whole) submit(Input::file(first.picture), nullptr, true);
  }
  reader.finish();
}

void Folder::add_puzzles(const Picture& picture, std::vector<std::pair<const Case*, Result>>& results) {
  const std::lock_guard lock(mutex_);
  const auto all = std::exchange(results, {});
  for (const auto& [found, result] : all) {
    const auto is_its_row = [&result = result](const auto& other) {
      return other.first && other.second.page() == result.page() &&
             other.second.corners() == result.corners();
    };
    if (found == nullptr && std::ranges::any_of(all, is_its_row)) continue;
    Puzzle puzzle{Listing(picture.name, result), &picture, found != nullptr ? *found : picture.cases.front()};
    if (found == nullptr) puzzle.found.label.reset();
    const std::optional<Label>& label = puzzle.found.label;
    puzzle.choice =
        label.value_or(Label{.page = result.page(), .index = result.page() ? result.index() : std::nullopt});
    puzzle.listing.label = !label ? "none" : faults_of(*label, result).empty() ? "agrees" : "differs";
    puzzles_.emplace(puzzle.listing.id, puzzle);
  }
  --unread_;
}

std::vector<Listing> Folder::list() const {
  const std::lock_guard lock(mutex_);
  std::vector<const Puzzle*> order;
  order.reserve(puzzles_.size());
  for (const auto& each : puzzles_) order.push_back(&each.second);
  std::ranges::sort(order, {}, [](const Puzzle* puzzle) {
    const Listing& listing = puzzle->listing;
    const bool is_settled = listing.label == "agrees" || listing.label == "saved";
    return std::tuple(is_settled, listing.status == "error", listing.status != "uncertain",
                      listing.status == "solved" && listing.doubts == 0, listing.label != "differs",
                      puzzle->picture, puzzle->choice.page, puzzle->choice.index);
  });
  std::vector<Listing> listings;
  listings.reserve(order.size());
  for (const Puzzle* puzzle : order) listings.push_back(puzzle->listing);
  return listings;
}

Folder::Puzzle Folder::puzzle_at(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  if (const auto found = puzzles_.find(id); found != puzzles_.end()) return found->second;
  throw Refusal(404, "That puzzle is no longer in memory. Open its picture again.");
}

void Folder::relabel(const std::string& id, const Label& label, const std::string& state) {
  const std::lock_guard lock(mutex_);
  Puzzle& puzzle = puzzles_.at(id);
  puzzle.found.label = label;
  if (puzzle.listing.label != "saved") puzzle.listing.label = state;
}

Result Folder::reading_of(const std::string& id) {
  const Puzzle puzzle = puzzle_at(id);
  const std::lock_guard lock(reading_);
  const auto kept = std::ranges::find(recent_, id, &std::pair<std::string, Result>::first);
  if (kept != recent_.end()) return kept->second;
  if (recent_.size() == kReadingsKept) recent_.pop_front();
  const std::vector<Result> results = reader_.read(input_for(puzzle.found, puzzle.choice));
  return recent_.emplace_back(id, closest_to(puzzle.choice, results).result).second;
}

void Folder::describe(const std::string& id, JsonObject& json) {
  const Result result = reading_of(id);
  const auto [listing, picture, found, choice] = puzzle_at(id);
  const LabelTable table(picture->table);
  const std::optional<LabelRow> row = table.row_of({found.picture, choice.page, choice.index});
  std::optional<Label> label = is_table(found.label_file) ? std::nullopt : found.label;
  if (row && !row->error) label = row->label;
  std::string edits;
  std::string note = "It has no label yet. Correct what is misread, then confirm.";
  if (const std::optional<Failure>& error = row ? row->error : found.error) {
    note = fmt::format("Its label cannot be used. {}", error->what());
  } else if (label) {
    const bool agrees = faults_of(*label, result).empty();
    relabel(id, *label, agrees ? "agrees" : "differs");
    if (!agrees) edits = edits_towards(*label, result);
    const std::string left = faults_of(*label, edited(result, edits));
    note = agrees         ? "The reading agrees with its label."
           : left.empty() ? "This is its label. Where the reading differs, the cell is marked as corrected."
                          : "Confirming replaces its label, which differs from this: " + left + ".";
  }
  json.text("name", listing.name);
  JsonObject about(json.key("label"));
  about.list("edits", split(edits, "\n"), append_json_string);
  about.text("version", table.version());
  about.text("note", note);
  about.close();
}

std::string Folder::save(const std::string& id, const Result& confirmed, const std::string& version) {
  const auto [listing, picture, found, choice] = puzzle_at(id);
  const Result read = reading_of(id);
  if (read.reason() == "not_found")
    throw Refusal(422, "The picture is not there. Restore it, or drop its row.");
  const std::lock_guard lock(saving_);
  LabelTable table(picture->table);
  const Labelled labelled{found.picture, choice.page, choice.index};
  copy_sidecar(picture->cases, table);
  Fields fields = row_for(confirmed, read, found.label.value_or(Label{}));
  if (choice.several) fields.emplace_back("several", "1");
  table.set(labelled, fields);

  // A link stays a link, and the file keeps its permissions.
  const fs::path place = fs::weakly_canonical(picture->table);
  const fs::file_status before = fs::status(place);
  if (fs::exists(before) && access(place.c_str(), W_OK) != 0) throw write_failure(picture->table, errno);
  if (LabelTable(picture->table).version() != version) {
    throw Refusal(409,
                  picture->table.string() +
                      " has changed since this picture was opened, so nothing was "
                      "written. Load the new labels, look again, and confirm. Your corrections are kept.");
  }
  console_.write_file(place, table.bytes(), WriteMode::replace);
  std::error_code ignored;
  if (fs::exists(before)) fs::permissions(place, before.permissions(), ignored);

  const Label label = table.row_of(labelled).value_or(LabelRow{}).label;
  relabel(id, label, "saved");
  const std::string faults = faults_of(label, read);
  return fmt::format("Saved {}.{}", listing.name,
                     faults.empty() ? "" : " Check will report the reading: " + faults + ".");
}

}  // namespace sudokusnap
