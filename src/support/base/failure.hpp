// The two ways in which work is refused.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace sudokusnap {

// An input or output that cannot be used. `reason` is the record's stable word, such as "corrupt"; the
// message gives the cause and its remedy, and leaves naming the input to the caller.
class Failure : public std::runtime_error {
 public:
  Failure(std::string reason, const std::string& message)
      : std::runtime_error(message), reason_(std::move(reason)) {}

  [[nodiscard]] const std::string& reason() const { return reason_; }

 private:
  std::string reason_;
};

// Options that make no sense, alone or for these inputs. It ends the whole run.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

// Any exception as the failure of one input, so that a batch can go on.
Failure as_failure(const std::exception& error);

}  // namespace sudokusnap
