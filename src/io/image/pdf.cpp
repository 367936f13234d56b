// PDF through Poppler's programs. Running them keeps their licence and their crashes out of this process.
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <system_error>

#include "files/descriptor.hpp"
#include "files/output_file.hpp"
#include "image/formats.hpp"
#include "image/process.hpp"

namespace sudokusnap::image {
namespace {

// In pixels: about 200 dpi on A4, where each of six puzzles on a page gets cells of some 70 pixels.
constexpr int kPageLongSide = 2400;
// A page takes well under a second and gives three bytes a pixel, so these only stop a runaway.
constexpr ProcessLimits kLimits{.time = std::chrono::seconds(60),
                                .output_bytes = std::size_t{4} * kPageLongSide * kPageLongSide};

Failure system_failure(const std::error_code& error) {
  return {"unreadable", "The PDF cannot be handed to Poppler: " + error.message() + "."};
}

// Poppler needs a file in which it can seek. One in memory serves standard input too, has no name that could
// be taken for an option, and leaves nothing behind.
Descriptor file_in_memory(std::string_view bytes) {
  Descriptor file(::memfd_create("pdf", MFD_CLOEXEC));
  const int error = file.number() < 0 ? errno : write_all(file.number(), bytes);
  if (error != 0) throw system_failure({error, std::generic_category()});
  return file;
}

// Poppler draws what it can of a damaged page, and reports success. It also complains about many pages that
// it draws in full, as when it rebuilds their index, so only the complaints that mean a loss count.
void check_nothing_is_lost(std::string_view complaints) {
  constexpr std::array kLosses{// The page itself, or a picture on it.
                               "Kid object", "Weird page contents", "XObject '", "Bad image parameters",
                               // Compressed data.
                               "flate stream", "LZW stream", "CCITTFax", "JBIG2", "JPX Stream.",
                               "start of jpeg", "JPEG data: premature", "JPEG data: bad", "end of JPEG",
                               // Lines and text.
                               "' operator", "Unknown operator", "Leftover args", "No font in",
                               "font file is not"};
  if (complaints.find("Missing language pack") != std::string_view::npos) {
    throw Failure("missing_dependency", "The text on this page cannot be drawn. Install poppler-data.");
  }
  for (const char* loss : kLosses) {
    if (complaints.find(loss) != std::string_view::npos) throw damaged("PDF", "a part of this page is lost");
  }
}

ProcessResult run_poppler(const Descriptor& file, std::vector<std::string> arguments) {
  arguments.emplace_back("/dev/stdin");
  ProcessResult result;
  try {
    result = run_process(std::move(arguments), file.number(), kLimits);
  } catch (const std::system_error& error) {
    throw system_failure(error.code());
  }
  if (result.end == ProcessResult::End::succeeded) return result;
  if (result.end == ProcessResult::End::not_installed) {
    throw Failure("missing_dependency",
                  "Reading a PDF needs pdftoppm and pdfinfo on the PATH. Install poppler-utils.");
  }
  if (result.end == ProcessResult::End::over_limit) {
    throw Failure("too_large", "The PDF is too heavy to draw. Export the page as a picture.");
  }
  if (result.errors.find("Incorrect password") != std::string::npos) {
    throw Failure("encrypted",
                  "The PDF is encrypted. Open it with its password and save a copy without one.");
  }
  if (result.errors.find("Couldn't open file") != std::string::npos) {
    throw Failure("unreadable", "Poppler cannot open /dev/stdin. In a chroot, mount /dev and /proc.");
  }
  throw damaged("PDF", "it is cut short or its pages cannot be found");
}

int count_pages(const Descriptor& file) {
  const std::string report = '\n' + run_poppler(file, {"pdfinfo"}).output;
  // The title comes earlier in the report, and may hold anything.
  const std::size_t line = report.rfind("\nPages:");
  const std::size_t digits = report.find_first_of("0123456789", line);
  std::int64_t pages = 0;
  if (digits != std::string::npos) std::from_chars(&report[digits], report.data() + report.size(), pages);
  if (pages == 0) throw damaged("PDF", "it has no pages");
  check_page_count(pages);
  return static_cast<int>(pages);
}

cv::Mat draw_page(const Descriptor& file, int number) {
  const std::string page = std::to_string(number);
  const auto [end, ppm, complaints] = run_poppler(
      file, {"pdftoppm", "-f", page, "-l", page, "-cropbox", "-scale-to", std::to_string(kPageLongSide)});
  check_nothing_is_lost(complaints);
  cv::Mat pixels = looks_like_pnm(ppm) ? decode_pnm(ppm) : cv::Mat();
  // pdftoppm can report success and give nothing, or a single pixel.
  if (std::max(pixels.cols, pixels.rows) < kPageLongSide / 2)
    throw damaged("PDF", "the page cannot be drawn");
  return pixels;
}

}  // namespace

Document open_pdf(const Bytes& bytes) {
  const auto file = std::make_shared<const Descriptor>(file_in_memory(*bytes));
  return Document([file](int number) { return picture_of(draw_page(*file, number)); }, count_pages(*file),
                  /*is_pdf=*/true);
}

}  // namespace sudokusnap::image
