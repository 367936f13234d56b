#include <fmt/format.h>

#include <iterator>

#include "report/fields.hpp"
#include "report/report.hpp"

namespace sudokusnap {
namespace {

constexpr int kSchema = 1;

void append_quoted_grid(std::string& out, const Grid& grid) {
  out += '"';
  append_grid(out, grid);
  out += '"';
}

void append_cell(std::string& out, Cell cell) {
  append_json_string(out, cell_name(cell));
}

void add_verdict_fields(JsonObject& object, const Verdict& verdict, bool has_grid) {
  const auto with_grid = [&](auto value) { return has_grid ? std::optional(value) : std::nullopt; };
  object.text("status", to_string(verdict.status));
  object.text("reason", verdict.reason);
  object.text("message", verdict.message);
  object.text("variant", has_grid ? to_string(verdict.variant) : "");
  object.grid("givens", with_grid(verdict.givens));
  object.grid("entries", with_grid(verdict.entries));
  object.grid("solution", verdict.solution);
  object.integer("solution_count", with_grid(verdict.solution_count));
  object.boolean("count_capped", with_grid(verdict.count_capped));
  object.list("examples", verdict.examples, append_quoted_grid);
  object.objects("repairs", verdict.repairs, [](JsonObject& item, const Repair& repair) {
    item.text("cell", cell_name(repair.cell));
    item.integer("read", repair.read);
    item.integer("used", repair.used);
  });
  object.objects("mistakes", verdict.mistakes, [](JsonObject& item, const Mistake& mistake) {
    item.text("cell", cell_name(mistake.cell));
    item.integer("entered", mistake.entered);
    item.integer("correct", mistake.correct);
  });
  object.list("conflicts", verdict.conflicts, append_cell);
  object.list("doubtful", verdict.doubtful, append_cell);
  object.decimal("confidence", with_grid(verdict.confidence), kConfidencePlaces);
}

}  // namespace

std::string& JsonObject::key(std::string_view name) {
  if (out_.back() != '{') out_ += ',';
  out_ += '"';
  out_ += name;
  return out_ += "\":";
}

void JsonObject::text(std::string_view name, std::string_view value) {
  if (value.empty()) {
    key(name) += "null";
  } else {
    append_json_string(key(name), value);
  }
}

void JsonObject::integer(std::string_view name, std::optional<std::int64_t> value) {
  key(name) += value ? std::to_string(*value) : "null";
}

void JsonObject::decimal(std::string_view name, std::optional<double> value, int places) {
  key(name) += value ? fmt::format("{:.{}f}", *value, places) : "null";
}

void JsonObject::boolean(std::string_view name, std::optional<bool> value) {
  key(name) += !value ? "null" : *value ? "true" : "false";
}

void JsonObject::grid(std::string_view name, const std::optional<Grid>& value) {
  if (value) {
    append_quoted_grid(key(name), *value);
  } else {
    key(name) += "null";
  }
}

void add_record_fields(JsonObject& object, const Record& record) {
  object.integer("schema", kSchema);
  append_json_string(object.key("input"), record.input);
  object.integer("page", record.page);
  object.integer("line", record.line);
  object.integer("index", record.index);
  add_verdict_fields(object, record.verdict, record.has_grid);
  object.key("size") += record.size ? fmt::format("[{}]", fmt::join(*record.size, ",")) : "null";
  if (record.corners) {
    object.list("corners", *record.corners, [](std::string& out, const auto& corner) {
      out += fmt::format("[{:.1f},{:.1f}]", corner[0], corner[1]);
    });
  } else {
    object.key("corners") += "null";
  }
  object.text("output", record.output);
  if (record.timings) {
    JsonObject timings(object.key("timings"));
    for (const auto& [stage, milliseconds] : *record.timings) timings.decimal(stage, milliseconds, 3);
    timings.close();
  }
}

void append_json(std::string& out, const Record& record) {
  JsonObject object(out);
  add_record_fields(object, record);
  object.close();
  out += '\n';
}

}  // namespace sudokusnap
