#include "ocr/ocr.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <numeric>

#include "board/verdict.hpp"
#include "cells/cells.hpp"
#include "helpers/sample_pictures.hpp"
#include "inference/network.hpp"

namespace sudokusnap {
namespace {

constexpr const char* kSample = "misprint.png";

cv::Mat board_of(const Mesh& mesh, const char* sample = kSample) {
  return straighten(sample_pixels(sample), mesh);
}

BoardReading read_by(Reader& reader, const cv::Mat& board) {
  BoardReading result;
  reader.read(board, result);
  return result;
}

Grid likeliest(const BoardReading& result) {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) grid[cell] = result.reading.cells[cell].likeliest();
  return grid;
}

TEST(Networks, ReadCleanPrintIntoProbabilities) {
  for (const auto& reader : {quick_network(), careful_network(), network_from("models/quick-reader.onnx")}) {
    const BoardReading result = read_by(*reader, board_of(scan_mesh()));
    EXPECT_EQ(likeliest(result), sample_label(kSample, LabelColumn::givens));
    EXPECT_GT(result.reading.framed, 0.95);
    EXPECT_FALSE(result.reading.diagonals_marked);
    EXPECT_FALSE(result.reading.handwritten);
    for (const CellReading& cell : result.reading.cells) {
      EXPECT_NEAR(std::accumulate(cell.digit.begin(), cell.digit.end(), cell.hidden), 1, 1e-4);
    }
    EXPECT_TRUE(read_by(*reader, board_of(scan_mesh(), "diagonal.png")).reading.diagonals_marked);
  }
}

TEST(Networks, SayHowToStandEachPoseUpright) {
  const auto reader = quick_network();
  for (Mesh mesh : {scan_mesh(), scan_mesh().mirrored()}) {
    for (int shown = 0; shown < 4; ++shown, mesh = mesh.turned()) {
      const Pose pose = read_by(*reader, board_of(mesh)).pose;
      Mesh upright = pose.mirrored ? mesh.mirrored() : mesh;
      for (int turn = 0; turn < pose.turns; ++turn) upright = upright.turned();
      EXPECT_EQ(upright.crossings, scan_mesh().crossings);
    }
  }
}

TEST(Networks, RefuseAMeshThatIsACellOut) {
  EXPECT_LT(read_by(*careful_network(), board_of(square_mesh({100, 92}, 40))).is_sudoku, 0.5);
}

// Every clue is said to be a 5 with this probability, and otherwise any digit.
BoardReading misled(const Grid& givens, float five) {
  BoardReading result;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (givens[cell] == 0) continue;
    result.reading.cells[cell].digit.fill((1 - five) / (kSide - 1));
    result.reading.cells[cell].digit[0] = 0;
    result.reading.cells[cell].digit[5] = five;
  }
  return result;
}

TEST(Tesseract, AsSoleJudgeOwesNothingToTheNetworksDigits) {
  const Grid givens = sample_label(kSample, LabelColumn::givens);
  BoardReading result = misled(givens, 0.9999F);
  tesseract_reader(TesseractRole::sole_judge)->read(board_of(scan_mesh()), result);
  EXPECT_EQ(likeliest(result), givens);
}

TEST(Tesseract, AsSecondOpinionSettlesOnlyDoubtfulPrint) {
  const Grid givens = sample_label(kSample, LabelColumn::givens);
  const auto reader = tesseract_reader(TesseractRole::second_opinion, "models/digits.traineddata");
  BoardReading doubtful = misled(givens, 0.13F);
  reader->read(board_of(scan_mesh()), doubtful);
  EXPECT_EQ(likeliest(doubtful), givens);

  BoardReading sure = misled(givens, 0.999F);
  reader->read(board_of(scan_mesh()), sure);
  EXPECT_EQ(likeliest(sure), likeliest(misled(givens, 0.999F)));
}

TEST(Models, OfTheWrongKindAreRefused) {
  EXPECT_THROW(network_from("models/digits.traineddata"), Failure);
  EXPECT_THROW(network_from("models/finder.onnx"), Failure);
  EXPECT_THROW(network_from("models/none.onnx"), Failure);
  EXPECT_THROW(tesseract_reader(TesseractRole::sole_judge, "models/finder.onnx"), Failure);
}

TEST(Models, ThatWouldCrashTesseractAreRefused) {
  const std::string whole = read_model_file("models/digits.traineddata");
  const std::filesystem::path path =
      std::filesystem::path(testing::TempDir()) / ("model" + std::to_string(getpid()));
  std::string no_offsets = whole;
  std::fill_n(no_offsets.begin() + 4, 64, '\x7F');
  std::string no_characters = whole;
  std::fill_n(no_characters.end() - 700, 600, '\0');
  for (const std::string& damaged : {no_offsets, no_characters, whole.substr(0, whole.size() / 2)}) {
    std::ofstream(path, std::ios::binary) << damaged;
    EXPECT_THROW(tesseract_reader(TesseractRole::sole_judge, path), Failure);
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace sudokusnap
