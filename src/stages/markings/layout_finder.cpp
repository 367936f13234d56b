// The model's inputs and outputs are described in models/README.md.

#include "markings/layout_finder.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "preprocess/preprocess.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view layout_finder();
}

namespace {

enum Output {
  kJoinsRight,
  kJoinsBelow,
  kCaged,
  kHasNumber,
  kIsLight,
  kHasDigit,
  kUnknownMark,
  kKiller,
  kAcross,
  kDown,
  kHeight,
  kFirstPose,
  kFirstSite = kFirstPose + Pose::kCount
};

// Each has an output for no mark, and then one for each from `first` to `last`.
struct SiteKind {
  int across;  // To the site's second cell.
  int down;
  Mark first;
  Mark last;
};
constexpr std::array<SiteKind, 8> kSiteKinds{{{0, 0, Mark::disc, Mark::arrowhead},
                                              {1, 0, Mark::white, Mark::less},
                                              {0, 1, Mark::white, Mark::less},
                                              {1, 0, Mark::tube, Mark::shaft},
                                              {1, 1, Mark::tube, Mark::shaft},
                                              {0, 1, Mark::tube, Mark::shaft},
                                              {-1, 1, Mark::tube, Mark::shaft},
                                              {0, 0, Mark::shading, Mark::shading}}};

// In cells. The network's guess is held to this, so that a board with no sums still gives a usable size.
constexpr float kLeastSumHeight = 0.08F;
constexpr float kMostSumHeight = 0.4F;
constexpr float kMostOutsideHeight = 0.7F;

// The network's outputs, at places that are counted from the grid's first cell.
class Outputs {
 public:
  explicit Outputs(std::vector<cv::Mat> planes) : planes_(std::move(planes)), side_(planes_[0].rows - 2) {}

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] bool is_inside(cv::Point place) const { return cv::Rect(0, 0, side_, side_).contains(place); }
  [[nodiscard]] Cell cell_at(cv::Point place) const {
    return std::clamp(place.y, 0, side_ - 1) * side_ + std::clamp(place.x, 0, side_ - 1);
  }
  [[nodiscard]] float at(int output, cv::Point place) const {
    return planes_[output].at<float>(place + cv::Point(1, 1));
  }
  [[nodiscard]] float overall(int output) const { return static_cast<float>(cv::mean(planes_[output])[0]); }

  // One publisher prints every number alike, so the cells together judge that better than each alone.
  [[nodiscard]] SumPlace style_of_numbers(bool are_inside, float most_height) const {
    cv::Mat1b where(planes_[0].size(), are_inside ? 0 : 255);
    where(cv::Rect(1, 1, side_, side_)) = are_inside ? 255 : 0;
    const cv::Mat has_number = where & (planes_[kHasNumber] > 0);
    const auto height = static_cast<float>(cv::mean(planes_[kHeight], has_number)[0]);
    return {.height = std::clamp(height, kLeastSumHeight, most_height),
            .is_light = cv::mean(planes_[kIsLight], has_number)[0] > 0};
  }
  [[nodiscard]] SumPlace number_at(cv::Point place, SumPlace style) const {
    style.middle = cv::Point2f(place) + cv::Point2f(at(kAcross, place), at(kDown, place));
    return style;
  }

 private:
  std::vector<cv::Mat> planes_;
  int side_;
};

void add_site(std::vector<MarkSite>& sites, MarkSite site) {
  if (chance_of(site, Mark::none) > 1 - kLeastMarkChance) return;
  std::ranges::stable_sort(site.options, std::greater{}, &MarkOption::chance);
  sites.push_back(std::move(site));
}

void add_sites_from(const Outputs& outputs, cv::Point place, std::vector<MarkSite>& sites) {
  int output = kFirstSite;
  for (const SiteKind& kind : kSiteKinds) {
    const cv::Point other = place + cv::Point(kind.across, kind.down);
    MarkSite site{
        outputs.cell_at(place), outputs.cell_at(other), {{Mark::none, outputs.at(output++, place)}}};
    for (auto mark = static_cast<int>(kind.first); mark <= static_cast<int>(kind.last); ++mark)
      site.options.push_back({static_cast<Mark>(mark), outputs.at(output++, place)});
    const float most = std::ranges::max(site.options, {}, &MarkOption::chance).chance;
    float total = 0;
    for (MarkOption& option : site.options) total += option.chance = std::exp(option.chance - most);
    for (MarkOption& option : site.options) option.chance /= total;
    if (outputs.is_inside(other)) add_site(sites, std::move(site));
  }
}

}  // namespace

