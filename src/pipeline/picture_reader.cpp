#include "pipeline/picture_reader.hpp"

#include <algorithm>

#include "decide/decide.hpp"
#include "decide/notes.hpp"
#include "infer/groupings.hpp"
#include "infer/screening.hpp"

namespace sudokusnap {
namespace {

// On a weak mesh that is unlike a Sudoku's, it takes these and the lines to earn a careful reading.
constexpr int kFewestDigits = 5;
// A quick reading that needs a longer search would not stand anyway.
constexpr SearchBudget kQuickBudget{4000};

// A confidence. Any other solution that the search came upon leaves less.
constexpr double kUnrivalled = 0.99;

// Whether a careful reading could add nothing. Any rule beyond the classic ones needs the markings.
bool is_beyond_doubt(const Verdict& verdict, const Evidence& evidence) {
  const auto is_sure = [](const CellReading& cell) {
    const Digit digit = cell.likeliest();
    // The solution vouches for a clue's digit.
    if (digit != 0 && cell.given >= kDoubtfulCell) return true;
    return cell.digit[digit] * (digit == 0 ? 1 : 1 - cell.given) >= kDoubtfulCell;
  };
  const auto is_unexplained_ink = [&](CloserLook look) {
    return look.is_firm && evidence.cells[look.cell].likeliest() == 0;
  };
  return verdict.status == Status::solved && looks_classic(evidence) && verdict.rules.is_classic() &&
         verdict.repairs.empty() && verdict.mistakes.empty() && verdict.doubtful.empty() &&
         verdict.unchecked.empty() && verdict.confidence >= kUnrivalled &&
         !are_in_two_inks(verdict.givens, evidence) && std::ranges::all_of(evidence.cells, is_sure) &&
         std::ranges::none_of(closer_looks_at(evidence), is_unexplained_ink);
}

// A finished game has one solution under any rules, so then that says nothing against marks.
bool takes_entries_for_clues(const Verdict& verdict, const Evidence& evidence) {
  return std::ranges::any_of(verdict.rules.cells(), [&](Cell cell) {
    return verdict.givens[cell] != 0 && evidence.cells[cell].given < 0.5F;
  });
}

}  // namespace

GridInventory PictureReader::read(Picture& picture, Selection selection, Observer& observer) {
  // Loading takes about as long as decoding a phone's photo, so for a single photo this saves a quarter.
  if (choice_ != FinderChoice::contour) network_.start_loading();
  reader_.start_loading();

  GridFinder finder(picture, choice_, network_, observer);
  GridInventory inventory{picture.size()};
  const SearchLevel* last = nullptr;
  for (const SearchLevel& level : finder.levels()) {
    if (last != nullptr && !inventory.is_worth_searching(level, *last, selection)) continue;
    last = &level;
    for (const GridCandidate& candidate : finder.find(level)) {
      if (!is_wanted(candidate.mesh) || !inventory.is_worth_reading(candidate)) continue;
      if (selection == Selection::main && inventory.outranks(candidate.mesh)) {
        inventory.pass_over(candidate);
      } else if (std::optional<ReadGrid> grid = read_grid(picture, finder, candidate, observer)) {
        inventory.add(*std::move(grid));
      } else {
        inventory.rejected.push_back(candidate);
      }
    }
  }
  return inventory;
}

std::optional<ReadGrid> PictureReader::read_grid(Picture& picture, GridFinder& finder,
                                                 const GridCandidate& candidate, Observer& observer) {
  const auto verdict_on = [&](const Evidence& evidence) {
    InferOptions options = options_;
    if (!evidence.markings) {
      options.budget = kQuickBudget;
      options.rules.clear();  // So that the evidence is the same whether they come now or in a revision.
    }
    const std::vector<Hypothesis> ranked = timed(observer, "infer", [&] { return infer(evidence, options); });
    return timed(observer, "decide", [&] { return decide(ranked, evidence, options_); });
  };
  // Notes come last, since they change no verdict.
  const auto with_notes = [&](GridPictures& grid, Evidence evidence, Verdict verdict,
                              const std::optional<CageMap>& cages) {
    evidence.notes = reader_.read_notes(grid, evidence, cages, observer);
    verdict.notes = decide_notes(evidence, verdict, options_.priors);
    return ReadGrid{grid.mesh(), std::move(evidence), std::move(verdict)};
  };

  // The quick reading stands if it leaves no doubt. Most pictures end here.
  GridPictures grid(picture, candidate.mesh, observer);
  std::optional<Evidence> quick = reader_.read_quickly(grid, observer);
  const bool seems_plain = quick && !quick->seems_marked && !(options_.variant && options_.variant->killer);
  bool is_solved = false;
  bool needs_layout = true;
  if (seems_plain) {
    Verdict verdict = verdict_on(*quick);
    if (is_beyond_doubt(verdict, *quick))
      return with_notes(grid, *std::move(quick), std::move(verdict), std::nullopt);
    is_solved = verdict.status == Status::solved;
    needs_layout = !is_solved || takes_entries_for_clues(verdict, *quick);
  }

  // Otherwise the careful reading replaces it.
  const GridCandidate best =
      finder.best_mesh({grid.mesh(), candidate.score}, quick && !is_solved && quick->has_flat_ground());
  GridPictures closer(picture, best.mesh, observer);
  if (quick && quick->is_sudoku < kUnlikeASudoku && best.score < kWeakMesh &&
      (quick->digit_count() < kFewestDigits || !is_ruled_like_a_sudoku(closer.edges(), kClassicSide)))
    return std::nullopt;
  std::optional<CarefulReading> careful = reader_.read_carefully(closer, needs_layout, observer);
  if (!careful) return std::nullopt;
  Verdict verdict = verdict_on(careful->evidence);
  if (verdict.status == Status::no_grid) return std::nullopt;
  if (verdict.status == Status::solved && verdict.rules.cages().empty()) careful->cages.reset();
  return with_notes(closer, std::move(careful->evidence), std::move(verdict), careful->cages);
}

Verdict PictureReader::corrected(const ReadGrid& grid, std::span<const Correction> corrections) const {
  Evidence evidence = grid.evidence;
  for (const Correction& correction : corrections) correction.apply_to(evidence, grid.verdict);
  return decide(infer(evidence, options_), evidence, options_);
}

bool PictureReader::is_wanted(const Mesh& mesh) const {
  const std::optional<Variant>& variant = options_.variant;
  if (variant &&
      (variant->samurai != (mesh.side == kLargestWidth) || (variant->windoku && mesh.side != kClassicSide)))
    return false;
  return !side_ || mesh.side == side_;
}

}  // namespace sudokusnap
