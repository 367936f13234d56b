// Text in any encoding as UTF-8, through ICU.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "files/input_file.hpp"

struct UConverter;

namespace sudokusnap {

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  // Appends the next piece of the text, which may be empty. False at its end.
  bool read(std::string& text);

  // Decoded text back in the source's own bytes.
  [[nodiscard]] std::string as_stored(std::string_view text) const;

 private:
  ByteSource source_;
  std::string unread_;
  std::string encoding_;  // Empty while all has been ASCII, which needs no converting.
  std::unique_ptr<UConverter, void (*)(UConverter*)> converter_{nullptr, nullptr};
};

}  // namespace sudokusnap
