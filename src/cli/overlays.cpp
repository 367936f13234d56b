#include "cli/overlays.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <system_error>

#include "cli/output.hpp"
#include "image/image.hpp"
#include "support/escape.hpp"

namespace sudokusnap {
namespace {

namespace fs = std::filesystem;

std::optional<Encoding> encoding_of(const fs::path& path) {
  std::string ending = path.extension();
  std::ranges::transform(ending, ending.begin(), [](unsigned char c) { return std::tolower(c); });
  if (ending == ".jpg" || ending == ".jpeg") return Encoding::jpeg;
  if (ending == ".png") return Encoding::png;
  if (ending == ".webp") return Encoding::webp;
  return std::nullopt;
}

}  // namespace

bool is_picture_name(const fs::path& output) {
  return encoding_of(output).has_value();
}

// The paths within one folder all differ, so a lone argument needs no memory of them.
OverlayNames::OverlayNames(const Options& options)
    : output_(options.output),
      names_can_clash_(!output_.empty() && (options.inputs.size() > 1 || !options.files_from.empty())) {
  if (output_.empty()) return;
  for (const std::string& name : options.inputs) {
    if (const auto identity = identity_of(name == "-" ? "/dev/stdin" : name)) arguments_.insert(*identity);
  }
}

void OverlayNames::claim(const Input& input) {
  if (!names_can_clash_) return;
  const std::size_t owner = fs::hash_value(fs::path(input.name).lexically_normal());
  if (claims_.try_emplace(fs::hash_value(input.within), owner).first->second != owner) {
    throw Failure("name_clash",
                  "Its overlay would replace that of an earlier input named " + input.within.string() +
                      ". Give the folder that holds both, or run them with different -o folders.");
  }
}

fs::path OverlayNames::path_for(const Input& input, std::string_view part) const {
  if (output_.empty()) return {};
  const bool is_file = is_picture_name(output_);
  fs::path path = is_file ? output_ : output_ / (input.within.string() + std::string(part) + ".solved.jpg");
  const std::optional<FileIdentity> there = identity_of(path);
  if (there && (arguments_.contains(*there) || there == identity_of(input.name))) {
    const std::string message =
        "The overlay would replace the input " + path.string() + ". Choose another -o.";
    if (is_file) throw UsageError(printable(message));
    throw Failure("name_clash", message);
  }
  return path;
}

void write_overlay(const Options& options, const fs::path& path, const cv::Mat& picture) {
  const std::string bytes = encode(picture, encoding_of(path).value_or(Encoding::jpeg));
  if (is_picture_name(options.output)) {
    write_file(path, bytes);
  } else {
    write_file_with_folders(path, bytes);
  }
}

}  // namespace sudokusnap
