// Makes the records of one page or one text puzzle. Runs on any worker.
#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/puzzle_text.hpp"
#include "cli/options.hpp"
#include "report/report.hpp"

namespace sudokusnap {

// The reason of a page without any grid, wanted or not.
inline constexpr const char* kNoGridFound = "no_grid_found";

struct PageRequest {
  std::string input;
  std::shared_ptr<const Document> document;
  int page = 1;
  bool all = false;
  std::optional<std::int64_t> index;
  std::filesystem::path overlay;    // Empty for none.
  std::filesystem::path debug_dir;  // Empty for none.
};

// Whether records name their page.
bool has_pages(const Document& document);

// Those that --pages leaves; it does not apply to a single picture. Throws Failure rather than give none.
std::vector<int> wanted_pages(const Document& document, const Options& options);

struct PageReading {
  // Never empty: a page without a wanted grid gives `no_grid`, and one that fails gives `error`.
  std::vector<Record> records;
  std::vector<Mesh> meshes;  // One for each record that has a grid.
};

PageReading read_page(Pipeline& pipeline, const Options& options, const PageRequest& request);

// Overwrites all of `record` but its input, so that one record can serve a whole list.
void solve_text(Pipeline& pipeline, const Options& options, const TextPuzzle& puzzle, Record& record);

// Draws a text puzzle on a clean board, or turns its record into an error.
void write_board(const Options& options, const std::filesystem::path& path, Record& record);

// Any exception as the failure of one input, so that a batch can go on.
Failure as_failure(const std::exception& error);

}  // namespace sudokusnap
