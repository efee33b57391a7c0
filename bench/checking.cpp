// How long `cgt check` takes as a whole process, and how that grows with the file.

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>

#include "base/format.h"

namespace {

using cgt::formatted;

/// Writes a file of the given size, and returns how many of its claims must hold.
using Writer = std::int64_t (*)(std::ostream&, std::int64_t size);

std::int64_t one_claim(std::ostream& file, std::int64_t /*size*/) {
  file << "{0 | 1} = 1/2\n";
  return 1;
}

/// No two are alike, so nothing is gained by remembering statements.
std::int64_t claims(std::ostream& file, std::int64_t lines) {
  for (std::int64_t n = 0; n < lines; ++n) {
    const std::array<const char*, 5> shapes{"{{{0} | {1}}} = {0} + 1/2\n", "{{{1} | -{1}}} + {{{1} | -{1}}} = 0\n",
                                            "{0}^* + v = {{{0} | {0}}}\n", "{{{1} | 0, *}} || {0}/2\n",
                                            "{{-{1}, *{0} | {0}/4}} > -1/8\n"};
    file << formatted(fmt::runtime(shapes[n % shapes.size()]), n, n + 1);
  }
  return lines;
}

/// With a reason to verify at every step.
std::int64_t proof(std::ostream& file, std::int64_t steps) {
  file << "theorem long: {1 | 0} + 0 = {1 | 0}\nproof\n";
  for (std::int64_t n = 0; n < steps; ++n) {
    const std::array<const char*, 4> shapes{"  {{{0}, {0} - 1 | 0}} = {{{0} | 0}} by domination\n",
                                            "  {{{0} | {0} + 1}} = {0} + 1/2 by simplicity\n",
                                            "  {{2 | 0}} + {0} = {{{0} + 2 | {0}}} by translation\n",
                                            "  {{{0}^, {0}* | {0}*}} + 0 = {{{0}^, {0}* | {0}*}} by definition\n"};
    file << formatted(fmt::runtime(shapes[n % shapes.size()]), n);
  }
  file << "qed\n";
  return steps + 1;
}

std::int64_t cases(std::ostream& file, std::int64_t count) {
  file << formatted("{{n | -n}} + {{n | n + 1}} = {{2n + 1/2 | 1/2}} for n in 1..{}\n", count);
  return 1;
}

/// A bushy tree, coloured blue and red by a fixed pseudo-random sequence.
void write_tree(std::ostream& file, std::int64_t edges, std::uint64_t& seed) {
  seed = seed * 6364136223846793005U + 1442695040888963407U;
  file << ((seed >> 63) != 0 ? 'B' : 'R');
  if (edges == 2) write_tree(file, 1, seed);
  if (edges <= 2) return;
  file << '(';
  write_tree(file, edges / 2, seed);
  file << ';';
  write_tree(file, edges - 1 - edges / 2, seed);
  file << ')';
}

std::int64_t tree_edges(std::ostream& file, std::int64_t edges) {
  std::uint64_t seed = 1;
  file << "canonical(hackenbush(\"";
  write_tree(file, edges, seed);
  file << "\")) != 0\n";
  return 1;
}

constexpr const char* input_path = CGT_BINARY_DIR "/bench-input.cgt";
constexpr const char* output_path = CGT_BINARY_DIR "/bench-output.json";

/// False unless it ran and exited with 0.
bool run_cgt(const std::string& jobs, rusage& usage) {
  const char* program = CGT_BINARY_DIR "/cgt";
  const std::array<const char*, 8> words{program, "check", "--format", "json", "--jobs", jobs.c_str(), input_path};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  const int error = posix_spawn(&child, program, &actions, nullptr, const_cast<char* const*>(words.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  return error == 0 && wait4(child, &status, 0, &usage) == child && status == 0;
}

double milliseconds(const timeval& time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

bool any_failed = false;

void check(benchmark::State& state, Writer write) {
  std::ofstream file(input_path);
  const std::int64_t held = write(file, state.range(0));
  file.close();
  bool succeeded = true;
  double processor_time = 0;
  rusage usage{};
  while (state.KeepRunning()) {
    succeeded &= run_cgt(std::to_string(state.range(1)), usage);
    processor_time += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
  }
  std::ifstream output(output_path);
  const std::string report(std::istreambuf_iterator<char>(output), {});
  if (!succeeded || report.find(formatted("\"held\": {},", held)) == std::string::npos) {
    any_failed = true;
    return state.SkipWithError("not every claim held");
  }
  state.counters["cgt_cpu_ms"] = {processor_time, benchmark::Counter::kAvgIterations};
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void add(const char* name, Writer write, const std::vector<std::int64_t>& sizes,
         const std::vector<std::int64_t>& jobs) {
  benchmark::RegisterBenchmark(name, check, write)
      ->ArgsProduct({sizes, jobs})
      ->ArgNames({"size", "jobs"})
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  add("start_up", one_claim, {1}, {2});
  add("claims", claims, {10'000, 100'000, 1'000'000}, {1, 2});
  add("proof", proof, {1'000, 10'000}, {1});
  add("cases", cases, {10'000, 100'000, 1'000'000}, {1});
  add("tree_edges", tree_edges, {10'000, 100'000, 1'000'000}, {1});
  benchmark::RunSpecifiedBenchmarks();
  return any_failed ? 1 : 0;
}
