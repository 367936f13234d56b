#include "serve/view.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/words.hpp"
#include "check/check.hpp"
#include "puzzle_text/rule_text.hpp"
#include "text/csv.hpp"

namespace sudokusnap {
namespace {

Cell cell_named(const std::string& name, const Rules& rules) {
  return parse_cells(name, rules.width()).front();
}

std::vector<Cell> cells_named(const std::vector<std::string>& names, const Rules& rules) {
  std::vector<Cell> cells(names.size());
  std::ranges::transform(names, cells.begin(), [&](const auto& name) { return cell_named(name, rules); });
  return cells;
}

// What is given away.
struct Told {
  std::vector<std::string> words;
  std::vector<Cell> wrong;
  Grid shown;
};

Told told_of(const Found& found, const std::string& reveal) {
  const Verdict& verdict = found.verdict;
  Told told{.wrong = cells_named(found.result.conflicts(), verdict.rules),
            .shown = Grid(verdict.rules.width())};
  if (!verdict.solution || reveal == "nothing") return told;
  told.wrong = verdict.mistaken_cells();
  const std::string message = found.result.message();
  if (reveal == "mistakes") {
    std::ranges::copy(cells_named(found.result.bad_notes(), verdict.rules), std::back_inserter(told.wrong));
    told.words = {verdict.entries.is_blank() ? "No entries were read. " + message : message};
  } else if (reveal == "solution") {
    told.shown = *verdict.solution;
    told.words = {"The solution is filled in. " + message};
  } else if (reveal.starts_with('r')) {
    const Cell cell = cell_named(reveal, verdict.rules);
    if (!verdict.rules.contains(cell)) throw Refusal(400, "The puzzle has no such cell.");
    told.shown[cell] = (*verdict.solution)[cell];
    told.words = {fmt::format("{} is {}.", reveal, found.result.symbols().at(told.shown[cell] - 1))};
    std::erase_if(told.wrong, [&](Cell other) { return other != cell; });
  } else {
    told.words = hint_caption(found.result, reveal);
    for (const Result::Step& step :
         reveal == "digit" ? found.result.hint().steps : std::vector<Result::Step>()) {
      for (const auto& [cell, digit] : step.place) told.shown[cell_named(cell, verdict.rules)] = digit;
    }
  }
  return told;
}

// Empty if the format cannot hold the puzzle.
std::string exported(const Result& result, Format format) {
  std::string text;
  try {
    result.append_to(text, format);
  } catch (const std::runtime_error&) {
    return "";
  }
  return text.substr(0, text.find_last_not_of('\n') + 1);
}

// A board if that can hold it, and otherwise a table of one row, which keeps any doubt. Both are inputs too.
std::string as_text(const Result& result) {
  if (std::string board = exported(result, Format::sdk); !board.empty() && result.notes().empty())
    return board + "\n";
  std::string header;
  std::string row;
  for (const auto& [name, value] :
       fields_of(result, {"givens", "entries", "variant", "regions", "cages", "constraints", "notes",
                          "unclear_notes", "status", "reason", "doubtful", "unchecked"})) {
    if (value.empty()) continue;
    header += "," + name;
    append_csv_field(row += ',', value);
  }
  return header.substr(1) + "\n" + row.substr(1) + "\n";
}

void add_cells(JsonObject& json, const Found& found, const Grid& shown, bool is_for_player) {
  Verdict verdict = found.verdict;
  const Rules& rules = verdict.rules;
  for (const Result::Repair& repair : found.result.repairs()) {
    const Cell cell = cell_named(repair.cell, rules);
    const bool is_clue = verdict.givens[cell] != 0 && std::ranges::count(verdict.unchecked, cell) == 0;
    if (!is_for_player || repair.is_sum || is_clue || repair.used == 0) continue;
    verdict.givens[cell] = 0;
    verdict.entries[cell] = repair.read;
  }
  Cell cell = 0;
  json.objects("cells", std::vector<char>(found.has_grid ? rules.cell_count() : 0),
               [&](JsonObject& item, char) {
                 item.integer("region", rules.region_of(cell));
                 item.boolean("shaded", std::ranges::any_of(rules.houses_of(cell), [&](int house) {
                                return rules.houses()[house].kind > House::Kind::region;
                              }));
                 item.integer("given", verdict.givens[cell]);
                 item.integer("entry", verdict.entries[cell]);
                 item.integer("shown", shown[cell]);
                 item.integers("notes", list_of(notes_at(verdict.notes, cell)));
                 ++cell;
               });
}

}  // namespace

std::string random_name() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw Failure("internal", "The system gives no random bytes.");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::vector<int> doubts_of(const Result& result) {
  const Rules rules = Found(result).verdict.rules;
  std::set<Cell> cells;
  for (const auto& names :
       {result.doubtful(), result.unchecked(), result.conflicts(), result.unclear_notes()}) {
    for (const std::string& name : names) cells.insert(cell_named(name, rules));
  }
  for (const Result::Repair& repair : result.repairs()) cells.insert(cell_named(repair.cell, rules));
  return {cells.begin(), cells.end()};
}

Listing::Listing(const std::string& file_name, const Result& result)
    : name(printable(file_name)), status(result.status()), doubts(std::ssize(doubts_of(result))) {
  if (const auto page = result.page()) name += fmt::format(" page {}", *page);
  if (const auto index = result.index(); index > 1) name += fmt::format(" #{}", *index);
}

Fields fields_of(const Result& result, const std::vector<std::string>& names) {
  CsvHeader header;
  split_csv(split(result.csv_header(), "\n").front(), ',', header.names);
  std::vector<std::string> row;
  split_csv(exported(result, Format::csv), ',', row);
  const std::string digits = result.side() ? grid_field(Found(result).verdict.digits()) : "";
  Fields fields;
  for (const std::string& name : names) {
    const std::optional<std::size_t> column = header.column({name});
    fields.emplace_back(name, column ? row.at(*column) : name == "digits" ? digits : "");
  }
  return fields;
}

std::string view_of(const Result& result, const std::string& reveal, bool is_for_player) {
  const Found found(result);
  const Rules& rules = found.verdict.rules;
  const Told told = told_of(found, reveal);
  std::string out;
  JsonObject json(out);
  json.text("status", result.status());
  json.text("reason", result.reason());
  // That of a solved puzzle says how the player is doing.
  json.text("message", found.verdict.solution ? "" : result.message());
  json.list("remedies", result.remedies(),
            [](std::string& to, const auto& remedy) { append_json_string(to, remedy.option); });
  json.boolean("has_picture", result.size().has_value());
  json.integer("width", found.has_grid ? rules.width() : 0);
  json.list("symbols", result.symbols(), append_json_string);
  append_json_string(json.key("variant"), result.variant());
  add_cells(json, found, told.shown, is_for_player);
  json.objects("cages", rules.cages(), [](JsonObject& item, const Cage& cage) {
    item.integer("sum", cage.sum);
    item.integers("cells", cage.cells);
  });
  json.objects("constraints", result.constraints(), [&](JsonObject& item, const Result::Constraint& each) {
    item.text("text", each.text);
    item.text("kind", each.kind);
    item.integers("cells", cells_named(each.cells, rules));
    item.integers("values", each.values);
  });
  json.integers("doubts", doubts_of(result));
  json.integers("wrong", told.wrong);
  json.list("told", told.words, append_json_string);
  json.text("text", found.has_grid ? as_text(result) : "");
  json.text("link", exported(result, Format::link));
  json.close();
  return out;
}

}  // namespace sudokusnap
