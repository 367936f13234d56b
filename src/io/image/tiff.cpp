// The pages of a TIFF. libvips decodes them, but does not tell a thumbnail from a page or a cut list from a
// whole one, and from version 8.16 it fills in missing pixels.
#include <vector>

#include "image/formats.hpp"
#include "image/tiff_tags.hpp"

namespace sudokusnap::image {
namespace {

constexpr VipsFormat kTiff{"TIFF", "tiffload_buffer"};
constexpr unsigned kSubfileType = 254;
constexpr unsigned kStripOffsets = 273;
constexpr unsigned kStripByteCounts = 279;
constexpr unsigned kTileOffsets = 324;
constexpr unsigned kTileByteCounts = 325;

struct TiffPage {
  int index;  // Among all the directories.
  std::uint64_t directory;
};

cv::Mat decode_page(std::string_view bytes, const TiffPage& page) {
  const TiffTags tags(bytes);
  if (!tags.next_directory(page.directory)) throw damaged("TIFF", "this page and any after it are lost");
  for (const auto& [offsets_tag, sizes_tag] :
       {std::pair(kStripOffsets, kStripByteCounts), {kTileOffsets, kTileByteCounts}}) {
    const std::vector<std::uint64_t> offsets = tags.values(page.directory, offsets_tag);
    const std::vector<std::uint64_t> sizes = tags.values(page.directory, sizes_tag);
    for (std::size_t piece = 0; piece < std::min(offsets.size(), sizes.size()); ++piece) {
      if (offsets[piece] + sizes[piece] > bytes.size()) throw damaged("TIFF", kCutShort);
    }
  }
  return decode_with_vips(kTiff, bytes, page.index);
}

}  // namespace

Document open_tiff(const Bytes& bytes) {
  const TiffTags tags(*bytes);
  std::vector<TiffPage> pages;
  std::uint64_t directory = tags.first_directory();
  for (int index = 0; directory != 0; ++index) {
    const bool is_thumbnail = tags.value(directory, kSubfileType) % 2 == 1;
    if (!is_thumbnail) pages.push_back({index, directory});
    check_page_count(std::max<std::int64_t>(index / 2, std::ssize(pages)));
    directory = tags.next_directory(directory).value_or(0);
  }
  if (pages.empty()) pages.push_back({0, tags.first_directory()});
  return Document([bytes, pages](int number) { return picture_of(decode_page(*bytes, pages[number - 1])); },
                  static_cast<int>(pages.size()));
}

}  // namespace sudokusnap::image
