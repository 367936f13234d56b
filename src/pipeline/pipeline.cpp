#include "pipeline/pipeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <future>

#include "neural/neural.hpp"
#include "pipeline/examiner.hpp"
#include "pipeline/selection.hpp"

namespace sudokusnap {
namespace {

// The sizes at which a picture is searched, until one serves.
struct Look {
  int area;           // Pixels.
  int least_picture;  // A picture with fewer pixels has nothing more to show at this size.
};
constexpr std::array<Look, 4> kLooks{{
    {60'000, 0},             // Grids from a third of the picture's side to all of it.
    {240'000, 30'000},       // Down to a sixth.
    {800'000, 300'000},      // Down to an eleventh.
    {2'200'000, 1'500'000},  // Down to a twentieth.
}};
// Pixels across a cell, at the size of a look. With the main grid this large, any other that could rival it
// has been seen too. A request for every grid always goes on to the third look, and so does
// a doubtful mesh.
constexpr float kAmpleCell = 11.5F;
constexpr int kAreaForAll = kLooks[2].area;

// Bounds the time that a page of other grids can take. A page of solutions has up to 20.
constexpr std::size_t kMostCandidates = 24;
constexpr std::size_t kMostRejections = 6;
// A candidate that scores this well is counted as another Sudoku without being read.
constexpr float kSurelyAGrid = 0.8F;

ReconcileOptions rules_of(const PipelineOptions& options) {
  const Engine engine = options.solver == SolverChoice::mrv ? Engine::mrv : Engine::fast;
  return {options.variant, engine, options.max_solutions, options.repair};
}

double scale_for(const Picture& picture, const Look& look) {
  return std::sqrt(look.area / static_cast<double>(picture.size().area()));
}

}  // namespace

class Pipeline::Stages {
 public:
  explicit Stages(PipelineOptions options)
      : options_(std::move(options)), rules_(rules_of(options_)), examiner_(options_, rules_) {
    if (!options_.solver_model.empty()) neural_.emplace(options_.solver_model);
  }

  Findings read(Picture& picture, Selection selection, Observer& observer) {
    if (!locator_) load_while_decoding(picture, observer);
    Survey survey;
    for (const Look& look : kLooks) {
      if (picture.size().area() < look.least_picture) break;
      examine(picture, candidates(picture, look, observer), selection, survey, observer);
      const bool is_enough = selection == Selection::main
                                 ? survey.largest_puzzle() * scale_for(picture, look) >= kAmpleCell
                                 : look.area >= kAreaForAll && !survey.grids.empty();
      if (is_enough && (look.area >= kAreaForAll || !survey.has_doubts())) break;
    }

    Findings findings{.passed_over = static_cast<int>(survey.unread.size() + survey.grids.size())};
    for (auto& [grid, place] : select(survey, selection)) {
      if (!options_.corrections.empty()) grid.verdict = reconcile(grid.reading, rules_, options_.corrections);
      let_network_solve(grid.verdict);
      findings.puzzles.push_back({std::move(grid.verdict), grid.mesh, place});
      --findings.passed_over;
    }
    return findings;
  }

  Verdict solve(const Grid& givens) {
    Verdict verdict = judge(givens, {}, rules_, options_.corrections);
    let_network_solve(verdict);
    return verdict;
  }

 private:
  // Loading takes about as long as decoding a phone's photo, so for a single photo this saves a quarter.
  void load_while_decoding(Picture& picture, Observer& observer) {
    auto loading = std::async([] { return Locator(); });
    examiner_.start_loading();
    timed(observer, "decode", [&] { picture.pixels(kFirstLookSide); });
    locator_ = timed(observer, "load", [&] { return loading.get(); });
  }

  // In full-scale pixels, the largest first.
  std::vector<GridCandidate> candidates(Picture& picture, const Look& look, Observer& observer) {
    const cv::Size size = picture.size();
    const int long_side =
        std::max(kFirstLookSide, cvCeil(std::max(size.width, size.height) * scale_for(picture, look)));
    const cv::Mat pixels = timed(observer, "decode", [&] { return picture.pixels(long_side); });

    std::vector<GridCandidate> found = locator_->locate(pixels, look.area, observer);
    found.resize(std::min(found.size(), kMostCandidates));
    for (GridCandidate& candidate : found) candidate.mesh = candidate.mesh.rescaled(pixels.size(), size);
    std::ranges::stable_sort(found, std::greater{},
                             [](const GridCandidate& each) { return each.mesh.cell_size(); });
    return found;
  }

  void examine(Picture& picture, const std::vector<GridCandidate>& found, Selection selection, Survey& survey,
               Observer& observer) {
    for (const GridCandidate& candidate : found) {
      const bool is_new = !survey.covers(candidate.mesh);
      const bool is_sure = candidate.score >= kSurelyAGrid;
      if (is_new && selection == Selection::main && survey.outranks(candidate.mesh)) {
        if (is_sure) survey.unread.push_back(candidate.mesh);
      } else if ((is_new || survey.may_improve(candidate)) &&
                 (is_sure || survey.rejected.size() < kMostRejections)) {
        if (auto grid = examiner_.examine(picture, candidate, *locator_, observer)) {
          survey.add(*std::move(grid));
        } else {
          survey.rejected.push_back(candidate.mesh);
        }
      }
    }
  }

  // The exact solver has decided whether there is one solution; the network must then find it unaided.
  void let_network_solve(Verdict& verdict) {
    if (options_.solver != SolverChoice::neural || verdict.status != Status::solved) return;
    if (!neural_) neural_.emplace();
    verdict.solution = neural_->solve(verdict.givens, verdict.variant);
    if (verdict.solution) return;
    verdict.status = Status::uncertain;
    verdict.reason = "solver_gave_up";
    verdict.message =
        "The puzzle has one solution, but the neural solver did not find it. Use --solver fast.";
    verdict.mistakes.clear();
  }

  PipelineOptions options_;
  ReconcileOptions rules_;
  Examiner examiner_;
  std::optional<Locator> locator_;
  std::optional<NeuralSolver> neural_;
};

Pipeline::Pipeline(PipelineOptions options) : stages_(std::make_unique<Stages>(std::move(options))) {}
Pipeline::~Pipeline() = default;

Findings Pipeline::read(Picture& picture, Selection selection, Observer& observer) {
  return stages_->read(picture, selection, observer);
}

Verdict Pipeline::solve(const Grid& givens) {
  return stages_->solve(givens);
}

}  // namespace sudokusnap
