// Leptonica, loaded on first use, and its pictures to and from OpenCV's.
#pragma once

#include <leptonica/allheaders.h>

#include <memory>
#include <opencv2/core/mat.hpp>

#include "base/shared_library.hpp"

namespace sudokusnap {

struct Leptonica {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_LEPTONICA, "Tesseract's readings", "use --ocr cnn"};
  SUDOKUSNAP_IMPORT(library, pixCreate);
  SUDOKUSNAP_IMPORT(library, pixDestroy);
  SUDOKUSNAP_IMPORT(library, pixGetData);
  SUDOKUSNAP_IMPORT(library, pixGetWpl);
  SUDOKUSNAP_IMPORT(library, pixEndianByteSwap);
  SUDOKUSNAP_IMPORT(library, pixGammaTRC);
  SUDOKUSNAP_IMPORT(library, pixCloseGray);
  SUDOKUSNAP_IMPORT(library, pixMinOrMax);
  SUDOKUSNAP_IMPORT(library, pixSubtractGray);
  SUDOKUSNAP_IMPORT(library, pixThresholdToBinary);
  SUDOKUSNAP_IMPORT(library, pixOpenBrick);
  SUDOKUSNAP_IMPORT(library, pixDilateBrick);
  SUDOKUSNAP_IMPORT(library, pixSubtract);
  SUDOKUSNAP_IMPORT(library, pixInvert);
  SUDOKUSNAP_IMPORT(library, pixSetOrClearBorder);
  SUDOKUSNAP_IMPORT(library, pixSetMasked);
  SUDOKUSNAP_IMPORT(library, pixRasterop);
  SUDOKUSNAP_IMPORT(library, pixCountPixels);
  SUDOKUSNAP_IMPORT(library, pixConnComp);
  SUDOKUSNAP_IMPORT(library, pixaGetCount);
  SUDOKUSNAP_IMPORT(library, pixaGetPix);
  SUDOKUSNAP_IMPORT(library, pixaGetBoxGeometry);
  SUDOKUSNAP_IMPORT(library, pixaDestroy);
  SUDOKUSNAP_IMPORT(library, boxaDestroy);
};

inline const Leptonica& lept() {
  static const Leptonica loaded;
  return loaded;
}

struct Destroy {
  void operator()(PIX* pix) const { lept().pixDestroy(&pix); }
  void operator()(PIXA* pixa) const { lept().pixaDestroy(&pixa); }
  void operator()(BOXA* boxa) const { lept().boxaDestroy(&boxa); }
};
template <typename Object>
using Owned = std::unique_ptr<Object, Destroy>;

// Leptonica keeps pixels in big-endian words, so this is a picture only between two swaps.
inline cv::Mat bytes_of(PIX* grey, cv::Size size) {
  return {size, CV_8U, lept().pixGetData(grey), sizeof(l_uint32) * lept().pixGetWpl(grey)};
}

inline Owned<PIX> to_pix(const cv::Mat& grey) {
  Owned<PIX> pix(lept().pixCreate(grey.cols, grey.rows, 8));
  grey.copyTo(bytes_of(pix.get(), grey.size()));
  lept().pixEndianByteSwap(pix.get());
  return pix;
}

inline cv::Mat to_mat(PIX* grey, cv::Size size) {
  lept().pixEndianByteSwap(grey);
  cv::Mat copy = bytes_of(grey, size).clone();
  lept().pixEndianByteSwap(grey);
  return copy;
}

}  // namespace sudokusnap
