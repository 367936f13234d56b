#include "pipeline/pipeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "neural/neural.hpp"
#include "pipeline/examiner.hpp"
#include "pipeline/selection.hpp"

namespace sudokusnap {
namespace {

// The sizes at which a picture is searched, until one serves.
struct Look {
  int area;           // Pixels.
  int least_picture;  // A picture with fewer pixels has nothing more to show at this size.
  bool for_all;       // Taken even after a find, when every grid is wanted.
};
constexpr std::array<Look, 4> kLooks{{
    {110'000, 0, true},             // Grids from a quarter of the picture's side to all of it.
    {620'000, 100'000, true},       // Down to a tenth: a page of puzzles.
    {2'200'000, 1'200'000, false},  // Down to a twentieth.
    {45'000, 0, false},             // Grids too blurred or noisy for their lines to show at a larger size.
}};

// Bounds the time that a page of other grids can take. A page of solutions has up to 20.
constexpr std::size_t kMostCandidates = 24;
constexpr std::size_t kMostRejections = 6;
// A candidate that scores this well is counted as another Sudoku without being read.
constexpr float kSurelyAGrid = 0.8F;

ReconcileOptions rules_of(const PipelineOptions& options) {
  const Engine engine = options.solver == SolverChoice::mrv ? Engine::mrv : Engine::fast;
  return {options.variant, engine, options.max_solutions, options.repair};
}

}  // namespace

class Pipeline::Stages {
 public:
  explicit Stages(PipelineOptions options)
      : options_(std::move(options)), rules_(rules_of(options_)), examiner_(options_, rules_) {
    if (!options_.solver_model.empty()) neural_.emplace(options_.solver_model);
  }

  Findings read(Picture& picture, Selection selection, Observer& observer) {
    if (!locator_) locator_ = timed(observer, "load", [] { return Locator(); });
    Survey survey;
    for (const Look& look : kLooks) {
      const bool has_enough =
          selection == Selection::main ? survey.has_puzzle() : !look.for_all && !survey.grids.empty();
      if (has_enough || picture.size().area() < look.least_picture) continue;
      examine(picture, candidates(picture, look, observer), selection, survey, observer);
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
  // In full-scale pixels, the largest first.
  std::vector<GridCandidate> candidates(Picture& picture, const Look& look, Observer& observer) {
    const cv::Size size = picture.size();
    const double scale = std::sqrt(look.area / static_cast<double>(size.area()));
    const int long_side = std::max(kFirstLookSide, cvCeil(std::max(size.width, size.height) * scale));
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
      if (survey.covers(candidate.mesh)) continue;
      const bool is_sure = candidate.score >= kSurelyAGrid;
      if (selection == Selection::main && survey.outranks(candidate.mesh)) {
        if (is_sure) survey.unread.push_back(candidate.mesh);
      } else if (is_sure || survey.rejected.size() < kMostRejections) {
        auto grid = examiner_.examine(picture, candidate, *locator_, observer);
        if (grid && !survey.covers(grid->mesh)) {
          survey.grids.push_back(*std::move(grid));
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
