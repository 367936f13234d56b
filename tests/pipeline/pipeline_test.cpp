#include "pipeline/pipeline.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include <set>

#include "helpers/sample_pictures.hpp"
#include "pipeline/inventory.hpp"
#include "pipeline/layout_reader.hpp"
#include "pipeline/messages.hpp"

namespace sudokusnap {
namespace {

PageReading read(const cv::Mat& pixels, const PipelineOptions& options = {}) {
  return Pipeline(options).read_page({.document = document_of(pixels), .all = options.all});
}

// The names of the debug pictures, in order.
std::string stages_shown(const char* sample, const PipelineOptions& options) {
  std::string names;
  const auto note = [&](const std::string& name, const cv::Mat& /*picture*/) {
    names += name.substr(3, name.size() - 7) + " ";
  };
  const PageReading reading = Pipeline(options).read_page(
      {.document = document_of(sample_pixels(sample)), .save_debug_picture = note});
  EXPECT_EQ(reading.records.front().verdict.solution, sample_label(sample, LabelColumn::solution));
  return names;
}

TEST(Pipeline, AClearPhotoTakesOneSearchAndOneReading) {
  EXPECT_EQ(stages_shown("sample.jpg", {}), "lighting crossings board cells reading ");
}

TEST(Pipeline, AGridThatDoesNotSolveIsReadTwiceAndNoMore) {
  int readings = 0;
  const auto count = [&](const std::string& name, const cv::Mat& /*picture*/) {
    readings += name.ends_with("-reading.png") ? 1 : 0;
  };
  Pipeline({}).read_page(
      {.document = document_of(sample_pixels("misprint.png")), .save_debug_picture = count});
  EXPECT_EQ(readings, 2);
}

TEST(Pipeline, ContoursAndTesseractNeedNoNetwork) {
  EXPECT_EQ(stages_shown("sample.jpg", {.finder = FinderChoice::contour, .ocr = OcrChoice::tesseract}),
            "contours board cells glyphs reading markings ");
}

TEST(Pipeline, APictureWithoutCagesIsNoKiller) {
  const PageReading reading = read(sample_pixels("sample.jpg"), {.variant = Variant{.killer = true}});
  EXPECT_EQ(reading.records.front().verdict.reason, "wrong_variant");
}

TEST(Pipeline, CornersStartFromThePuzzlesOwnTopLeft) {
  cv::Mat upside_down;
  cv::rotate(sample_pixels("diagonal.png"), upside_down, cv::ROTATE_180);
  const auto [records, meshes] = read(upside_down);
  ASSERT_EQ(meshes.size(), 1U);
  EXPECT_EQ(records[0].verdict.givens, sample_label("diagonal.png", LabelColumn::givens));
  const cv::Point2f expected = cv::Point2f(cv::Size2f(upside_down.size())) - scan_mesh().at(0, 0);
  EXPECT_LT(cv::norm(meshes[0].corners()[0] - expected), 2);
}

TEST(Pipeline, TheMainGridIsTheLargestAndKnowsItsPlace) {
  cv::Mat page(520, 900, CV_8UC3, cv::Scalar::all(245));
  cv::resize(sample_pixels("misprint.png"), page(cv::Rect(0, 60, 384, 416)), {384, 416}, 0, 0,
             cv::INTER_AREA);
  sample_pixels("diagonal.png").copyTo(page(cv::Rect(420, 0, 480, 520)));

  const std::vector<Record> main = read(page).records;
  ASSERT_EQ(main.size(), 1U);
  EXPECT_TRUE(main[0].verdict.rules.variant().diagonal);
  EXPECT_EQ(main[0].index, 2);
  EXPECT_NE(main[0].verdict.message.find("1 more grid"), std::string::npos);
  const std::vector<Record> all = read(page, {.all = true}).records;
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(all[0].verdict.status, Status::unsolvable);
  EXPECT_TRUE(read(page, {.side = 6}).meshes.empty());
}

TEST(Pipeline, AModelOfTheWrongKindIsRefusedByName) {
  for (const char* file : {"README.md", "models/finder.onnx", "models/none.onnx", "models", "/dev/null"}) {
    for (const auto model :
         {&PipelineOptions::ocr_model, &PipelineOptions::tesseract_model, &PipelineOptions::solver_model}) {
      PipelineOptions options;
      options.*model = file;
      try {
        const Pipeline pipeline(options);
        ADD_FAILURE() << file;
      } catch (const Failure& failure) {
        EXPECT_EQ(failure.reason(), "bad_model");
        EXPECT_TRUE(std::string_view(failure.what()).starts_with(file)) << failure.what();
      }
    }
  }
}

TEST(Messages, TheAllClearNeedsEveryEntryChecked) {
  const Grid solution = sample_label("sample.jpg", LabelColumn::solution);
  const auto said = [&](Digit entered, std::vector<Cell> unchecked) {
    Verdict verdict{.status = Status::solved, .solution = solution, .unchecked = std::move(unchecked)};
    verdict.entries[0] = entered;
    add_word_to_player(verdict);
    return verdict.message;
  };
  const Digit wrong = solution[0] % 9 + 1;
  EXPECT_EQ(said(solution[0], {}), "No mistakes so far.");
  EXPECT_EQ(said(solution[0], {0}), "1 cell could not be checked: r1c1.");
  EXPECT_EQ(said(wrong, {0}), "1 cell could not be checked: r1c1. Did you enter " + std::to_string(wrong) +
                                  " in r1c1? That would not fit.");
}

TEST(Pipeline, FindsNothingInNoiseGraphPaperOrSlivers) {
  cv::Mat noise(500, 700, CV_8UC3);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  cv::Mat graph_paper(900, 1200, CV_8UC3, cv::Scalar::all(250));
  for (int at = 0; at < graph_paper.cols; at += 16) graph_paper.col(at) = cv::Scalar::all(120);
  for (int at = 0; at < graph_paper.rows; at += 16) graph_paper.row(at) = cv::Scalar::all(120);
  const auto grey = [](int rows, int columns) {
    return cv::Mat(rows, columns, CV_8UC3, cv::Scalar::all(128));
  };
  for (const cv::Mat& picture : {noise, graph_paper, grey(1, 1), grey(2, 60000), grey(60000, 2)}) {
    EXPECT_TRUE(read(picture).meshes.empty()) << picture.size();
  }
}

TEST(Selection, EachGridIsReadOnceUnlessItMayBeAPartOfAnother) {
  GridInventory inventory{.grids = {{Mesh::square(9, {0, 0}, 30), {}, {}}}};
  EXPECT_FALSE(inventory.is_worth_reading({Mesh::square(9, {10, 0}, 30), 1}));
  EXPECT_TRUE(inventory.is_worth_reading({Mesh::square(9, {300, 0}, 30), 1}));
  const Mesh whole = Mesh::square(16, {0, 0}, 30);
  EXPECT_TRUE(inventory.is_worth_reading({whole, 1}));
  inventory.add({whole, {}, {}});
  ASSERT_EQ(inventory.grids.size(), 1U);
  EXPECT_EQ(inventory.grids[0].mesh.side, 16);
}

TEST(Selection, APrintedSolutionDoesNotStandInForAPuzzleThatCouldNotBeRead) {
  ReadGrid solution{Mesh::square(9, {500, 0}, 20), {}, {}};
  for (CellReading& cell : solution.evidence.cells) cell.digit = {0, 1};
  GridInventory inventory{.grids = {solution}};
  EXPECT_EQ(select(inventory, Selection::main).size(), 1U);
  EXPECT_TRUE(select(inventory, Selection::unfinished).empty());
  inventory.rejected.push_back({Mesh::square(9, {0, 0}, 50)});
  EXPECT_TRUE(select(inventory, Selection::main).empty());
}

TEST(LayoutMap, SeesNoDigitUnderACoverWhichStaysHidden) {
  Evidence evidence;
  evidence.cells[0] = {.digit = {}, .hidden = 1};
  pool_digits_seen(evidence, {.has_digit = std::vector<float>(kClassicCells, -10)});
  EXPECT_GT(evidence.cells[0].hidden, 0.99F);
  EXPECT_GT(evidence.cells[1].digit[0], 0.99F);
}

}  // namespace
}  // namespace sudokusnap
