#include "serve/label_table.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "text/csv.hpp"
#include "text/names.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kNewTable =
    "image,digits,givens,variant,status,solution,regions,cages,constraints,notes\n";
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

// The header, or what stands under it: a row, a remark or a blank line.
struct TableLine {
  std::int64_t number;
  std::size_t begin;
  std::size_t end;  // Before the ending of its last line.
  std::vector<std::string> fields;
};

// The table's text in pieces, which CsvReader does not give.
struct TableText {
  explicit TableText(std::string decoded) : text(std::move(decoded)) {
    std::optional<CsvRowJoiner> joiner;
    std::int64_t number = 0;
    for (std::size_t begin = text.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0; begin < text.size();) {
      const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
      const std::string_view line = std::string_view(text).substr(begin, end - begin);
      const std::size_t next = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
      ++number;
      if (const auto found = joiner ? std::nullopt : parse_csv_header(line, {"image"})) {
        header = *found;
        joiner.emplace(header.delimiter);
        if (end < text.size()) line_ending = text.substr(end, next - end);
      }
      if (joiner) {
        if (!joiner->is_open()) lines.push_back({number, begin});
        lines.back().end = end;
        joiner->add(line, lines.back().fields);
      }
      begin = next;
    }
  }

  [[nodiscard]] std::string joined(const std::vector<std::string>& fields) const {
    std::string row;
    for (const std::string& field : fields) {
      const bool is_plain =
          field.find_first_of(std::string("\"\r\n") + header.delimiter) == std::string::npos;
      if (&field != fields.data()) row += header.delimiter;
      if (!is_plain) row += '"';
      for (const char each : field) row.append(each == '"' ? 2 : 1, each);
      if (!is_plain) row += '"';
    }
    return row;
  }

  // The text with the fields in the row that begins at that line, or in a new one.
  [[nodiscard]] std::string with(std::int64_t line_number, const Fields& fields, bool has_notes) const {
    const auto old = std::ranges::find(lines, line_number, &TableLine::number);
    std::vector<std::string> row = old == lines.end() ? std::vector<std::string>() : old->fields;
    CsvHeader wider = header;
    for (const auto& [name, value] : fields) {
      if (!wider.column({name}) && !value.empty()) {
        // Fields beyond the header's last name must not come under the new one.
        for (const TableLine& line : lines)
          wider.names.resize(std::max(wider.names.size(), line.fields.size()));
        wider.names.push_back(name);
      }
      row.resize(std::max(row.size(), wider.names.size()));
      const std::optional<std::size_t> column = wider.column({name});
      // A column of that name may hold the user's remarks instead.
      if (column && (name != "notes" || has_notes || row[*column].empty())) row[*column] = value;
    }
    std::string added;
    for (std::size_t at = header.names.size(); at < wider.names.size(); ++at)
      added += header.delimiter + wider.names[at];
    std::string changed = text;
    if (old == lines.end())
      changed +=
          (text.ends_with('\n') || text.ends_with('\r') ? "" : line_ending) + joined(row) + line_ending;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
      if (line->number == line_number) changed.replace(line->begin, line->end - line->begin, joined(row));
      // Tables that were joined together repeat their header.
      if (line->fields == lines.front().fields) changed.insert(line->end, added);
    }
    return changed;
  }

  std::string text;
  CsvHeader header;
  std::string line_ending = "\n";
  std::vector<TableLine> lines;
};

fs::path in_full(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

// "./" keeps a name from being taken for a remark or, by a spreadsheet, for a formula.
std::string name_in_table(const fs::path& picture, const fs::path& table) {
  const std::string name = in_full(picture).lexically_relative(in_full(table).parent_path());
  return (name.find_first_of("=+-@# \t") == 0 ? "./" : "") + name;
}

}  // namespace

LabelTable::LabelTable(fs::path path) : path_(std::move(path)) {
  if (names_something(path_)) bytes_ = InputFile(path_).read_all();
}

std::optional<LabelRow> LabelTable::row_of(const Labelled& labelled) const {
  if (trim(bytes_).find_first_not_of("\r\n") == std::string::npos) return std::nullopt;
  const fs::path folder = path_.parent_path();
  for (const LabelRow& row : read_label_table(bytes_in_memory(bytes_))) {
    if (row.label.page != labelled.page || row.label.index != labelled.index) continue;
    for (const std::string& written : {row.image, row.image_as_stored}) {
      if (in_full(folder / existing_name(folder, written).value_or(written)) == in_full(labelled.picture))
        return row;
    }
  }
  return std::nullopt;
}

void LabelTable::set(const Labelled& labelled, Fields fields) {
  const std::optional<LabelRow> old = row_of(labelled);
  if (!old) {
    fields.insert(fields.begin(), {{"image", name_in_table(labelled.picture, path_)},
                                   {"page", number_field(labelled.page)},
                                   {"index", number_field(labelled.index)}});
  }
  Decoder decoder(bytes_in_memory(bytes_));
  std::string text;
  while (decoder.read(text)) continue;
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) text = kNewTable;
  text = TableText(std::move(text)).with(old ? old->line : 0, fields, old && old->label.notes);

  // The table's own encoding comes first, and may lack a letter of the new name.
  const std::string before = bytes_;
  for (const std::string& stored : {decoder.as_stored(text), std::string(kUtf8Mark) + text}) {
    bytes_ = stored;
    if (const std::optional<LabelRow> row = row_of(labelled); row && !row->error) return;
  }
  bytes_ = before;
  const std::string name = labelled.picture.filename();
  throw Failure("bad_label", "The row of " + name + " would not be valid. Check the picture's name, and " +
                                 "the row's page, index and symbols.");
}

}  // namespace sudokusnap
