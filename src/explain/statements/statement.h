#pragma once

#include <string>

#include "eval/interpreter.h"
#include "explain/verdict.h"
#include "verdict/settings.h"

namespace cgt {

/// Judges one statement, and words the findings. If that is Interrupted, the verdict keeps what was found until then.
void check_statement(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
                     const Settings& settings, Verdict& verdict);

/// How to allow more, at the command line or in the editor.
std::string advice_on_memory(const Settings& settings);

/// Makes the verdict say that time or memory ran out.
void give_up(const BoundStatement& statement, Interrupted::Cause cause, const Settings& settings, Verdict& verdict);

/// Likewise, for a statement that needs a deeper stack than a browser has.
void give_up_on_depth(const BoundStatement& statement, Verdict& verdict);

/// Likewise, for one that the user has stopped.
void give_up_on_request(const BoundStatement& statement, Verdict& verdict);

}  // namespace cgt
