// A file or a pipe, opened once, whose content decides how it is read.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "board/text_lines.hpp"
#include "image/image.hpp"

namespace sudokusnap {

// Everything here throws Failure.
class InputFile {
 public:
  // "-" is standard input.
  explicit InputFile(const std::string& name);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  // Whether it can be read again by its name.
  [[nodiscard]] bool is_regular() const { return is_regular_; }

  // Whether it begins as a picture or a PDF does.
  bool is_document();
  std::unique_ptr<Document> document();

  // From the first byte, while this object lives. `before_waiting` is called when a pipe has run dry.
  ByteSource bytes(std::function<void()> before_waiting);
  // How much of a file bytes() has read, from 0 to 1.
  [[nodiscard]] double share_read() const;

 private:
  std::size_t read_some(char* buffer, std::size_t size);

  std::string name_;
  int descriptor_;
  bool is_regular_ = false;
  std::int64_t size_ = 0;
  std::int64_t bytes_read_ = 0;
  bool ended_ = false;  // A terminal can be read on past its end.
  std::string head_;
};

}  // namespace sudokusnap
