find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

sudokusnap_library(image
  SOURCES bmp.cpp failures.cpp gif.cpp heic.cpp image.cpp jpeg.cpp jpeg_codes.cpp jpeg_reduced.cpp
          orientation.cpp pdf.cpp png.cpp pnm.cpp process.cpp tiff.cpp transparency.cpp webp.cpp
  PUBLIC sudokusnap_board opencv::core
  PRIVATE opencv::imgproc JPEG::JPEG PNG::PNG Threads::Threads)

sudokusnap_load_at_run_time(sudokusnap_image gif gif_lib.h)
sudokusnap_load_at_run_time(sudokusnap_image heif libheif/heif.h)
sudokusnap_load_at_run_time(sudokusnap_image tiff tiffio.h)
sudokusnap_load_at_run_time(sudokusnap_image webp webp/decode.h)
sudokusnap_load_at_run_time(sudokusnap_image webpdemux webp/demux.h)
