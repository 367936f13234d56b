// Sample files, written by other programs than ours so that a shared misunderstanding cannot pass.
#pragma once

#include <filesystem>
#include <functional>
#include <opencv2/core.hpp>
#include <string>
#include <vector>

#include "image/image.hpp"

namespace sudokusnap {

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
};

// Four blocks of colour that no turn, flip or swap of channels maps onto themselves. The odd size leaves a
// remainder in every format's blocks and padding.
cv::Mat pattern(cv::Size size = {131, 75});

// What a shell command writes to the file "out", in a folder where "in" holds `input`.
std::string made_by(const std::string& command, const std::string& input);
// The same, where "in" is the pattern as a PPM.
std::string made_by(const std::string& command);
// The pattern through ImageMagick.
std::string converted(const std::string& format, const std::string& options = "");

struct Sample {
  std::string name;
  std::string bytes;
};
// The pattern in each format but PDF.
const std::vector<Sample>& sample_of_each_format();

std::unique_ptr<Document> open_document_bytes(const std::string& bytes);
std::unique_ptr<Document> open_document_file(const std::filesystem::path& path);
cv::Mat decode(const std::string& bytes, int page = 1);
// In levels of 255. Pictures of different sizes are 255 apart.
double mean_difference(const cv::Mat& one, const cv::Mat& other);

// The Failure that `work` throws, as "reason: message", or "no failure".
std::string failure_of(const std::function<void()>& work);
// Only the reason, of decoding the first page.
std::string refusal_of(const std::string& bytes);

std::string exif_block(int orientation, bool big);
std::string with_exif(const std::string& jpeg, const std::string& tiff);

// `value` in `width` bytes.
std::string little_endian(std::uint32_t value, int width);
std::string big_endian(std::uint32_t value, int width);

}  // namespace sudokusnap
