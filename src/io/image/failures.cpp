// The limits, and the errors that every format shares.
#include "image/formats.hpp"

namespace sudokusnap::image {

cv::Size checked_size(std::string_view format, std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) throw damaged(format, "its header gives it no pixels");
  if (width > kMaxPixels / height) {
    throw Failure("too_large", "The picture is " + std::to_string(width) + " by " + std::to_string(height) +
                                   " pixels, over the limit of " + std::to_string(kMaxPixels / 1'000'000) +
                                   " megapixels. Reduce or crop it.");
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void check_page_count(std::int64_t pages) {
  if (pages > kMaxPages) {
    throw Failure("too_large", "The file has more than " + std::to_string(kMaxPages) +
                                   " pages, which is the limit. Split it into smaller files.");
  }
}

Failure damaged(std::string_view format, std::string_view detail) {
  // A decoder's message can quote the file, so only printable ASCII is passed on.
  std::string cause(detail.substr(0, detail.find_last_not_of(". \n") + 1));
  for (char& c : cause) {
    if (c < ' ' || c > '~') c = '?';
  }
  return {"corrupt",
          "The " + std::string(format) + " file is damaged: " + cause + ". Copy or export it again."};
}

Failure unwritable(std::string_view format, std::string_view detail) {
  return {"write_failed", "The picture cannot be saved as " + std::string(format) + ": " +
                              std::string(detail) + ". Choose another format."};
}

Failure out_of_memory() {
  return {"too_large", "There is not enough memory for this picture. Reduce or crop it."};
}

}  // namespace sudokusnap::image
