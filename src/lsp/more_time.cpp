#include "lsp/more_time.h"

#include <algorithm>

#include "bind/document.h"

namespace cgt::lsp {
namespace {

constexpr std::size_t most_grants = 32;
constexpr std::chrono::seconds longest_absence{15};

}  // namespace

bool MoreTime::grant(Workspace& workspace, const Check& check, std::uint32_t offset) {
  const std::vector<Digest> keys = Workspace::held_up(check, offset);
  if (keys.empty()) return false;
  Budget::Seconds had = workspace.settings().timeout;
  for (const Grant& each : grants_) {
    const std::vector<Digest>& granted = each.allowance.keys;
    if (std::find(granted.begin(), granted.end(), keys[0]) != granted.end()) had = each.allowance.timeout;
  }
  std::erase_if(grants_, [&](const Grant& each) { return each.allowance.keys[0] == keys[0]; });
  if (grants_.size() == most_grants) grants_.erase(grants_.begin());
  grants_.push_back({{keys, 10 * had, nullptr}, {keys, had, workspace.keep(check, keys)}, std::nullopt});
  return true;
}

void MoreTime::stop() {
  for (Grant& grant : grants_) {
    if (grant.is_running()) grant.allowance = grant.before;
  }
}

std::vector<Allowance> MoreTime::allowances() const {
  std::vector<Allowance> all;
  all.reserve(grants_.size());
  for (const Grant& grant : grants_) all.push_back(grant.allowance);
  return all;
}

std::vector<std::shared_ptr<const Check>> MoreTime::follow(Workspace& workspace, const Check& check) {
  const std::vector<BoundStatement>& statements = check.document()->statements();
  std::vector<std::shared_ptr<const Check>> running;
  for (Grant& grant : grants_) {
    const auto is_granted = [&](const BoundStatement& statement) { return statement.key == grant.allowance.keys[0]; };
    if (std::none_of(statements.begin(), statements.end(), is_granted)) {
      grant.missing_since = grant.missing_since.value_or(Budget::Clock::now());
      continue;
    }
    grant.missing_since.reset();
    grant.allowance.work = workspace.keep(check, grant.allowance.keys);
    if (grant.is_running()) running.push_back(grant.allowance.work);
  }
  return running;
}

void MoreTime::abandon_missing() {
  for (Grant& grant : grants_) {
    const bool is_overdue = grant.missing_since && Budget::Clock::now() > *grant.missing_since + longest_absence;
    if (is_overdue && grant.is_running()) grant.allowance.work.reset();
  }
}

}  // namespace cgt::lsp
