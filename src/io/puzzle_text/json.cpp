#include "puzzle_text/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "puzzle_text/cells.hpp"
#include "puzzle_text/fields.hpp"
#include "puzzle_text/line.hpp"

namespace sudokusnap::puzzle_text {
namespace {

using Json = nlohmann::json;

// Wrappers around a puzzle are a few levels deep. The limit guards the stack.
constexpr int kDeepest = 16;

bool starts_json(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trim(line.substr(1));
  return rest.empty() || among("[{\"-0123456789", rest.front()) || rest.starts_with("null");
}

// How many more brackets the line opens than it closes, or nothing if it ends inside a string.
std::optional<int> brackets_opened(std::string_view line) {
  int opened = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') in_string = !in_string;
    if (in_string && line[at] == '\\') ++at;
    if (!in_string) opened += int{among("[{", line[at])} - int{among("]}", line[at])};
  }
  return in_string ? std::nullopt : std::optional(opened);
}

std::string scalar_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured()) refuse("the JSON has an array or an object where a cell should be");
  std::string text = value.is_null() ? "" : value.dump();
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

// A value as a table's field would hold it.
std::string field_text(const Json& value) {
  if (!value.is_array()) return scalar_text(value);
  std::string text;
  const auto add_word = [&](const Json& cell) {
    const std::string word = scalar_text(cell);
    text.append(trim(word).empty() ? "." : word) += ' ';
  };
  for (const Json& item : value) {
    if (item.is_object()) {
      text += scalar_text(item.value("sum", Json())) + ':';
      if (item.contains("cells")) std::for_each(item["cells"].begin(), item["cells"].end(), add_word);
      text += ';';
    } else if (item.is_array()) {
      if (item.size() != value.size()) {
        refuse("the JSON has " + counted(std::ssize(value), "row") + ", and one with " +
               counted(std::ssize(item), "cell"));
      }
      std::for_each(item.begin(), item.end(), add_word);
    } else {
      add_word(item);
    }
  }
  return text;
}

// A line of cells, rows of cells, or all the cells in one array. It may yet prove to be damaged.
bool is_grid(const Json& value) {
  if (value.is_string()) return is_meant_as_puzzle(value.get_ref<const std::string&>());
  if (!value.is_array() || value.size() < kSmallestSide) return false;
  const Json& first = value.front();
  if (first.is_array())
    return first.size() >= kSmallestSide && first.size() <= kLargestWidth && first[0].is_primitive();
  if (first.is_object()) return false;
  const std::string word = scalar_text(first);
  return word.size() > 2 ? word.size() == value.size() && count_cells(word) > word.size() / 2 &&
                               value.size() <= kLargestWidth
                         : value.size() > kLargestWidth;
}

const Json* member(const Json& object, std::initializer_list<std::string_view> any_of) {
  for (const std::string_view name : any_of) {
    for (auto item = object.begin(); item != object.end(); ++item) {
      if (lower_case(item.key()) == name) return &*item;
    }
  }
  return nullptr;
}

TextPuzzle puzzle_in_object(const Json& object, const Json& givens, std::int64_t line) {
  std::array<std::string, kOtherFields.size() + 2> texts;
  auto* next = texts.begin();
  const auto text_of = [&](const Json* value) -> std::string_view {
    return value == nullptr ? *next++ : *next++ = field_text(*value);
  };
  PuzzleFields fields{.givens = text_of(&givens), .solution = text_of(member(object, kSolutionNames))};
  for (const auto& [name, field] : kOtherFields) fields.*field = text_of(member(object, {name}));
  return parse_fields(line, fields);
}

bool names_more_than_givens(std::string_view text) {
  const auto is_named = [&](std::string_view key) {
    return text.find('"' + std::string(key) + '"') != std::string_view::npos;
  };
  return is_named("schema") || std::ranges::any_of(kOtherFields, is_named, &NamedField::name);
}

void find_puzzles(const Json& value, std::int64_t line, int depth, std::vector<TextPuzzle>& found) {
  if (is_grid(value)) {
    return found.push_back(on_line(line, [&] { return parse_fields(line, {.givens = field_text(value)}); }));
  }
  if (!value.is_structured() || depth == kDeepest) return;
  if (value.is_object()) {
    const Json* givens = member(value, kPuzzleNames);
    if (givens == nullptr) givens = member(value, {"board", "grid", "clues"});
    if (givens != nullptr && (is_grid(*givens) || givens->is_string() || value.contains("schema")))
      return found.push_back(on_line(line, [&] { return puzzle_in_object(value, *givens, line); }));
  }
  const Json* solution = value.is_object() ? member(value, kSolutionNames) : nullptr;
  for (const Json& item : value) {
    if (&item != solution) find_puzzles(item, line, depth + 1, found);
  }
}

}  // namespace

void JsonValues::add(const Line& line) {
  // A record that is cut short must not swallow those after it.
  if (line.text.starts_with("{\"schema\"") && text_.starts_with("{\"schema\"")) finish();
  if (empty() && !starts_json(line.text)) return outlets_.on_other_line(line);
  lines_.add(line);
  text_.append(line.text) += '\n';
  const std::optional<int> opened = brackets_opened(line.text);
  depth_ += opened.value_or(0);
  if (!opened || depth_ <= 0 || text_.size() > kMaxDocumentBytes) finish();
}

void JsonValues::finish() {
  if (empty()) return;
  const std::string text = std::exchange(text_, {});
  const std::int64_t line = lines_.first_number();
  depth_ = 0;
  const Json value = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  std::vector<TextPuzzle> found;
  if (text.size() > kMaxDocumentBytes) {
    found = {bad_line(line, "the JSON value is over 16 MiB; write one puzzle a line", "line_too_long")};
  } else if (!value.is_discarded()) {
    find_puzzles(value, line, 0, found);
  } else if (names_more_than_givens(text)) {
    // Picking its givens out as plain text would lose its entries and its rules.
    found = {bad_line(line, "the JSON that starts here is damaged or cut short")};
  }
  if (found.empty()) return lines_.pass_on(outlets_);
  lines_.clear();
  for (TextPuzzle& puzzle : found) outlets_.on_puzzle(std::move(puzzle));
}

}  // namespace sudokusnap::puzzle_text
