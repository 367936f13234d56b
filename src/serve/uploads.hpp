// Files that were sent to the program. They stay in memory, where the oldest make way.
#pragma once

#include <deque>
#include <mutex>

#include "serve/view.hpp"

namespace sudokusnap {

// For any thread. Files are read one at a time, and too many puzzles in one throw Refusal.
class Uploads {
 public:
  explicit Uploads(const Options& options) : reader_(Options(options).revisable(true)) {}

  // Keeps nothing.
  std::vector<Result> read(const std::string& bytes, bool every_grid = false);
  // Returns the id of its first puzzle. A file that has none to show throws Refusal.
  std::string add(const std::string& name, const std::string& bytes, bool every_grid);

  [[nodiscard]] std::optional<std::pair<std::string, Result>> find(
      const std::string& id) const;  // With its name.
  [[nodiscard]] std::vector<Listing> list() const;

 private:
  struct File {
    std::size_t bytes;
    std::vector<std::pair<Listing, Result>> puzzles;
  };

  std::mutex reading_;
  Reader reader_;
  mutable std::mutex mutex_;
  std::deque<File> files_;  // The newest first.
};

}  // namespace sudokusnap
