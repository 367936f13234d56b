// An explanation, as JSON and as text.
#include <fmt/core.h>

#include "report/report.hpp"

namespace sudokusnap {
namespace {

void add_step_fields(JsonObject& object, const Step& step, const Rules& rules) {
  const auto add_candidate_fields = [&](JsonObject& item, const Candidate& candidate) {
    item.text("cell", rules.name_of(candidate.cell));
    item.integer("digit", candidate.digit);
  };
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
  object.objects(
      "steps", explanation ? std::span(explanation->steps) : std::span<const Step>(),
      [&](JsonObject& item, const Step& step) { add_step_fields(item, step, record.verdict.rules); });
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
  if (explanation.cut_short) out += "No further step was found that a person could follow.\n";
}

}  // namespace sudokusnap
