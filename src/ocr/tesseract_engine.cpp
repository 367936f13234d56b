#include "ocr/tesseract_engine.hpp"

#include <dlfcn.h>
#include <tesseract/capi.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "board/verdict.hpp"

namespace sudokusnap {
namespace {

constexpr const char* kLibrary = "libtesseract.so.5";

void* open_library() {
  // It stays loaded: OpenMP, which it brings along, cannot be unloaded safely.
  void* library = dlopen(kLibrary, RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr) {
    throw Failure("missing_tool", std::string("Cannot load ") + kLibrary +
                                      ". Install the package libtesseract5, or use --ocr cnn.");
  }
  return library;
}

// Tesseract trusts a model's table of contents, and aborts or reads wildly when it is wrong.
bool has_sound_contents(std::string_view model) {
  constexpr std::int32_t kMostParts = 64;
  constexpr int kLstmPart = 17;
  std::int32_t parts = 0;
  if (model.size() < sizeof parts) return false;
  std::memcpy(&parts, model.data(), sizeof parts);
  if (parts <= kLstmPart || parts > kMostParts) return false;
  std::vector<std::int64_t> offsets(parts);
  const std::size_t table_size = offsets.size() * sizeof offsets[0];
  if (model.size() < sizeof parts + table_size) return false;
  std::memcpy(offsets.data(), model.data() + sizeof parts, table_size);
  if (offsets[kLstmPart] < 0) return false;
  std::erase(offsets, -1);
  return std::ranges::is_sorted(offsets) && offsets.front() > 0 &&
         std::cmp_less(offsets.back(), model.size());
}

}  // namespace

struct TesseractEngine::Api {
  void* library = open_library();
#define SUDOKUSNAP_BIND(name)  \
  decltype(&Tess##name) name = \
      reinterpret_cast<decltype(&Tess##name)>(dlsym(library, "Tess" #name))  // NOLINT
  SUDOKUSNAP_BIND(BaseAPICreate);
  SUDOKUSNAP_BIND(BaseAPIDelete);
  SUDOKUSNAP_BIND(BaseAPIInit5);
  SUDOKUSNAP_BIND(BaseAPISetVariable);
  SUDOKUSNAP_BIND(BaseAPISetPageSegMode);
  SUDOKUSNAP_BIND(BaseAPISetImage);
  SUDOKUSNAP_BIND(BaseAPIRecognize);
  SUDOKUSNAP_BIND(BaseAPIGetIterator);
  SUDOKUSNAP_BIND(DeleteText);
  SUDOKUSNAP_BIND(ResultIteratorGetUTF8Text);
  SUDOKUSNAP_BIND(ResultIteratorGetChoiceIterator);
  SUDOKUSNAP_BIND(ResultIteratorNext);
  SUDOKUSNAP_BIND(ResultIteratorDelete);
  SUDOKUSNAP_BIND(ChoiceIteratorGetUTF8Text);
  SUDOKUSNAP_BIND(ChoiceIteratorConfidence);
  SUDOKUSNAP_BIND(ChoiceIteratorNext);
  SUDOKUSNAP_BIND(ChoiceIteratorDelete);
#undef SUDOKUSNAP_BIND
  // Null where Tesseract was built without OpenMP.
  void (*set_parallel_levels)(int) = reinterpret_cast<void (*)(int)>(dlsym(library,
                                                                           "omp_set_max_active_levels"));
  std::unique_ptr<TessBaseAPI, void (*)(TessBaseAPI*)> handle{BaseAPICreate(), BaseAPIDelete};
};

TesseractEngine::TesseractEngine() : api_(std::make_unique<Api>()) {}
TesseractEngine::~TesseractEngine() = default;

std::unique_ptr<TesseractEngine> TesseractEngine::load(std::string_view traineddata) {
  if (!has_sound_contents(traineddata)) return nullptr;
  // Tesseract keeps some settings, and its dictionary cache, for the whole process.
  static std::mutex loading;
  const std::scoped_lock lock(loading);

  std::unique_ptr<TesseractEngine> engine(new TesseractEngine);
  const Api& api = *engine->api_;
  TessBaseAPI* handle = api.handle.get();
  api.BaseAPISetVariable(handle, "debug_file", "/dev/null");
  try {
    if (api.BaseAPIInit5(handle, traineddata.data(), static_cast<int>(traineddata.size()), "digits",
                         tesseract::OEM_LSTM_ONLY, nullptr, 0, nullptr, nullptr, 0, 0) != 0) {
      return nullptr;
    }
  } catch (const std::exception&) {
    return nullptr;
  }
  api.BaseAPISetPageSegMode(handle, tesseract::PSM_RAW_LINE);
  api.BaseAPISetVariable(handle, "lstm_choice_mode", "2");
  api.BaseAPISetVariable(handle, "tessedit_do_invert", "0");
  api.BaseAPISetVariable(handle, "user_defined_dpi", "300");
  return engine;
}

std::array<float, kSide + 1> TesseractEngine::scores(const cv::Mat& grey) {
  const Api& api = *api_;
  // On a picture this small, threads cost far more than they save.
  if (api.set_parallel_levels != nullptr) api.set_parallel_levels(0);
  std::array<float, kSide + 1> scores{};
  api.BaseAPISetImage(api.handle.get(), grey.data, grey.cols, grey.rows, 1, static_cast<int>(grey.step));
  if (api.BaseAPIRecognize(api.handle.get(), nullptr) != 0) return scores;
  const std::unique_ptr<TessResultIterator, void (*)(TessResultIterator*)> symbols(
      api.BaseAPIGetIterator(api.handle.get()), api.ResultIteratorDelete);
  if (!symbols) return scores;
  const std::unique_ptr<char, void (*)(const char*)> first(
      api.ResultIteratorGetUTF8Text(symbols.get(), tesseract::RIL_SYMBOL), api.DeleteText);
  for (bool more = first != nullptr; more;
       more = api.ResultIteratorNext(symbols.get(), tesseract::RIL_SYMBOL) != 0) {
    const std::unique_ptr<TessChoiceIterator, void (*)(TessChoiceIterator*)> choices(
        api.ResultIteratorGetChoiceIterator(symbols.get()), api.ChoiceIteratorDelete);
    do {
      const char* text = api.ChoiceIteratorGetUTF8Text(choices.get());
      if (text == nullptr || text[0] < '1' || text[0] > '9' || text[1] != '\0') continue;
      float& score = scores[text[0] - '0'];
      score = std::max(score, api.ChoiceIteratorConfidence(choices.get()) / 100);
    } while (api.ChoiceIteratorNext(choices.get()) != 0);
  }
  return scores;
}

}  // namespace sudokusnap
