#pragma once

#include <vector>

#include "base/budget.h"
#include "bind/document.h"

namespace cgt::bytecode {

/// Which functions of a document call themselves, and how.
class Recursions {
 public:
  explicit Recursions(const Document& document);

  /// False only if no call of it can lead to another.
  bool may_recur(const Definition& function) const;
  /// Whether a result of it is written as braces with no bar, with a member that leads back to the function.
  bool is_impartial_ruleset(const Definition& function, Budget& budget) const;

 private:
  bool is_spanned(const Definition& definition) const;

  /// A cycle needs a name that is defined at or below its use. These hold both, and so all definitions on any cycle.
  std::vector<std::pair<NodeId, NodeId>> stretches_;
};

/// Whether the function's body calls its parameter at that index.
bool calls_parameter(const Definition& function, std::uint32_t index);

}  // namespace cgt::bytecode
