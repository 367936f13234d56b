// Bytes to pixels and back: formats, orientation, limits and reduced decoding.
// Everything here throws Failure for input that cannot be used.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string>
#include <string_view>

#include "files/input_file.hpp"

namespace sudokusnap {

// One picture, or one page of a document, as a viewer shows it: orientation applied, transparency flattened.
class Picture {
 public:
  virtual ~Picture() = default;

  // In pixels, at full scale.
  [[nodiscard]] virtual cv::Size size() const = 0;

  // 8-bit BGR with a longer side of at least `long_side` pixels, or full scale if that is smaller. It may
  // be larger than asked for: a format that cannot decode at a reduced scale decodes once and keeps the
  // result. Later calls may give the same pixels, so draw on them only when done with the picture.
  virtual cv::Mat pixels(int long_side) = 0;
  // Says that the full scale will be wanted, so that another thread may decode it in the meantime.
  virtual void start_decoding_in_full() {}
};

// A picture file or a PDF. Its pages may be opened from several threads at once.
class Document {
 public:
  using OpenPage = std::function<std::unique_ptr<Picture>(int number)>;

  explicit Document(OpenPage open_page, int page_count = 1, bool is_pdf = false)
      : open_page_(std::move(open_page)), page_count_(page_count), is_pdf_(is_pdf) {}

  [[nodiscard]] int page_count() const { return page_count_; }
  [[nodiscard]] bool is_pdf() const { return is_pdf_; }
  // `number` counts from 1. The picture may outlive the document.
  [[nodiscard]] std::unique_ptr<Picture> page(int number) const;

 private:
  OpenPage open_page_;
  int page_count_;
  bool is_pdf_;
};

// Whether a file's first bytes are those of a picture or a PDF, or of a kind that open_document() refuses
// by name, such as a video.
bool looks_like_document(std::string_view head);

// Whether the name ends as a picture or a PDF does, in any letter case.
bool has_document_ending(const std::filesystem::path& path);

std::unique_ptr<Document> open_document(InputFile& file);

// Pixels that are already in memory, as 8-bit BGR.
std::unique_ptr<Picture> picture_of(cv::Mat bgr);
std::unique_ptr<Document> document_of(cv::Mat bgr);

enum class Encoding { jpeg, png, webp };

// 8-bit grey or BGR pixels as a file's bytes, whose only metadata is the program's name.
std::string encode(const cv::Mat& pixels, Encoding encoding);

}  // namespace sudokusnap
