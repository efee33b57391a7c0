#pragma once

#include <optional>
#include <vector>

#include "verdict/finding.h"
#include "verdict/for_all/place.h"
#include "verdict/gap.h"
#include "verdict/settings.h"

namespace cgt {

/// The `qed` of the theorem that this statement states, or `no_node`.
NodeId qed_of(const Place& theorem);

/// What has to hold before a proof can be complete: its theorem, its steps, and the theorems that they cite.
std::vector<Place> premises_of(const Place& theorem);

struct ProofRuling {
  Completeness completeness = Completeness::unknown;
  std::optional<finding::IncompleteProof> gap = {};
  Case variables = {};                        ///< Of the case that has the gap.
  const BoundStatement* statement = nullptr;  ///< The step that has it, or else the theorem.
};

/// Rules on a proof that has its `qed`. `status_of` is asked about its premises. One with a fault gets no ruling, since
/// that is reported where it is.
ProofRuling judge_proof(Interpreter& interpreter, const Place& theorem, const Settings& settings,
                        FunctionRef<Status(const Place&)> status_of);

}  // namespace cgt
