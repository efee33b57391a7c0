#pragma once

#include <functional>
#include <optional>

#include "prove/translate/translator.h"

namespace cgt::prove {

/// That wherever a link of the claim holds, it does so for the reason given. With `link`, only that one of a chain.
Term reasons_are_right(Translator& translator, Scope& scope, NodeId claim, std::optional<std::size_t> link = {});

Term some_option(Term form, Player player, const std::function<Term(Term)>& property);
Term every_option(Term form, Player player, const std::function<Term(Term)>& property);
/// Whether an option has the value of `game`.
Term has_option_like(Term form, Player player, Term game);

}  // namespace cgt::prove
