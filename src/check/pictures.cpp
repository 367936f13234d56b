#include "check/pictures.hpp"

#include <strings.h>

#include <algorithm>
#include <map>
#include <system_error>

#include "batch/overlays.hpp"
#include "batch/walk.hpp"
#include "batch/workers.hpp"
#include "files/input_file.hpp"
#include "mesh/geometry.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLabelTable = "labels.csv";
// Pixels: twice what the report shows, for dense screens.
constexpr double kSnapshotSide = 900;
// Cells around the grid that a snapshot keeps, to show a neighbour or a thumb.
constexpr float kSnapshotMargin = 1.5F;

std::vector<Case> cases_in_folder(const fs::path& root) {
  std::vector<fs::path> pictures;
  std::vector<fs::path> tables;
  std::vector<Case> failures;
  const auto on_failure = [&](const fs::path& within, const Failure& failure) {
    failures.push_back(
        {valid_utf8((within.empty() ? root : within).string()), root / within, std::nullopt, failure});
  };
  const auto on_passed_over = [&](const fs::path& within) {
    if (strcasecmp(within.filename().c_str(), kLabelTable) == 0) tables.push_back(within);
  };
  walk_folder(root,
              {[&](const fs::path& within) { pictures.push_back(within); }, on_failure, on_passed_over});
  std::vector<Case> cases = find_cases(root, pictures, tables);
  cases.insert(cases.end(), failures.begin(), failures.end());
  return cases;
}

std::vector<Case> cases_of_picture(const fs::path& picture) {
  const fs::path table = picture.parent_path() / kLabelTable;
  std::vector<Case> cases =
      find_cases(picture.parent_path(), {picture.filename()},
                 fs::exists(table) ? std::vector<fs::path>{kLabelTable} : std::vector<fs::path>{});
  // A table that cannot be read may have held this picture's row.
  std::erase_if(cases, [&](const Case& other) { return other.picture != picture && other.picture != table; });
  return cases;
}

bool is_label_table(const fs::path& path) {
  try {
    return CsvReader(InputFile(path).bytes(), "image").header().column({"digits"}).has_value();
  } catch (const Failure&) {
    return path.filename() == kLabelTable;
  }
}

std::optional<std::vector<Case>> all_cases_at(const fs::path& path) {
  std::error_code ignored;
  if (path == "-" || fs::is_other(path, ignored)) return std::nullopt;
  if (fs::is_directory(path, ignored)) return cases_in_folder(path);
  try {
    if (looks_like_document(InputFile(path).head()) || has_document_ending(path))
      return cases_of_picture(path);
  } catch (const Failure& failure) {
    return {{{valid_utf8(path.filename().string()), path, std::nullopt, failure}}};
  }
  if (is_label_table(path)) return find_cases(path.parent_path(), {}, {path.filename()});
  return std::nullopt;
}

// Throws Failure.
PageRequest request_for(const Case& checked, const BatchOptions& options, Console& console) {
  if (checked.error) throw Failure(*checked.error);
  const Label label = checked.label.value_or(Label{});
  InputFile file(checked.picture);
  PageRequest request{.input = checked.picture,
                      .document = open_document(file),
                      .all = options.pipeline.all || label.several,
                      .index = label.index ? label.index : options.pipeline.index};
  const int page_count = request.document->page_count();
  if (label.page > page_count) {
    throw Failure("no_such_page", "The label's page is beyond its " + counted(page_count, "page") + ".");
  }
  request.page =
      label.page ? static_cast<int>(*label.page) : wanted_pages(*request.document, options.pipeline).front();
  if (!options.debug_dir.empty()) {
    std::string name = checked.key;
    // A label may name a picture outside the checked folder.
    if (name.starts_with("../")) std::ranges::replace(name, '/', '_');
    save_debug_pictures(request, options.debug_dir / name, console);
  }
  return request;
}

Snapshot snapshot_of(const PageRequest& request, const Mesh* full_mesh, const std::vector<Cell>& marked) {
  const std::unique_ptr<Picture> picture = request.document->page(request.page);
  cv::Rect crop({}, picture->size());
  if (full_mesh != nullptr) {
    const float far = static_cast<float>(full_mesh->side) + kSnapshotMargin;
    std::vector<cv::Point2f> around;
    for (const float x : {-kSnapshotMargin, far}) {
      for (const float y : {-kSnapshotMargin, far}) around.push_back(full_mesh->point(x, y));
    }
    if (const cv::Rect inside = crop & cv::boundingRect(around); !inside.empty()) crop = inside;
  }
  const double scale = std::min(1.0, kSnapshotSide / std::max(crop.width, crop.height));
  const cv::Size size(std::max(1, cvRound(crop.width * scale)), std::max(1, cvRound(crop.height * scale)));
  const cv::Mat full = picture->pixels(std::max(picture->size().width, picture->size().height));
  cv::Mat small;
  cv::resize(full(crop), small, size, 0, 0, cv::INTER_AREA);

  Snapshot snapshot{encode(small, Encoding::jpeg), {size.width, size.height}};
  if (full_mesh == nullptr) return snapshot;
  const auto crossing = [&](int row, int column) {
    const cv::Point2f point = (full_mesh->at(row, column) - cv::Point2f(crop.tl())) * scale;
    return std::array{point.x, point.y};
  };
  for (const Cell cell : marked) {
    const int row = cell / full_mesh->side;
    const int column = cell % full_mesh->side;
    snapshot.outlines.push_back({crossing(row, column), crossing(row, column + 1),
                                 crossing(row + 1, column + 1), crossing(row + 1, column)});
  }
  return snapshot;
}

