#pragma once

// What there is to say of the thing under the cursor, for a hover or a side panel.

#include <optional>
#include <string>
#include <vector>

#include "ide/context.h"

namespace cgt::ide {

/// A sentence. Its odd pieces are source text or values, and its even pieces the words between them.
using Fact = std::vector<std::string>;

struct Illustration {
  std::string title;
  std::string svg;
};

struct Description {
  Span span;
  std::string source;  ///< The user's text, or a function's signature.
  std::string value;
  std::string outcome;  ///< In words; empty unless it is a game.
  std::vector<Fact> facts;
  std::vector<Illustration> pictures;
  std::string derivation;
};

struct Detail {
  bool pictures = false;
  bool dark = false;
  bool for_panel = false;  ///< With the derivation and every picture, at full size.
};

std::optional<Description> describe(const Context& context, Span selection, const Detail& detail);

std::string plain_text(const Fact& fact);
std::string plain_text(const Description& description);
/// The user's text is always code in it, and so never a link or HTML.
std::string markdown(const Description& description);

}  // namespace cgt::ide
