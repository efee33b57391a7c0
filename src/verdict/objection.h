#pragma once

// Why a reason does not lead from one side of a true link to the other.

#include <variant>
#include <vector>

#include "game/form.h"

namespace cgt {

/// What a side's text adds to a game. The form keeps no trace of a 0.
enum class AddedNumber { none, some, zero };

/// One side of a link.
struct Side {
  Form form;
  bool is_left = true;
  AddedNumber number = AddedNumber::none;
};

struct Option {
  Player player = Player::left;
  Form form;
};

namespace objection {

// To any reason.
struct NotAnEquation {};
struct NotGames {};
// To several, one after the other.
struct NoWayBetween {};

// To `definition`.
struct UnsharedOption {
  Option option;
  Side lacking;
};

// To `domination`.
struct AddedOption {
  Option option;
  Side to;
};
struct Undominated {
  Option option;
  std::vector<Form> kept;
};
struct NothingDropped {};

// To `reversibility`.
struct NotBypassed {
  Option option;
  Side from;
  Side to;
};
struct OptionFromNowhere {
  Option option;
  Side to;
};
/// Each new option comes from some reply, but no choice of replies gives them all.
struct TooManyGains {
  Player player = Player::left;
  Side from;
  Side to;
};
struct NothingBypassed {};

// To `simplicity`.
struct NoNumberWritten {
  Form game;
};

// To `translation`.
struct NoNumberAdded {};
struct TranslatesANumber {
  Form game;
};
struct MissingTranslate {
  Option option;
  Side to;
};
struct StrayTranslate {
  Option option;
  Form game;
  Side to;
};

// To `mex`.
struct NoNimberWritten {};
struct NotANimber {
  Option option;
};
struct OneSidedOption {
  Option option;
};

// To `gift_horse`.
struct LostOption {
  Option option;
  Side to;
};
struct NothingAdded {};

// To `nim_sum`.
struct NoNimSumWritten {};
struct NotAHeap {
  Form summand;
};

using Any = std::variant<NotAnEquation, NotGames, UnsharedOption, AddedOption, Undominated, NothingDropped, NotBypassed,
                         OptionFromNowhere, TooManyGains, NothingBypassed, NoNumberWritten, NoNumberAdded,
                         TranslatesANumber, MissingTranslate, StrayTranslate, NoNimberWritten, NotANimber,
                         OneSidedOption, LostOption, NothingAdded, NoNimSumWritten, NotAHeap, NoWayBetween>;

/// Whether all that is wrong with the reason is that it changes nothing.
inline bool is_idle(const Any& what) {
  return std::holds_alternative<NothingDropped>(what) || std::holds_alternative<NothingBypassed>(what) ||
         std::holds_alternative<NothingAdded>(what);
}

}  // namespace objection

struct Objection {
  /// How far the step is from being right. The sides may come in either order, and the nearer miss is reported.
  std::size_t distance = 0;
  objection::Any what;

  /// The distance of a step that is not of the reason's shape at all.
  static constexpr std::size_t far = std::size_t{1} << 30;
};

}  // namespace cgt
