#include "batch/overlays.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <system_error>

#include "base/escape.hpp"
#include "image/image.hpp"

namespace sudokusnap {

namespace fs = std::filesystem;

// The paths within one folder all differ, so a lone argument needs no memory of them.
OverlayFiles::OverlayFiles(const BatchOptions& options, Console& console)
    : console_(console),
      output_(options.output),
      names_can_clash_(!output_.empty() && (options.inputs.size() > 1 || !options.files_from.empty())) {
  if (output_.empty()) return;
  for (const std::string& name : options.inputs) {
    if (const auto identity = identity_of(name == "-" ? "/dev/stdin" : name)) arguments_.insert(*identity);
  }
}

void OverlayFiles::claim(const NamedInput& input) {
  if (!names_can_clash_) return;
  const std::size_t owner = fs::hash_value(fs::path(input.name).lexically_normal());
  if (claims_.try_emplace(fs::hash_value(input.within), owner).first->second != owner) {
    throw Failure("name_clash",
                  "Its overlay would replace that of an earlier input named " + input.within.string() +
                      ". Give the folder that holds both, or run them with different -o folders.");
  }
}

fs::path OverlayFiles::path_for(const NamedInput& input, std::string_view part) const {
  const bool is_file = encoding_of(output_).has_value();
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

void OverlayFiles::write(const fs::path& path, const cv::Mat& overlay) const {
  console_.write_file(path, encode(overlay, encoding_of(path).value_or(Encoding::jpeg)),
                      encoding_of(output_) ? WriteMode::replace : WriteMode::replace_and_make_folders);
}

void save_debug_pictures(PageRequest& request, const fs::path& folder, Console& console) {
  request.save_debug_picture = [folder, &console](const std::string& file_name, const cv::Mat& picture) {
    console.write_file(folder / file_name, encode(picture, Encoding::png),
                       WriteMode::replace_and_make_folders);
  };
}

}  // namespace sudokusnap
