#include "infer/shading.hpp"

#include <functional>
#include <numeric>

namespace sudokusnap {
namespace {

constexpr float kPlainStep = 25;  // Levels.

// Each cell's ground against that of its neighbours if they were plain, in nats, since light multiplies.
std::vector<Tint> departures(const Evidence& evidence, const std::vector<float>& shaded, const Tint& shade) {
  constexpr float kBlackLevel = 40;
  const int width = evidence.width();
  std::vector<Tint> found(shaded.size());
  for (Cell cell = 0; cell < width * width; ++cell) {
    float weights = 0;
    for (Cell other = 0; other < width * width; ++other) {
      const int distance = std::abs(other / width - cell / width) + std::abs(other % width - cell % width);
      if (distance == 0 || distance > 2) continue;
      const float weight = 1 / static_cast<float>(distance * distance);
      weights += weight;
      for (std::size_t channel = 0; channel < shade.size(); ++channel) {
        const float ratio = (evidence.cells[cell].paper[channel] + kBlackLevel) /
                            (evidence.cells[other].paper[channel] + kBlackLevel);
        found[cell][channel] += weight * (std::log(ratio) + shaded[other] * shade[channel]);
      }
    }
    for (float& channel : found[cell]) channel /= weights;
  }
  return found;
}

}  // namespace

std::vector<bool> cells_in_extra_houses(const Rules& rules) {
  std::vector<bool> inside(rules.cell_count());
  for (const House& house : rules.houses()) {
    if (house.kind != House::Kind::diagonal && house.kind != House::Kind::window) continue;
    for (const Cell cell : house.cells) inside[cell] = true;
  }
  return inside;
}

float shade_shown(const Evidence& evidence, const std::vector<bool>& pattern) {
  std::vector<Tint> steps;
  for (const Edge& edge : evidence.markings->edges) {
    const CellReading& in = evidence.cells[pattern[edge.first] ? edge.first : edge.second];
    const CellReading& out = evidence.cells[pattern[edge.first] ? edge.second : edge.first];
    if (pattern[edge.first] == pattern[edge.second] || in.is_covered() || out.is_covered()) continue;
    std::ranges::transform(in.paper, out.paper, steps.emplace_back().begin(), std::minus{});
  }
  if (steps.empty()) return 0;

  Tint usual{};
  for (std::size_t channel = 0; channel < usual.size(); ++channel) {
    std::ranges::sort(steps, {}, [&](const Tint& step) { return step[channel]; });
    usual[channel] = steps[steps.size() / 2][channel];
  }
  const float size = distance_between(usual, {});
  if (size < kLeastShade) return 0;
  const auto alike = std::ranges::count_if(steps, [&](const Tint& step) {
    return std::inner_product(step.begin(), step.end(), usual.begin(), 0.F) > size * size / 3;
  });
  return static_cast<float>(alike) / static_cast<float>(steps.size());
}

float shade_left_over(const Evidence& evidence, const Rules& rules) {
  const std::vector<bool> pattern = cells_in_extra_houses(rules);
  std::vector<Edge> pairs = evidence.markings->edges;
  // Many publishers shade the givens, or every other box.
  std::erase_if(pairs, [&](const Edge& edge) {
    return rules.region_of(edge.first) != rules.region_of(edge.second) ||
           pattern[edge.first] != pattern[edge.second] || evidence.cells[edge.first].likeliest() != 0 ||
           evidence.cells[edge.second].likeliest() != 0;
  });
  // An app highlights the row and the column of one cell.
  const int width = rules.width();
  float least = 1;
  for (const Cell cursor : rules.cells()) {
    const auto is_lit = [&](Cell cell) {
      return cell / width == cursor / width || cell % width == cursor % width;
    };
    int count = 0;
    int steps = 0;
    for (const Edge& edge : pairs) {
      if (is_lit(edge.first) || is_lit(edge.second)) continue;
      ++count;
      steps += edge.tint_step > kPlainStep ? 1 : 0;
    }
    least =
        std::min(least, static_cast<float>(steps) / static_cast<float>(std::max(count, 2 * rules.side())));
  }
  return least;
}

void measure_shading(std::vector<MarkSite>& sites, const Evidence& evidence) {
  constexpr int kRounds = 12;
  constexpr float kLeastNoise = 0.01F;      // Nats.
  constexpr float kLeastSeparation = 3.5F;  // Of the two tones, against the noise.
  constexpr float kTailPower = 3;  // Of a Student's t, since a highlight or a shadow is neither tone.
  std::vector<float> shaded(evidence.cells.size());
  for (const MarkSite& site : sites) shaded[site.first] += chance_of(site, Mark::shading);
  if (std::reduce(shaded.begin(), shaded.end()) < 1) return;
  const float most = std::ranges::max(shaded);
  for (float& chance : shaded) chance /= most;

  // Expectation-maximisation, of the shade and of which cells have it.
  Tint shade{};
  float noise = 0;
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Tint> found = departures(evidence, shaded, shade);
    const float count = std::reduce(shaded.begin(), shaded.end());
    shade = {};
    for (std::size_t cell = 0; cell < found.size(); ++cell) {
      for (std::size_t channel = 0; channel < shade.size(); ++channel)
        shade[channel] += shaded[cell] * found[cell][channel] / count;
    }
    noise = kLeastNoise;
    for (const Tint& each : found)
      noise += std::min(distance_between(each, {}), distance_between(each, shade)) /
               static_cast<float>(found.size());
    for (std::size_t cell = 0; cell < found.size(); ++cell) {
      const float ratio = std::hypot(noise, distance_between(found[cell], shade)) /
                          std::hypot(noise, distance_between(found[cell], {}));
      shaded[cell] = 1 / (1 + std::pow(ratio, 2 * kTailPower));
    }
  }
  if (distance_between(shade, {}) < kLeastSeparation * noise) return;

  std::erase_if(sites, is_shading);
  for (Cell cell = 0; cell < std::ssize(shaded); ++cell) {
    MarkSite& site = sites.emplace_back(
        MarkSite{cell, cell, {{Mark::none, 1 - shaded[cell]}, {Mark::shading, shaded[cell]}}});
    std::ranges::sort(site.options, std::greater{}, &MarkOption::chance);
  }
}

}  // namespace sudokusnap
