#pragma once

// The functions of the catalogue. Each is defined in the file of its ruleset.

#include <string_view>

#include "rules/catalogue.h"

namespace cgt::rules {

Form amazons(Calculator& calc, Data arguments);
Form arc_kayles(Calculator& calc, Data arguments);
Form board_game(Calculator& calc, Data arguments);
Form clobber(Calculator& calc, Data arguments);
Form col(Calculator& calc, Data arguments);
Form cram(Calculator& calc, Data arguments);
Form cutcake(Calculator& calc, Data arguments);
Form domineering(Calculator& calc, Data arguments);
Form fission(Calculator& calc, Data arguments);
Form hackenbush(Calculator& calc, Data arguments);
Form kayles(Calculator& calc, Data arguments);
Form konane(Calculator& calc, Data arguments);
Form maundy_cake(Calculator& calc, Data arguments);
Form nim(Calculator& calc, Data arguments);
Form node_kayles(Calculator& calc, Data arguments);
Form nogo(Calculator& calc, Data arguments);
Form octal(Calculator& calc, Data arguments);
Form partizan_subtraction(Calculator& calc, Data arguments);
Form push(Calculator& calc, Data arguments);
Form shove(Calculator& calc, Data arguments);
Form snort(Calculator& calc, Data arguments);
Form subtraction(Calculator& calc, Data arguments);
Form toads_and_frogs(Calculator& calc, Data arguments);
Form toppling_dominoes(Calculator& calc, Data arguments);
Form wythoff(Calculator& calc, Data arguments);

/// The call that makes a graph, such as `path(3)`, once its arguments are checked.
Datum checked_graph(std::string_view name, Data arguments);

/// The value of a heap in an octal game, for the rulesets that become one on a line.
Game octal_value(Calculator& calc, std::string_view code, const Integer& heap);

}  // namespace cgt::rules
