#pragma once

// What the words around a formula say of it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cgt {

enum class Lead : std::uint8_t {
  asserts,
  defines,   ///< "Let", "take", "consider the game"
  supposes,  ///< "If", "assume that", "neither"
  mentions,  ///< "moves to", "the option": it may be about something else of the same name
  picks,     ///< "for", "when", "in the case": it may give a name another value
};

struct ProseContext {
  Lead lead = Lead::asserts;
  bool is_general = false;    ///< It comes after "any game" or the like.
  bool is_qualified = false;  ///< "if" or "for" comes after it.
  /// After it comes "(mod 7)" or "modulo". The digits, or an empty text if they are not plain to see.
  std::optional<std::string> modulus;
};

/// From the prose since the formula before, whose lead was `last`, and the prose after. Both hold the delimiters.
ProseContext context_of(std::string_view before, Lead last, std::string_view after);

/// Whether its sentence entertains something false, as in a proof by contradiction or a warning to the reader. From all
/// the text before the formula, and all after it.
bool is_counterfactual(std::string_view before, std::string_view after);

/// Whether it speaks of misère play, under which outcomes and order differ.
bool mentions_misere(std::string_view prose);

}  // namespace cgt
