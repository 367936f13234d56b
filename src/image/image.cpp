// Tells the formats apart and hands each file to its reader.
#include "image/image.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "image/descriptor.hpp"
#include "image/formats.hpp"

namespace sudokusnap {
namespace {

using namespace std::string_view_literals;
using image::Bytes;

// A PDF's signature may stand anywhere in this many leading bytes; every other comes sooner.
constexpr std::size_t kHeadBytes = 1024;

class DecodedPicture : public Picture {
 public:
  explicit DecodedPicture(cv::Mat bgr) : bgr_(std::move(bgr)) {}

  [[nodiscard]] cv::Size size() const override { return bgr_.size(); }
  cv::Mat pixels(int /*long_side*/) override { return bgr_; }

 private:
  cv::Mat bgr_;
};

using OpenPicture = std::unique_ptr<Picture> (*)(const Bytes&);
using OpenDocument = std::unique_ptr<Document> (*)(const Bytes&);

template <OpenPicture open>
class SinglePage : public Document {
 public:
  explicit SinglePage(Bytes bytes) : bytes_(std::move(bytes)) {}

  [[nodiscard]] int page_count() const override { return 1; }
  [[nodiscard]] bool is_pdf() const override { return false; }
  [[nodiscard]] std::unique_ptr<Picture> page(int number) const override {
    image::check_page_number(number, 1);
    return image::within_memory([&] { return open(bytes_); });
  }

 private:
  Bytes bytes_;
};

template <OpenPicture open>
std::unique_ptr<Document> single_page(const Bytes& bytes) {
  return std::make_unique<SinglePage<open>>(bytes);
}

template <cv::Mat (*decode)(std::string_view)>
std::unique_ptr<Picture> decoded(const Bytes& bytes) {
  return picture_of(decode(*bytes));
}

bool has_at(std::string_view head, std::size_t offset, std::initializer_list<std::string_view> signatures) {
  const std::string_view rest = head.substr(std::min(offset, head.size()));
  return std::ranges::any_of(signatures, [&](std::string_view one) { return rest.starts_with(one); });
}

// Null when the bytes are of no known format.
OpenDocument reader_for(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, kHeadBytes);
  if (head.starts_with("\xFF\xD8\xFF")) return single_page<image::open_jpeg>;
  if (head.starts_with("\x89PNG")) return single_page<decoded<image::decode_png>>;
  if (head.starts_with("RIFF") && has_at(head, 8, {"WEBP"})) return single_page<decoded<image::decode_webp>>;
  if (has_at(head, 0, {"GIF87a", "GIF89a"})) return single_page<decoded<image::decode_gif>>;
  if (has_at(head, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return image::open_tiff;
  if (has_at(head, 4, {"ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"})) {
    return single_page<decoded<image::decode_heic>>;
  }
  if (image::looks_like_bmp(head)) return single_page<decoded<image::decode_bmp>>;
  if (image::looks_like_pnm(head)) return single_page<decoded<image::decode_pnm>>;
  if (head.find("%PDF-") != std::string_view::npos) return image::open_pdf;
  return nullptr;
}

void check_file_size(std::uint64_t bytes) {
  if (bytes > image::kMaxFileBytes) {
    throw Failure("too_large", "The file is over the limit of " + std::to_string(image::kMaxFileBytes >> 20) +
                                   " MiB. Reduce or split it.");
  }
}

Failure read_failure(int error) {
  if (error == ENOENT || error == ENOTDIR) return {"not_found", "There is no such file. Check its name."};
  return {"unreadable", "The file cannot be read: " + std::generic_category().message(error) + "."};
}

// Stops early in a file of no known format, which may be huge or endless.
std::string read_document(const std::filesystem::path& path) {
  const image::Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (file.number() < 0 || ::fstat(file.number(), &status) != 0) throw read_failure(errno);
  check_file_size(status.st_size);

  std::string bytes(kHeadBytes, '\0');
  std::size_t filled = 0;
  while (true) {
    const ssize_t count = ::read(file.number(), bytes.data() + filled, bytes.size() - filled);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw read_failure(errno);
    filled += count;
    if (count == 0 || (filled == kHeadBytes && reader_for(bytes) == nullptr)) break;
    if (filled < bytes.size()) continue;
    check_file_size(filled);
    // A pipe has no size to go by. One byte more than is needed lets the next read find the end.
    const auto size = static_cast<std::size_t>(status.st_size);
    bytes.resize((size >= filled ? size : std::min(2 * filled, image::kMaxFileBytes)) + 1);
  }
  bytes.resize(filled);
  return bytes;
}

}  // namespace

bool looks_like_document(std::string_view head) {
  return reader_for(head) != nullptr;
}

bool has_document_ending(const std::filesystem::path& path) {
  constexpr std::array kEndings{".jpg"sv, ".jpeg"sv, ".jpe"sv,  ".jfif"sv, ".png"sv, ".webp"sv,
                                ".tif"sv, ".tiff"sv, ".bmp"sv,  ".gif"sv,  ".pnm"sv, ".pbm"sv,
                                ".pgm"sv, ".ppm"sv,  ".heic"sv, ".heif"sv, ".pdf"sv};
  std::string ending = path.extension().string();
  for (char& c : ending) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return std::ranges::find(kEndings, ending) != kEndings.end();
}

std::unique_ptr<Document> open_document(const std::filesystem::path& path) {
  return open_document_bytes(image::within_memory([&] { return read_document(path); }));
}

std::unique_ptr<Document> open_document_bytes(std::string bytes) {
  if (bytes.empty()) throw Failure("corrupt", "The file is empty. Copy or export it again.");
  check_file_size(bytes.size());
  const OpenDocument open = reader_for(bytes);
  if (open == nullptr) {
    throw Failure("unsupported",
                  "This is not a JPEG, PNG, WebP, TIFF, BMP, GIF, PNM, HEIC or PDF file. Convert it to one.");
  }
  return open(std::make_shared<const std::string>(std::move(bytes)));
}

std::unique_ptr<Picture> picture_of(cv::Mat bgr) {
  return std::make_unique<DecodedPicture>(std::move(bgr));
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
