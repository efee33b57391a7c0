#include "base/platform/child_process.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "base/budget.h"

namespace cgt::platform {
namespace {

void keep_waiting() {}

TEST(ChildProcess, FindsProgramsOnThePath) {
  EXPECT_TRUE(find_program("sh").value().ends_with("/sh"));
  EXPECT_FALSE(find_program("no-such-program"));
  EXPECT_THROW(ChildProcess("/no/such/program", {}), std::system_error);
}

TEST(ChildProcess, EchoesMoreThanAPipeHolds) {
  ChildProcess cat(find_program("cat").value(), {});
  const std::string line(std::size_t{1} << 20, 'x');
  cat.write(line + "\n\nlast", keep_waiting);
  cat.close_input();
  EXPECT_EQ(cat.read_line(keep_waiting), line);
  EXPECT_EQ(cat.read_line(keep_waiting), "");
  EXPECT_EQ(cat.read_line(keep_waiting), "last");
  EXPECT_FALSE(cat.read_line(keep_waiting));
}

TEST(ChildProcess, ABudgetEndsTheWaitAndTheDestructorTheChild) {
  int id = 0;
  {
    ChildProcess child("/bin/sh", {"-c", "echo $$; exec sleep 1000"});
    id = std::stoi(child.read_line(keep_waiting).value());
    const Budget unlimited;
    Budget budget = unlimited.within(Budget::Seconds(0.01));
    EXPECT_THROW(child.read_line([&] { budget.check(); }), Interrupted);
    EXPECT_EQ(kill(id, 0), 0);
  }
  EXPECT_NE(kill(id, 0), 0);
}

TEST(ChildProcess, WritingToADeadChildIsAnError) {
  ChildProcess child("/bin/sh", {"-c", "exit"});
  EXPECT_THROW(child.write(std::string(std::size_t{16} << 20, 'x'), keep_waiting), std::system_error);
}

TEST(ChildProcess, OutlivesTheThreadThatStartedIt) {
  std::array<std::optional<ChildProcess>, 8> cats;
  {
    std::vector<std::jthread> threads;
    threads.reserve(cats.size());
    for (auto& cat : cats) threads.emplace_back([&] { cat.emplace("/bin/cat", std::vector<std::string>{}); });
  }
  // An end that had leaked to a sibling would keep the input open.
  for (auto& cat : cats) {
    cat->write("here", keep_waiting);
    cat->close_input();
    EXPECT_EQ(cat->read_line(keep_waiting), "here");
  }
}

TEST(ChildProcess, DiesWithAParentThatIsKilled) {
  // Every descendant inherits this pipe, so its end is the death of them all.
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const pid_t parent = fork();
  if (parent == 0) {
    ChildProcess child("/bin/sh", {"-c", "sleep 1000 & echo started; wait"});
    if (child.read_line(keep_waiting) == "started") std::raise(SIGKILL);
    _exit(1);
  }
  close(ends[1]);
  int status = 0;
  ASSERT_EQ(waitpid(parent, &status, 0), parent);
  EXPECT_TRUE(WIFSIGNALED(status));
  char byte = 0;
  EXPECT_EQ(read(ends[0], &byte, 1), 0);
  close(ends[0]);
}

}  // namespace
}  // namespace cgt::platform
