#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bind/document.h"

namespace cgt {

/// An endless collection, over which only a claim can range. It is never a Value.
enum class Domain : std::uint8_t {
  naturals,
  integers,
  numbers,
  games,
  impartial_games,
  all_small_games,  ///< The forms in which both players can move or neither, at every follower.
  words,
  boards,
  graphs,
};

/// The domain that the source of a `for` names, if it names one.
std::optional<Domain> domain_of(const Document& document, NodeId source);

/// Whether one of the clauses is a `for` over a domain.
bool is_endless(const Document& document, std::span<const NodeId> clauses);

}  // namespace cgt
