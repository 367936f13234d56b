#include "text/decoder.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <span>

namespace sudokusnap {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} * 1024;
// Of 100. ICU gives this much to every encoding that it cannot rule out.
constexpr int kNoEvidence = 10;

bool is_ascii(std::string_view bytes) {
  // Without an early exit, this vectorises.
  signed char lowest = 1;
  for (const char byte : bytes) lowest = std::min(lowest, static_cast<signed char>(byte));
  return lowest > 0;
}

// ICU tells code pages apart by the letters of prose, which puzzles lack, so only one of them is on offer.
std::string detect_encoding(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(ucsdet_open(&error),
                                                                                ucsdet_close);
  ucsdet_setText(detector.get(), bytes.data(), static_cast<int>(bytes.size()), &error);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &error);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &error);
    if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &error) > kNoEvidence) return name;
  }
  return "windows-1252";
}

// The converter keeps a character whose end has yet to come.
void append_as_utf8(std::string& text, std::string_view bytes, UConverter* converter, bool is_last) {
  std::u16string units(bytes.size() + 4, 0);  // No byte grows to more than one, and a few may have been kept.
  char16_t* target = units.data();
  const char* source = bytes.data();
  UErrorCode error = U_ZERO_ERROR;
  ucnv_toUnicode(converter, &target, target + units.size(), &source, source + bytes.size(), nullptr,
                 is_last ? 1 : 0, &error);
  icu::UnicodeString(units.data(), static_cast<int>(target - units.data())).toUTF8String(text);
}

}  // namespace

bool Decoder::read(std::string& text) {
  std::array<char, kBlockBytes> block;
  const std::string_view arrived(block.data(), source_(block.data(), block.size()));
  // The detector needs some text to go by, and no reader can use less than a line.
  const bool waits = encoding_.empty() && !arrived.empty() && unread_.size() + arrived.size() < kBlockBytes &&
                     arrived.find_first_of("\r\n") == std::string_view::npos;
  unread_ += arrived;
  if (waits) return true;
  if (encoding_.empty() && !is_ascii(unread_)) {
    encoding_ = detect_encoding(unread_);
    UErrorCode error = U_ZERO_ERROR;
    // UTF-8 stays as it is, so that a list of files keeps a name that is not valid in it.
    if (encoding_ != "UTF-8") converter_ = {ucnv_open(encoding_.c_str(), &error), ucnv_close};
  }
  if (converter_) {
    append_as_utf8(text, unread_, converter_.get(), arrived.empty());
  } else {
    text += unread_;
  }
  unread_.clear();
  return !arrived.empty();
}

std::string Decoder::as_stored(std::string_view text) const {
  if (!converter_ || encoding_.starts_with("UTF-")) return std::string(text);
  std::string bytes(text.size(), '\0');
  UErrorCode error = U_ZERO_ERROR;
  const auto size = static_cast<int>(text.size());
  bytes.resize(ucnv_convert(encoding_.c_str(), "UTF-8", bytes.data(), size, text.data(), size, &error));
  return bytes;
}

}  // namespace sudokusnap
