#include "sudokusnap/reader.hpp"

#include <gtest/gtest.h>

#include "shell.hpp"

namespace sudokusnap {
namespace {

using Strings = std::vector<std::string>;

const std::string kPuzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

std::string records_of(const Input& input, const Options& options = {}) {
  std::string lines;
  for (const Result& result : Reader(options).read(input)) lines += result.json() + "\n";
  return lines;
}

TEST(Reader, FilesAndBytesGiveTheProgramsRecords) {
  for (const std::string name :
       {"data/in-progress.jpg", "data/diagonal.png", "data/crossword.png", "LICENSE"}) {
    EXPECT_EQ(records_of(Input::file(name)), output_of("sudokusnap -f json " + name));
    EXPECT_EQ(records_of(Input::bytes(contents_of(name))), output_of("sudokusnap -f json - <" + name));
  }
  EXPECT_EQ(records_of(Input::file("gone.jpg")), output_of("sudokusnap -f json gone.jpg"));
}

TEST(Reader, APdfGivesTheProgramsRecordsUnderItsOptions) {
  const std::string make = "sudokusnap generate -n 2 --seed 1 --pdf /dev/fd/3 3>&1 >/dev/null";
  const Input pdf = Input::bytes(output_of(make));
  EXPECT_EQ(Reader().read(pdf).size(), 2U);
  EXPECT_EQ(
      records_of(pdf, Options().all(true).pages("2").index(2).side(9).finder("network").ocr("cnn")),
      output_of(make +
                " | sudokusnap - -f json --all --pages 2 --index 2 --side 9 --finder network --ocr cnn"));
}

TEST(Reader, PixelsGiveTheProgramsRecords) {
  const std::string crop = "convert data/screen.png -depth 8 -alpha off ";
  const std::array<int, 2> size = Reader().read(Input::file("data/screen.png")).at(0).size().value();
  const std::string expected = output_of(crop + "ppm:- | sudokusnap - -f json");
  for (const auto& [name, format] :
       {std::pair{"rgb", Input::PixelFormat::rgb}, {"bgra", Input::PixelFormat::bgra}}) {
    // Three more columns make rows that do not touch.
    const std::string bytes = output_of(crop + "-gravity east -splice 3x0 " + name + ":-");
    EXPECT_EQ(records_of(Input::pixels(reinterpret_cast<const std::uint8_t*>(bytes.data()), size[0], size[1],
                                       format, bytes.size() / size[1])),
              expected);
  }
}

TEST(Reader, TextGivesTheProgramsRecords) {
  const std::string text =
      kPuzzle + "\n55" + kPuzzle.substr(2) + "\nwords\n2x2k:p,l____________,10d10e10a10b\n";
  EXPECT_EQ(records_of(Input::text(text), Options().max_solutions(3).solver("mrv")),
            output_of("printf '" + text + "' | sudokusnap - -f json --max-solutions 3 --solver mrv"));
}

TEST(Reader, AResultHoldsItsRecordsFieldsAndMore) {
  const Result result = Reader(Options().set("r1c3=2:entry")).read(Input::text(kPuzzle)).at(0);
  EXPECT_EQ((Strings{result.status(), result.variant(), result.givens(), result.entries().substr(0, 4),
                     result.solution().substr(0, 4), result.mistakes().at(0).cell, result.difficulty()}),
            (Strings{"solved", "classic", kPuzzle, "..2.", "5346", "r1c3", "easy"}));
  EXPECT_EQ(result.side(), 9);
  EXPECT_EQ(result.steps().size(), 51U);
  const Result::Image image = result.overlay();
  EXPECT_EQ(image.rgb.size(), 3U * image.width * image.height);
  EXPECT_NE(image.rgb, result.overlay(true).rgb);
}

TEST(Reader, AHintIsThePrograms) {
  const Result::Hint hint = Reader().read(Input::text(kPuzzle)).at(0).hint();
  const std::string record = output_of("sudokusnap explain --hint -f json " + kPuzzle);
  EXPECT_NE(record.find(R"("hint":{"where":")" + hint.where + R"(","how":")" + hint.how + '"'),
            std::string::npos)
      << record;
  EXPECT_NE(record.find(hint.steps.at(0).text), std::string::npos);
  EXPECT_TRUE(Reader().read(Input::text("55" + kPuzzle.substr(2))).at(0).hint().steps.empty());
}

TEST(Reader, BadOptionsThrow) {
  EXPECT_THROW(Options().side(3), std::invalid_argument);
  EXPECT_THROW(Options().variant("thermo"), std::invalid_argument);
  EXPECT_THROW(Input::pixels(nullptr, 1, 1, Input::PixelFormat::grey), std::invalid_argument);
  EXPECT_THROW(Reader(Options().solver_model("LICENSE")), std::runtime_error);
}

}  // namespace
}  // namespace sudokusnap
