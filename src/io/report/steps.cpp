#include "report/steps.hpp"

#include <fmt/core.h>

#include "explain/hint_words.hpp"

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

// "r1c1{2,5} r1c4{2,5,7}": a word for each cell, so that no line ends inside one.
std::string notes_of(const Step& step, const Rules& rules) {
  std::string text;
  for (std::size_t i = 0; i < step.notes.size(); ++i) {
    const auto [cell, digit] = step.notes[i];
    if (i == 0 || step.notes[i - 1].cell != cell) text.append(rules.name_of(cell)) += '{';
    text += rules.symbol(digit);
    text += i + 1 < step.notes.size() && step.notes[i + 1].cell == cell ? "," : "} ";
  }
  return text;
}

void append_steps(std::string& out, std::span<const Step> steps, const Rules& rules) {
  int number = 0;
  for (const Step& step : steps) {
    const std::string lead = fmt::format("{:>3}. ", ++number);
    append_paragraph(out, printable(fmt::format("{}: {}", display_name(step.technique), step.text)), lead);
    if (step.notes.empty()) continue;
    append_paragraph(out, printable(notes_of(step, rules)),
                     fmt::format("{:{}}Candidates: ", "", lead.size()));
  }
}

}  // namespace

void append_steps_text(std::string& out, const ExplainedRecord& explained, bool colour) {
  const auto& [record, explanation, hint] = explained;
  // The board and its mistakes come first, and give nothing away: the steps do that, one at a time.
  append_board(
      out, record,
      {.colour = colour, .mistakes_only = explanation || hint, .lists_rules = !(explanation && hint)});
  if (!explanation) return;
  const auto [difficulty, rating] = explanation->grade;
  out += fmt::format("Difficulty: {}{}\n\n", to_string(difficulty),
                     rating ? fmt::format(" (rating {:.1f})", *rating) : "");
  for (const Step& disproof : hint.value_or(HintStage::digit) == HintStage::digit
                                  ? std::span(explanation->disproofs)
                                  : std::span<const Step>()) {
    append_paragraph(out, printable(describe_disproof(disproof, explanation->rules)));
    out += '\n';
  }
  if (!hint) {
    append_steps(out, explanation->steps, explanation->rules);
    if (explanation->cut_short) append_paragraph(out, kCutShort);
    return;
  }
  for (const Caveat& caveat : caveats_of(record.verdict, *explanation, *hint))
    append_paragraph(out, printable(caveat.text));
  if (hint == HintStage::digit) {
    if (const std::optional<std::string> words = key_step_words(*explanation)) append_paragraph(out, *words);
    append_steps(out, steps_to_show(*explanation), explanation->rules);
  }
  for (const std::string& paragraph : closing_words(*explanation, *hint)) append_paragraph(out, paragraph);
}

void append_steps_json(std::string& out, const ExplainedRecord& explained) {
  const Explanation* explanation = explained.explanation;
  append_json(out, explained.record);
  JsonObject object = JsonObject::reopen(out);
  object.text("difficulty", explanation ? to_string(explanation->grade.difficulty) : "");
  object.decimal("rating", explanation ? explanation->grade.rating : std::nullopt, 1);
  object.objects("steps", explanation ? std::span(explanation->steps) : std::span<const Step>(),
                 [&](JsonObject& item, const Step& step) {
                   add_step_fields(item, step, explained.record.verdict.rules);
                 });
  if (explanation && !explanation->disproofs.empty()) {
    object.objects("why_wrong", explanation->disproofs, [&](JsonObject& item, const Step& disproof) {
      item.text("cell", explanation->rules.name_of(disproof.eliminate.front().cell));
      item.text("text", disproof.text);
    });
  }
  if (explanation && explanation->cut_short) object.boolean("cut_short", true);
  if (explained.hint && explanation && !explanation->steps.empty()) {
    JsonObject hint(object.key("hint"));
    hint.text("where", where_to_look(*explanation));
    hint.text("how", how_to_go_on(*explanation));
    hint.integer("key", static_cast<int>(explanation->key));
    hint.boolean("from_notes", explanation->notes.are_full);
    hint.close();
  } else if (explained.hint) {
    object.null("hint");
  }
  object.close();
  out += '\n';
}

void append_grades_csv(std::string& out, const ExplainedRecord& explained) {
  const auto& [record, explanation, hint] = explained;
  const std::optional<double> rating = explanation ? explanation->grade.rating : std::nullopt;
  std::string more = fmt::format(",{},{},", explanation ? to_string(explanation->grade.difficulty) : "",
                                 rating ? fmt::format("{:.1f}", *rating) : "");
  append_csv_field(more, source_of(record));
  append_csv(out, record, more);
}

}  // namespace sudokusnap
