#include <algorithm>
#include <system_error>

#include "base/error.h"
#include "base/format.h"
#include "base/platform/child_process.h"
#include "base/platform/turns.h"
#include "prove/solver/solver.h"

namespace cgt::prove {
namespace {

constexpr std::string_view end_of_reply = "done";

/// The value in `((name value))`: a numeral, with perhaps a minus and a division around it.
std::optional<Rational> read_value(std::string reply) {
  std::ranges::replace_if(
      reply, [](char c) { return c == '(' || c == ')' || c == '\n'; }, ' ');
  std::vector<Rational> numerals;
  bool is_negative = false;
  for (std::size_t end = 0, begin = 0; (begin = reply.find_first_not_of(' ', end)) != std::string::npos;) {
    end = reply.find(' ', begin);
    const std::string word = reply.substr(begin, end - begin);
    if (word == "-") is_negative = true;
    if (word[0] >= '0' && word[0] <= '9') numerals.push_back(Rational::parse(word));
  }
  if (numerals.empty() || numerals.size() > 2) return std::nullopt;
  const Rational size = numerals.size() == 1 ? numerals[0] : numerals[0] / numerals[1];
  return is_negative ? -size : size;
}

class Z3 final : public Solver {
 public:
  Answer check(const std::string& assertions, const std::vector<std::string>& names, std::uint64_t most_work,
               Budget& budget) override {
    try {
      if (!process_) start();
      return decide(assertions, names, most_work, budget);
    } catch (const std::system_error& error) {
      throw SolverError(formatted("z3 could not be run: {}", error.code().message()));
    } catch (const DomainError&) {
      throw SolverError("z3 gave a number that cannot be read");
    }
  }

 private:
  void start() {
    const std::optional<std::string> path = platform::find_program("z3");
    if (!path) throw SolverError(platform::has_threads ? "z3 is not installed" : "Z3 could not be loaded here");
    process_.emplace(*path, std::vector<std::string>{"-in", "-smt2", "-memory:1024", "smt.arith.solver=2"});
  }

  Answer decide(const std::string& assertions, const std::vector<std::string>& names, std::uint64_t most_work,
                Budget& budget) {
    // The limit is lifted around the assertions, or they would be refused once it had been reached.
    const std::string verdict = ask(
        formatted("(push)\n{}(set-option :rlimit {})(check-sat)(set-option :rlimit 0)", assertions, most_work), budget);
    Answer answer;
    if (verdict == "unsat\n") {
      answer.kind = Answer::Kind::unsatisfiable;
    } else if (verdict == "sat\n") {
      answer.kind = Answer::Kind::satisfiable;
      for (const std::string& name : names)
        answer.values.push_back(read_value(ask("(get-value (" + name + "))", budget)));
    } else if (verdict != "unknown\n" && verdict.find("resource limit") == std::string::npos &&
               verdict.find("canceled") == std::string::npos) {
      throw SolverError(
          formatted("z3 gave an answer that was not expected: {}", verdict.substr(0, verdict.find('\n'))));
    }
    const Rational total = read_value(ask("(get-info :rlimit)(pop)", budget)).value_or(0);
    const auto work = static_cast<std::uint64_t>(total.floor().to_int64().value_or(0));
    answer.work = work - std::min(work, work_);
    work_ = work;
    return answer;
  }

  /// All that it says in reply.
  std::string ask(const std::string& commands, Budget& budget) {
    const auto poll = [&] { budget.check(); };
    process_->write(formatted("{}\n(echo \"{}\")\n", commands, end_of_reply), poll);
    std::string reply;
    while (const std::optional<std::string> line = process_->read_line(poll)) {
      if (*line == end_of_reply || *line == formatted("\"{}\"", end_of_reply)) return reply;
      reply += *line + "\n";
    }
    throw SolverError("z3 stopped before it answered");
  }

  std::optional<platform::ChildProcess> process_;
  std::uint64_t work_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_solver() { return std::make_unique<Z3>(); }

}  // namespace cgt::prove
