#include "pipeline/pipeline.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include <set>

#include "helpers/sample_pictures.hpp"
#include "pipeline/selection.hpp"

namespace sudokusnap {
namespace {

class StageLog : public Observer {
 public:
  void stage_took(std::string_view stage, double /*milliseconds*/) override { stages.emplace(stage); }
  std::multiset<std::string> stages;
};

Findings read(const cv::Mat& pixels, Selection selection = Selection::main) {
  Observer observer;
  return Pipeline({}).read(*picture_of(pixels), selection, observer);
}

TEST(Pipeline, AClearPhotoTakesOneLookAndOneReading) {
  StageLog log;
  const Findings findings = Pipeline({}).read(*picture_of(sample_pixels("sample.jpg")), Selection::main, log);
  ASSERT_EQ(findings.puzzles.size(), 1U);
  EXPECT_EQ(findings.puzzles[0].verdict.solution, sample_label("sample.jpg", LabelColumn::solution));
  EXPECT_EQ(log.stages.count("locate"), 1U);
  EXPECT_EQ(log.stages.count("ocr"), 1U);
  EXPECT_EQ(log.stages.count("tesseract"), 0U);
}

TEST(Pipeline, CornersStartFromThePuzzlesOwnTopLeft) {
  cv::Mat upside_down;
  cv::rotate(sample_pixels("diagonal.png"), upside_down, cv::ROTATE_180);
  const Findings findings = read(upside_down);
  ASSERT_EQ(findings.puzzles.size(), 1U);
  EXPECT_EQ(findings.puzzles[0].verdict.givens, sample_label("diagonal.png", LabelColumn::givens));
  const cv::Point2f expected = cv::Point2f(cv::Size2f(upside_down.size())) - scan_mesh().at(0, 0);
  EXPECT_LT(cv::norm(findings.puzzles[0].mesh.corners()[0] - expected), 2);
}

TEST(Pipeline, TheMainGridIsTheLargestAndKnowsItsPlace) {
  cv::Mat page(520, 900, CV_8UC3, cv::Scalar::all(245));
  cv::resize(sample_pixels("misprint.png"), page(cv::Rect(0, 60, 384, 416)), {384, 416}, 0, 0,
             cv::INTER_AREA);
  sample_pixels("diagonal.png").copyTo(page(cv::Rect(420, 0, 480, 520)));
  const Findings main = read(page);
  ASSERT_EQ(main.puzzles.size(), 1U);
  EXPECT_EQ(std::tuple(main.puzzles[0].verdict.variant, main.puzzles[0].place, main.passed_over),
            std::tuple(Variant::diagonal, 2, 1));

  const Findings all = read(page, Selection::all);
  ASSERT_EQ(all.puzzles.size(), 2U);
  EXPECT_EQ(all.puzzles[0].verdict.status, Status::unsolvable);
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
    EXPECT_TRUE(read(picture).puzzles.empty()) << picture.size();
  }
}

TEST(Selection, AnUnreadGridOnAPoorMeshGivesWayToABetterOne) {
  Survey survey{.grids = {{square_mesh({0, 0}, 30), {}, {}, 0.5F}}};
  const Mesh shifted = square_mesh({120, 0}, 30);
  EXPECT_TRUE(survey.may_improve({shifted, 0.9F}));
  survey.add({shifted, {}, {.status = Status::solved}, 0.9F});
  survey.add({square_mesh({150, 0}, 30), {}, {}, 1});
  ASSERT_EQ(survey.grids.size(), 1U);
  EXPECT_EQ(survey.grids[0].verdict.status, Status::solved);
  EXPECT_FALSE(survey.has_doubts());
}

TEST(Selection, APrintedSolutionDoesNotStandInForAPuzzleThatCouldNotBeRead) {
  Examined solution{square_mesh({500, 0}, 20), {}, {}};
  for (CellReading& cell : solution.reading.cells) cell.digit = {0, 1};
  Survey survey{.grids = {solution}};
  EXPECT_EQ(select(survey, Selection::main).size(), 1U);
  EXPECT_TRUE(select(survey, Selection::unfinished).empty());
  survey.rejected.push_back(square_mesh({0, 0}, 50));
  EXPECT_TRUE(select(survey, Selection::main).empty());
}

}  // namespace
}  // namespace sudokusnap
