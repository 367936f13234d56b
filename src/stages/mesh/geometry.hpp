// OpenCV's image processing, with the contours and perspective that version 5 moved to a module of their own.
#pragma once

#include <opencv2/imgproc.hpp>

#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif
