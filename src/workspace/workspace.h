#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.h"
#include "base/file_system.h"
#include "base/hash.h"
#include "verdict/settings.h"
#include "workspace/report.h"

namespace cgt {

class Document;
class Inspector;

struct Progress {
  std::size_t done = 0;  ///< Statements.
  std::size_t total = 0;
  std::optional<Span> waiting_for;  ///< The first that is not done.
  bool finished() const { return done == total; }
};

/// The checking of one version of one file, which goes on in the background. Thread-safe. It must not outlive its
/// Workspace.
class Check {
 public:
  virtual ~Check() = default;

  virtual const std::shared_ptr<const Document>& document() const = 0;
  virtual Progress progress() const = 0;
  /// Waits until every statement is done, or for at most `time`. True if they are done.
  virtual bool wait(Budget::Seconds time = Budget::Seconds::max()) const = 0;
  /// What is known so far. Syntax errors and undefined names are there from the start.
  virtual Report report() const = 0;
};

/// Another timeout for some statements, in whichever versions of a file they stand.
struct Allowance {
  std::vector<Digest> keys;
  Budget::Seconds timeout{};
  std::shared_ptr<const Check> work;  ///< From Workspace::keep, or null: what was begun on them with that timeout.
};

/// Parses, binds and checks files on a pool of workers, for the command line and the server alike. Thread-safe.
class Workspace {
 public:
  Workspace(const FileSystem& files, const Settings& settings);
  /// Cancels what is still running.
  ~Workspace();

  /// Parses and binds on the calling thread, and schedules nothing. The definitions of `prelude` are in scope.
  /// An `earlier` version of the file makes it quicker.
  std::shared_ptr<const Document> load(std::shared_ptr<const Source> source,
                                       const std::shared_ptr<const Document>& prelude = nullptr,
                                       const Document* earlier = nullptr);

  /// Schedules the statements, and returns at once. Work is cancelled when no Check wants it any more.
  /// A statement that is unchanged since `previous`, with the definitions that it uses, is not computed again,
  /// unless it needs more time and the last of the `allowances` that names it has another timeout.
  std::shared_ptr<Check> check(std::shared_ptr<const Document> document, const Check* previous = nullptr,
                               std::span<const Allowance> allowances = {});

  /// Loads and checks a file of which only the Report is wanted. If it is mostly claims, and has more than 16 times
  /// `batch_size` bytes, they are taken a batch at a time. Such a Check serves only to `wait` and to `report`.
  std::shared_ptr<Check> check_for_report(const std::shared_ptr<const Source>& source, const Check* previous = nullptr,
                                          std::uint32_t batch_size = 1 << 17);

  /// The keys of the statement at `offset`, of the definitions for which it ran out of time or memory, and of what was
  /// skipped on their account. Empty unless it ran out.
  static std::vector<Digest> held_up(const Check& check, std::uint32_t offset);
  /// Keeps the work on these statements alive, and no other, for an Allowance.
  std::shared_ptr<const Check> keep(const Check& check, std::span<const Digest> keys);

  /// `listener` is called, on a worker, after each statement that it finishes. It must be quick. Set it first.
  void on_progress(std::function<void()> listener);

  /// Runs `work` on the calling thread, beside the workers and with their Engine, and throws what it throws:
  /// Interrupted once `time` is up or `cancelled` is set. No value or game may outlive the call.
  void inspect(const Document& document, Budget::Seconds time, const std::atomic<bool>* cancelled,
               const std::function<void(Inspector&)>& work);

  const Settings& settings() const;
  std::uint64_t positions_visited() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgt
