// Evidence and priors as JSON.
#include <nlohmann/json.hpp>

#include "evidence/evidence.hpp"
#include "evidence/priors.hpp"

namespace sudokusnap {
namespace embedded {
std::string_view priors();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CellReading, digit, hidden, covered, given, noted, paper, ink, form,
                                   is_corrected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NoteReading, cell, log_odds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edge, first, second, ink, glow, tint_step)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Markings, edges, lines_run_on)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkOption, mark, chance, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkSite, first, second, options)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkReading, sites, log_odds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CageCell, joins_right, joins_below, is_caged, has_sum, sum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, cells, is_sudoku, is_upright, diagonals_marked, handwritten,
                                   by_tesseract, symbols, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Priors, power_beside_occlusion, power_in_handwriting, odd_clue,
                                   occlusion_power, empty, mistake, first_entry, astray_each, astray_most,
                                   wrong_digit, unseen_entry, care_each, care_power, trust_power, haze_power,
                                   listed_doubt, doubt_spreads, ghosts, form_reach, form_sharpness, new_form,
                                   note_against_clue, lost_note, regrouping, disagreement,
                                   disagreement_by_hand, symmetry, colour, decoration, notes, needless_marks,
                                   all_drawn, misprint, misread_cages, too_few_clues, occluded_clue,
                                   unusual_marks, part_of_larger, other_grid, clue_count, digits_sharpness,
                                   digits_listed_bonus, symbols_sharpness, symbols_listed_bonus,
                                   sums_sharpness, sums_listed_bonus, scripts_sharpness, scripts_listed_bonus)

std::string to_json(const Evidence& evidence) {
  nlohmann::json json = evidence;
  if (evidence.markings) json["markings"] = *evidence.markings;
  if (evidence.cages) json["cages"] = *evidence.cages;
  if (evidence.marks) json["marks"] = *evidence.marks;
  return json.dump();
}

Evidence parse_evidence(std::string_view json) {
  const auto parsed = nlohmann::json::parse(json);
  auto evidence = parsed.get<Evidence>();
  if (parsed.contains("markings")) evidence.markings = parsed["markings"].get<Markings>();
  if (parsed.contains("cages")) evidence.cages = parsed["cages"].get<CageReading>();
  if (parsed.contains("marks")) evidence.marks = parsed["marks"].get<MarkReading>();
  return evidence;
}

Priors parse_priors(std::string_view json) {
  return nlohmann::json::parse(json).get<Priors>();
}

const Priors& built_in_priors() {
  static const Priors priors = parse_priors(embedded::priors());
  return priors;
}

}  // namespace sudokusnap
