#include "puzzle_text/puzzle_text.hpp"

#include <gtest/gtest.h>

#include <random>

#include "helpers/optional_data.hpp"
#include "samples.hpp"

namespace sudokusnap {
namespace {

TEST(PuzzleText, ReadsAPuzzleALine) {
  for (const char* blank : {".", "0", "_", "*", "x", "X", "-", "·"}) {
    EXPECT_EQ(read(replaced(lines({kA, kB}), ".", blank)), "A B") << blank;
  }
  for (const std::string& line :
       {"  " + kA + "\t", kA + " # easy", kA + " 7.2", "00015097c6c3 " + kA + "  1.2", "\"" + kA + "\",",
        "'" + kA, "=\"" + kA + "\"", kA + ":1", replaced(kA, "...", "…"), replaced(kA, "9", "９"),
        replaced(board(kA), "\n", " "), replaced(board(kA, "#,#,#,#,#,#,#,#,#,", "0"), "\n", "")}) {
    EXPECT_EQ(read(lines({line, kB})), "A B") << line;
  }
  EXPECT_EQ(read(kA + "," + kSolved), "A=solved");
}

TEST(PuzzleText, ReadsBoardsInEveryStyle) {
  const auto in_every_style = [](const std::string& puzzle) {
    const std::string edge = "*-----------*\n";
    return std::vector{
        board(puzzle),
        board(puzzle, "#########", "_"),
        board(puzzle, "# # # # # # # # # ", "0"),
        board(puzzle, "### ### ###", "*", "\n"),
        board(puzzle, "#########\n"),
        board(puzzle, " # # # | # # # | # # #", ".", "-------|-------|-------\n"),
        edge + board(puzzle, "|###|###|###|", ".", "|---+---+---|\n") + edge,
        board(puzzle, "###!###!###", "x", "---!---!---\n"),
        "╔═══╤═══╗\n" + board(puzzle, "║ # # # │ # # # │ # # # ║", "·", "╟───┼───╢\n") + "╚═══╧═══╝\n",
        board(puzzle, "| # | # | # | # | # | # | # | # | # |", " ", "+---+---+\n"),
        "[\n" + board(puzzle, "  [#, #, #, #, #, #, #, #, #],", "0") + "]\n",
        sheet(puzzle),
        replaced(sheet(puzzle), ",", ";"),
        replaced(sheet(puzzle), ",", "\t"),
        replaced(sheet(puzzle), "4", "4.0"),
        board(puzzle, R"("#","#","#","#","#","#","#","#","#")", ""),
        "#AAuthor\n#Dpuzzle, easy\n[Puzzle]\n" + board(puzzle),
        "phone 3310\n640x480:24 JPG\n" + board(puzzle, "# # # # # # # # #", "0"),
        "Puzzle\n" + board(puzzle),
        "Puzzle,,,,,,,,\n" + sheet(puzzle),
        "1.12.2026\n" + board(puzzle),
        "```\n" + board(puzzle) + "```\n",
        "0,1,2,3,4,5,6,7,8\n" + sheet(puzzle),
        board(puzzle) + "\nNumber of Givens: 27\nDifficulty: Easy\n",
    };
  };
  for (const std::string& text : in_every_style(kA)) EXPECT_EQ(read(text), "A") << text;
  for (const std::string& text : in_every_style(kC)) EXPECT_EQ(read(text), "C") << text;
}

TEST(PuzzleText, ReadsSeveralBoards) {
  EXPECT_EQ(read(board(kA) + board(kB) + "\n" + board(kC) + kA), "A B C A");
  EXPECT_EQ(read("Grid 01\n" + board(kA) + "Grid 02\n" + board(kB)), "A B");
  EXPECT_EQ(read(sheet(kC) + sheet(kA)), "C A");
  for (const std::string& one : {board(kA), sheet(kA) + ",,,,,,,,\n"}) {
    EXPECT_EQ(read(replaced(std::string(100, '?'), "?", one)) + " ",
              replaced(std::string(100, '?'), "?", "A "));
  }
}

TEST(PuzzleText, FindsABoardAmongASheetsEmptyRowsAndColumns) {
  const std::string gap = ",,,,,,,,\n";
  const std::string hollow = kA.substr(0, 36) + std::string(9, '.') + kA.substr(45);
  EXPECT_EQ(read("Monday" + gap + gap + sheet(kA) + gap + sheet(hollow) + gap + gap), "A " + hollow);
  EXPECT_EQ(read(board(kA, "#,#,#,#,#,#,#,#,#", "", gap)), "A");
  EXPECT_EQ(read(board(kA, ",#,#,#,#,#,#,#,#,#,,", "")), "A");
  std::string ragged = sheet(kA);
  for (int i = 0; i < kClassicSide; ++i) ragged = replaced(ragged, ",\n", "\n");
  EXPECT_EQ(read(ragged), "A");
}

TEST(PuzzleText, NeverGuessesWhichRowsOrCellsMakeTheBoard) {
  EXPECT_EQ(read(board(kA).substr(10) + "\n" + board(kB)), "bad_line@1 B");
  EXPECT_EQ(read("..3......\n" + board(kA) + "\n" + board(kB)), "bad_line@1 B");
  EXPECT_EQ(read(replaced(board(kA), "..65.....", "..65....") + board(kB)), "bad_line@4 B");
  EXPECT_EQ(read(replaced(board(kA), "..65.....", "oh dear") + board(kB)), "bad_line@4 B");
  EXPECT_EQ(read(replaced(sheet(kA), ",,6,5", ",6,5")), "bad_line@4");
  EXPECT_EQ(read(replaced(sheet(kA), ",,6,5", ",,,6,5")), "bad_line@4");
  EXPECT_EQ(read(sheet(kC) + ",,,,,,,,\n"), "bad_line@2");
  EXPECT_EQ(read(kA.substr(1) + ",1"), "bad_line@1");
}

TEST(PuzzleText, ReadsATablesPuzzleAndSolutionColumns) {
  const std::string table = "\uFEFFMy puzzles,,\r\n,,\r\nSolution,Note, QUIZZES\r\n" + kSolved +
                            ",\"a,\r\n\"\"b\"\"\"," + kA +
                            "\r\n,,\r\n# remark\r\nsolution,note,quizzes\r\n,," + kB + "\r\n";
  for (const char* delimiter : {",", ";", "\t", "|"}) {
    EXPECT_EQ(read(replaced(table, ",", delimiter)), "A=solved B") << delimiter;
  }
  EXPECT_EQ(read("Puzzle,\n" + kA + ",\n"), "A");
  EXPECT_EQ(read("#,puzzle\n#1," + kA), "A");
  EXPECT_EQ(read("puzzle,note\n" + kA + ",\"never closed\n" + kB + ",x\n"), "A B");
  EXPECT_EQ(read("puzzle,solution\n," + kSolved + "\noops,\n" + kB + ",1\n"),
            "bad_line@2 bad_line@3 B=bad_line");
}

TEST(PuzzleText, ABadLineCostsOnlyItself) {
  for (const std::string& bad :
       {kA.substr(1), kA + "1", replaced(kA, "9", "?"), std::string("12345"), std::string("!!!"),
        std::string("not a puzzle"), std::string("123456789"), std::string("1,2,3"), std::string(50, '\0')}) {
    EXPECT_EQ(read(lines({"Title", kA, "", bad, kB, bad})), "A bad_line@4 B bad_line@6") << bad;
  }
  EXPECT_EQ(read(kA + "\nwords\n12345\nmore words\n" + kB), "A bad_line@2 bad_line@3 bad_line@4 B");
  EXPECT_EQ(read(kA + "\nwords\n123456789\n" + kB), "A bad_line@2 bad_line@3 B");
  EXPECT_EQ(read(std::string(kMaxLineBytes + 1, '1') + "\n" + kB), "line_too_long@1 B");
  EXPECT_EQ(message_for("\n" + kA.substr(1)), "line 2: found 80 cells where a puzzle has 81");
  EXPECT_EQ(message_for(replaced(kA, "9", "?")), "line 1: '?' is neither a digit nor a blank (. 0 _ * x)");
  EXPECT_EQ(message_for(replaced(kA, "9", "\x1B")).find('\x1B'), std::string::npos);
}

TEST(PuzzleText, NamesWhatASpreadsheetTurnedIntoANumber) {
  for (const std::string& number : std::vector<std::string>{"4.3E+78", "4,30021E+78", "4.3e78", "4E+078",
                                                            "430020900500900" + std::string(64, '0')}) {
    EXPECT_EQ(read(lines({number, kA})), "spreadsheet_number@1 A") << number;
    EXPECT_EQ(read((number + ";").append(kSolved)), "spreadsheet_number@1") << number;
    EXPECT_EQ(read(replaced(lines({"quizzes;solutions", "?;1", kA + ";?"}), "?", number)),
              "spreadsheet_number@2 A=spreadsheet_number");
  }
  EXPECT_NE(message_for(replaced(kB, ".", "0").substr(2)).find("leading zeros"), std::string::npos);
}

TEST(PuzzleText, AnotherKindOfFileIsOneFailure) {
  std::mt19937 random(1);
  for (int file = 0; file < 50; ++file) {
    std::string noise(20000, '\0');
    for (char& byte : noise) byte = static_cast<char>(random());
    EXPECT_EQ(read(noise), "not_text");
  }
  for (const char* text :
       {"", "\n\n", "# only a comment\n", "quizzes,solutions\n", "Dear reader,\nhello.\n"}) {
    EXPECT_EQ(read(text), "no_puzzle") << text;
  }
  EXPECT_EQ(read(replaced(std::string(5000, '?'), "?", "a line of a log\n")), "no_puzzle");
  EXPECT_THROW(puzzles_in(InputFile("/dev/zero").bytes()), Failure);
}

TEST(PuzzleText, GivesAPuzzleBeforeReadingOn) {
  int reads = 0;
  PuzzleReader reader([&](char* buffer, std::size_t size) {
    ++reads;
    return (kA + "\n").copy(buffer, size);
  });
  for (int line = 1; line <= 3; ++line) {
    EXPECT_EQ(reader.next().value_or(TextPuzzle{}).line, line);
    EXPECT_EQ(reads, line);
  }
}

TEST(PuzzleText, ReadsPublishedListsAndLabels) {
  NEEDS_OPTIONAL_DATA();
  const auto count_good = [](const std::filesystem::path& path) {
    int good = 0;
    for (const TextPuzzle& puzzle : puzzles_in(InputFile(path).bytes())) good += puzzle.error ? -1 : 1;
    return good;
  };
  EXPECT_EQ(count_good(data_path("puzzles/kaggle.csv")), 10000);
  EXPECT_EQ(count_good(data_path("puzzles/rated.csv")), 4000);
  EXPECT_EQ(count_good(data_path("puzzles/top1465.txt")), 1465);
  int boards = 0;
  for (const auto& file : std::filesystem::directory_iterator(data_path("corpus/newspaper-test"))) {
    if (file.path().extension() == ".dat") boards += count_good(file.path());
  }
  EXPECT_EQ(boards, 40);
}

}  // namespace
}  // namespace sudokusnap
