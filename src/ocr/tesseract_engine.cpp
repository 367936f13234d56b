#include "ocr/tesseract_engine.hpp"

#include <tesseract/capi.h>

#include <algorithm>
#include <cstring>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "support/shared_library.hpp"

namespace sudokusnap {
namespace {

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
  SharedLibrary library{SUDOKUSNAP_LIBRARY_TESSERACT, "Doubtful digits", "use --ocr cnn"};
  SUDOKUSNAP_IMPORT(library, TessBaseAPICreate);
  SUDOKUSNAP_IMPORT(library, TessBaseAPIDelete);
  SUDOKUSNAP_IMPORT(library, TessBaseAPIInit5);
  SUDOKUSNAP_IMPORT(library, TessBaseAPISetVariable);
  SUDOKUSNAP_IMPORT(library, TessBaseAPISetPageSegMode);
  SUDOKUSNAP_IMPORT(library, TessBaseAPISetImage);
  SUDOKUSNAP_IMPORT(library, TessBaseAPIRecognize);
  SUDOKUSNAP_IMPORT(library, TessBaseAPIGetIterator);
  SUDOKUSNAP_IMPORT(library, TessDeleteText);
  SUDOKUSNAP_IMPORT(library, TessResultIteratorGetUTF8Text);
  SUDOKUSNAP_IMPORT(library, TessResultIteratorGetChoiceIterator);
  SUDOKUSNAP_IMPORT(library, TessResultIteratorNext);
  SUDOKUSNAP_IMPORT(library, TessResultIteratorDelete);
  SUDOKUSNAP_IMPORT(library, TessChoiceIteratorGetUTF8Text);
  SUDOKUSNAP_IMPORT(library, TessChoiceIteratorConfidence);
  SUDOKUSNAP_IMPORT(library, TessChoiceIteratorNext);
  SUDOKUSNAP_IMPORT(library, TessChoiceIteratorDelete);
  // Null where Tesseract was built without OpenMP.
  void (*set_parallel_levels)(int) = library.optional_function<void(int)>("omp_set_max_active_levels");
  std::unique_ptr<TessBaseAPI, void (*)(TessBaseAPI*)> handle{TessBaseAPICreate(), TessBaseAPIDelete};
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
  api.TessBaseAPISetVariable(handle, "debug_file", "/dev/null");
  try {
    if (api.TessBaseAPIInit5(handle, traineddata.data(), static_cast<int>(traineddata.size()), "digits",
                             tesseract::OEM_LSTM_ONLY, nullptr, 0, nullptr, nullptr, 0, 0) != 0) {
      return nullptr;
    }
  } catch (const std::exception&) {
    return nullptr;
  }
  api.TessBaseAPISetPageSegMode(handle, tesseract::PSM_RAW_LINE);
  api.TessBaseAPISetVariable(handle, "lstm_choice_mode", "2");
  api.TessBaseAPISetVariable(handle, "tessedit_do_invert", "0");
  api.TessBaseAPISetVariable(handle, "user_defined_dpi", "300");
  return engine;
}

std::array<float, kSide + 1> TesseractEngine::scores(const cv::Mat& grey) {
  const Api& api = *api_;
  // On a picture this small, threads cost far more than they save.
  if (api.set_parallel_levels != nullptr) api.set_parallel_levels(0);
  std::array<float, kSide + 1> scores{};
  api.TessBaseAPISetImage(api.handle.get(), grey.data, grey.cols, grey.rows, 1, static_cast<int>(grey.step));
  if (api.TessBaseAPIRecognize(api.handle.get(), nullptr) != 0) return scores;
  const std::unique_ptr<TessResultIterator, void (*)(TessResultIterator*)> symbols(
      api.TessBaseAPIGetIterator(api.handle.get()), api.TessResultIteratorDelete);
  if (!symbols) return scores;
  const std::unique_ptr<char, void (*)(const char*)> first(
      api.TessResultIteratorGetUTF8Text(symbols.get(), tesseract::RIL_SYMBOL), api.TessDeleteText);
  for (bool more = first != nullptr; more;
       more = api.TessResultIteratorNext(symbols.get(), tesseract::RIL_SYMBOL) != 0) {
    const std::unique_ptr<TessChoiceIterator, void (*)(TessChoiceIterator*)> choices(
        api.TessResultIteratorGetChoiceIterator(symbols.get()), api.TessChoiceIteratorDelete);
    do {
      const char* text = api.TessChoiceIteratorGetUTF8Text(choices.get());
      if (text == nullptr || text[0] < '1' || text[0] > '9' || text[1] != '\0') continue;
      float& score = scores[text[0] - '0'];
      score = std::max(score, api.TessChoiceIteratorConfidence(choices.get()) / 100);
    } while (api.TessChoiceIteratorNext(choices.get()) != 0);
  }
  return scores;
}

}  // namespace sudokusnap
