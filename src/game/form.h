#pragma once

// Games as they were given, with their moves. Making a form does no game theory; its value is found when asked for.

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/values.h"

namespace cgt {

class Position;

/// A handle to an expression in an Engine. Equal handles mean the same expression (`G + H` and `H + G` are one);
/// `identical` compares game trees. The default is the plain 0. No output may depend on the bits.
struct Form {
  std::uint32_t first = 0;
  std::uint32_t second = 0;  ///< A sum of two is held as its summands, and needs no storage; otherwise 0.

  constexpr bool is_zero() const { return bits() == 0; }
  constexpr std::uint64_t bits() const { return std::uint64_t{second} << 32 | first; }
  static constexpr Form from_bits(std::uint64_t bits) {
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
  }
  friend constexpr bool operator==(Form f, Form g) { return f.bits() == g.bits(); }

  struct Hash {
    std::size_t operator()(Form form) const noexcept { return mix(form.bits()); }
  };
};

enum class FormKind : std::uint8_t { plain, braces, sum, negation, ordinal_sum, position };

/// `count` copies of a form in a sum.
struct Summand {
  Form form;
  Integer count = 1;
};

// Making forms.

/// The canonical form of a value.
Form plain_form(Calculator& calc, Game value);
/// Keeps the order and the repeats.
Form braces_form(Calculator& calc, std::span<const Form> left, std::span<const Form> right);
/// A sum is flat and drops a plain 0; if one summand is left, it is that summand. Plain numbers are not added up.
Form sum_form(Calculator& calc, Form g, Form h);
Form sum_form(Calculator& calc, std::span<const Form> terms);
/// A negative count negates its form.
Form sum_form(Calculator& calc, std::span<const Summand> terms);
Form multiple_form(Calculator& calc, const Integer& count, Form g);
/// The negative of a plain form is plain, that of a sum is a sum, and -(-G) is G.
Form negative_form(Calculator& calc, Form g);
Form difference_form(Calculator& calc, Form g, Form h);
Form ordinal_sum_form(Calculator& calc, Form base, Form branch);
/// The Engine keeps the position, unless it has an equal one.
Form position_form(Calculator& calc, std::unique_ptr<const Position> position);

// Their parts. Each of these is for one kind of form. References last as long as the Engine.

FormKind kind_of(Calculator& calc, Form g);
/// The options between the braces, with their repeats.
std::span<const Form> written_options(Calculator& calc, Form braces, Player player);
/// In `listing_order`, with positive counts; none is a sum. Any other form is its own one summand, and 0 has none.
std::vector<Summand> summands(Calculator& calc, Form g);
/// The G of -G: braces, an ordinal sum or a position.
Form negated_part(Calculator& calc, Form negation);
Form ordinal_base(Calculator& calc, Form ordinal_sum);
Form ordinal_branch(Calculator& calc, Form ordinal_sum);
/// G for the negation of G, and any other form as it is.
Form without_sign(Calculator& calc, Form g);
/// Null unless the form is a position.
const Position* position_of(Calculator& calc, Form g);
/// Nothing unless the form is plain.
std::optional<Game> as_plain(Calculator& calc, Form g);

// Their moves and values.

/// Each option once, in an order that depends on the form alone (for braces, as written). Throws LimitError past
/// `limits::collection_size`.
std::vector<Form> options(Calculator& calc, Form g, Player player);

/// Computed once for each form.
Game value_of(Calculator& calc, Form g);
/// The value, if it has been computed or takes no search.
std::optional<Game> known_value(Calculator& calc, Form g);

/// `g` and all that can be reached from it, each once, `g` first.
std::vector<Form> followers(Calculator& calc, Form g);

/// Whether the two have the same game tree, with options taken as sets.
bool identical(Calculator& calc, Form g, Form h);
bool is_canonical(Calculator& calc, Form g);
/// One handle for all the ways to write a form: options in any order or repeated, `{|}` for 0. It is identical to `g`.
/// A sum stays a sum and a board a board, so identical forms may still differ here.
Form normal_spelling(Calculator& calc, Form g);
/// Whether both players have identical options, there and in every follower.
bool is_impartial(Calculator& calc, Form g);

/// A total order that depends on the expressions alone: positions first, plain numbers last. It finds no values.
std::strong_ordering listing_order(Calculator& calc, Form g, Form h);

}  // namespace cgt
