// Tells the formats apart and hands each file to its reader.
#include "image/image.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "image/formats.hpp"

namespace sudokusnap {
namespace {

using namespace std::string_view_literals;
using image::Bytes;

class DecodedPicture : public Picture {
 public:
  explicit DecodedPicture(cv::Mat bgr) : bgr_(std::move(bgr)) {}

  [[nodiscard]] cv::Size size() const override { return bgr_.size(); }
  cv::Mat pixels(int /*long_side*/) override { return bgr_; }

 private:
  cv::Mat bgr_;
};

using OpenDocument = Document (*)(const Bytes&);

template <cv::Mat (*decode)(std::string_view)>
Document decoded(const Bytes& bytes) {
  return Document([bytes](int) { return picture_of(decode(*bytes)); });
}

constexpr image::VipsFormat kWebp{"WebP", "webpload_buffer"};
constexpr image::VipsFormat kGif{"GIF", "gifload_buffer"};

template <const image::VipsFormat& format>
Document through_vips(const Bytes& bytes) {
  return Document([bytes](int) { return picture_of(image::decode_with_vips(format, *bytes)); });
}

bool has_at(std::string_view head, std::size_t offset, std::initializer_list<std::string_view> signatures) {
  const std::string_view rest = head.substr(std::min(offset, head.size()));
  return std::ranges::any_of(signatures, [&](std::string_view one) { return rest.starts_with(one); });
}

// Null when the bytes are of no known format.
OpenDocument reader_for(std::string_view head) {
  if (head.starts_with("\xFF\xD8\xFF")) return image::open_jpeg;
  if (head.starts_with("\x89PNG")) return decoded<image::decode_png>;
  if (head.starts_with("RIFF") && has_at(head, 8, {"WEBP"})) return through_vips<kWebp>;
  if (has_at(head, 0, {"GIF87a", "GIF89a"})) return through_vips<kGif>;
  if (has_at(head, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return image::open_tiff;
  if (has_at(head, 4, {"ftyphei", "ftyphev", "ftypmif1", "ftypmsf1", "ftypavif", "ftypavis"})) {
    return decoded<image::decode_heif>;
  }
  if (image::looks_like_bmp(head)) return decoded<image::decode_bmp>;
  if (image::looks_like_pnm(head)) return decoded<image::decode_pnm>;
  if (head.find("%PDF-") != std::string_view::npos) return image::open_pdf;
  return nullptr;
}

}  // namespace

std::unique_ptr<Picture> Document::page(int number) const {
  if (number < 1 || number > page_count_) {
    throw Failure("no_such_page", "There is no page " + std::to_string(number) + ". The last is page " +
                                      std::to_string(page_count_) + ".");
  }
  return image::within_memory([&] { return open_page_(number); });
}

bool looks_like_document(std::string_view head) {
  return reader_for(head) != nullptr || image::remedy_for_other_format(head) != nullptr;
}

bool has_document_ending(const std::filesystem::path& path) {
  constexpr std::array kEndings{".jpg"sv, ".jpeg"sv, ".jpe"sv,  ".jfif"sv, ".png"sv,  ".webp"sv,
                                ".tif"sv, ".tiff"sv, ".bmp"sv,  ".gif"sv,  ".pnm"sv,  ".pbm"sv,
                                ".pgm"sv, ".ppm"sv,  ".heic"sv, ".heif"sv, ".avif"sv, ".pdf"sv};
  return std::ranges::find(kEndings, lower_case(path.extension().string())) != kEndings.end();
}

std::unique_ptr<Document> open_document(InputFile& file) {
  if (file.head().empty()) throw Failure("corrupt", "The file is empty. Copy or export it again.");
  if (const char* remedy = image::remedy_for_other_format(file.head())) {
    const bool is_video = std::string_view(remedy) == image::kVideo;
    throw Failure("unsupported", remedy, is_video ? std::vector<Remedy>{{"frames"}} : std::vector<Remedy>());
  }
  const OpenDocument open = reader_for(file.head());
  if (open == nullptr) {
    throw Failure(
        "unsupported",
        "This is not a JPEG, PNG, WebP, TIFF, BMP, GIF, PNM, HEIC, AVIF or PDF file. Convert it to one.");
  }
  const auto bytes =
      std::make_shared<const std::string>(image::within_memory([&] { return file.read_all(); }));
  return std::make_unique<Document>(open(bytes));
}

std::unique_ptr<Picture> picture_of(cv::Mat bgr) {
  return std::make_unique<DecodedPicture>(std::move(bgr));
}

std::unique_ptr<Document> document_of(cv::Mat bgr) {
  return std::make_unique<Document>([bgr = std::move(bgr)](int) { return picture_of(bgr.clone()); });
}

std::string encode(const cv::Mat& pixels, Encoding encoding) {
  if (pixels.empty() || (pixels.type() != CV_8UC1 && pixels.type() != CV_8UC3)) {
    throw std::invalid_argument("encode takes 8-bit grey or BGR pixels");
  }
  return image::within_memory([&] {
    if (encoding == Encoding::jpeg) return image::encode_jpeg(pixels);
    return encoding == Encoding::png ? image::encode_png(pixels) : image::encode_webp(pixels);
  });
}

}  // namespace sudokusnap
