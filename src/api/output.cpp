#include "sudokusnap/output.hpp"

#include <opencv2/imgproc.hpp>

#include "api/grades.hpp"
#include "api/state.hpp"
#include "base/words.hpp"
#include "booklet/pdf_writer.hpp"

namespace sudokusnap {
namespace {

// Pixels: twice what a report shows, for dense screens.
constexpr double kExcerptSide = 900;
// Cells around the grid that an excerpt keeps, to show a neighbour or a thumb.
constexpr float kExcerptMargin = 1.5F;

// The results are of one page.
cv::Mat draw_results(const std::vector<Result>& results, const OverlayStyle& style) {
  const Result::State& first = Result::State::of(results.at(0));
  if (!first.page) return draw_overlay(first.drawn_verdict(), style);
  PageReading reading;
  for (const Result& result : results) {
    const Result::State& state = Result::State::of(result);
    if (state.page != first.page || !state.mesh) throw UsageError("An overlay takes the grids of one page.");
    reading.records.push_back({.verdict = state.drawn_verdict()});
    reading.meshes.push_back(*state.mesh);
  }
  return draw_overlay(*first.page->take_picture(), reading, style);
}

// As if the cell were the only one left to do.
Verdict only_at(Verdict verdict, const Grid& solution, Cell cell) {
  std::erase_if(verdict.mistakes, [&](const Mistake& mistake) { return mistake.cell != cell; });
  Verdict rest{.status = verdict.status, .rules = verdict.rules, .givens = solution};
  rest.entries = Grid(solution.width());
  rest.solution = solution;
  rest.mistakes = verdict.mistakes;
  rest.sums_are_last = verdict.sums_are_last;
  if (rest.mistakes.empty()) rest.givens[cell] = 0;
  return rest;
}

cv::Mat draw_revealed(const Result::State& state, std::string_view reveal, bool is_close_up) {
  if (!state.record.has_grid) throw UsageError("An overlay needs a grid.");
  Verdict verdict = state.drawn_verdict();
  OverlayStyle style{.captions = !is_close_up};
  const std::vector<Cell>& cells = verdict.rules.cells();
  const auto cell = std::ranges::find(cells, reveal, [&](Cell each) { return verdict.rules.name_of(each); });
  if (cell != cells.end()) {
    if (verdict.solution) verdict = only_at(verdict, *verdict.solution, *cell);
  } else if (reveal == "mistakes" || reveal == "nothing") {
    style.mistakes_only = true;
  } else if (reveal != "solution") {
    style.hint = hint_stage(reveal);
  }
  if (!state.mesh) {
    if (reveal == "nothing") throw UsageError("Only a picture can be shown with nothing drawn on it.");
    return draw_overlay(verdict, style);
  }
  std::unique_ptr<Picture> picture = state.page->take_picture();
  Mesh mesh = *state.mesh;
  if (is_close_up) picture = flattened(*picture, mesh);
  PageReading reading;
  if (reveal != "nothing") reading = {{{.verdict = verdict}}, {mesh}};
  return draw_overlay(*picture, reading, style);
}

cv::Rect surroundings_of(const Mesh& mesh) {
  const float far = static_cast<float>(mesh.side) + kExcerptMargin;
  std::vector<cv::Point2f> around;
  for (const float x : {-kExcerptMargin, far}) {
    for (const float y : {-kExcerptMargin, far}) around.push_back(mesh.point(x, y));
  }
  return cv::boundingRect(around);
}

}  // namespace

inline namespace v1 {

std::optional<ImageFormat> image_format_of(const std::filesystem::path& name) {
  const std::string ending = lower_case(name.extension().string());
  if (ending == ".jpg" || ending == ".jpeg") return ImageFormat::jpeg;
  if (ending == ".png") return ImageFormat::png;
  if (ending == ".webp") return ImageFormat::webp;
  return std::nullopt;
}

Result::Image Result::overlay(bool mistakes_only) const {
  if (!state_->record.has_grid) return {};
  const cv::Mat bgr =
      draw_results({*this}, {mistakes_only || state_->style.mistakes_only, state_->style.hint});
  Image image{bgr.cols, bgr.rows, std::vector<std::uint8_t>(3 * bgr.total())};
  cv::cvtColor(bgr, cv::Mat(bgr.size(), CV_8UC3, image.rgb.data()), cv::COLOR_BGR2RGB);
  return image;
}

std::string overlay_file(const std::vector<Result>& results, ImageFormat format) {
  return encode(draw_results(results, Result::State::of(results.at(0)).style), static_cast<Encoding>(format));
}

std::string overlay_file(const Result& result, std::string_view reveal, ImageFormat format) {
  return encode(draw_revealed(Result::State::of(result), reveal, false), static_cast<Encoding>(format));
}

std::string close_up_file(const Result& result, std::string_view reveal, ImageFormat format) {
  return encode(draw_revealed(Result::State::of(result), reveal, true), static_cast<Encoding>(format));
}

std::vector<std::string> hint_caption(const Result& result, std::string_view stage) {
  return caption_of(Result::State::of(result).record.verdict, hint_stage(stage));
}

Excerpt excerpt_of(const Result& result, const std::vector<int>& cells) {
  const Result::State& state = Result::State::of(result);
  if (!state.page) throw UsageError("Only a picture has an excerpt.");
  const std::unique_ptr<Picture> picture = state.page->take_picture();
  cv::Rect crop({}, picture->size());
  if (const cv::Rect inside = state.mesh ? crop & surroundings_of(*state.mesh) : crop; !inside.empty())
    crop = inside;
  const double scale = std::min(1.0, kExcerptSide / std::max(crop.width, crop.height));
  const cv::Size size(std::max(1, cvRound(crop.width * scale)), std::max(1, cvRound(crop.height * scale)));
  const cv::Mat full = picture->pixels(std::max(picture->size().width, picture->size().height));
  cv::Mat small;
  cv::resize(full(crop), small, size, 0, 0, cv::INTER_AREA);

  Excerpt excerpt{encode(small, Encoding::jpeg), {size.width, size.height}};
  if (!state.mesh) return excerpt;
  const Mesh& mesh = *state.mesh;
  const auto crossing = [&](int row, int column) {
    const cv::Point2f point = (mesh.at(row, column) - cv::Point2f(crop.tl())) * scale;
    return std::array{point.x, point.y};
  };
  for (const Cell cell : cells) {
    if (cell < 0 || cell >= mesh.side * mesh.side) throw UsageError("The grid has no such cell.");
    const int row = cell / mesh.side;
    const int column = cell % mesh.side;
    excerpt.outlines.push_back({crossing(row, column), crossing(row, column + 1),
                                crossing(row + 1, column + 1), crossing(row + 1, column)});
  }
  return excerpt;
}

struct Booklet::State : PdfWriter {};

Booklet::Booklet() : state_(std::make_unique<State>()) {}
Booklet::~Booklet() = default;

std::string Booklet::add_page(std::string_view jpeg) {
  state_->add_picture_page(jpeg);
  return state_->take_bytes();
}

std::string Booklet::finish() {
  return state_->bytes();
}

}  // namespace v1
}  // namespace sudokusnap
