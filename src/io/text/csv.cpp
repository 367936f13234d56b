#include "text/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "base/failure.hpp"
#include "base/words.hpp"

namespace sudokusnap {
namespace {

void to_lower_case(std::vector<std::string>& fields) {
  std::ranges::transform(fields, fields.begin(), lower_case);
}

Failure failure_on(std::int64_t line, const char* reason, const char* problem) {
  return {reason, "line " + std::to_string(line) + ": " + problem};
}

}  // namespace

bool split_csv(std::string_view text, char delimiter, std::vector<std::string>& fields) {
  struct Row {
    std::vector<std::string>& fields;
    std::size_t count = 0;

    void add(std::string_view field) {
      if (count == fields.size()) fields.emplace_back();
      fields[count++] = trim(field);
    }
  } row{fields};
  // Without quotes there is nothing to parse, and libcsv would take longer over a puzzle than the solver.
  if (text.find('"') == std::string_view::npos) {
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
      end = text.find(delimiter, start);
      row.add(text.substr(start, end - start));
    }
    fields.resize(row.count);
    return true;
  }
  const auto add_field = [](void* bytes, std::size_t size, void* data) {
    static_cast<Row*>(data)->add({static_cast<const char*>(bytes), size});
  };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, delimiter);
  csv_parse(&parser, text.data(), text.size(), add_field, nullptr, &row);
  // Only a row that ends inside quotes makes a strict parser fail here.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool closed = csv_fini(&parser, add_field, nullptr, &row) == 0;
  csv_set_opts(&parser, 0);
  csv_fini(&parser, add_field, nullptr, &row);
  csv_free(&parser);
  fields.resize(row.count);
  if (fields.empty()) fields.emplace_back();
  return closed;
}

bool CsvRowJoiner::add(std::string_view line, std::vector<std::string>& fields) {
  // Only a quote can close the field, so there is no need to split again before one comes.
  const bool continues = is_open();
  if (continues) so_far_.append("\n").append(line);
  if (continues && line.find('"') == std::string_view::npos) return false;
  const bool closed = split_csv(continues ? so_far_ : line, delimiter_, fields);
  if (closed) so_far_.clear();
  if (!closed && !continues) so_far_ = line;
  return closed;
}

void CsvRowJoiner::close(std::vector<std::string>& fields) {
  split_csv(std::exchange(so_far_, {}), delimiter_, fields);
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
    // A file's name may start with '#', but a comment has a space after it.
    const bool is_remark = line->text.starts_with("# ") || line->text == "```";
    for (CsvRowJoiner joiner(header_.delimiter); line->too_long || !joiner.add(line->text, row.fields);) {
      if (line->too_long || joiner.size() > kMaxLineBytes) {
        throw failure_on(row.line, "line_too_long",
                         "the row is longer than 64 KiB, or a quote is never closed");
      }
      line = lines_.next();
      if (!line) throw failure_on(row.line, "bad_line", "a quote is opened and never closed");
    }
    if (is_remark || is_blank_row(row.fields)) continue;
    row.fields.resize(std::max(row.fields.size(), header_.names.size()));
    std::vector<std::string> as_names = row.fields;
    to_lower_case(as_names);
    if (as_names != header_.names) return row;
  }
  return std::nullopt;
}

}  // namespace sudokusnap
