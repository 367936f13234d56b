// Text in any encoding as UTF-8, through ICU.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "files/input_file.hpp"

namespace sudokusnap {

class Decoder {
 public:
  explicit Decoder(ByteSource source);
  ~Decoder();

  // Appends the next piece of the text, which may be empty. False at its end.
  bool read(std::string& text);

  // Decoded text back in the source's own bytes.
  [[nodiscard]] std::string as_stored(std::string_view text) const;

 private:
  class Converter;

  ByteSource source_;
  std::string unread_;
  std::unique_ptr<Converter> converter_;  // None while all has been ASCII, which needs no converting.
};

}  // namespace sudokusnap
