// The words that ask for a difficulty, a technique or the stage of a hint.
#pragma once

#include "base/choices.hpp"
#include "explain/explain.hpp"

namespace sudokusnap {

// An empty word asks for none.
template <typename Value>
std::optional<Value> choose_up_to(Value last, const std::string& option, std::string_view word) {
  Choices<Value> choices;
  for (int each = 0; each <= static_cast<int>(last); ++each)
    choices.emplace_back(to_string(Value(each)), Value(each));
  return word.empty() ? std::nullopt : std::optional(choose(option, word, choices));
}

inline std::optional<Difficulty> difficulty_named(std::string_view word) {
  return choose_up_to(Difficulty::expert, "difficulty", word);
}

inline std::optional<Technique> technique_named(std::string_view word) {
  return choose_up_to(Technique::trial, "technique", word);
}

inline HintStage hint_stage(std::string_view word) {
  using enum HintStage;
  return choose<HintStage>("reveal", word, {{"where", where}, {"how", how}, {"digit", digit}});
}

}  // namespace sudokusnap
