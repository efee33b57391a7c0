#pragma once

#include <string>

#include "base/budget.h"
#include "eval/value.h"
#include "game/form.h"
#include "notation/notation.h"

namespace cgt {

enum class Picture {
  automatic,    ///< `position` if the game has one, else `tree`.
  position,     ///< The boards of a position or a sum of them, or a number's place between its options.
  tree,         ///< The moves of the form, down to numbers or as deep as stays legible.
  thermograph,  ///< With its axes, mast, mean and temperature.
};

struct DrawOptions {
  Picture picture = Picture::automatic;
  Style style = Style::ascii;  ///< Of the values in labels.
  bool fit_hover = false;      ///< Scale it down to what an editor's hover shows.
  bool dark = false;           ///< Light lines on a dark card, to suit a dark theme.
};

/// One SVG document, legible on any background. Throws DomainError, with a message for the user, if the game has no
/// such picture, and Interrupted if the budget runs out.
std::string draw(Engine& engine, Form game, const DrawOptions& options, Budget& budget);

/// The same, with the Calculator's own Budget.
std::string draw(Calculator& calc, Form game, const DrawOptions& options);

/// Also of a game under misère play, or a loopy one, whose `tree` is its graph.
std::string draw(Calculator& calc, const Value& game, const DrawOptions& options);

/// Whether the form is a ruleset's position, or a sum with one in it. It finds no values.
bool has_boards(Calculator& calc, Form game);

}  // namespace cgt
