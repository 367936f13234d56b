#include "report/report.hpp"

#include <gtest/gtest.h>

namespace sudokusnap {
namespace {

constexpr std::string_view kPuzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr std::string_view kSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

// The player has written 4 (right) in r1c3 and 2 (wrong) in r1c4.
Record played_record() {
  Record record{.input = "a.jpg", .index = 1, .has_grid = true};
  record.verdict = {.status = Status::solved,
                    .givens = parse_grid(kPuzzle).value(),
                    .entries = parse_grid("..42" + std::string(77, '.')).value(),
                    .solution = parse_grid(kSolution),
                    .solution_count = 1,
                    .repairs = {{0, 6, 5}},
                    .mistakes = {{3, 2, 6}},
                    .doubtful = {1},
                    .confidence = 0.5};
  return record;
}

std::string json_string(std::string_view text) {
  std::string out;
  append_json_string(out, text);
  return out;
}

std::string csv_field(std::string_view text) {
  std::string out;
  append_csv_field(out, text);
  return out;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

TEST(Escape, KeepsLettersOfAnyScript) {
  EXPECT_EQ(printable("café 数独 🙂"), "café 数独 🙂");
  EXPECT_EQ(json_string("café 数独 🙂"), "\"café 数独 🙂\"");
}

TEST(Escape, SpellsOutWhatATerminalWouldObey) {
  EXPECT_EQ(printable("a\x1b[2J\n\x7f"), R"(a\x1b[2J\x0a\x7f)");
  EXPECT_EQ(printable("\xc2\x9b"), R"(\u009b)");
  EXPECT_EQ(printable("\xe2\x80\xae\xe2\x80\xac"), R"(\u202e\u202c)");
}

TEST(Escape, SpellsOutBytesThatAreNotUtf8) {
  EXPECT_EQ(valid_utf8("caf\xe9\n"), "caf\\xe9\n");
  EXPECT_EQ(valid_utf8("\xc0\xaf"), R"(\xc0\xaf)");                  // Overlong.
  EXPECT_EQ(valid_utf8("\xed\xa0\x80"), R"(\xed\xa0\x80)");          // A surrogate.
  EXPECT_EQ(valid_utf8("\xf4\x90\x80\x80"), R"(\xf4\x90\x80\x80)");  // Past the last code point.
  EXPECT_EQ(valid_utf8("\xe2\x82"), R"(\xe2\x82)");                  // Cut short.
}

TEST(Escape, QuotesJson) {
  EXPECT_EQ(json_string("\"a\\b\"\n\xff"), R"("\"a\\b\"\u000a\\xff")");
}

TEST(Escape, DefusesFormulasAndQuotesCsv) {
  EXPECT_EQ(csv_field("plain.jpg"), "plain.jpg");
  EXPECT_EQ(csv_field("-"), "-");
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
  EXPECT_EQ(csv_field(" @x"), "' @x");
  EXPECT_EQ(csv_field("-a,\"b\""), R"("'-a,""b""")");
}

TEST(Escape, KeepsMarkupText) {
  EXPECT_EQ(escape_markup("<a b=\"&'\">\x01"), R"(&#60;a b=&#34;&#38;&#39;&#34;&#62;\x01)");
}

TEST(Json, AFailedInputHasEveryFieldAsNullOrEmpty) {
  std::string out;
  append_json(out, error_record("x.jpg", Failure("corrupt", "Cut short.")));
  EXPECT_EQ(out, R"({"schema":1,"input":"x.jpg","page":null,"line":null,"index":null,"status":"error",)"
                 R"("reason":"corrupt","message":"Cut short.","variant":null,"givens":null,"entries":null,)"
                 R"("solution":null,"solution_count":null,"count_capped":null,"examples":[],"repairs":[],)"
                 R"("mistakes":[],"conflicts":[],"doubtful":[],"confidence":null,"size":null,"corners":null,)"
                 R"("output":null,"side":null,"symbols":[],"regions":null,"cages":[],"unchecked":[],)"
                 R"("notes":[],"bad_notes":[],"unclear_notes":[],"constraints":[]})"
                 "\n");
}

TEST(Json, NamesCellsAndPlaces) {
  Record record = played_record();
  record.size = {640, 480};
  record.corners = Corners{{{1, 2}, {3, 4}, {5, 6}, {7, 8.5F}}};
  record.timings = Timings{{"ocr", 1.5}};
  std::string out;
  append_json(out, record);
  EXPECT_TRUE(contains(
      out, R"("repairs":[{"cell":"r1c1","read":6,"used":5}],)"
           R"("mistakes":[{"cell":"r1c4","entered":2,"correct":6}],"conflicts":[],)"
           R"("doubtful":["r1c2"],"confidence":0.5000,"size":[640,480],)"
           R"("corners":[[1.0,2.0],[3.0,4.0],[5.0,6.0],[7.0,8.5]],"output":null,)"
           R"("side":9,"symbols":["1","2","3","4","5","6","7","8","9"],"regions":null,)"
           R"("cages":[],"unchecked":[],"notes":[],"bad_notes":[],"unclear_notes":[],"constraints":[],)"
           R"("timings":{"ocr":1.500}})"))
      << out;
}

TEST(Record, RulesSumsAndUncheckedCellsAreInJsonAndCsv) {
  Record record{.input = "a.jpg", .has_grid = true};
  record.verdict = {.rules = Rules({.side = 4,
                                    .regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3},
                                    .cages = {{3, {0, 1}}, {4, {15}}}}),
                    .givens = Grid(4),
                    .entries = Grid(4),
                    .repairs = {{0, 8, 3, true}},
                    .doubtful = {4},
                    .unchecked = {5, 6}};
  std::string json;
  append_json(json, record);
  EXPECT_TRUE(json.starts_with(R"({"schema":2,)"));
  EXPECT_TRUE(contains(json, R"("repairs":[{"cell":"r1c1","read":8,"used":3,"kind":"sum"}])")) << json;
  EXPECT_TRUE(contains(json, R"("side":4,"symbols":["1","2","3","4"],"regions":"aaababbbccddccdd",)"
                             R"("cages":[{"sum":3,"cells":["r1c1","r1c2"]},{"sum":4,"cells":["r4c4"]}],)"
                             R"("unchecked":["r2c2","r2c3"],)"));
  record.timings.emplace();
  std::string csv = csv_columns(record) + "\n";
  append_csv(csv, record);
  EXPECT_TRUE(
      contains(csv, ",output,timings,doubtful,unchecked,regions,cages,notes,constraints,unclear_notes\n"));
  EXPECT_TRUE(csv.ends_with(",r2c1,r2c2 r2c3,aaababbbccddccdd,\"3:r1c1 r1c2;4:r4c4\",,,\n")) << csv;
}

TEST(Record, WithholdingLeavesNoDigitThatARepairChose) {
  Record record = played_record();
  record.verdict.givens[5] = 8;
  record.verdict.repairs = {{0, 6, 5}, {2, 9, 4}, {5, 3, 8}};
  record.verdict.unchecked = {5};
  withhold_solution(record);
  std::string out;
  append_json(out, record);
  EXPECT_TRUE(contains(out, R"("givens":"53..7....6)")) << out;
  EXPECT_TRUE(contains(out, R"("entries":"...2.)")) << out;
  EXPECT_TRUE(contains(out, R"({"cell":"r1c3","read":9,"used":null})")) << out;
}

TEST(Record, AFailedWriteKeepsTheReadingAndDropsTheSolution) {
  Record record = played_record();
  fail(record, Failure("write_failed", "Full."));
  std::string out;
  append_csv(out, record);
  EXPECT_TRUE(out.starts_with("a.jpg,,1,error," + std::string(kPuzzle) + ",,")) << out;
}

}  // namespace
}  // namespace sudokusnap
