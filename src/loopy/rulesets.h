#pragma once

// The rulesets in which play need not end. A board that breaks the rules is a DomainError.

#include "game/datum.h"
#include "loopy/form.h"

namespace cgt::loopy {

/// Toads and Frogs, in which a piece may also step backwards into an empty cell.
Form backsliding_toads_and_frogs(Calculator& calc, const Datum& strip);

/// Left's geese step diagonally down, and Right's fox diagonally any way. A fox that is level with or above every goose
/// has escaped, and has moves for ever.
Form fox_and_geese(Calculator& calc, const Datum& board);

}  // namespace cgt::loopy
