#pragma once

// Reading a ruleset's arguments. Each fault is a DomainError that names the argument and says what is allowed.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "game/diagram.h"
#include "rules/catalogue.h"

namespace cgt::rules {

/// "the number 3", "a string": for "…, not {}".
std::string described(const Datum& datum);

/// A character in quotes, safe to print.
std::string quoted(char32_t character);

bool is_blank(char32_t character);

/// An ASCII letter in upper case; anything else as it is.
constexpr char32_t to_upper(char32_t c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; }

/// An integer of at least `least`, which is `datum` or lies within the argument of that index.
const Integer& read_integer(const Datum& datum, std::size_t argument, std::string_view what, int least);

/// One of `count` vertices, which users number from 1, as an index from 0.
std::size_t read_vertex(const Datum& datum, std::size_t argument, std::size_t count);

/// The members of a list.
const std::vector<Datum>& read_list(const Datum& datum, std::size_t argument, std::string_view expected);

/// The count, unless it is past `limits::collection_size`, which throws LimitError.
std::size_t within_limit(const Integer& count, std::string_view things);

/// Whose a colour of Hackenbush is: B or L, R, G or E. Nobody's if it is none of them.
Diagram::Owner owner_of_colour(char32_t letter);

/// Whether the player may move a piece or cut an edge.
constexpr bool belongs_to(Diagram::Owner owner, Player player) {
  return owner == Diagram::Owner::either ||
         owner == (player == Player::left ? Diagram::Owner::left : Diagram::Owner::right);
}

}  // namespace cgt::rules
