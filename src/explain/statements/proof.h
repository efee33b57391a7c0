#pragma once

#include <unordered_map>

#include "eval/interpreter.h"
#include "explain/verdict.h"
#include "verdict/for_all/place.h"
#include "verdict/settings.h"

namespace cgt {

/// What has come of a proof's premises already. Any other is checked again.
using ProofPremises = std::unordered_map<const BoundStatement*, const Verdict*>;

/// Judges whether a theorem's proof, which has its `qed`, is complete, and words the gap.
void check_proof(Interpreter& interpreter, const Place& theorem, const ProofPremises& known, const Settings& settings,
                 Verdict& verdict);

/// Makes the verdict say that time or memory ran out, if the settings ask for a complete proof.
void give_up_on_proof(const Place& theorem, Interrupted::Cause cause, const Settings& settings, Verdict& verdict);

}  // namespace cgt
