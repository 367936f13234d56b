// JPEG at a reduced scale, against djpeg.
#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "samples.hpp"

namespace sudokusnap {
namespace {

cv::Mat reduced(const std::string& jpeg, int reduction) {
  return open_document_bytes(jpeg)->page(1)->pixels(611 / reduction);
}

// Soft shapes under noise, which at high quality gives long codes, stuffed bytes and blocks without an end
// symbol.
std::string photo(const std::string& cjpeg_options) {
  cv::RNG random(1);
  cv::Mat shapes(6, 9, CV_8UC3);
  random.fill(shapes, cv::RNG::UNIFORM, 0, 240);
  cv::resize(shapes, shapes, {611, 389}, 0, 0, cv::INTER_CUBIC);
  cv::Mat noise(shapes.size(), CV_8UC3);
  random.fill(noise, cv::RNG::UNIFORM, 0, 12);
  const cv::Mat rgb = shapes + noise;
  return made_by("cjpeg " + cjpeg_options + " -outfile out in",
                 "P6 611 389 255\n" + std::string(rgb.datastart, rgb.dataend));
}

TEST(ReducedJpeg, AgreesWithLibjpeg) {
  for (const char* options :
       {"-sample 1x1 -quality 100", "-sample 2x2 -quality 98 -optimize", "-sample 2x1 -quality 30",
        "-sample 1x2 -restart 1", "-sample 2x2 -quality 100 -restart 7B"}) {
    const std::string jpeg = photo(options);
    for (const int reduction : {4, 8}) {
      const cv::Mat exact =
          decode(made_by("djpeg -scale 1/" + std::to_string(reduction) + " -outfile out in", jpeg));
      const cv::Mat quick = reduced(jpeg, reduction);
      ASSERT_EQ(quick.size(), exact.size()) << options;
      // Colour has a lower resolution than in libjpeg's result, so brightness is held more tightly.
      EXPECT_LT(mean_difference(quick, exact), reduction) << options;
      cv::Mat quick_grey;
      cv::Mat exact_grey;
      cv::cvtColor(quick, quick_grey, cv::COLOR_BGR2GRAY);
      cv::cvtColor(exact, exact_grey, cv::COLOR_BGR2GRAY);
      EXPECT_LT(mean_difference(quick_grey, exact_grey), 0.6) << options;
    }
  }
}

TEST(ReducedJpeg, IsTurnedAsItIsDecoded) {
  const std::string jpeg = photo("");
  cv::Mat expected;
  cv::rotate(reduced(jpeg, 4), expected, cv::ROTATE_90_CLOCKWISE);
  EXPECT_EQ(mean_difference(reduced(with_exif(jpeg, exif_block(6, true)), 4), expected), 0);
}

TEST(ReducedJpeg, EveryKindIsReduced) {
  for (const char* options : {"-progressive", "-grayscale", "-rgb", "-arithmetic", "-sample 4x1"}) {
    EXPECT_EQ(reduced(photo(options), 4).size(), cv::Size(153, 98)) << options;
  }
}

TEST(ReducedJpeg, ProgressiveLosesLittleWithoutItsLastBit) {
  const std::string jpeg = photo("-progressive -quality 85");
  const cv::Mat exact = decode(made_by("djpeg -scale 1/2 -outfile out in", jpeg));
  const double difference = mean_difference(open_document_bytes(jpeg)->page(1)->pixels(300), exact);
  EXPECT_GT(difference, 0);
  EXPECT_LT(difference, 3);
}

TEST(ReducedJpeg, DamageIsNoticedAtEveryScale) {
  const std::string plain = photo("");
  const std::string restarting = photo("-restart 1");
  std::string lost_row = restarting;
  const std::size_t row = lost_row.find("\xFF\xD2");
  lost_row.erase(row, lost_row.find("\xFF\xD3") - row);
  for (const std::string& jpeg : {plain.substr(0, plain.size() - 20), restarting.substr(0, row), lost_row}) {
    for (const int long_side : {1, 150, 1000}) {
      const auto picture = open_document_bytes(jpeg)->page(1);
      EXPECT_TRUE(failure_of([&] { picture->pixels(long_side); }).starts_with("corrupt")) << long_side;
    }
  }
}

}  // namespace
}  // namespace sudokusnap
