#include "ocr/alphabets.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <numeric>

namespace sudokusnap {
namespace {

constexpr std::array<std::string_view, 7> kLargeAlphabets{
    "123456789ABCDEFG", "123456789abcdefg", "0123456789ABCDEF", "0123456789abcdef",
    "123456789QRSTUVW", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"};
// An alphabet has only one of each group.
constexpr std::array<std::string_view, 6> kLookalikes{"0Oo", "1Il", "Cc", "Kk", "Pp", "Jj"};

struct Numerals {
  std::string_view characters;
  std::string_view text;  // Each takes as many bytes as the others.
};
constexpr auto kNumerals = std::to_array<Numerals>({{"123456789", "123456789"},
                                                    {"!#$%&()*+", "۱۲۳۴۵۶۷۸۹"},
                                                    {"!#$,-.)*+", "١٢٣٤٥٦٧٨٩"},
                                                    {"/:;<=>?@[", "१२३४५६७८९"}});

Alphabet letters_from(char first, int count) {
  Alphabet alphabet;
  for (const char letter : kScriptCharacters.substr(kScriptCharacters.find(first), count))
    alphabet.symbols.push_back({{letter}, {kScriptCharacters.find(letter)}});
  return alphabet;
}

Alphabet commonest_letters(const Alphabet& letters, int side, std::span<const Odds> glyphs) {
  std::vector<std::pair<float, Alphabet::Symbol>> counted;
  for (const Alphabet::Symbol& letter : letters.symbols) {
    float count = 0;
    for (const Odds& odds : glyphs) count += letter.chance(odds) / (letters.chance(odds) + FLT_MIN);
    if (count >= 0.5F) counted.emplace_back(count, letter);
  }
  std::ranges::stable_sort(counted, std::greater{}, [](const auto& each) { return each.first; });
  constexpr float kOneOfMany = 12;  // There are millions of ways to choose them.
  Alphabet alphabet{.cost = kOneOfMany};
  for (auto& each : counted) {
    if (std::ssize(alphabet.symbols) < side) alphabet.symbols.push_back(std::move(each.second));
  }
  std::ranges::sort(alphabet.symbols, {}, &Alphabet::Symbol::text);
  // A puzzle need not show all of its letters.
  for (int unseen = 1; std::ssize(alphabet.symbols) < side; ++unseen)
    alphabet.symbols.push_back({unseen == 1 ? "?" : std::string{'?', static_cast<char>('0' + unseen)}, {}});
  return alphabet;
}

}  // namespace

float Alphabet::Symbol::chance(const Odds& odds) const {
  return std::accumulate(characters.begin(), characters.end(), 0.F,
                         [&](float sum, std::size_t place) { return sum + odds[place]; });
}

float Alphabet::chance(const Odds& odds) const {
  return std::accumulate(symbols.begin(), symbols.end(), 0.F,
                         [&](float sum, const Symbol& symbol) { return sum + symbol.chance(odds); });
}

std::vector<Alphabet> large_grid_alphabets(int side) {
  std::vector<Alphabet> alphabets;
  for (const std::string_view characters : kLargeAlphabets) {
    Alphabet& alphabet = alphabets.emplace_back();
    for (const char character : characters.substr(0, side)) {
      const bool is_number = character >= 'Q' && character <= 'W';
      Alphabet::Symbol symbol{is_number ? std::to_string(10 + character - 'Q') : std::string(1, character)};
      const auto* group = std::ranges::find_if(
          kLookalikes, [&](std::string_view each) { return each.find(character) != std::string_view::npos; });
      for (const char alike : group == kLookalikes.end() ? std::string_view(&character, 1) : *group)
        symbol.characters.push_back(kLargeGridCharacters.find(alike));
      alphabet.symbols.push_back(std::move(symbol));
    }
  }
  return alphabets;
}

std::vector<Alphabet> script_alphabets(int side, std::span<const Odds> glyphs) {
  constexpr int kLetters = 26;
  std::vector<Alphabet> alphabets;
  for (const auto& [characters, text] : kNumerals) {
    Alphabet& alphabet = alphabets.emplace_back();
    const std::size_t bytes = text.size() / characters.size();
    for (int digit = 0; digit < side; ++digit) {
      alphabet.symbols.push_back(
          {std::string(text.substr(digit * bytes, bytes)), {kScriptCharacters.find(characters[digit])}});
    }
  }
  for (const char first : {'A', 'a'}) {
    alphabets.push_back(letters_from(first, side));
    alphabets.push_back(commonest_letters(letters_from(first, kLetters), side, glyphs));
  }
  return alphabets;
}

}  // namespace sudokusnap
