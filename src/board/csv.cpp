#include "board/csv.hpp"

#include <algorithm>
#include <utility>

#include "board/verdict.hpp"

namespace sudokusnap {
namespace {

// Reads from after an opening quote to after the closing one. False if there is none.
bool take_quoted(std::string_view& text, std::string& field) {
  while (true) {
    const std::size_t quote = text.find('"');
    field += text.substr(0, quote);
    if (quote == std::string_view::npos) return false;
    text.remove_prefix(quote + 1);
    if (!text.starts_with('"')) return true;
    field += '"';
    text.remove_prefix(1);
  }
}

void to_lower_case(std::vector<std::string>& fields) {
  for (std::string& field : fields) {
    for (char& c : field) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
}

Failure failure_on(std::int64_t line, const char* reason, const char* problem) {
  return {reason, "line " + std::to_string(line) + ": " + problem};
}

}  // namespace

bool split_csv(std::string_view text, char delimiter, std::vector<std::string>& fields) {
  std::size_t count = 0;
  bool closed = true;
  for (bool more = true; more;) {
    if (count == fields.size()) fields.emplace_back();
    std::string& field = fields[count++];
    field.clear();
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('"')) {
      text.remove_prefix(1);
      closed = take_quoted(text, field);
      field = std::string(trim(field));
      if (!closed) break;
    }
    const std::size_t end = text.find(delimiter);
    field += trim(text.substr(0, end));
    more = end != std::string_view::npos;
    if (more) text.remove_prefix(end + 1);
  }
  fields.resize(count);
  return closed;
}

bool is_blank_row(const std::vector<std::string>& fields) {
  const auto first = fields.begin() + (!fields.empty() && fields.front().starts_with('#') ? 1 : 0);
  return std::all_of(first, fields.end(), [](const std::string& field) { return field.empty(); });
}

std::optional<std::size_t> CsvHeader::column(std::initializer_list<std::string_view> any_of) const {
  for (const std::string_view name : any_of) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
  }
  return std::nullopt;
}

std::optional<CsvHeader> parse_csv_header(std::string_view line,
                                          std::initializer_list<std::string_view> any_of) {
  std::optional<CsvHeader> widest;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    CsvHeader header{delimiter};
    split_csv(line, delimiter, header.names);
    to_lower_case(header.names);
    if (header.column(any_of) && (!widest || header.names.size() > widest->names.size())) {
      widest = std::move(header);
    }
  }
  return widest;
}

CsvReader::CsvReader(ByteSource source, std::string_view key_column) : lines_(std::move(source)) {
  while (const std::optional<Line> line = lines_.next()) {
    if (line->too_long) break;
    if (std::optional<CsvHeader> header = parse_csv_header(line->text, {key_column})) {
      header_ = std::move(*header);
      return;
    }
  }
  throw Failure("no_header", "no header row names the column \"" + std::string(key_column) + "\"");
}

std::optional<CsvRow> CsvReader::next() {
  while (std::optional<Line> line = lines_.next()) {
    CsvRow row{line->number};
    std::string text(line->text);
    while (!line->too_long && text.size() <= kMaxLineBytes &&
           !split_csv(text, header_.delimiter, row.fields)) {
      // Only a quote can close the field, so there is no need to split again before one comes.
      do {
        line = lines_.next();
        if (!line) throw failure_on(row.line, "bad_line", "a quote is opened and never closed");
        text.append("\n").append(line->text);
      } while (text.size() <= kMaxLineBytes && line->text.find('"') == std::string_view::npos);
    }
    if (line->too_long || text.size() > kMaxLineBytes) {
      throw failure_on(row.line, "line_too_long",
                       "the row is longer than 64 KiB, or a quote is never closed");
    }
    // A file's name may start with '#', but a comment has a space after it.
    if (is_blank_row(row.fields) || text.starts_with("# ") || text == "```") continue;
    row.fields.resize(std::max(row.fields.size(), header_.names.size()));
    std::vector<std::string> as_names = row.fields;
    to_lower_case(as_names);
    if (as_names != header_.names) return row;
  }
  return std::nullopt;
}

}  // namespace sudokusnap
