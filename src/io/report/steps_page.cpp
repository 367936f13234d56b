// Fills in page/steps.html. The steps go in as an ordinary list, which the page's script reads back.
#include <fmt/format.h>

#include <utility>

#include "report/report.hpp"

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
  std::string values;
  for (const int number : numbers) values.append(values.empty() ? "" : " ").append(std::to_string(number));
  return numbers.empty() ? "" : " data-" + name + "=\"" + values + "\"";
}

std::string list_item(const std::string& attributes, std::string_view name, std::string_view sentence) {
  return "<li" + attributes + "><b>" + escape_markup(name) + "</b> <span>" + escape_markup(sentence) +
         "</span></li>\n";
}

std::string list_items(const Explanation& explanation) {
  std::string html;
  for (const Mistake& mistake : explanation.mistakes) {
    html += list_item(data("mistake", codes({{mistake.cell, mistake.entered}})), "Mistake",
                      describe(mistake, explanation.rules));
  }
  for (const Step& step : explanation.steps) {
    std::string attributes = data("place", codes(step.place)) + data("eliminate", codes(step.eliminate)) +
                             data("evidence", codes(step.evidence)) + data("houses", step.houses);
    if (step.dead_end) attributes += data("dead-end", {*step.dead_end});
    html += list_item(attributes, display_name(step.technique), step.text);
  }
  return html;
}

std::string rules_json(const Rules& rules) {
  std::string json;
  JsonObject object(json);
  object.integer("width", rules.width());
  object.list("symbols", rules.layout().symbols, append_json_string);
  const auto add_houses = [&](std::string_view name, auto is_wanted) {
    std::vector<House> houses = rules.houses();
    std::erase_if(houses, [&](const House& house) { return !is_wanted(house.kind); });
    object.list(name, houses, [](std::string& out, const House& house) {
      out += fmt::format("[{}]", fmt::join(house.cells, ","));
    });
  };
  add_houses("houses", [](House::Kind) { return true; });
  add_houses("regions", [](House::Kind kind) { return kind == House::Kind::region; });
  add_houses("shaded",
             [](House::Kind kind) { return kind == House::Kind::diagonal || kind == House::Kind::window; });
  object.close();
  return json;
}

}  // namespace

std::string steps_page(const Explanation& explanation, std::string_view title) {
  const std::vector<std::pair<std::string_view, std::string>> values{
      {"title", escape_markup(title)},
      {"style", std::string(embedded::steps_css())},
      {"script", std::string(embedded::steps_js())},
      {"variant", std::string(to_string(explanation.rules.variant()))},
      {"difficulty", std::string(to_string(explanation.grade.difficulty))},
      {"rating", fmt::format("{:.1f}", explanation.grade.rating)},
      {"givens", to_string(explanation.givens)},
      {"start", to_string(explanation.start)},
      {"rules", escape_markup(rules_json(explanation.rules))},
      {"steps", list_items(explanation)},
  };
  // One pass over the template, so that a title which looks like a {{slot}} is left alone.
  std::string page;
  std::string_view rest = embedded::steps_html();
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    page += rest.substr(0, open);
    for (const auto& [slot, value] : values) {
      if (slot == rest.substr(open + 2, close - open - 2)) page += value;
    }
    rest.remove_prefix(close + 2);
  }
  return page.append(rest);
}

}  // namespace sudokusnap
