// Other programs' files, sound and damaged.
#include "samples.hpp"

namespace sudokusnap {
namespace {

// The player has put 1 in r1c1 and 7 in r9c9.
const std::string kPlayed = "1" + kA.substr(1, 79) + "7";

void expect_saved_game(const std::string& text) {
  const TextPuzzle puzzle = only_puzzle(text);
  EXPECT_EQ(to_string(puzzle.givens), kA) << text;
  EXPECT_EQ(puzzle.entries, parse_grid("1" + std::string(79, '.') + "7")) << text;
}

std::string json_rows(const std::string& blank) {
  return "[" + replaced(board(kA, "[#, #, #, #, #, #, #, #, #],", blank) + "]", ",\n]", "]");
}

std::string opensudoku(const std::string& games) {
  return "<?xml version='1.0' encoding='UTF-16'?>\n<opensudoku>\n<name>A &amp; B</name>\n" + games +
         "</opensudoku>\n";
}

TEST(SavedGames, KeepTheirEntries) {
  const std::string sdk = "#A Me\n[Puzzle]\n" + board(kA) + "\n[State]\n" + board(kPlayed) +
                          "[PencilMarks]\n" + replaced(std::string(9, '?'), "?", ",,12,,,,,,\n") +
                          "[Colours]\n" + board(kB);
  const std::string moves = "\nI001\nE02003\nI805\nI807\n";
  const std::string ss = " *-----------*\n" + board(kA, " |###|###|###|") + " *-----------*\n" + moves;
  const std::string hodoku = ":0000:x:+1" + kA.substr(1, 79) + "+7:211 311::";
  for (const std::string& text : {sdk, ss, board(kA, "###|###|###") + moves, hodoku}) expect_saved_game(text);
  EXPECT_EQ(read(sdk + sdk + "\n" + ss + ss + kB), "A A A A B");
}

TEST(SavedGames, ThatDisagreeWithTheirBoardAreErrors) {
  const std::string start = "[Puzzle]\n" + board(kA);
  EXPECT_EQ(message_for(start + "[State]\n" + board(kB)),
            "line 11: r1c7 is not free for an entry; empty the entry or the given");
  EXPECT_EQ(read(start + "[State]\n" + board(kPlayed).substr(10) + start), "bad_line@2 A");
  EXPECT_EQ(read(start + "I991\n"), "bad_line@2");
  EXPECT_EQ(read(kA + "\n\nI001\n"), "A bad_line@3");
  EXPECT_EQ(read(":0000:x:+1" + kA + ":::"), "bad_line@1");
}

TEST(Boards, WithMinusOnesPencilMarksOrLabels) {
  for (const std::string& text :
       {board(kA, "# # # # # # # # #", "-1"), board(kA, "#,#,#,#,#,#,#,#,#", "-1.0"),
        board(kA, "{#, #, #, #, #, #, #, #, #},", "-1"),
        ".------.------.\n" + board(kA, "| # # # | # # # | # # # |", "1258", ":------+------:\n") +
            "'------'\n",
        board(kA, "# # # # # # # # #", "123456789"), board(kA, "| # # # | # # # | # # # |", "*27"),
        "    c1 c2 c3  c4 c5 c6  c7 c8 c9\n" + board(kA, "r1 | #  #  # | #  #  # | #  #  # |")}) {
    EXPECT_EQ(read(text), "A") << text;
  }
}

TEST(Json, ArraysAndObjects) {
  for (const std::string& text :
       {json_rows("null"), json_rows("-1"), json_rows("\"\""), json_rows("0.0"),
        replaced(json_rows("null"), "\n", ""), "Friday\n" + json_rows("null"),
        R"({"id": 7, "Puzzle": ")" + kA + "\"}",
        R"({"data": {"grids": [{"value": )" + json_rows("0") + ", \"solution\": \"" + kSolved + "\"}]}}",
        "[" + replaced(board(kA, "\"#########\",") + "]", ",\n]", "]")}) {
    EXPECT_EQ(read(text), "A") << text;
  }
  EXPECT_EQ(read("[\n\"" + kA + "\",\n{\"puzzle\": \"" + kB + "\", \"solution\": \"" + kSolved + "\"}]"),
            "A B=solved");
  expect_saved_game(R"({"givens": ")" + kA + R"(", "entries": ")" + kPlayed + R"(", "examples": [")" +
                    std::string(kMaxLineBytes, '1') + "\"]}");
}

