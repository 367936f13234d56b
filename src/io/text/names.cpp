#include "text/names.hpp"

#include <system_error>

#include "text/icu.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> entry_like(const fs::path& folder, const fs::path& name) {
  if (names_something(folder / name)) return name;
  for (const std::string& spelling : {composed(name.native()), decomposed(name.native())}) {
    if (spelling != name && names_something(folder / spelling)) return spelling;
  }
  return std::nullopt;
}

std::string normalised(std::string_view text, decltype(&::unorm2_getNFCInstance) Icu::*get_form) {
  if (is_ascii(text)) return std::string(text);
  // Neither form makes a text more than three times as long.
  const auto room = static_cast<int>(3 * text.size() + 1);
  std::u16string given(room, u'\0');
  std::u16string normal(room, u'\0');
  std::string result(room, '\0');
  UErrorCode error = U_ZERO_ERROR;
  int size = 0;
  icu().u_strFromUTF8(given.data(), room, &size, text.data(), static_cast<int>(text.size()), &error);
  const UNormalizer2* form = (icu().*get_form)(&error);
  size = icu().unorm2_normalize(form, given.data(), size, normal.data(), room, &error);
  icu().u_strToUTF8(result.data(), room, &size, normal.data(), size, &error);
  return error > U_ZERO_ERROR ? std::string(text) : result.substr(0, size);
}

}  // namespace

bool names_something(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

std::string composed(std::string_view text) {
  return normalised(text, &Icu::unorm2_getNFCInstance);
}

std::string decomposed(std::string_view text) {
  return normalised(text, &Icu::unorm2_getNFDInstance);
}

std::optional<fs::path> existing_name(const fs::path& folder, std::string name) {
  if (names_something(folder / name)) return name;
  std::ranges::replace(name, '\\', '/');
  fs::path found;
  for (const fs::path& part : fs::path(name)) {
    const std::optional<fs::path> entry = entry_like(folder / found, part);
    if (!entry) return std::nullopt;
    found /= *entry;
  }
  return found;
}

}  // namespace sudokusnap
