#pragma once

#include <memory>
#include <vector>

#include "workspace/workspace.h"

namespace cgt::lsp {

/// The time that a user has granted to the slow statements of one file. A grant outlasts edits, even those in which its
/// statement is not there, as when a line that begins with `-` is being typed below it.
class MoreTime {
 public:
  /// Gives the undecided statement at the offset ten times as long as it had. False if there is none.
  bool grant(Workspace& workspace, const Check& check, std::uint32_t offset);
  /// Takes back the grants that are still being used. Their statements are again as undecided as they were.
  void stop();

  std::vector<Allowance> allowances() const;
  /// Follows the work into a Check that was made with those allowances. Gives what of it is running.
  std::vector<std::shared_ptr<const Check>> follow(Workspace& workspace, const Check& check);
  /// Cancels the work on statements that have been missing for a while. If one comes back, it starts again.
  void abandon_missing();

 private:
  struct Grant {
    Allowance allowance;  ///< Its first key is of the statement that was pointed at.
    Allowance before;
    std::optional<Budget::Clock::time_point> missing_since;

    bool is_running() const { return allowance.work && !allowance.work->progress().finished(); }
  };

  std::vector<Grant> grants_;
};

}  // namespace cgt::lsp
