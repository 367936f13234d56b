find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(LIBTIFF REQUIRED libtiff-4>=4.5)
pkg_check_modules(PIXBUF REQUIRED gdk-pixbuf-2.0)

sudokusnap_library(image
  SOURCES bmp.cpp failures.cpp gif.cpp heic.cpp image.cpp jpeg.cpp orientation.cpp other_formats.cpp pdf.cpp png.cpp pnm.cpp
          process.cpp tiff.cpp transparency.cpp webp.cpp
  PUBLIC files opencv::core
  PRIVATE opencv::imgproc JPEG::JPEG PNG::PNG Threads::Threads)
target_include_directories(sudokusnap_image SYSTEM PRIVATE ${PIXBUF_INCLUDE_DIRS})

sudokusnap_load_at_run_time(image gdk_pixbuf-2.0 gdk-pixbuf-2.0/gdk-pixbuf/gdk-pixbuf.h)
sudokusnap_load_at_run_time(image gif gif_lib.h)
sudokusnap_load_at_run_time(image heif libheif/heif.h)
sudokusnap_load_at_run_time(image netpbm netpbm/pam.h)
sudokusnap_load_at_run_time(image tiff tiffio.h)
sudokusnap_load_at_run_time(image webp webp/decode.h)
sudokusnap_load_at_run_time(image webpdemux webp/demux.h)