// Every puzzle that solve would give, each with the place that leads check back to it. Never empty.
std::vector<std::pair<Label, Record>> readings_of(Pipeline& pipeline, const Case& found,
                                                  const BatchOptions& options, Console& console) {
  std::vector<std::pair<Label, Record>> readings;
  Record without_grid;
  try {
    PageRequest request = request_for(found, options, console);
    const PipelineOptions& chosen = options.pipeline;
    // With --unfinished, an index would count other grids than check does.
    const bool has_index = !chosen.unfinished && (chosen.all || chosen.index || request.document->is_pdf());
    for (const int page : wanted_pages(*request.document, chosen)) {
      request.page = page;
      for (const Record& record : pipeline.read_page(request).records) {
        const Label place{.page = record.page,
                          .index = has_index ? record.index : std::nullopt,
                          .several = chosen.all || chosen.unfinished};
        if (record.has_grid) readings.emplace_back(place, record);
        if (record.verdict.status == Status::error) return {{Label{}, record}};
        without_grid = record;
      }
    }
  } catch (const Failure& failure) {
    fail(without_grid, failure);
  }
  if (readings.empty()) readings.emplace_back(Label{}, without_grid);
  return readings;
}

// Names a sidecar after its picture's stem, unless another picture would then take it for its own.
class SidecarNames {
 public:
  fs::path base_for(const fs::path& picture) {
    if (!folder_ || *folder_ != picture.parent_path()) {
      folder_ = picture.parent_path();
      stems_.clear();
      for (const fs::directory_entry& entry : fs::directory_iterator(*folder_ / ".")) {
        if (has_document_ending(entry.path())) ++stems_[entry.path().stem()];
      }
    }
    const fs::path stem = picture.stem();
    return stems_[stem] > 1 || stem.extension() == ".draft" || has_document_ending(stem) ? picture
                                                                                         : *folder_ / stem;
  }

 private:
  std::optional<fs::path> folder_;
  std::map<fs::path, int> stems_;
};

}  // namespace

std::optional<std::vector<Case>> cases_at(const fs::path& path, const BatchOptions& options) {
  std::optional<std::vector<Case>> cases = all_cases_at(path);
  if (!cases) return std::nullopt;
  std::erase_if(*cases, [&](const Case& found) {
    if (!found.label) return false;
    return (found.label->page && !options.pipeline.pages.contains(*found.label->page)) ||
           (found.label->index && options.pipeline.index && found.label->index != options.pipeline.index);
  });
  return cases;
}

Outcome check_case(Pipeline& pipeline, const BatchOptions& options, const Case& checked, bool with_snapshot,
                   Console& console) {
  const Label label = checked.label.value_or(Label{});
  try {
    const PageRequest request = request_for(checked, options, console);
    const auto [records, meshes] = pipeline.read_page(request);
    // A PDF's page has no main grid, so there the label chooses too.
    const std::size_t chosen = closest_record(label, records);
    Outcome outcome = compare_picture(checked.key, label, records[chosen]);
    if (with_snapshot && outcome.result != Agreement::passed && outcome.result != Agreement::error) {
      const Mesh* mesh = meshes.empty() ? nullptr : &meshes[chosen];
      const bool fits = mesh != nullptr && label.width().value_or(mesh->side) == mesh->side;
      outcome.snapshot = snapshot_of(request, mesh, fits ? outcome.differing : std::vector<Cell>());
    }
    return outcome;
  } catch (const std::exception& error) {
    return compare_picture(checked.key, label, error_record(checked.picture, as_failure(error)));
  }
}

void write_labels(const BatchOptions& options, const std::vector<Case>& cases, Console& console) {
  const auto is_unlabelled = [](const Case& found) { return !found.label && !found.error; };
  console.start_progress(static_cast<double>(std::ranges::count_if(cases, is_unlabelled)));
  SidecarNames names;
  std::int64_t done = 0;
  Workers workers(options.jobs, options.pipeline);
  for (const Case& found : cases) {
    if (!is_unlabelled(found)) continue;
    workers.submit([&](Pipeline& pipeline) -> Delivery {
      return [&, readings = readings_of(pipeline, found, options, console)] {
        const bool is_solved = std::ranges::all_of(
            readings, [](const auto& reading) { return reading.second.verdict.status == Status::solved; });
        const fs::path path = names.base_for(found.picture).native() + (is_solved ? ".txt" : ".draft.txt");
        if (!fs::exists(fs::symlink_status(path))) {
          console.write_file(path, sidecar_text(readings), WriteMode::never_replace);
          console.log(LogLevel::note, "Wrote " + printable(path.string()));
        }
        ++done;
        console.show_progress(done, static_cast<double>(done));
      };
    });
  }
  workers.finish();
}

}  // namespace sudokusnap
