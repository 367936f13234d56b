// The picture parsers that this project wrote: signatures, EXIF, BMP and PNM.
#include <cstdint>
#include <cstdlib>

#include "image/formats.hpp"
#include "image/orientation.hpp"

namespace {

// A few bytes of run-length BMP may rightly ask for 256 megapixels, which would stall the search. OpenCV
// allocates through this, so larger pictures take the path of a machine that is short of memory.
class SmallAllocator : public cv::MatAllocator {
 public:
  cv::UMatData* allocate(int dims, const int* sizes, int type, void* data, std::size_t* step,
                         cv::AccessFlag flags, cv::UMatUsageFlags usage) const override {
    constexpr std::int64_t kMaxPixels = 1 << 16;
    if (std::int64_t{sizes[0]} * sizes[1] > kMaxPixels) throw std::bad_alloc();
    return cv::Mat::getStdAllocator()->allocate(dims, sizes, type, data, step, flags, usage);
  }
  // The standard allocator owns what it made, so these are never asked.
  bool allocate(cv::UMatData*, cv::AccessFlag, cv::UMatUsageFlags) const override { return false; }
  void deallocate(cv::UMatData*) const override {}
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sudokusnap;
  static SmallAllocator allocator;
  cv::Mat::setDefaultAllocator(&allocator);

  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  image::Orientation::from_exif(bytes);
  if (!looks_like_document(bytes)) return 0;
  const bool bmp = image::looks_like_bmp(bytes);
  if (!bmp && !image::looks_like_pnm(bytes)) return 0;
  try {
    const cv::Mat pixels =
        image::within_memory([&] { return bmp ? image::decode_bmp(bytes) : image::decode_pnm(bytes); });
    if (pixels.empty() || pixels.type() != CV_8UC3) std::abort();
  } catch (const Failure&) {
    // Refusing is right for most of these inputs.
  }
  return 0;
}
