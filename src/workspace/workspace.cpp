#include "workspace/workspace.h"

#include <unordered_set>
#include <utility>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "explain/statements/statement.h"
#include "syntax/loose_claims.h"
#include "syntax/parse.h"
#include "verdict/inspector.h"
#include "workspace/batched_check.h"
#include "workspace/running_check.h"

namespace cgt {

namespace {

/// What the program takes with nothing to check.
constexpr std::size_t idle_bytes = std::size_t{6} << 20;

using Keys = std::unordered_set<Digest, Digest::Hash>;

Tasks reusable(const Check* earlier, const Document& document) {
  const auto* running = dynamic_cast<const RunningCheck*>(earlier);
  return running != nullptr ? running->reusable_for(document) : Tasks(document.statements().size());
}

/// An answer is good however long it was allowed to take.
bool serves(const std::shared_ptr<Task>& task, Budget::Seconds timeout) {
  return task && (task->timeout == timeout || (task->done && !task->verdict.ran_out));
}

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
                                                const std::shared_ptr<const Document>& prelude,
                                                const Document* earlier) {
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
  run_on_large_stack([&] { document = load_document(source, state_->files, vocabulary(), prelude, earlier); });
  return document;
}

std::shared_ptr<Check> Workspace::check(std::shared_ptr<const Document> document, const Check* previous,
                                        std::span<const Allowance> allowances) {
  const std::vector<BoundStatement>& statements = document->statements();
  Tasks tasks = reusable(previous, *document);
  Timeouts timeouts{settings().timeout, {}};
  for (auto allowance = allowances.rbegin(); allowance != allowances.rend(); ++allowance) {
    const Tasks kept = reusable(allowance->work.get(), *document);
    const Keys keys(allowance->keys.begin(), allowance->keys.end());
    for (std::size_t index = 0; index < statements.size(); ++index) {
      if (!keys.contains(statements[index].key) || !timeouts.others.emplace(index, allowance->timeout).second) continue;
      if (serves(tasks[index], allowance->timeout)) continue;
      tasks[index] = serves(kept[index], allowance->timeout) ? kept[index] : nullptr;
    }
  }
  if (settings().math && file_type_of(document->source().path()) != FileType::cgt) tasks.emplace_back();
  return std::make_shared<RunningCheck>(state_->scheduler, std::move(document), std::move(tasks), timeouts,
                                        dynamic_cast<const RunningCheck*>(previous));
}

std::shared_ptr<Check> Workspace::check_for_report(const std::shared_ptr<const Source>& source, const Check* previous,
                                                   std::uint32_t batch_size) {
  constexpr std::size_t fewest_batches = 16;
  const std::size_t size = source->text().size();
  if (size > fewest_batches * batch_size && file_type_of(source->path()) == FileType::cgt && !source->fault()) {
    std::vector<Span> loose = loose_claims(*source, batch_size);
    auto frame_size = static_cast<std::uint32_t>(size);
    for (const Span run : loose) frame_size -= run.size();
    // Each batch is parsed with the frame, and so is at least as large.
    if (frame_size <= size / 8) {
      return std::make_shared<BatchedCheck>(state_->scheduler, part_loader(source, state_->files, vocabulary()),
                                            *source, std::move(loose), std::max(batch_size, frame_size));
    }
  }
  return check(load(source), previous);
}

std::vector<Digest> Workspace::held_up(const Check& check, std::uint32_t offset) {
  const std::vector<BoundStatement>& statements = check.document()->statements();
  const Tasks& tasks = static_cast<const RunningCheck&>(check).tasks();
  const auto ran_out = [&](std::size_t index) { return tasks[index]->done && tasks[index]->verdict.ran_out; };
  const BoundStatement* target = check.document()->statement_at(offset);
  if (target == nullptr) return {};
  const auto place = static_cast<std::size_t>(target - statements.data());
  if (!ran_out(place)) return {};

  std::vector<bool> is_needed(statements.size());
  is_needed[place] = true;
  for (std::size_t index = place + 1; index-- > 0;) {
    if (!is_needed[index]) continue;
    for (const std::uint32_t need : statements[index].needs) is_needed[need] = ran_out(need);
  }
  std::vector<Digest> keys{target->key};
  for (std::size_t index = 0; index < statements.size(); ++index) {
    const bool was_skipped = ran_out(index) && tasks[index]->verdict.diagnostics.empty();
    if (index != place && (is_needed[index] || was_skipped)) keys.push_back(statements[index].key);
  }
  return keys;
}

std::shared_ptr<const Check> Workspace::keep(const Check& check, std::span<const Digest> keys) {
  const std::vector<BoundStatement>& statements = check.document()->statements();
  const Keys wanted(keys.begin(), keys.end());
  const auto nothing = std::make_shared<Task>();
  nothing->done = true;
  Tasks tasks(statements.size(), nothing);
  for (std::size_t index = 0; index < statements.size(); ++index) {
    if (wanted.contains(statements[index].key)) tasks[index] = static_cast<const RunningCheck&>(check).tasks()[index];
  }
  return std::make_shared<RunningCheck>(state_->scheduler, check.document(), std::move(tasks), Timeouts{}, nullptr,
                                        false);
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
