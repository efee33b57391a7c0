#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string_view>

#include "game/datum.h"
#include "game/form.h"

namespace cgt {

using Data = std::span<const Datum>;

/// A ruleset, or a way to make a graph. The caller checks the count of arguments. A bad one throws DomainError, with
/// its index and, in a string, the character's. Nothing is solved until a value is asked for.
struct CatalogueEntry {
  static constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  std::string_view signature;  ///< "cutcake(m, n)"; alternatives are joined by " or ".
  std::string_view meaning;    ///< One line.
  std::string_view example;    ///< A true claim.
  std::size_t least_arguments = 0;
  std::size_t most_arguments = 0;
  /// Null for a graph.
  Form (*make_position)(Calculator&, Data) = nullptr;
  /// Null for a ruleset. The result is the checked call itself, such as `path(3)`, which a ruleset takes as it is.
  Datum (*make_graph)(std::string_view name, Data) = nullptr;
};

/// Every ruleset, then every graph.
std::span<const CatalogueEntry> catalogue();

/// The position that a call describes: the inverse of Position::describe. Throws DomainError if there is none.
Form position_from(Calculator& calc, const Datum& call);

}  // namespace cgt
