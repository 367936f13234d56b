// A short cut for the kind of JPEG that cameras write, at a quarter or an eighth of its size.
#pragma once

#include <opencv2/core/mat.hpp>

#include "image/libjpeg.hpp"
#include "image/orientation.hpp"

namespace sudokusnap::image {

// `header` is libjpeg's state after jpeg_read_header. The result is empty for any other kind of JPEG or
// reduction, and at the first flaw in the data: libjpeg is then the judge.
cv::Mat decode_reduced_jpeg(const jpeg_decompress_struct& header, int reduction,
                            const Orientation& orientation);

}  // namespace sudokusnap::image
