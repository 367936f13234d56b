#include <gtest/gtest.h>

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "helpers/sample_pictures.hpp"
#include "ocr/adaptation.hpp"
#include "ocr/handwriting.hpp"
#include "ocr/network_reader.hpp"
#include "ocr/tesseract_reader.hpp"

namespace sudokusnap {
namespace {

constexpr const char* kSample = "misprint.png";

Board board_of(const Mesh& mesh, const char* sample = kSample) {
  return straighten(sample_pixels(sample), mesh, NetworkReader::kCellSize);
}

Grid likeliest(const Evidence& evidence) {
  Grid grid(evidence.width());
  std::ranges::transform(evidence.cells, grid.begin(), &CellReading::likeliest);
  return grid;
}

TEST(Networks, ReadCleanPrintIntoProbabilities) {
  for (const auto make : {NetworkReader::quick, NetworkReader::careful}) {
    NetworkReader reader = make();
    const Evidence evidence = reader.read(board_of(scan_mesh())).evidence;
    EXPECT_EQ(likeliest(evidence), sample_label(kSample, LabelColumn::givens));
    EXPECT_GT(evidence.is_sudoku * evidence.is_upright, 0.9);
    EXPECT_FALSE(evidence.diagonals_marked);
    EXPECT_FALSE(evidence.handwritten);
    for (const CellReading& cell : evidence.cells) {
      EXPECT_NEAR(std::accumulate(cell.digit.begin(), cell.digit.end(), cell.hidden), 1, 1e-4);
    }
    EXPECT_TRUE(reader.read(board_of(scan_mesh(), "diagonal.png")).evidence.diagonals_marked);
  }
}

TEST(Networks, SayHowToStandEachPoseUpright) {
  NetworkReader reader = NetworkReader::quick();
  for (Mesh mesh : {scan_mesh(), scan_mesh().mirrored()}) {
    for (int shown = 0; shown < 4; ++shown, mesh = mesh.turned()) {
      const Pose pose = reader.read(board_of(mesh)).pose;
      Mesh upright = pose.mirrored ? mesh.mirrored() : mesh;
      for (int turn = 0; turn < pose.turns; ++turn) upright = upright.turned();
      EXPECT_EQ(upright.crossings, scan_mesh().crossings);
    }
  }
}

TEST(Networks, RefuseAMeshThatIsACellOut) {
  EXPECT_LT(NetworkReader::careful().read(board_of(Mesh::square(9, {100, 92}, 40))).evidence.is_sudoku, 0.5);
}

TEST(Networks, ReadASmallerBoard) {
  const Grid whole = sample_label(kSample, LabelColumn::givens);
  const Grid corner =
      likeliest(NetworkReader::careful().read(board_of(Mesh::square(6, {60, 92}, 40))).evidence);
  ASSERT_EQ(corner.width(), 6);
  for (Cell cell = 0; cell < corner.size(); ++cell) EXPECT_EQ(corner[cell], whole[cell / 6 * 9 + cell % 6]);
}

class Tesseract : public testing::Test {
 protected:
  Tesseract() {
    for (const CellImage& cell : cells) glyphs.push_back(isolate_glyph(cell, Symbols::digits));
  }

  // Every clue is said to be a 5 with this probability, and otherwise any digit.
  [[nodiscard]] Evidence misled(float five) const {
    Evidence evidence;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      if (givens[cell] == 0) continue;
      evidence.cells[cell].digit = {};
      std::fill_n(evidence.cells[cell].digit.begin() + 1, kClassicSide, (1 - five) / (kClassicSide - 1));
      evidence.cells[cell].digit[5] = five;
    }
    return evidence;
  }

