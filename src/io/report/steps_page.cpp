// Fills in page/steps.html. The steps go in as an ordinary list, which the page's script reads back.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "explain/hint_words.hpp"
#include "report/steps.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view steps_html();
std::string_view steps_css();
std::string_view steps_js();
}  // namespace embedded

namespace {

// Each is cell * 100 + digit.
std::vector<int> codes(const std::vector<Candidate>& candidates) {
  std::vector<int> numbers;
  numbers.reserve(candidates.size());
  for (const auto [cell, digit] : candidates) numbers.push_back(cell * 100 + digit);
  return numbers;
}

std::string data(const std::string& name, const std::vector<int>& numbers) {
  return numbers.empty() ? "" : fmt::format(R"( data-{}="{}")", name, fmt::join(numbers, " "));
}

std::string list_item(const std::string& attributes, std::string_view name, std::string_view sentence) {
  return "<li" + attributes + "><b>" + escape_markup(name) + "</b> <span>" + escape_markup(sentence) +
         "</span></li>\n";
}

// "strong 105,205 305": each link's kind and its two ends.
std::string links_data(const std::vector<Inference>& links) {
  std::vector<std::string> each;
  each.reserve(links.size());
  for (const Inference& link : links) {
    each.push_back(fmt::format("{} {} {}", link.strong ? "strong" : "weak", fmt::join(codes(link.from), ","),
                               fmt::join(codes(link.to), ",")));
  }
  return links.empty() ? "" : fmt::format(R"( data-links="{}")", fmt::join(each, ";"));
}

std::string step_item(const Step& step) {
  std::string attributes = data("place", codes(step.place)) + data("eliminate", codes(step.eliminate)) +
                           data("evidence", codes(step.evidence)) + data("houses", step.houses) +
                           links_data(step.links);
  if (step.dead_end) attributes += data("dead-end", {*step.dead_end});
  return list_item(attributes + data("cells", step.blockers), display_name(step.technique), step.text);
}

// The wrong digit stays on the board, and nothing is removed.
std::string disproof_item(const Step& disproof, const Rules& rules) {
  return list_item(data("mistake", codes(disproof.eliminate)) + data("evidence", codes(disproof.evidence)) +
                       data("cells", disproof.blockers) + data("houses", disproof.houses) +
                       links_data(disproof.links),
                   "Why it is wrong", describe_disproof(disproof, rules));
}

// The stages that give no digit away.
std::string early_items(const Explanation& hint, HintStage stage) {
  if (hint.steps.empty()) return "";
  const std::string where = data("houses", step_to_find(hint).houses) + " data-early";
  std::string html = list_item(where, "Where to look", where_to_look(hint));
  if (stage == HintStage::where) return html;
  return html +
         list_item(where + data("cells", cells_to_study(hint)), "What to look for", how_to_go_on(hint));
}

std::string list_items(const Verdict& verdict, const Explanation& explanation,
                       std::optional<HintStage> hint) {
  std::string html;
  for (const Mistake& mistake : explanation.mistakes) {
    html += list_item(data("mistake", codes({{mistake.cell, mistake.entered}})) + (hint ? " data-early" : ""),
                      "Mistake", describe(mistake, explanation.rules));
  }
  // A page reveals by stages, so what comes before them names no digit.
  for (const Caveat& caveat :
       hint ? caveats_of(verdict, explanation, HintStage::where) : std::vector<Caveat>())
    html += list_item(data("cells", caveat.cells) + " data-early", caveat.heading, caveat.text);
  if (hint) html += early_items(explanation, *hint);
  if (hint.value_or(HintStage::digit) != HintStage::digit) return html;
  for (const Step& disproof : explanation.disproofs) html += disproof_item(disproof, explanation.rules);
  for (const Step& step : explanation.steps) html += step_item(step);
  return explanation.cut_short ? html + list_item("", "Stuck", kCutShort) : html;
}

std::string rules_json(const Rules& rules) {
  nlohmann::ordered_json json{{"width", rules.width()}, {"symbols", rules.layout().symbols}};
  for (const char* list : {"houses", "regions", "shaded", "distinct", "cages"})
    json[list] = nlohmann::ordered_json::array();
  for (const House& house : rules.houses()) {
    json["houses"].push_back(house.cells);
    if (house.kind == House::Kind::region) json["regions"].push_back(house.cells);
    if (house.kind == House::Kind::diagonal || house.kind == House::Kind::window)
      json["shaded"].push_back(house.cells);
  }
  for (const AnyConstraint& rule : rules.constraints()) {
    if (rule->all_differ()) json["distinct"].push_back(rule->cells());
  }
  for (const Cage& cage : rules.cages()) json["cages"].push_back({{"sum", cage.sum}, {"cells", cage.cells}});
  return json.dump();
}

}  // namespace

std::string steps_page(const Record& record, const Explanation& explanation, std::optional<HintStage> hint,
                       const ConstraintMarks& marks) {
  const std::optional<double> rating = explanation.grade.rating;
  // A hint opens without the digits and sums that the solution chose.
  const std::string withheld = data("repaired", repaired_cells(record.verdict, false)) +
                               data("repaired-sums", repaired_cells(record.verdict, true));
  return fmt::format(
      fmt::runtime(embedded::steps_html()), fmt::arg("title", escape_markup(place_of(record))),
      fmt::arg("kind", hint ? "hint" : "solution"), fmt::arg("withheld", hint ? withheld : ""),
      fmt::arg("done", hint == HintStage::digit ? data("done", codes(explanation.notes.done)) : ""),
      fmt::arg("style", embedded::steps_css()), fmt::arg("script", embedded::steps_js()),
      fmt::arg("variant", to_string(explanation.rules.variant())),
      fmt::arg("difficulty", to_string(explanation.grade.difficulty)),
      fmt::arg("rating", rating ? fmt::format("Rating {:.1f}", *rating) : "Not rated"),
      fmt::arg("givens", to_string(explanation.givens)), fmt::arg("start", to_string(explanation.start)),
      fmt::arg("rules", escape_markup(rules_json(explanation.rules))), fmt::arg("under", marks.under_digits),
      fmt::arg("over", marks.over_lines), fmt::arg("reach", marks.reach),
      fmt::arg("caption", escape_markup(marks.caption)),
      fmt::arg("steps", list_items(record.verdict, explanation, hint)));
}

}  // namespace sudokusnap
