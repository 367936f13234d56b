// What the installed classes hide.
#pragma once

#include <concepts>
#include <mutex>
#include <variant>

#include "pipeline/pipeline.hpp"
#include "sudokusnap/reader.hpp"

namespace sudokusnap {

struct Options::State : PipelineOptions {
  int jobs = 1;
  std::function<bool()> is_cancelled;
  bool overlays = false;
  bool explain = false;
  OverlayStyle style;
};

struct Input::State {
  using Bytes = std::string;
  struct StandardInput {};
  struct Series {
    std::uint64_t count;
    std::uint64_t seed;
    std::optional<Difficulty> difficulty;
    std::optional<Technique> technique;
  };
  struct OnePage {
    std::optional<std::int64_t> page;
    std::optional<std::int64_t> index;
    bool all;
  };

  std::variant<std::filesystem::path, StandardInput, Bytes, cv::Mat, TextPuzzle, Series, Failure> source;
  std::string name = "-";
  bool is_frames = false;
  bool is_data_set = false;
  std::optional<OnePage> one_page;
  DebugPictures debug_pictures;
};

// What the results of one page share, so that they can be drawn later.
struct ResultPage {
  // Drawing spoils a picture, so the one that was read serves once and later ones are decoded afresh.
  std::unique_ptr<Picture> take_picture() {
    const std::lock_guard lock(mutex);
    return decoded ? std::move(decoded) : document->page(number);
  }

  std::shared_ptr<const Document> document;
  int number = 1;
  std::unique_ptr<Picture> decoded;
  std::mutex mutex;
};

struct Result::State {
  explicit State(std::invocable<Listed&> auto make_record) : record(make_record(listed)) {}
  explicit State(Record given) : record(std::move(given)) {}

  static const State& of(const Result& result) { return *result.state_; }
  // Adds what the options ask for beyond the record.
  static Result make(std::shared_ptr<State> state, const Options::State& options);
  [[nodiscard]] const Verdict& drawn_verdict() const { return for_drawing ? *for_drawing : record.verdict; }

  Listed listed;
  Record record;
  OverlayStyle style;
  bool is_explained = false;                       // Its formats are then those of `explain`.
  std::shared_ptr<const Explanation> explanation;  // A hint, if the style says so.
  std::shared_ptr<const Verdict> for_drawing;      // If the record's has had its solution taken out.
  std::shared_ptr<ResultPage> page;                // Only for a picture.
  std::optional<Mesh> mesh;
};

}  // namespace sudokusnap
