#include "check/cases.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <set>
#include <system_error>

#include "base/escape.hpp"
#include "base/words.hpp"
#include "batch/inputs.hpp"
#include "text/csv.hpp"
#include "text/names.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLabelTable = "labels.csv";

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path resolve_name(const fs::path& folder, const LabelRow& row) {
  return existing_name(folder, row.image)
      .value_or(existing_name(folder, row.image_as_stored).value_or(row.image));
}

std::string key_of(const fs::path& within, const Label& label = {}) {
  return source_name(valid_utf8(within.generic_string()), number_field(label.page),
                     number_field(label.index));
}

Failure in_file(const fs::path& file, const std::string& reason, std::string_view message) {
  return {reason, fmt::format("{}: {}", file.string(), message)};
}

Case case_of_row(const fs::path& root, const fs::path& table, const LabelRow& row) {
  const fs::path folder = table.parent_path();
  fs::path within =
      row.image.empty() ? table : (folder / resolve_name(root / folder, row)).lexically_normal();
  if (within.is_absolute()) {
    std::error_code ignored;
    within = within.lexically_proximate(fs::absolute(root / ".", ignored).lexically_normal());
  }
  Case found{key_of(within, row.label), root / within, row.label, std::nullopt, root / table};
  if (row.error) {
    found.error = in_file(root / table, "bad_label", row.error->what());
  } else if (!is_file(found.picture)) {
    found.error = in_file(
        root / table, "not_found",
        fmt::format("Line {} names a picture that is not there. Restore it or drop the row.", row.line));
  }
  return found;
}

std::optional<fs::path> find_sidecar(const fs::path& picture) {
  for (const fs::path& base : {picture, fs::path(picture).replace_extension()}) {
    if (base.extension() == ".draft") continue;
    for (const char* ending : {".txt", ".sdk", ".dat", ".TXT", ".SDK", ".DAT"}) {
      const std::optional<fs::path> name =
          existing_name(base.parent_path(), base.filename().native() + ending);
      if (name && is_file(base.parent_path() / *name)) return base.parent_path() / *name;
    }
  }
  return std::nullopt;
}

std::vector<Case> cases_of_picture(const fs::path& root, const fs::path& within) {
  const fs::path picture = root / within;
  const std::optional<fs::path> sidecar = find_sidecar(picture);
  if (!sidecar) return {{key_of(within), picture}};
  const bool is_wicht = sidecar->extension() == ".dat" || sidecar->extension() == ".DAT";
  try {
    InputFile file(*sidecar);
    std::vector<Case> cases;
    for (const Label& label : read_sidecar(file.bytes(), is_wicht ? SidecarKind::wicht : SidecarKind::board))
      cases.push_back({key_of(within, label), picture, label, std::nullopt, *sidecar});
    return cases;
  } catch (const Failure& failure) {
    return {
        {key_of(within), picture, std::nullopt, in_file(*sidecar, "bad_label", failure.what()), *sidecar}};
  }
}

// Pairs pictures with the rows of tables, or else with sidecars. Both are paths within `root`.
std::vector<Case> find_cases(const fs::path& root, const std::vector<fs::path>& pictures,
                             const std::vector<fs::path>& tables) {
  std::vector<Case> cases;
  for (const fs::path& table : tables) {
    try {
      for (InputFile file(root / table); const LabelRow& row : read_label_table(file.bytes())) {
        cases.push_back(case_of_row(root, table, row));
      }
    } catch (const Failure& failure) {
      cases.push_back(
          {.key = key_of(table), .picture = root / table, .error = Failure("bad_label", failure.what())});
    }
  }
  std::set<fs::path> with_rows;
  for (const Case& found : cases) with_rows.insert(found.picture);
  for (const fs::path& within : pictures) {
    if (!with_rows.contains(root / within))
      std::ranges::move(cases_of_picture(root, within), std::back_inserter(cases));
  }
  std::ranges::stable_sort(cases, {}, &Case::picture);
  return cases;
}

std::vector<Case> cases_in_folder(const fs::path& root) {
  std::vector<fs::path> pictures;
  std::vector<fs::path> tables;
  std::vector<Case> failures;
  const auto take = [&](const fs::path& within, const std::optional<Failure>& failure) {
    if (!failure) return pictures.push_back(within);
    failures.push_back(
        {valid_utf8((within.empty() ? root : within).string()), root / within, std::nullopt, failure});
  };
  walk_folder(root, take, [&](const fs::path& within) {
    if (strcasecmp(within.filename().c_str(), kLabelTable) == 0) tables.push_back(within);
  });
  std::vector<Case> cases = find_cases(root, pictures, tables);
  cases.insert(cases.end(), failures.begin(), failures.end());
  return cases;
}

std::vector<Case> cases_of_file(const fs::path& picture) {
  const fs::path table = picture.parent_path() / kLabelTable;
  std::vector<Case> cases =
      find_cases(picture.parent_path(), {picture.filename()},
                 fs::exists(table) ? std::vector<fs::path>{kLabelTable} : std::vector<fs::path>{});
  // A table that cannot be read may have held this picture's row.
  std::erase_if(cases, [&](const Case& other) { return other.picture != picture && other.picture != table; });
  return cases;
}

bool is_label_table_file(const fs::path& path) {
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
    if (Input::begins_as_picture(InputFile(path).head()) || Input::has_picture_ending(path))
      return cases_of_file(path);
  } catch (const Failure& failure) {
    return {{{valid_utf8(path.filename().string()), path, std::nullopt, failure}}};
  }
  if (is_label_table_file(path)) return find_cases(path.parent_path(), {}, {path.filename()});
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<Case>> cases_at(const fs::path& path, const BatchOptions& options,
                                          OutputGate& gate) {
  std::optional<std::vector<Case>> cases = all_cases_at(path);
  if (!cases) return std::nullopt;
  std::erase_if(*cases, [&](const Case& found) {
    gate.protect(found.picture);
    gate.protect(found.label_file);
    if (!found.label) return false;
    return (found.label->page && !options.reading.includes_page(*found.label->page)) ||
           (found.label->index && options.index && found.label->index != options.index);
  });
  return cases;
}

Input input_of(const Case& found, const BatchOptions& options, Console& console) {
  if (found.error) return Input::failed(found.picture, found.error->reason(), found.error->what());
  if (options.debug_dir.empty()) return Input::file(found.picture);
  std::string folder = found.key;
  // A label may name a picture outside the checked folder.
  if (folder.starts_with("../")) std::ranges::replace(folder, '/', '_');
  return Input::file(found.picture)
      .with_debug_pictures([&, folder](auto /*page*/, const auto& name, auto png) {
        console.write_file(options.debug_dir / folder / name, png, WriteMode::replace_and_make_folders);
      });
}

}  // namespace sudokusnap
