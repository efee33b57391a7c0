#pragma once

#include <map>
#include <memory>

#include "base/function_ref.h"
#include "bind/document.h"
#include "workspace/scheduler.h"
#include "workspace/workspace.h"

namespace cgt {

struct Timeouts {
  Budget::Seconds usual{};
  std::map<std::size_t, Budget::Seconds> others;  ///< By statement.

  Budget::Seconds of(std::size_t statement) const { return others.contains(statement) ? others.at(statement) : usual; }
};

/// A Document with a Task for each statement, then one for its formulas if they are judged, then one for each proof.
class RunningCheck final : public Check {
 public:
  /// Starts a new Task wherever `tasks` has none.
  RunningCheck(Scheduler& scheduler, std::shared_ptr<const Document> document, Tasks tasks, const Timeouts& timeouts,
               const RunningCheck* previous, bool follows_proofs = true);
  RunningCheck(const RunningCheck&) = delete;
  RunningCheck& operator=(const RunningCheck&) = delete;
  ~RunningCheck() override { scheduler_.drop(tasks_); }

  const std::shared_ptr<const Document>& document() const override { return document_; }
  Progress progress() const override;
  bool wait(Budget::Seconds time) const override { return scheduler_.wait(tasks_, Budget::after(time)); }
  Report report() const override {
    return report_on([](Span /*span*/) { return true; });
  }
  /// Of the statements and the faults at some places alone.
  Report report_on(FunctionRef<bool(Span)> is_wanted) const;

  const Tasks& tasks() const { return tasks_; }
  /// For each statement of a later version, the Task of this one that can stand for it, or null.
  Tasks reusable_for(const Document& later) const;

 private:
  struct Proof {
    std::uint32_t theorem = 0;  ///< Its statement.
    Digest key;                 ///< Of its text, and of all that it cites.
  };

  /// Adds their Tasks, and lists the new ones in `fresh`.
  void add_proofs(const RunningCheck* previous, const Timeouts& timeouts, std::vector<std::uint32_t>& fresh);
  std::size_t first_proof() const { return tasks_.size() - proofs_.size(); }
  void report_proofs(Report& report) const;
  bool can_stand_for(std::size_t index, const Document& later, const BoundStatement& statement) const;

  Scheduler& scheduler_;
  std::shared_ptr<const Document> document_;
  Tasks tasks_;
  std::vector<bool> inherited_;
  std::vector<Proof> proofs_;
};

}  // namespace cgt