TEST(Json, DamageCostsOnlyItsOwnValue) {
  const std::string record = R"({"schema":1,"givens":")" + kA + R"(","variant":"diagonal"})";
  for (const std::size_t kept : {record.size() - 1, record.size() - 5})
    EXPECT_EQ(read(lines({record.substr(0, kept), record})), "bad_line@1 A");
  EXPECT_EQ(read(lines({R"({"schema":1,"givens":null,"reason":"no_grid_found"})", record})), "bad_line@1 A");
  EXPECT_EQ(read("[" + replaced(json_rows("0"), "6, 5, ", "6, ") + "," + json_rows("0") + "]"),
            "bad_line@1 A");
  EXPECT_EQ(read(std::string(100000, '[') + std::string(100000, ']')), "line_too_long@1");
}

TEST(OpenSudoku, CollectionsAndSavedGames) {
  const std::string game = "<game data=\"" + replaced(kA, ".", "0") + "\"/>\n";
  EXPECT_EQ(read(opensudoku(game + "<!-- " + game + " --><game data='1'/>\n" + game)), "A bad_line@6 A");
  for (const auto& [version, notes] : {std::pair{"1", "1,2,"}, {"2", "3|"}, {"5", "0|0|0"}}) {
    std::string data = std::string("version: ") + version + "&#10;";
    for (Cell cell = 0; cell < kClassicCells; ++cell)
      data.append(replaced(kPlayed.substr(cell, 1), ".", "0"))
          .append("|")
          .append(notes)
          .append(kA[cell] == '.' ? "|1|" : "|0|");
    expect_saved_game(opensudoku("<folder><game data='" + data + "'/></folder>"));
  }
  EXPECT_EQ(read("<opensudoku>\n" + game + "<game data="), "A bad_line@3");
  EXPECT_EQ(read(opensudoku("")), "no_puzzle");
}

TEST(Links, HoldThePuzzleInTheirPathOrQuery) {
  const std::string cells = replaced(kA, ".", "0");
  for (const std::string& text :
       {"https://sudoku.example/" + cells, "https://sudoku.example/2026/?d=2&s=" + kA + "&t=1#top",
        "Try [this](http://sudoku.example/s?bd=" + cells + ")", kA + " https://sudoku.example/today",
        lines({"# from https://sudoku.example/" + kB, kA})}) {
    EXPECT_EQ(read(text), "A") << text;
  }
}

TEST(Solo, BoxesRegionsDiagonalsAndCages) {
  EXPECT_EQ(to_string(only_puzzle("2x2:4_3l1_4").givens), "43............14");
  EXPECT_EQ(only_puzzle("https://puzzles.example/solo.html#2x2xdb%3A4_3l1_4").rules,
            Rules({.side = 4, .diagonals = true}));
  EXPECT_EQ(only_puzzle("3x2:1zi").rules.layout().regions, box_regions(6, 3));
  EXPECT_EQ(only_puzzle("2x3:1zi").rules, Rules({.side = 6}));
  // Each row is one region: twelve open edges, then twelve walls.
  EXPECT_EQ(only_puzzle("4j:p,l____________").rules.layout().regions,
            (std::vector{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}));
  EXPECT_EQ(only_puzzle("2x2k:p,l____________,10d10e10a10b").rules.cages().at(1), (Cage{10, {4, 5, 6, 7}}));
  for (const char* damaged :
       {"2x2:4_3l1", "2x2:5o", "4j:p", "4j:p,l___", "4j:p,z_", "2x2k:p,l____________,10o", "5x5:a"})
    EXPECT_EQ(read(damaged), "bad_line@1") << damaged;
  EXPECT_EQ(read("3x3:" + kA), "A");
}

TEST(SumoCue, CagesAndDiagonals) {
  const std::string cells = "769:769:2306:" + replaced(std::string(78, '?'), "?", "0:");
  EXPECT_EQ(only_puzzle("3x3::k:" + cells).rules, Rules({.cages = {{3, {0, 1}}, {9, {2}}}}));
  EXPECT_TRUE(only_puzzle("3x3:d:k:" + cells).rules.variant().diagonal);
  EXPECT_EQ(message_for("3x3::k:" + cells.substr(4)),
            "line 1: this SumoCue killer has 80 cells where it needs 81");
}

}  // namespace
}  // namespace sudokusnap
