#include "serve/site.hpp"

#include "base/words.hpp"
#include "batch/advice.hpp"
#include "serve/edits.hpp"

namespace sudokusnap {
namespace embedded {
std::string_view local_page();
}

namespace {

constexpr const char* kJson = "application/json";
constexpr std::size_t kLongestEdits = std::size_t{256} << 10;

HttpResponse list_puzzles(const std::string& known_version, const Uploads& uploads, const Folder& folder) {
  std::string out;
  JsonObject json(out);
  json.integer("unread", folder.unread());
  std::vector<Listing> listings = uploads.list();
  std::ranges::move(folder.list(), std::back_inserter(listings));
  json.objects("puzzles", listings, [](JsonObject& item, const Listing& listing) {
    item.text("id", listing.id);
    item.text("name", listing.name);
    item.text("status", listing.status);
    item.integer("doubts", listing.doubts);
    item.text("label", listing.label);
  });
  const std::string version = std::to_string(std::hash<std::string>()(out));
  if (version == known_version) return {204};
  json.text("version", version);
  json.close();
  return {200, out, kJson};
}

// The body holds all the edits so far.
HttpResponse about_puzzle(const std::string& asked, HttpRequest& request, const Uploads& uploads,
                          Folder& folder) {
  auto& query = request.query;
  if (!query.contains("id")) throw Refusal(404, "There is no such page.");
  if (request.body.size() > kLongestEdits)
    throw Refusal(413, "There are too many edits. Open the picture again.");
  const std::string& id = query["id"];
  const auto upload = uploads.find(id);
  if (asked == "GET /api/puzzle") {
    std::string out;
    JsonObject json(out);
    upload ? json.text("name", upload->first) : folder.describe(id, json);
    json.close();
    return {200, out, kJson};
  }
  const Result result = edited(upload ? upload->second : folder.reading_of(id), request.body);
  const std::string& reveal = query["reveal"];
  if (asked == "POST /api/view") return {200, view_of(result, reveal, upload.has_value()), kJson};
  if (asked == "POST /api/label") return {200, folder.save(id, result, query["version"])};
  if (asked != "POST /api/picture") throw Refusal(404, "There is no such page.");
  static std::mutex drawing;  // A decoded picture is large.
  const std::lock_guard lock(drawing);
  return {200,
          !result.side()            ? excerpt_of(result, {}).jpeg
          : query.contains("whole") ? overlay_file(result, reveal, ImageFormat::jpeg)
                                    : close_up_file(result, reveal, ImageFormat::jpeg),
          "image/jpeg"};
}

HttpResponse route(HttpRequest& request, Uploads& uploads, Folder& folder) {
  if (std::optional<HttpResponse> file = part_of_page(request)) return *file;
  const std::string asked = request.method + " " + request.path;
  auto& query = request.query;
  if (asked == "GET /api/puzzles") return list_puzzles(query["known"], uploads, folder);
  if (asked == "POST /api/uploads")
    return {200, uploads.add(query["name"], request.body, query.contains("all"))};
  if (asked != "POST /api/solve") return about_puzzle(asked, request, uploads, folder);
  std::string records;
  for (Result& result : uploads.read(request.body)) {
    add_advice(result);
    result.append_to(records, Format::json);
  }
  return {200, records, kJson};
}

}  // namespace

std::optional<HttpResponse> part_of_page(const HttpRequest& request) {
  static const std::vector<std::string_view> names_and_files = split(embedded::local_page(), "\f");
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".css", "text/css"},
                                                 {".js", "text/javascript"},
                                                 {".svg", "image/svg+xml"}};
  const std::filesystem::path name = request.path == "/" ? "/index.html" : request.path;
  for (std::size_t at = 0; at + 1 < names_and_files.size(); at += 2) {
    if (name.native() == names_and_files[at] && (request.method == "GET" || request.method == "HEAD"))
      return HttpResponse{200, std::string(names_and_files[at + 1]), types.at(name.extension())};
  }
  return std::nullopt;
}

HttpResponse answer(HttpRequest& request, Uploads& uploads, Folder& folder) {
  const auto error = [](unsigned status, std::string_view text) {
    return HttpResponse{status, printable(text) + "\n"};
  };
  try {
    return route(request, uploads, folder);
  } catch (const Refusal& refusal) {
    return error(refusal.status, refusal.what());
  } catch (const std::invalid_argument& mistake) {
    // What stands before the colon is the name of one of the library's options.
    const std::string what = mistake.what();
    return error(
        400, what.starts_with("rule: ") ? "That rule cannot be added" + what.substr(what.find(':')) : what);
  } catch (const std::exception& failure) {
    return error(500, as_failure(failure).what());
  }
}

}  // namespace sudokusnap