  const Grid givens = sample_label(kSample, LabelColumn::givens);
  const std::vector<CellImage> cells =
      split_cells(straighten(sample_pixels(kSample), scan_mesh(), kGlyphBoardCell));
  Glyphs glyphs;
  TesseractReader reader;
};

TEST_F(Tesseract, ReadsABoardAlone) {
  EXPECT_EQ(likeliest(reader.read_alone(glyphs).evidence), givens);
}

TEST_F(Tesseract, AsSoleJudgeOwesNothingToTheNetworksDigits) {
  Evidence evidence = misled(0.9999F);
  reader.replace_digits(glyphs, evidence);
  EXPECT_EQ(likeliest(evidence), givens);
}

TEST(Models, ThatAreCutShortOrOfAnotherKindAreRefused) {
  const std::string whole = InputFile("models/digits.traineddata").read_all();
  for (const std::string& damaged :
       {std::string(), std::string("<html>Not found</html>"), whole.substr(0, 100),
        whole.substr(0, whole.size() / 2), whole.substr(0, whole.size() - 100)}) {
    EXPECT_THROW(TesseractReader{damaged}, std::invalid_argument);
  }
}

TEST(CloserLooks, TakeOneLightCellForReversedOnlyOnAScreen) {
  const auto is_first_light = [](float unevenness) {
    Evidence evidence;
    for (Cell cell = 0; cell < kClassicCells; ++cell) {
      evidence.cells[cell].digit = {0, 0.7F, 0.3F};
      evidence.cells[cell].paper.fill(150 + unevenness * static_cast<float>(cell % kClassicSide));
      evidence.cells[cell].ink.fill(cell == 0 ? 200 : 100);
    }
    return closer_looks_at(evidence).front().is_light;
  };
  EXPECT_TRUE(is_first_light(0));
  EXPECT_FALSE(is_first_light(2));
}

// A cell that was given up as hidden, after a closer look. `cover` is in shares of the cell.
CellReading under_a_cover(Cell cell, cv::Rect2f cover) {
  Board board = straighten(sample_pixels(kSample), scan_mesh(), kCropCell);
  const cv::Rect area = board.area_of(cell);
  const cv::Rect covered(cv::Point(cover.tl() * kCropCell), cv::Point(cover.br() * kCropCell));
  board.pixels(covered + area.tl()) = cv::Scalar(160, 60, 30);
  Evidence evidence;
  evidence.cells[cell] = {.digit = {}, .hidden = 1};
  for (const CloserLook look : closer_looks_at(evidence))
    HandwritingReader().reread(board, look, evidence.cells[look.cell]);
  return evidence.cells[cell];
}

Cell first_given(Digit digit) {
  const Grid givens = sample_label(kSample, LabelColumn::givens);
  return static_cast<Cell>(std::ranges::find(givens, digit) - givens.begin());
}

TEST(CloserLooks, ReadWhatShowsOfACoveredDigit) {
  for (const Digit digit : {4, 5, 6})
    EXPECT_GT(under_a_cover(first_given(digit), {0, 0.62F, 1, 0.38F}).digit[digit], 0.9F);
}

TEST(CloserLooks, DoNotTakeHalfAnEightForASureThree) {
  const CellReading seen = under_a_cover(first_given(8), {0, 0, 0.5F, 1});
  EXPECT_LT(seen.digit[3], 0.8F);
  EXPECT_GT(seen.digit[8], 0.02F);
}

TEST(CloserLooks, MakeUpNoDigitUnderAWholeCover) {
  const CellReading seen = under_a_cover(first_given(8), {0, 0, 1, 1});
  EXPECT_GT(seen.hidden, 0.6F);
  EXPECT_NEAR(std::accumulate(seen.digit.begin(), seen.digit.end(), seen.hidden), 1, 1e-4);
}

TEST(Adaptation, ADoubtfulGlyphIsWhatItsLikesOnThePageAre) {
  std::vector<Glyph> glyphs;
  for (const char digit : std::string_view("499")) {
    cv::Mat pixels(kGlyphSide, kGlyphSide, CV_8U, cv::Scalar(255));
    cv::putText(pixels, {digit}, {6, 26}, cv::FONT_HERSHEY_SIMPLEX, 1, 0, 2);
    glyphs.push_back({pixels});
  }
  // Of a 4, and of a 9.
  const cv::Mat1f chances({3, 2}, {1, 0, 0, 1, 0.7F, 0.3F});
  const cv::Mat1f adapted =
      adapted_to_page(chances, correlations_of({glyphs.data(), &glyphs[1], &glyphs[2]}));
  EXPECT_GT(adapted(2, 1), 50 * adapted(2, 0));
  EXPECT_FLOAT_EQ(adapted(0, 0), 1);
}

}  // namespace
}  // namespace sudokusnap
