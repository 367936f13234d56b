// An explanation, as JSON and as text.
#include <fmt/core.h>

#include "report/report.hpp"

namespace sudokusnap {
namespace {

void add_candidate_fields(JsonObject& object, const Candidate& candidate) {
  object.text("cell", cell_name(candidate.cell));
  object.integer("digit", candidate.digit);
}

void add_step_fields(JsonObject& object, const Step& step) {
  object.text("technique", to_string(step.technique));
  object.text("text", step.text);
  object.objects("place", step.place, add_candidate_fields);
  object.objects("eliminate", step.eliminate, add_candidate_fields);
}

}  // namespace

void append_steps_json(std::string& out, const Record& record,
                       const std::optional<Explanation>& explanation) {
  JsonObject object(out);
  add_record_fields(object, record);
  object.text("difficulty", explanation ? to_string(explanation->grade.difficulty) : "");
  object.decimal("rating", explanation ? std::optional(explanation->grade.rating) : std::nullopt, 1);
  object.objects("steps", explanation ? std::span(explanation->steps) : std::span<const Step>(),
                 add_step_fields);
  object.close();
  out += '\n';
}

void append_steps_text(std::string& out, const Record& record, const Explanation& explanation,
                       const TextStyle& style) {
  // The board and its mistakes come first, and give nothing away: the steps do that, one at a time.
  append_board(out, record, {.colour = style.colour, .mistakes_only = true});
  out += fmt::format("Difficulty: {} (rating {:.1f})\n", to_string(explanation.grade.difficulty),
                     explanation.grade.rating);
  if (!explanation.steps.empty()) out += '\n';
  int number = 0;
  for (const Step& step : explanation.steps) {
    out += fmt::format("{:>3}. {}: {}\n", ++number, display_name(step.technique), step.text);
  }
}

}  // namespace sudokusnap
