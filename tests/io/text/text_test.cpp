#include <gtest/gtest.h>
#include <unistd.h>

#include "text/csv.hpp"
#include "text/lines.hpp"

namespace sudokusnap {
namespace {

using namespace std::string_literals;
using Strings = std::vector<std::string>;

// The same lines must come whether the bytes arrive at once or one by one.
Strings lines_of(const std::string& bytes) {
  const auto read = [](ByteSource source) {
    Strings lines;
    LineReader reader(std::move(source));
    while (const std::optional<Line> line = reader.next()) {
      lines.emplace_back(line->too_long ? "(too long)" : line->text);
      EXPECT_EQ(line->number, lines.size());
    }
    return lines;
  };
  Strings lines = read(bytes_in_memory(bytes));
  EXPECT_EQ(read([all = bytes_in_memory(bytes)](char* buffer, std::size_t) { return all(buffer, 1); }),
            lines);
  return lines;
}

template <typename Unit>
std::string encoded(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
    }
  }
  return bytes;
}

template <typename Action>
std::string failure_of(Action action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.reason() + ": " + failure.what();
  }
  return "none";
}

TEST(Lines, EndInAnyOfThreeWays) {
  EXPECT_EQ(lines_of("a\nb\r\nc\r\rd\n\ne"), (Strings{"a", "b", "c", "", "d", "", "e"}));
  EXPECT_EQ(lines_of("a\r\n"), Strings{"a"});
  EXPECT_EQ(lines_of(""), Strings{});
}

TEST(Lines, ComeOutAsUtf8) {
  const Strings expected{"abé", "│😀"};
  EXPECT_EQ(lines_of("\uFEFFabé\r\n\uFEFF│😀\x1A"), expected);
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(lines_of(encoded<char16_t>(u"\uFEFFabé\r\n│😀", big_endian)), expected);
    EXPECT_EQ(lines_of(encoded<char16_t>(u"abé\r\n│😀", big_endian)), expected);
    EXPECT_EQ(lines_of(encoded<char32_t>(U"\uFEFFabé\r\n│😀", big_endian)), expected);
  }
  EXPECT_EQ(lines_of("\xFF\xFE\x3D\xD8z\0"s), Strings{"\uFFFDz"});
  EXPECT_EQ(lines_of("caf\xE9\n"), Strings{"café"});
}

TEST(Lines, OverTheLimitAreFlaggedAndTheRestStillRead) {
  const std::string longest(kMaxLineBytes, 'a');
  EXPECT_EQ(lines_of(longest + "\r\n" + longest + "a\r\nb\n" + longest + longest + longest + "\nc"),
            (Strings{longest, "(too long)", "b", "(too long)", "c"}));
}

TEST(Lines, FromAPipeComeWithoutWaitingForMore) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  ASSERT_EQ(write(ends[1], "line\r", 5), 5);
  InputFile file("/dev/fd/" + std::to_string(ends[0]));
  LineReader reader(file.bytes());
  EXPECT_EQ(reader.next().value_or(Line{}).text, "line");
  close(ends[1]);
  EXPECT_FALSE(reader.next());
  close(ends[0]);
}

TEST(Lines, AFileThatCannotBeReadSaysWhy) {
  EXPECT_EQ(failure_of([] { InputFile("no/such/file").head(); }),
            "not_found: There is no such file. Check the path.");
  EXPECT_EQ(failure_of([] { LineReader(InputFile("src").bytes()).next(); }),
            "unreadable: Cannot be opened: Is a directory.");
}

TEST(Csv, FieldsLoseQuotesAndPadding) {
  Strings fields(9, "stale");
  EXPECT_TRUE(split_csv(R"( a ,"b,""c""", "d" ,5" nail,)", ',', fields));
  EXPECT_EQ(fields, (Strings{"a", "b,\"c\"", "d", "5\" nail", ""}));
  EXPECT_FALSE(split_csv("a,\"b", ',', fields));
}

TEST(Csv, FindsItsHeaderAndRowsInASpreadsheetExport) {
  CsvReader reader(
      bytes_in_memory("sep=;\r\nLabels, May;;\r\n;;\r\nNote; Image ;digits\r\n\"two\r\nlines\";a,b.jpg;1\r\n"
                      ";;\r\n# a; comment\r\nnote;image;digits\r\n#1;c.jpg\r\n"),
      "image");
  EXPECT_EQ(reader.header().column({"picture", "image"}), 1);
  const CsvRow first = reader.next().value_or(CsvRow{});
  EXPECT_EQ(first.line, 5);
  EXPECT_EQ(first.fields, (Strings{"two\nlines", "a,b.jpg", "1"}));
  EXPECT_EQ(reader.next().value_or(CsvRow{}).fields, (Strings{"#1", "c.jpg", ""}));
  EXPECT_FALSE(reader.next());
}

TEST(Csv, NamesWhatIsWrong) {
  const auto failure_in = [](const std::string& text) {
    return failure_of([&] { CsvReader(bytes_in_memory(text), "image").next(); });
  };
  EXPECT_EQ(failure_in("a,b\n1,2\n"), "no_header: no header row names the column \"image\"");
  EXPECT_EQ(failure_in("image\n\"a\nb\n"), "bad_line: line 2: a quote is opened and never closed");
  EXPECT_TRUE(
      failure_in("image\n" + std::string(kMaxLineBytes + 1, 'a')).starts_with("line_too_long: line 2"));
}

}  // namespace
}  // namespace sudokusnap
