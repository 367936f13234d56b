// Pairs pictures with their labels.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <system_error>

#include "check/labels.hpp"
#include "text/names.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path resolve_name(const fs::path& folder, const LabelRow& row) {
  return existing_name(folder, row.image)
      .value_or(existing_name(folder, row.image_as_stored).value_or(row.image));
}

std::string key_of(const fs::path& within, const Label& label = {}) {
  std::string key = valid_utf8(within.generic_string());
  if (label.page) key += fmt::format("#page={}", *label.page);
  if (label.index) key += fmt::format("#index={}", *label.index);
  return key;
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
  Case found{key_of(within, row.label), root / within, row.label};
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
      cases.push_back({key_of(within, label), picture, label});
    return cases;
  } catch (const Failure& failure) {
    return {{key_of(within), picture, std::nullopt, in_file(*sidecar, "bad_label", failure.what())}};
  }
}

}  // namespace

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

}  // namespace sudokusnap
