#include "workspace/workspace.h"

#include <utility>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "explain/judge.h"
#include "syntax/parse.h"
#include "verdict/inspector.h"
#include "workspace/running_check.h"

namespace cgt {

namespace {

/// What the program takes with nothing to check.
constexpr std::size_t idle_bytes = std::size_t{6} << 20;

}  // namespace

struct Workspace::State {
  State(const FileSystem& files, const Settings& settings) : files(files), scheduler(files, settings) {}

  const FileSystem& files;
  Scheduler scheduler;
};

Workspace::Workspace(const FileSystem& files, const Settings& settings)
    : state_(std::make_unique<State>(files, settings)) {}

Workspace::~Workspace() = default;

std::shared_ptr<const Document> Workspace::load(std::shared_ptr<const Source> source,
                                                std::shared_ptr<const Document> prelude, const Document* earlier) {
  constexpr std::size_t most_for_a_byte = 300;
  const std::size_t room = std::max(settings().memory, 2 * idle_bytes) - idle_bytes;
  if (source->text().size() * most_for_a_byte > room && file_type_of(source->path()) == FileType::cgt) {
    if (const std::size_t needed = bytes_to_check(*source) + source->text().size(); needed > room) {
      Diagnostic reason(
          Code::undecided, {},
          formatted("this file needs about {} MB, so nothing in it was checked", (needed + idle_bytes) >> 20));
      return unread_document(std::move(source), reason.note(advice_on_memory(settings())));
    }
  }
  std::shared_ptr<const Document> document;
  run_on_large_stack(
      [&] { document = load_document(std::move(source), state_->files, vocabulary(), std::move(prelude), earlier); });
  return document;
}

std::shared_ptr<Check> Workspace::check(std::shared_ptr<const Document> document, const Check* previous) {
  Tasks tasks = previous != nullptr ? static_cast<const RunningCheck*>(previous)->reusable_for(*document)
                                    : Tasks(document->statements().size());
  if (settings().math && file_type_of(document->source().path()) != FileType::cgt) tasks.emplace_back();
  return std::make_shared<RunningCheck>(state_->scheduler, std::move(document), std::move(tasks), settings().timeout);
}

std::shared_ptr<Check> Workspace::allow_more_time(const Check& check, std::uint32_t offset, Budget::Seconds timeout) {
  const std::vector<BoundStatement>& statements = check.document()->statements();
  const BoundStatement* target = check.document()->statement_at(offset);
  Tasks tasks = static_cast<const RunningCheck&>(check).tasks();
  const auto ran_out = [&](std::size_t index) {
    return tasks[index] && tasks[index]->done && tasks[index]->verdict.ran_out;
  };
  if (target != nullptr) {
    const auto place = static_cast<std::size_t>(target - statements.data());
    if (ran_out(place)) tasks[place].reset();
    for (std::size_t index = place + 1; index-- > 0;) {
      if (tasks[index]) continue;
      for (const std::uint32_t need : statements[index].needs) {
        if (ran_out(need)) tasks[need].reset();
      }
    }
    for (std::size_t index = 0; index < statements.size(); ++index) {
      if (ran_out(index) && tasks[index]->verdict.diagnostics.empty()) tasks[index].reset();
    }
  }
  return std::make_shared<RunningCheck>(state_->scheduler, check.document(), std::move(tasks), timeout);
}

void Workspace::on_progress(std::function<void()> listener) { state_->scheduler.on_progress(std::move(listener)); }

void Workspace::inspect(const Document& document, Budget::Seconds time, const std::atomic<bool>* cancelled,
                        const std::function<void(Inspector&)>& work) {
  run_on_large_stack([&] {
    state_->scheduler.run_beside(time, cancelled, [&](Interpreter& interpreter) {
      Inspector inspector(interpreter, document);
      work(inspector);
    });
  });
}

const Settings& Workspace::settings() const { return state_->scheduler.settings(); }

std::uint64_t Workspace::positions_visited() const { return state_->scheduler.positions_visited(); }

}  // namespace cgt
