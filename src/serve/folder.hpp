// The pictures under review, each with its row of a labels.csv.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

#include "check/cases.hpp"
#include "serve/view.hpp"

namespace sudokusnap {

// For any thread. A reading holds its picture's bytes, so only the last few are kept.
class Folder {
 public:
  // Finds the pictures of each PATH. Throws Failure for one that has none.
  Folder(const BatchOptions& options, Console& console);

  // Each puzzle joins the list as it is read.
  void read_all();
  [[nodiscard]] std::int64_t unread() const { return unread_; }
  [[nodiscard]] std::vector<Listing> list() const;  // Those that most need a look come first.

  // These throw Refusal for an id that is not known.
  Result reading_of(const std::string& id);
  // Adds its name, the edits that its label stands for, and the version of its table as it is now.
  void describe(const std::string& id, JsonObject& json);
  // Writes its row, unless the table has changed since that version. Returns a sentence for the user.
  std::string save(const std::string& id, const Result& confirmed, const std::string& version);

 private:
  struct Picture {
    std::string name;
    std::filesystem::path table;
    std::vector<Case> cases;
  };
  struct Puzzle {
    Listing listing;
    const Picture* picture;
    Case found;    // Without a label, if it has none.
    Label choice;  // Which grid it is: the label, or else only a page and an index.
  };

  void add_puzzles(const Picture& picture, std::vector<std::pair<const Case*, Result>>& results);
  Puzzle puzzle_at(const std::string& id) const;
  void relabel(const std::string& id, const Label& label, const std::string& state);

  const BatchOptions& options_;
  Console& console_;
  std::vector<Picture> pictures_;
  std::atomic<std::int64_t> unread_ = 0;
  mutable std::mutex mutex_;
  std::map<std::string, Puzzle> puzzles_;
  std::mutex reading_;
  Reader reader_;
  std::deque<std::pair<std::string, Result>> recent_;
  std::mutex saving_;
};

}  // namespace sudokusnap
