#include "ocr/tesseract_engine.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <tesseract/capi.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <stdexcept>

#include "base/shared_library.hpp"

namespace sudokusnap {
namespace {

// Tesseract keeps some settings, and its dictionary cache, for the whole process.
std::mutex loading;

// Seconds. The largest stock model loads in under one.
constexpr unsigned kTrialTime = 10;

// Whether `trial` returns true in a child process, where it can crash or hang without harm.
template <typename Trial>
bool succeeds_in_child(Trial trial) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    alarm(kTrialTime);
    try {
      _exit(trial() ? 0 : 1);
    } catch (...) {
      _exit(1);
    }
  }
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace

cv::Mat parted(const cv::Mat& grey) {
  const int middle = grey.rows / 2;
  cv::Mat picture = grey.clone();
  grey.rowRange(1, middle + 1).copyTo(picture.rowRange(0, middle));
  picture.row(middle) = 255;
  return picture;
}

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
  int (*parallel_levels)() = library.optional_function<int()>("omp_get_max_active_levels");
  std::unique_ptr<TessBaseAPI, void (*)(TessBaseAPI*)> handle{TessBaseAPICreate(), TessBaseAPIDelete};
};

TesseractEngine::TesseractEngine(std::string_view traineddata, Trust trust) {
  const std::scoped_lock lock(loading);
  api_ = std::make_unique<Api>();
  // Tesseract believes whatever a model says of itself, and aborts or reads wildly when that is wrong.
  const auto trial = [&] {
    const bool loaded = load(traineddata);
    if (loaded) scores(cv::Mat::eye(32, 32, CV_8U) * 255, "1");
    return loaded;
  };
  if ((trust == Trust::try_first && !succeeds_in_child(trial)) || !load(traineddata)) {
    throw std::invalid_argument("not a Tesseract LSTM model");
  }
}

TesseractEngine::~TesseractEngine() = default;

bool TesseractEngine::load(std::string_view traineddata) {
  const Api& api = *api_;
  TessBaseAPI* handle = api.handle.get();
  api.TessBaseAPISetVariable(handle, "debug_file", "/dev/null");
  if (api.TessBaseAPIInit5(handle, traineddata.data(), static_cast<int>(traineddata.size()), "digits",
                           tesseract::OEM_LSTM_ONLY, nullptr, 0, nullptr, nullptr, 0, 0) != 0) {
    return false;
  }
  api.TessBaseAPISetPageSegMode(handle, tesseract::PSM_RAW_LINE);
  api.TessBaseAPISetVariable(handle, "lstm_choice_mode", "2");
  api.TessBaseAPISetVariable(handle, "tessedit_do_invert", "0");
  api.TessBaseAPISetVariable(handle, "user_defined_dpi", "300");
  return true;
}

std::vector<float> TesseractEngine::odds(const cv::Mat& grey, std::string_view characters,
                                         Calibration calibration) {
  std::vector<float> odds = scores(grey, characters);
  float total = 0;
  for (float& score : odds) {
    total += score = std::exp(calibration.sharpness * score + (score > 0 ? calibration.listed_bonus : 0));
  }
  for (float& chance : odds) chance /= total;
  return odds;
}

std::vector<float> TesseractEngine::scores(const cv::Mat& grey, std::string_view characters) {
  const Api& api = *api_;
  std::vector<float> scores(characters.size());
  api.TessBaseAPISetImage(api.handle.get(), grey.data, grey.cols, grey.rows, 1, static_cast<int>(grey.step));
  // On a picture this small, threads cost far more than they save.
  const int levels = api.parallel_levels == nullptr ? 0 : api.parallel_levels();
  if (levels != 0) api.set_parallel_levels(0);
  const bool recognised = api.TessBaseAPIRecognize(api.handle.get(), nullptr) == 0;
  if (levels != 0) api.set_parallel_levels(levels);
  if (!recognised) return scores;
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
      if (text == nullptr || characters.find(text[0]) == std::string_view::npos || text[1] != '\0') continue;
      float& score = scores[characters.find(text[0])];
      score = std::max(score, api.TessChoiceIteratorConfidence(choices.get()) / 100);
    } while (api.TessChoiceIteratorNext(choices.get()) != 0);
  }
  return scores;
}

}  // namespace sudokusnap
