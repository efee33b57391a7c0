#pragma once

// The six reasons that may follow `by`. Each is given two games that are known to be equal.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "explain/judge.h"

namespace cgt {

/// What a side's text adds to a game. The form keeps no trace of a 0.
enum class AddedNumber { none, some, zero };

/// One side of a link.
struct Side {
  Form form;
  std::string_view name;  ///< "the left side".
  AddedNumber number = AddedNumber::none;
};

/// Why a reason does not lead from one side to the other.
struct Objection {
  /// How far the step is from being right. The sides may come in either order, and the nearer miss is reported.
  std::size_t distance = 0;
  /// Put into words only if it is reported.
  std::function<std::string(Judge&)> words;

  /// The distance of a step that is not of the reason's shape at all.
  static constexpr std::size_t far = std::size_t{1} << 30;
};

std::optional<Objection> by_definition(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_domination(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_reversibility(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_simplicity(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_translation(Calculator& calc, const Side& from, const Side& to);
std::optional<Objection> by_mex(Calculator& calc, const Side& from, const Side& to);

/// Whether a plain game is written as a number that is not 0 plus something else, as `1*` is.
bool is_translate(Calculator& calc, Game g);

}  // namespace cgt
