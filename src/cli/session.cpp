#include "cli/session.h"

#include <algorithm>
#include <future>

#include "base/format.h"
#include "base/platform/turns.h"

namespace cgt::cli {
namespace {

constexpr auto tick = std::chrono::milliseconds(100);
constexpr auto patience = std::chrono::milliseconds(400);

Settings settings_for(const Options& options) {
  Settings settings = options.settings;
  settings.full_values = options.command == Command::eval;
  return settings;
}

}  // namespace

Session::Session(const Options& options) : options_(options), workspace_(files_, settings_for(options)) {}

bool Session::wait(const Check& check, const Source& source, const std::atomic<bool>* stop) {
  while (true) {
    const bool done = check.wait(tick);
    if (!done && stop != nullptr && *stop) return false;
    if (is_status_due()) {
      const Progress progress = check.progress();
      const auto& place = progress.waiting_for;
      show_status(formatted("[{}/{}, {} s] checking {}{}", progress.done, progress.total, seconds_taken(),
                            source.path(), place ? formatted(":{}", source.line_of(place->begin) + 1) : ""));
    }
    if (done) return true;
  }
}

void Session::watch(const std::function<void()>& work) {
  if (!standard_error().is_terminal() || !platform::has_threads) return work();
  std::packaged_task<void()> task(work);
  std::future<void> result = task.get_future();
  const Thread thread([&] { task(); });
  while (result.wait_for(tick) != std::future_status::ready) {
    if (is_status_due()) show_status(formatted("[{} s] computing", seconds_taken()));
  }
  result.get();
}

bool Session::is_status_due() {
  const auto now = Budget::Clock::now();
  if (now < next_status_ || now - started_ < patience) return false;
  next_status_ = now + tick / 2;
  standard_output().flush();
  return standard_error().is_terminal();
}

std::int64_t Session::seconds_taken() const {
  return std::chrono::duration_cast<std::chrono::seconds>(Budget::Clock::now() - started_).count();
}

void Session::record(Exit status) { status_ = std::max(status_, status); }

void Session::record(const Diagnostic& diagnostic) {
  const bool fails = diagnostic.severity == Severity::error || diagnostic.code == Code::undecided ||
                     (options_.strict && diagnostic.severity == Severity::warning);
  if (fails) record(Exit::findings);
}

void Session::trouble(std::string_view message) {
  complain(message);
  record(Exit::trouble);
}

void Session::leave() { leave(status_); }

void Session::leave(Exit status) {
  if (options_.stats) standard_error().write(formatted("positions visited: {}\n", workspace_.positions_visited()));
  cli::leave(status);
}

}  // namespace cgt::cli
