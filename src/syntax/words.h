#pragma once

// The words that are keywords only where a name would make no sense, so that any file may use them as names.

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "syntax/tree.h"

namespace cgt {

/// A few words give way to the user's own definitions, which only the binder knows. It finds the offsets of those that
/// must, and has the file parsed again. They are: a Name::if_new that is not new; a reason that is also a theorem's
/// name; and an `and` after a reason that is followed by a value, not by another reason.
using Taken = std::set<std::uint32_t>;

/// Gives their kinds to `loopy`, `with`, `all` and the words of a kind, and to the `and` between reasons.
void mark_keywords(std::string_view text, std::span<Token> tokens, const Taken& taken);

/// Whether this spelling of `for` means `for all`.
inline bool is_quantifier(std::string_view written) { return written == "∀" || written == "\\forall"; }

/// What `for all` ranges over.
struct KindOfValue {
  std::string_view domain;       ///< A built-in.
  std::optional<Relation> sign;  ///< To 0, for `positive integers` and the like.
};

/// Of "impartial games" or "non-negative integers".
std::optional<KindOfValue> kind_called(std::string_view text, std::span<const Token> words);

/// The words as one name, without an article or `theorem` in front: "simplicity_rule" for `the simplicity rule`.
std::string name_of_reason(std::string_view text, std::span<const Token> words);
/// The built-in reason of such a name, or else Reason::theorem.
Reason reason_called(std::string_view name);

}  // namespace cgt
