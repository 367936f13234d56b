// Fills in page/steps.html. The steps go in as an ordinary list, which the page's script reads back.
#include <algorithm>
#include <cmath>
#include <utility>

#include "logic/logic.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view steps_html();
std::string_view steps_css();
std::string_view steps_js();
}  // namespace embedded

namespace {

// The length of the printable UTF-8 character that starts `text`, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return 0;
  char32_t code = lead & (0x7F >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0xA0;
  return code >= least && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

std::string as_text(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) {
      html += "\uFFFD";
    } else if (std::string_view("&<>\"'").find(text.front()) != std::string_view::npos) {
      html.append("&#").append(std::to_string(text.front())).append(";");
    } else {
      html += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return html;
}

// Each is cell * 10 + digit.
std::vector<int> codes(const std::vector<Candidate>& candidates) {
  std::vector<int> numbers;
  numbers.reserve(candidates.size());
  for (const auto [cell, digit] : candidates) numbers.push_back(cell * 10 + digit);
  return numbers;
}

std::string data(const std::string& name, const std::vector<int>& numbers) {
  std::string values;
  for (const int number : numbers) values.append(values.empty() ? "" : " ").append(std::to_string(number));
  return numbers.empty() ? "" : " data-" + name + "=\"" + values + "\"";
}

std::string list_item(const std::string& attributes, std::string_view name, std::string_view sentence) {
  return "<li" + attributes + "><b>" + as_text(name) + "</b> <span>" + as_text(sentence) + "</span></li>\n";
}

std::string list_items(const Explanation& explanation) {
  std::string html;
  for (const Mistake& mistake : explanation.mistakes) {
    html +=
        list_item(data("mistake", codes({{mistake.cell, mistake.entered}})), "Mistake", describe(mistake));
  }
  for (const Step& step : explanation.steps) {
    std::string attributes = data("place", codes(step.place)) + data("eliminate", codes(step.eliminate)) +
                             data("evidence", codes(step.evidence)) + data("units", step.units);
    if (step.dead_end) attributes += data("dead-end", {*step.dead_end});
    html += list_item(attributes, display_name(step.technique), step.text);
  }
  return html;
}

std::string with_one_decimal(double value) {
  const long tenths = std::lround(value * 10);
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

}  // namespace

std::string steps_page(const Explanation& explanation, std::string_view title) {
  const std::vector<std::pair<std::string_view, std::string>> values{
      {"title", as_text(title)},
      {"style", std::string(embedded::steps_css())},
      {"script", std::string(embedded::steps_js())},
      {"variant", std::string(to_string(explanation.variant))},
      {"difficulty", std::string(to_string(explanation.grade.difficulty))},
      {"rating", with_one_decimal(explanation.grade.rating)},
      {"givens", to_string(explanation.givens)},
      {"start", to_string(explanation.start)},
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
