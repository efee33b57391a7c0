#pragma once

// The pieces of which messages about options and moves are made.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/call.h"
#include "explain/wording.h"
#include "verdict/objection.h"

namespace cgt {

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");
/// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);
/// For telling whether a value's text says more than what was written.
std::string without_blanks(std::string_view text);
/// A relation's sign, as source.
std::string_view sign_of(Relation relation, Style style);

/// "cool(G, t): G with a tax of t on every move", from the manual.
std::string meaning_phrase(const Builtin& builtin);

/// As source, shortened if it is long.
std::string position_phrase(const Wording& wording, Form g);
/// Likewise for an option of `from`; but if it is long, what the move changes.
std::string move_phrase(const Wording& wording, Form from, Form to);
/// One of those two, then "(worth 1/2)" if that says more and is quick to find.
std::string valued_phrase(Wording& wording, Form g, std::optional<Form> from = {});
/// The first few, `listed`.
std::string valued_phrases(Wording& wording, std::span<const Form> forms, std::string_view conjunction = "and",
                           std::optional<Form> from = {});
/// "Left's option -1".
std::string option_phrase(Wording& wording, Player player, Form option);
inline std::string option_phrase(Wording& wording, const Option& option) {
  return option_phrase(wording, option.player, option.form);
}
/// "-1 < 0", with the relation that holds.
std::string comparison_phrase(const Wording& wording, Form g, Form h);

/// "Left -> A, Right -> B < 0": a first move, the reply if it loses, and how the last position stands to 0.
std::string line_of_play(Calculator& calc, Player first, Form move, Style style, FunctionRef<std::string(Form)> write);

}  // namespace cgt
