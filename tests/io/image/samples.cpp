#include "samples.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sudokusnap {

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::temp_directory_path() / "sudokusnap-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

cv::Mat pattern(cv::Size size) {
  cv::Mat bgr(size, CV_8UC3, cv::Scalar(255, 255, 255));
  const cv::Point split(size.width / 3, size.height / 3);
  bgr(cv::Rect({}, split)).setTo(cv::Scalar(0, 0, 255));
  bgr(cv::Rect(cv::Point(split.x, 0), cv::Point(size.width, split.y))).setTo(cv::Scalar(0, 255, 0));
  bgr(cv::Rect(cv::Point(0, split.y), cv::Point(split.x, size.height))).setTo(cv::Scalar(0, 0, 0));
  return bgr;
}

std::string made_by(const std::string& command, const std::string& input) {
  const TemporaryFolder folder;
  folder.write("in", input);
  if (std::system(("cd '" + folder.path().string() + "' && (" + command + ") >/dev/null").c_str()) != 0) {
    throw std::runtime_error("failed: " + command);
  }
  std::ostringstream bytes;
  bytes << std::ifstream(folder.path() / "out", std::ios::binary).rdbuf();
  return bytes.str();
}

std::string made_by(const std::string& command) {
  const cv::Mat_<cv::Vec3b> bgr = pattern();
  std::string ppm = "P6 " + std::to_string(bgr.cols) + " " + std::to_string(bgr.rows) + " 255\n";
  for (const cv::Vec3b& pixel : bgr) {
    for (const int channel : {2, 1, 0}) ppm += static_cast<char>(pixel[channel]);
  }
  return made_by(command, ppm);
}

std::string converted(const std::string& format, const std::string& options) {
  return made_by("convert in " + options + " " + format + ":out");
}

const std::vector<Sample>& sample_of_each_format() {
  static const std::vector<Sample> samples{
      {"JPEG", made_by("cjpeg -quality 95 -outfile out in")},
      {"progressive JPEG", made_by("cjpeg -quality 95 -progressive -outfile out in")},
      {"PNG", converted("png24", "-strip")},
      {"WebP", converted("webp", "-quality 95")},
      {"TIFF", converted("tiff", "-compress LZW")},
      {"BMP", converted("bmp3", "-type TrueColor")},
      {"run-length BMP", converted("bmp3", "-type Palette -compress RLE")},
      {"GIF", converted("gif")},
      {"PPM", converted("ppm")},
      {"text PPM", converted("ppm", "-compress None")},
      {"HEIC", made_by("convert in png24:in.png && heif-enc -q 90 -o out.heic in.png && mv out.heic out")},
  };
  return samples;
}

std::unique_ptr<Document> open_document_bytes(const std::string& bytes) {
  InputFile file = InputFile::in_memory(bytes);
  return open_document(file);
}

std::unique_ptr<Document> open_document_file(const std::filesystem::path& path) {
  InputFile file(path);
  return open_document(file);
}

cv::Mat decode(const std::string& bytes, int page) {
  return open_document_bytes(bytes)->page(page)->pixels(std::numeric_limits<int>::max());
}

double mean_difference(const cv::Mat& one, const cv::Mat& other) {
  if (one.size() != other.size() || one.type() != other.type()) return 255;
  return cv::norm(one, other, cv::NORM_L1) / static_cast<double>(one.total() * one.channels());
}

std::string failure_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Failure& failure) {
    return failure.reason() + ": " + failure.what();
  }
  return "no failure";
}

std::string refusal_of(const std::string& bytes) {
  const std::string failure = failure_of([&] { decode(bytes); });
  return failure.substr(0, failure.find(':'));
}

std::string with_exif(const std::string& jpeg, const std::string& tiff) {
  return jpeg.substr(0, 2) + "\xFF\xE1" + big_endian(tiff.size() + 8, 2) + std::string("Exif\0\0", 6) + tiff +
         jpeg.substr(2);
}

std::string exif_block(int orientation, bool big) {
  const auto number = big ? big_endian : little_endian;
  const std::string another_tag = number(0x0100, 2) + number(3, 2) + number(1, 4) + number(7, 4);
  return (big ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) + another_tag + number(0x0112, 2) +
         number(3, 2) + number(1, 4) + number(orientation, 2) + number(0, 2) + number(0, 4);
}

std::string little_endian(std::uint32_t value, int width) {
  std::string bytes;
  for (int i = 0; i < width; ++i) bytes += static_cast<char>(value >> 8 * i);
  return bytes;
}

std::string big_endian(std::uint32_t value, int width) {
  std::string bytes = little_endian(value, width);
  std::reverse(bytes.begin(), bytes.end());
  return bytes;
}

}  // namespace sudokusnap
