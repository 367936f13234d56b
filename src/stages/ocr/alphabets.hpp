// The sets of symbols that a puzzle may be written in, and the characters that Tesseract's models give them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sudokusnap {

// For 0 to 16 and the letters to P. Q to W stand for the numbers 10 to 16.
inline constexpr std::string_view kLargeGridCharacters = "0123456789ABCDEFGHIJKLMNOPabcdefghijklmnopQRSTUVW";
// For digits and letters. Punctuation stands for the Persian digits, the three Arabic-Indic ones that look
// different, and the Devanagari ones.
inline constexpr std::string_view kScriptCharacters =
    "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+,-./:;<=>?@[";

using Odds = std::vector<float>;  // For each of a model's characters.

// A puzzle's symbols, in the order of their values.
struct Alphabet {
  struct Symbol {
    std::string text;
    std::vector<std::size_t> characters;  // Places in the odds. Some look the same once they are of one size.

    [[nodiscard]] float chance(const Odds& odds) const;
  };
  std::vector<Symbol> symbols;
  float cost = 0;  // Nats, for letters that were chosen to fit the page.

  [[nodiscard]] float chance(const Odds& odds) const;
};

std::vector<Alphabet> large_grid_alphabets(int side);
// A word puzzle may have any letters, so these include the ones that `glyphs` show most.
std::vector<Alphabet> script_alphabets(int side, std::span<const Odds> glyphs);

}  // namespace sudokusnap
