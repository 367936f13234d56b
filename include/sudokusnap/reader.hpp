// Everything that the program can read, for an app. Link with sudokusnap::sudokusnap.
//
//     sudokusnap::Reader reader;
//     for (const sudokusnap::Result& result : reader.read(sudokusnap::Input::file("photo.jpg"))) {
//       std::cout << result.status() << ' ' << result.solution() << '\n';
//     }
//
// The classes hide their data, so later releases can add to them. The small structs never change.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sudokusnap {
inline namespace v1 {

// Each setter does what the program's option of that name does, and takes the same words. One that is given
// something else throws std::invalid_argument.
class Options {
 public:
  Options();
  Options(const Options& other);
  Options& operator=(const Options& other);
  ~Options();

  Options& all(bool every_grid);
  Options& unfinished(bool every_unfinished_puzzle);
  Options& pages(std::string_view ranges);
  Options& index(std::int64_t from_one);
  Options& variant(std::string_view name);
  Options& side(int cells);
  Options& finder(std::string_view name);
  Options& ocr(std::string_view name);
  Options& solver(std::string_view name);
  Options& max_solutions(int count);
  Options& repair(bool wanted);
  Options& set(std::string_view correction);  // Such as "r3c5=7". May be called again.
  Options& timings(bool wanted);
  Options& ocr_model(const std::filesystem::path& file);
  Options& tesseract_model(const std::filesystem::path& file);
  Options& solver_model(const std::filesystem::path& file);

  struct State;

 private:
  friend class Reader;
  std::unique_ptr<State> state_;
};

// It keeps its own copy of what it is given.
class Input {
 public:
  enum class PixelFormat { grey, rgb, bgr, rgba, bgra };  // A byte for each letter. Alpha is ignored.

  // A picture, a PDF or a text of puzzles.
  static Input file(const std::filesystem::path& path);
  static Input bytes(std::string_view file_contents);
  static Input text(std::string_view puzzles);
  // `stride` is the bytes from one row to the next, or 0 if rows touch. Throws std::invalid_argument for
  // sizes that make no sense.
  static Input pixels(const std::uint8_t* data, int width, int height, PixelFormat format,
                      std::size_t stride = 0);

  struct State;

 private:
  friend class Reader;
  explicit Input(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  std::shared_ptr<const State> state_;
};

// One puzzle, or one input that gave none. Each accessor is the field of that name in the program's JSON
// record, and is empty where that is null. Cheap to copy, and usable from any thread.
class Result {
 public:
  struct Repair {
    std::string cell;
    int read;
    int used;
    bool is_sum;  // Of the cage that begins at the cell. The record's "kind" is then "sum".
  };
  struct Mistake {
    std::string cell;
    int entered;
    int correct;
  };
  struct Cage {
    int sum;
    std::vector<std::string> cells;
  };
  struct Candidate {
    std::string cell;
    int digit;
  };
  struct Step {
    std::string technique;
    std::string text;
    std::vector<Candidate> place;
    std::vector<Candidate> eliminate;
  };
  // Each part gives away more than the one before.
  struct Hint {
    std::string where;        // A sentence that names the row, column or box to look in.
    std::string how;          // One that names the technique and its cells.
    std::vector<Step> steps;  // As far as the next digit.
  };
  struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  // Row by row, with no gaps.
  };

  [[nodiscard]] std::string input() const;
  [[nodiscard]] std::optional<std::int64_t> page() const;
  [[nodiscard]] std::optional<std::int64_t> line() const;
  [[nodiscard]] std::optional<std::int64_t> index() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::string reason() const;
  [[nodiscard]] std::string message() const;

  [[nodiscard]] std::string variant() const;
  [[nodiscard]] std::optional<int> side() const;
  [[nodiscard]] std::vector<std::string> symbols() const;
  [[nodiscard]] std::string regions() const;
  [[nodiscard]] std::vector<Cage> cages() const;

  [[nodiscard]] std::string givens() const;
  [[nodiscard]] std::string entries() const;
  [[nodiscard]] std::string solution() const;
  [[nodiscard]] std::optional<int> solution_count() const;
  [[nodiscard]] bool count_capped() const;
  [[nodiscard]] std::vector<std::string> examples() const;
  [[nodiscard]] std::vector<Repair> repairs() const;
  [[nodiscard]] std::vector<Mistake> mistakes() const;
  [[nodiscard]] std::vector<std::string> conflicts() const;
  [[nodiscard]] std::vector<std::string> doubtful() const;
  [[nodiscard]] std::vector<std::string> unchecked() const;
  [[nodiscard]] std::optional<double> confidence() const;
  [[nodiscard]] std::optional<std::array<int, 2>> size() const;
  [[nodiscard]] std::optional<std::array<std::array<float, 2>, 4>> corners() const;
  [[nodiscard]] std::vector<std::pair<std::string, double>> timings() const;

  // The whole record, as one line.
  [[nodiscard]] std::string json() const;

  // The picture with this puzzle's verdict drawn on it, or a clean board for a puzzle that came as text.
  // Empty without a grid. Throws std::runtime_error if the picture cannot be decoded at its full size.
  [[nodiscard]] Image overlay(bool mistakes_only = false) const;

  // As from `explain` and `explain --hint`. Empty unless the puzzle is solved. Steps that stop short of the
  // solution have no rating.
  [[nodiscard]] std::vector<Step> steps() const;
  [[nodiscard]] Hint hint() const;
  [[nodiscard]] std::string difficulty() const;
  [[nodiscard]] std::optional<double> rating() const;

  struct State;

 private:
  friend class Reader;
  explicit Result(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  std::shared_ptr<const State> state_;
};

// Keeps its models between calls. One reader serves one thread at a time.
class Reader {
 public:
  // Throws std::runtime_error for a model file that cannot be used.
  explicit Reader(const Options& options = {});
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  // The records that the program would give, so never none. Input that cannot be used gives the status
  // "error", not an exception.
  std::vector<Result> read(const Input& input);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace v1
}  // namespace sudokusnap
