// The model's inputs and outputs are described in models/README.md.

#include "ocr/network_reader.hpp"

#include <algorithm>
#include <numeric>
#include <opencv2/core.hpp>

#include "preprocess/preprocess.hpp"

namespace sudokusnap {

namespace embedded {
std::string_view quick_reader();
std::string_view careful_reader();
}  // namespace embedded

namespace {

enum Output {
  kEmpty = 0,
  kHidden = 10,
  kGiven,
  kFirstPose,
  kProper = 20,
  kDiagonals,
  kHandwritten,
  // Models from before notes and other scripts were read end here.
  kNoted,
  kOtherScript,
  kMarked
};

template <std::size_t Count>
std::array<float, Count> softmax(std::array<float, Count> values) {
  const float most = std::ranges::max(values);
  for (float& value : values) value = std::exp(value - most);
  const float total = std::accumulate(values.begin(), values.end(), 0.F);
  for (float& value : values) value /= total;
  return values;
}

CellReading cell_reading(const std::vector<cv::Mat>& outputs, Cell cell) {
  const auto at = [&](int output) {
    return outputs[output].at<float>(cell / kClassicSide, cell % kClassicSide);
  };
  std::array<float, kHidden + 1> classes{};
  for (int output = kEmpty; output <= kHidden; ++output) classes[output] = at(output);
  classes = softmax(classes);
  CellReading seen{.hidden = classes[kHidden], .given = probability_of(at(kGiven))};
  seen.noted = outputs.size() > kNoted ? probability_of(at(kNoted)) : 0.5F;
  std::copy_n(classes.begin(), kHidden, seen.digit.begin());
  return seen;
}

}  // namespace

NetworkReader NetworkReader::quick() {
  return NetworkReader(embedded::quick_reader());
}

NetworkReader NetworkReader::careful() {
  return NetworkReader(embedded::careful_reader());
}

void NetworkReader::try_out() {
  const int size = kClassicSide * kCellSize + kCellSize / 2;
  read({cv::Mat::zeros(size, size, CV_8UC3), kClassicSide, kCellSize});
}

BoardReading NetworkReader::read_nine(const Board& board) {
  BoardReading result;
  const std::vector<cv::Mat> outputs = network_.run(board_planes(board.pixels));
  CV_Assert(outputs.size() > kHandwritten && outputs.front().size() == cv::Size(kClassicSide, kClassicSide));
  for (const cv::Mat& output : outputs) CV_Assert(cv::checkRange(output));
  for (Cell cell = 0; cell < kClassicCells; ++cell) result.evidence.cells[cell] = cell_reading(outputs, cell);

  const auto overall = [&](int output) { return static_cast<float>(cv::mean(outputs[output])[0]); };
  Pose::Logits poses{};
  for (int pose = 0; pose < Pose::kCount; ++pose) poses[pose] = overall(kFirstPose + pose);
  // With few digits, it goes more by marks and by what shows through, which is mirrored.
  constexpr float kEnoughDigits = 6;
  float digits = 0;
  // The power leaves out the doubtful ones.
  for (const CellReading& cell : result.evidence.cells) digits += std::pow(cell.any_digit(), 8.F);
  for (float& logit : poses) logit *= std::min(1.F, digits / kEnoughDigits);
  poses = softmax(Pose::with_prior(poses));
  result.pose = Pose::undoing(poses);
  result.evidence.is_sudoku = probability_of(overall(kProper));
  result.evidence.is_upright = poses[0];
  result.evidence.diagonals_marked = overall(kDiagonals) > 0;
  result.evidence.handwritten = overall(kHandwritten) > 0;
  result.evidence.seems_marked = outputs.size() > kMarked && overall(kMarked) > 0;
  // A few marks can pass for letters, and so few letters would not show their alphabet.
  result.other_script = outputs.size() > kOtherScript && overall(kOtherScript) > 0 && digits >= kClassicSide;
  return result;
}

}  // namespace sudokusnap