LayoutFinder::LayoutFinder() : network_(embedded::layout_finder()) {}

LayoutMap LayoutFinder::find(const Board& surroundings) {
  const Outputs outputs(network_.run(board_planes(surroundings.pixels)));
  Pose::Logits poses{};
  for (int pose = 0; pose < Pose::kCount; ++pose) poses[pose] = outputs.overall(kFirstPose + pose);
  LayoutMap map{probability_of(outputs.overall(kKiller)), Pose::undoing(Pose::with_prior(poses))};

  const SumPlace sums = outputs.style_of_numbers(true, kMostSumHeight);
  const SumPlace numbers = outputs.style_of_numbers(false, kMostOutsideHeight);
  for (int index = 0; index < surroundings.side * surroundings.side; ++index) {
    const cv::Point place(index % surroundings.side - 1, index / surroundings.side - 1);
    const auto at = [&](Output output) { return outputs.at(output, place); };
    const Cell cell = outputs.cell_at(place);
    const float unknown = probability_of(at(kUnknownMark));
    const Mark kind = outputs.is_inside(place) ? Mark::unknown : Mark::unknown_outside;
    add_site(map.marks, {cell, cell, {{Mark::none, probability_of(-at(kUnknownMark))}, {kind, unknown}}});
    if (outputs.is_inside(place)) {
      map.killer.cages.push_back({at(kJoinsRight), at(kJoinsBelow), at(kCaged), at(kHasNumber)});
      map.killer.places.push_back(outputs.number_at(place, sums));
      map.killer.has_digit.push_back(at(kHasDigit));
      add_sites_from(outputs, place, map.marks);
      continue;
    }
    const cv::Point inwards = cv::Point(cell % outputs.side(), cell / outputs.side()) - place;
    if (inwards.dot(inwards) != 1 || probability_of(at(kHasNumber)) < kLeastMarkChance) continue;
    SumPlace number = outputs.number_at(place, numbers);
    number.middle += cv::Point2f(1, 1);
    map.numbers.push_back(
        {cell, outputs.cell_at(place + inwards * outputs.side()), probability_of(at(kHasNumber)), number});
  }
  return map;
}

cv::Mat draw_layout(const Board& surroundings, const LayoutMap& map) {
  constexpr std::array<const char*, static_cast<int>(Mark::unknown) + 1> kNames{
      "",  "disc", "square", "ring", "head",  "shade", "white", "black", "x",
      "v", ">",    "<",      "tube", "shaft", "",      "?",     "?"};
  cv::Mat picture = surroundings.pixels.clone();
  const int side = surroundings.side - 2;
  const auto area_of = [&](Cell cell) {
    return surroundings.area_of((cell / side + 1) * surroundings.side + cell % side + 1);
  };
  const auto frame = [&](const SumPlace& place, float aside) {
    const auto cell_size = static_cast<float>(surroundings.cell_size);
    const cv::Point2f middle = (place.middle + cv::Point2f(1, 1) * (aside + 0.25F)) * cell_size;
    const cv::Point2f reach = cv::Point2f(0.9F, 0.7F) * place.height * cell_size;
    cv::rectangle(picture, middle - reach, middle + reach, {255, 0, 0});
  };
  for (Cell cell = 0; cell < side * side; ++cell) {
    const cv::Rect area = area_of(cell);
    const CageCell& seen = map.killer.cages[cell];
    if (seen.is_caged < 0) continue;
    if (seen.joins_right < 0) cv::line(picture, {area.br().x, area.y}, area.br(), {0, 0, 255}, 2);
    if (seen.joins_below < 0) cv::line(picture, {area.x, area.br().y}, area.br(), {0, 0, 255}, 2);
    if (seen.has_sum > 0) frame(map.killer.places[cell], 1);
  }
  for (const OutsideNumber& number : map.numbers) {
    if (number.chance >= 0.5F) frame(number.place, 0);
  }
  for (const MarkSite& site : map.marks) {
    const cv::Point middle = (area_of(site.first).tl() + area_of(site.second).br()) / 2;
    cv::putText(picture, kNames[static_cast<int>(site.options.front().mark)], middle - cv::Point(12, -4),
                cv::FONT_HERSHEY_PLAIN, 0.8, {0, 150, 0}, 1, cv::LINE_AA);
  }
  return picture;
}

}  // namespace sudokusnap
