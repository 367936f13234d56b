// libjpeg's headers, which need <cstdio> before them and each other in this order.
#pragma once

#include <cstdio>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on
