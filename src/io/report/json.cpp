#include <fmt/format.h>

#include "report/report.hpp"

namespace sudokusnap {
namespace {

void append_quoted_grid(std::string& out, const Grid& grid, const Rules& rules) {
  append_grid(out += '"', grid, rules);
  out += '"';
}

[[gnu::always_inline]] inline void add_grid(JsonObject& object, std::string_view name, const Grid* grid,
                                            const Rules& rules) {
  if (grid == nullptr) return object.null(name);
  append_quoted_grid(object.key(name), *grid, rules);
}

[[gnu::always_inline]] inline void add_cells(JsonObject& object, std::string_view name,
                                             const std::vector<Cell>& cells, const Rules& rules) {
  object.list(name, cells,
              [&](std::string& out, Cell cell) { append_json_string(out, rules.name_of(cell)); });
}

void add_rule_fields(JsonObject& object, const Rules& rules, bool has_grid) {
  object.integer("side", has_grid ? std::optional(rules.side()) : std::nullopt);
  // Spelling out the usual symbols for each record would cost a long list a tenth of its time.
  if (has_grid && &rules.layout() == &Rules().layout()) {
    object.key("symbols") += R"(["1","2","3","4","5","6","7","8","9"])";
  } else {
    object.list("symbols", std::span(rules.layout().symbols).first(has_grid ? rules.side() : 0),
                append_json_string);
  }
  object.text("regions", regions_text(rules));
  object.objects("cages", rules.cages(), [&](JsonObject& item, const Cage& cage) {
    item.integer("sum", cage.sum);
    add_cells(item, "cells", cage.cells, rules);
  });
}

void add_notes_and_constraints(JsonObject& object, const Verdict& verdict) {
  const Rules& rules = verdict.rules;
  // In one piece for nearly every puzzle of a long list.
  if (verdict.notes.empty() && rules.layout().constraints.empty())
    return void(object.key("notes") += R"([],"bad_notes":[],"unclear_notes":[],"constraints":[])");
  object.objects("notes", verdict.notes, [&](JsonObject& item, const Note& note) {
    item.text("cell", rules.name_of(note.cell));
    item.integers("digits", list_of(note.digits));
  });
  add_cells(object, "bad_notes", verdict.bad_notes, rules);
  add_cells(object, "unclear_notes", verdict.unclear_notes(), rules);
  object.objects("constraints", rules.layout().constraints, [&](JsonObject& item, const AnyConstraint& each) {
    item.text("kind", each->kind());
    add_cells(item, "cells", each->cells(), rules);
    item.integers("values", each->values());
  });
}

void add_verdict_fields(JsonObject& object, const Record& record) {
  const Verdict& verdict = record.verdict;
  const bool has_grid = record.has_grid;
  const auto unless_withheld = [&](int digit) {
    return record.mistakes_only ? std::nullopt : std::optional(digit);
  };
  const Rules& rules = verdict.rules;
  const auto with_grid = [&](auto value) { return has_grid ? std::optional(value) : std::nullopt; };
  object.text("status", to_string(verdict.status));
  object.text("reason", verdict.reason);
  object.text("message", verdict.message);
  object.text("variant", has_grid ? to_string(rules.variant()) : "");
  add_grid(object, "givens", has_grid ? &verdict.givens : nullptr, rules);
  add_grid(object, "entries", has_grid ? &verdict.entries : nullptr, rules);
  add_grid(object, "solution", verdict.solution ? &*verdict.solution : nullptr, rules);
  object.integer("solution_count", with_grid(verdict.solution_count));
  object.boolean("count_capped", with_grid(verdict.count_capped));
  object.list("examples", verdict.examples,
              [&](std::string& out, const Grid& grid) { append_quoted_grid(out, grid, rules); });
  object.objects("repairs", verdict.repairs, [&](JsonObject& item, const Repair& repair) {
    item.text("cell", rules.name_of(repair.cell));
    item.integer("read", repair.read);
    item.integer("used", unless_withheld(repair.used));
    if (repair.is_sum) item.text("kind", "sum");
  });
  object.objects("mistakes", verdict.mistakes, [&](JsonObject& item, const Mistake& mistake) {
    item.text("cell", rules.name_of(mistake.cell));
    item.integer("entered", mistake.entered);
    item.integer("correct", unless_withheld(mistake.correct));
  });
  add_cells(object, "conflicts", verdict.conflicts, rules);
  add_cells(object, "doubtful", verdict.doubtful, rules);
  object.decimal("confidence", with_grid(verdict.confidence), kConfidencePlaces);
}

}  // namespace

void append_json(std::string& out, const Record& record) {
  JsonObject object(out);
  // Schema 1 promised grids of 81 characters.
  object.integer("schema", record.verdict.givens.size() == kClassicCells ? 1 : 2);
  append_json_string(object.key("input"), record.input);
  object.integer("page", record.page);
  object.integer("line", record.line);
  object.integer("index", record.index);
  add_verdict_fields(object, record);
  object.key("size") += record.size ? fmt::format("[{}]", fmt::join(*record.size, ",")) : "null";
  if (record.corners) {
    object.list("corners", *record.corners, [](std::string& list, const auto& corner) {
      list += fmt::format("[{:.1f},{:.1f}]", corner[0], corner[1]);
    });
  } else {
    object.null("corners");
  }
  object.text("output", record.output);
  add_rule_fields(object, record.verdict.rules, record.has_grid);
  add_cells(object, "unchecked", record.verdict.unchecked, record.verdict.rules);
  add_notes_and_constraints(object, record.verdict);
  if (record.timings) {
    JsonObject timings(object.key("timings"));
    for (const auto& [stage, milliseconds] : *record.timings) timings.decimal(stage, milliseconds, 3);
    timings.close();
  }
  object.close();
  out += '\n';
}

}  // namespace sudokusnap
