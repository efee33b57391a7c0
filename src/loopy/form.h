#pragma once

// Loopy games as they were given, with their moves. As with short games, making a form does no game theory.

#include <optional>
#include <span>
#include <vector>

#include "game/datum.h"
#include "game/form.h"
#include "loopy/values.h"

namespace cgt::loopy {

using ShortForm = cgt::Form;

/// A handle to an expression in an Engine. The default is the short 0. No output may depend on the bits.
struct Form {
  std::uint32_t id = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 trips on a defaulted <=>.
  auto operator<=>(const Form&) const = default;
};

/// Among the options of braces, the braces themselves.
inline constexpr Form pass{~0U};

enum class FormKind : std::uint8_t {
  /// The form of a short game.
  short_game,
  /// A value that is not short: a stopper with the moves of its simplest form, or two sides, which have no moves.
  plain,
  braces,
  /// A name for another form, which may mention it.
  named,
  sum,
  negation,
  ordinal_sum,
  /// A position of a ruleset in which play need not end.
  position,
  /// One side of a game, where that is no stopper. It is no game in which endless play draws, so it has no value.
  bare_side,
};

struct Summand {
  Form form;
  Integer count = 1;
  bool operator==(const Summand&) const = default;
};

/// What a form is made of. Each kind uses the members that name it.
struct FormParts {
  FormKind kind = FormKind::short_game;
  ShortForm short_form{};           ///< short_game, position: for a position, never ask for its short value.
  Value value{};                    ///< plain, bare_side.
  Side side = Side::on;             ///< bare_side.
  std::vector<Form> left{};         ///< braces, as written.
  std::vector<Form> right{};        ///< braces, as written.
  std::vector<Summand> summands{};  ///< sum: in the order written, with positive counts; none is a sum or 0.
  std::vector<Form> operands{};     ///< named: its meaning; negation: one; ordinal_sum: the base and the branch.
  Datum name{};                     ///< named: the source of a bare name, or a call.

  bool operator==(const FormParts&) const = default;
};

/// The reference lasts as long as the Engine.
const FormParts& parts_of(Calculator& calc, Form g);

// Making forms.

Form short_game_form(Calculator& calc, ShortForm g);
Form plain_form(Calculator& calc, Value value);
Form braces_form(Calculator& calc, std::span<const Form> left, std::span<const Form> right);
/// A negative count negates its form.
Form sum_form(Calculator& calc, std::span<const Summand> terms);
Form sum_form(Calculator& calc, Form g, Form h);
Form negative_form(Calculator& calc, Form g);
Form ordinal_sum_form(Calculator& calc, Form base, Form branch);
/// `position` is a rules::SolvedPosition, of whose Rules only the moves are used.
Form position_form(Calculator& calc, ShortForm position);
/// A plain stopper if that side of the value is one, and otherwise a bare side.
Form side_form(Calculator& calc, Value value, Side side);

/// A new name, which may be used in making forms at once. Until it is defined, a question that needs its moves throws
/// DomainError, and no other thread may see it.
Form declare(Calculator& calc, Datum name);
void define(Calculator& calc, Form name, Form meaning);
/// Whether its moves are defined by themselves, as in A = A + 1. Nothing else may be asked of such a form.
bool is_circular(Calculator& calc, Form g);

// Their moves and values.

/// False for a bare side, and for a game that is given by two different sides, unless it is `dud`.
bool has_moves(Calculator& calc, Form g);
/// Each option once, in an order that depends on the form alone. Throws DomainError unless it `has_moves`.
std::vector<Form> options(Calculator& calc, Form g, Player player);
/// `g` and all that can be reached from it, each once, `g` first.
std::vector<Form> followers(Calculator& calc, Form g);
/// Whether the two unfold to the same tree.
bool identical(Calculator& calc, Form g, Form h);

/// Computed once for each form. Throws DomainError for a bare side.
Value value_of(Calculator& calc, Form g);
/// The value, if it has been computed.
std::optional<Value> known_value(Calculator& calc, Form g);
/// A bare side compares with stoppers and with the same side of other games.
Order compare(Calculator& calc, Form g, Form h);
Outcome outcome(Calculator& calc, Form g);

/// A move that gets the best result that the player can force, if there is any move. A pass is the last choice.
std::optional<Form> best_move(Calculator& calc, Form g, Player player);

/// Smith's generalised Sprague-Grundy value.
struct SmithValue {
  /// The game equals this nimber. Nothing if the value is infinite.
  std::optional<Integer> finite;
  /// The finite values of its options, rising. If its own is infinite, G + *k is N for these k and D for all others.
  std::vector<Integer> of_options;
};

/// Nothing unless both players have identical options in every follower.
std::optional<SmithValue> smith_value(Calculator& calc, Form g);

}  // namespace cgt::loopy
