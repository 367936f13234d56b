// ICU, loaded when the first text beyond ASCII turns up.
#pragma once

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include <algorithm>

#include "base/shared_library.hpp"

namespace sudokusnap {

struct Icu {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_ICUI18N, "Texts beyond ASCII", "save the text as ASCII"};
  SUDOKUSNAP_IMPORT(library, ucsdet_open);
  SUDOKUSNAP_IMPORT(library, ucsdet_close);
  SUDOKUSNAP_IMPORT(library, ucsdet_setText);
  SUDOKUSNAP_IMPORT(library, ucsdet_detectAll);
  SUDOKUSNAP_IMPORT(library, ucsdet_getName);
  SUDOKUSNAP_IMPORT(library, ucsdet_getConfidence);
  SUDOKUSNAP_IMPORT(library, ucnv_open);
  SUDOKUSNAP_IMPORT(library, ucnv_close);
  SUDOKUSNAP_IMPORT(library, ucnv_convert);
  SUDOKUSNAP_IMPORT(library, ucnv_convertEx);
  SUDOKUSNAP_IMPORT(library, u_strFromUTF8);
  SUDOKUSNAP_IMPORT(library, u_strToUTF8);
  SUDOKUSNAP_IMPORT(library, unorm2_getNFCInstance);
  SUDOKUSNAP_IMPORT(library, unorm2_getNFDInstance);
  SUDOKUSNAP_IMPORT(library, unorm2_normalize);
};

inline const Icu& icu() {
  static const Icu loaded;
  return loaded;
}

inline bool is_ascii(std::string_view bytes) {
  // Without an early exit, this vectorises.
  signed char lowest = 1;
  for (const char byte : bytes) lowest = std::min(lowest, static_cast<signed char>(byte));
  return lowest > 0;
}

}  // namespace sudokusnap
