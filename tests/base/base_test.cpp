#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "base/budget.h"
#include "base/error.h"
#include "base/file_system.h"
#include "base/memory.h"
#include "base/source.h"
#include "base/unicode.h"

namespace cgt {
namespace {

using std::literals::operator""s;
using testing::HasSubstr;

TEST(Source, CountsColumnsInEachUnit) {
  const Source source("a.cgt", "x\r\n↑𝐺y\rz");
  EXPECT_EQ(source.line_count(), 3U);
  EXPECT_EQ(source.line_end(), "\r\n");
  EXPECT_EQ(source.text(source.line(1)), "↑𝐺y");
  for (const auto& [unit, column] : {std::pair{Unit::byte, 7U}, {Unit::utf16, 3U}, {Unit::code_point, 2U}}) {
    EXPECT_EQ(source.position(10, unit), (LineColumn{1, column}));
    EXPECT_EQ(source.offset({1, column}, unit), 10U);
  }
}

TEST(Source, ClampsAPlaceOutOfRange) {
  const Source source("a.cgt", "𝐺b\nc");
  EXPECT_EQ(source.offset({0, 99}, Unit::utf16), 5U);
  EXPECT_EQ(source.offset({9, 0}, Unit::utf16), 7U);
  EXPECT_EQ(source.offset({0, 1}, Unit::utf16), 0U);
  EXPECT_EQ(source.offset({0, 2}, Unit::byte), 0U);
}

TEST(Source, FindsColumnsOnALongLine) {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "↑";
  EXPECT_EQ(Source("a.cgt", text).position(2700, Unit::code_point).column, 900U);
}

TEST(Source, EditsKeepTheLineEndsAndDropOverlaps) {
  const Source source("a.cgt", "abc\r\nd");
  EXPECT_EQ(source.edited({{{5, 6}, "x\ny"}, {{0, 2}, "A"}, {{1, 3}, "lost"}}), "Ac\r\nx\r\ny");
}

TEST(Encoding, EachOneSurvivesARoundTrip) {
  for (const Encoding encoding :
       {Encoding::utf8, Encoding::utf8_with_bom, Encoding::utf16_little, Encoding::utf16_big, Encoding::windows_1252}) {
    const std::string text = encoding == Encoding::windows_1252 ? "é ± – €\r\n" : "é ↑ 𝐺\r\n";
    const Decoded decoded = decode(encode(text, encoding).value());
    EXPECT_EQ(decoded.text, text);
    EXPECT_EQ(decoded.encoding, encoding);
  }
  EXPECT_FALSE(encode("↑", Encoding::windows_1252));
}

TEST(Encoding, EveryByteOfWindows1252Survives) {
  std::string bytes;
  for (int copy = 0; copy < 400; ++copy) {
    for (int byte = 1; byte < 256; ++byte) bytes += static_cast<char>(byte);
  }
  const Decoded decoded = decode(bytes);
  EXPECT_THAT(decoded.text, HasSubstr("\x7f€\u0081‚ƒ"));
  EXPECT_EQ(encode(decoded.text, decoded.encoding), bytes);
}

TEST(Encoding, ConvertsMoreThanABlock) {
  std::string text;
  for (int i = 0; i < 50'000; ++i) text += "a𝐺";
  EXPECT_EQ(decode(encode(text, Encoding::utf16_big).value()).text, text);
}

TEST(Encoding, RefusesWhatIsNotText) {
  for (const std::string& bytes :
       {"1\0=\0"s, "\xff\xfe\x31"s, "\xff\xfe\x00\xd8"s, "\xff\xfe\0\0"s, "\xef\xbb\xbf\xe9"s}) {
    const Source source = Source::from_bytes("a.cgt", bytes);
    ASSERT_TRUE(source.fault()) << printable(bytes);
    EXPECT_EQ(source.fault()->code, Code::encoding);
  }
}

TEST(Unicode, MeasuresAndDisarmsText) {
  EXPECT_EQ(display_width("漢e\u0301"), 3U);
  EXPECT_EQ(printable("a\x1b[2J\n\xc2\x9b"), "a␛[2J␊\uFFFD");
  EXPECT_EQ(shorten("↑↑↑", 2), "↑↑…");
  EXPECT_EQ(repair_utf8("a\xff"), "a\uFFFD");
}

Interrupted::Cause cause_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Interrupted& interrupted) {
    return interrupted.cause();
  }
  throw std::logic_error("the work was not interrupted");
}

TEST(Budget, StopsForTimeMemoryAndCancellation) {
  Budget unlimited;
  EXPECT_EQ(cause_of([&] { unlimited.within(Budget::Seconds(0)).check(); }), Interrupted::Cause::time);

  Budget::Limits limits;
  limits.memory = resident_bytes() + (std::size_t{256} << 20);
  EXPECT_NO_THROW(Budget(limits).check());
  EXPECT_EQ(cause_of([&] { Budget(limits).reserve(std::size_t{1} << 30); }), Interrupted::Cause::memory);

  const std::atomic<bool> stop{true};
  const Budget stopped = unlimited.fork(&stop);
  EXPECT_EQ(cause_of([&] { stopped.fork().check(); }), Interrupted::Cause::cancelled);
}

TEST(Budget, CountsStepsAlsoWhereItIsAskedForTime) {
  const auto polls_allowed = [](Budget budget) {
    int polls = 0;
    const auto poll_for_ever = [&] {
      for (;; ++polls) budget.poll();
    };
    EXPECT_EQ(cause_of(poll_for_ever), Interrupted::Cause::time);
    return polls;
  };
  const Budget unlimited;
  EXPECT_EQ(polls_allowed(unlimited.within_steps(700)), 700);

  const Budget counted = unlimited.within_steps(5000);
  const int first_turn = polls_allowed(counted.within(Budget::Seconds(1e-4)));
  EXPECT_NEAR(first_turn, 1000, 1);
  EXPECT_EQ(polls_allowed(counted.within(Budget::Seconds(60))), 5000 - first_turn - 1);
}

TEST(Thread, PassesOnWhatTheWorkThrows) {
  Thread thread([] { throw LimitError("too large"); });
  EXPECT_THROW(thread.join(), LimitError);
}

TEST(FileSystem, ReadsOpenDocumentsFirstAndOnlyRegularFiles) {
  const std::string folder = testing::TempDir() + "cgt-files-" + std::to_string(getpid());
  std::filesystem::create_directories(folder);
  std::ofstream(folder + "/a.cgt") << "saved";
  ASSERT_EQ(mkfifo((folder + "/pipe.cgt").c_str(), 0600), 0);

  FileSystem files;
  files.open(std::make_shared<Source>(folder + "/./a.cgt", "typed"));
  EXPECT_EQ(files.read(folder + "/a.cgt").source->text(), "typed");
  files.close(folder + "/a.cgt");
  EXPECT_EQ(files.read(folder + "/a.cgt").source->text(), "saved");
  EXPECT_THAT(files.read(folder + "/pipe.cgt").problem, HasSubstr("regular"));
  EXPECT_EQ(files.read(folder + "/absent.cgt").problem, "no such file");

  std::filesystem::resize_file(folder + "/a.cgt", limits::file_bytes + 1);
  EXPECT_EQ(files.read(folder + "/a.cgt").source->fault().value().code, Code::limit);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace cgt
