#include "notation/phrase.h"

#include <algorithm>
#include <utility>

#include "game/named_braces.h"
#include "game/position.h"

namespace cgt {
namespace {

constexpr int longest_run = 4;
/// How far down the runs of bars are counted. Below that a game keeps its braces.
constexpr int bar_reach = 16;

}  // namespace

class Phrasebook::Builder {
 public:
  void text(std::string_view more) { phrase_.end += more; }
  void text(const Printed& more) { phrase_.end += more; }
  void open(std::string_view bracket) { text(bracket), ++brackets_; }
  void close(std::string_view bracket) { text(bracket), --brackets_; }
  void part(Form g, bool continues = false, bool bare = false) {
    phrase_.gaps.push_back({std::exchange(phrase_.end, {}), g, continues, bare, brackets_});
  }
  void operand(Form g, bool parenthesised) {
    if (parenthesised) open("(");
    part(g);
    if (parenthesised) close(")");
  }
  void list(std::span<const Form> members, std::string_view separator) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (i > 0) text(separator);
      part(members[i], i > 0);
    }
  }
  void call(const Printed& description) { text(description), phrase_.is_call = true; }
  /// Lets a short text leave out the latest part.
  void mark_as_continuing() { phrase_.gaps.back().continues = true; }
  Phrase finish(Precedence precedence) && {
    phrase_.precedence = precedence;
    return std::move(phrase_);
  }

 private:
  Phrase phrase_;
  std::size_t brackets_ = 0;
};

void Phrasebook::set_name(Form g, std::string name) {
  names_[g] = std::move(name);
  if (!bare_bars_.empty()) decltype(bare_bars_)().swap(bare_bars_);
}

const std::string* Phrasebook::find_name(Form g) const {
  const auto found = names_.find(g);
  return found == names_.end() ? nullptr : &found->second;
}

Phrase Phrasebook::phrase(Form g, bool bare) {
  calc_.poll();
  Builder out;
  switch (kind_of(calc_, g)) {
    case FormKind::plain:
      add_value(out, *as_plain(calc_, g), bare);
      break;
    case FormKind::braces:
      if (const NamedBraces* named = name_of_braces(calc_, g)) {
        out.call(description_text(named->describe(calc_), notation_));
      } else {
        add_braces(out, written_options(calc_, g, Player::left), written_options(calc_, g, Player::right));
      }
      break;
    case FormKind::sum:
      add_sum(out, g);
      break;
    case FormKind::negation:
      out.text(Printed::sign("-"));
      out.operand(negated_part(calc_, g), needs_parentheses(negated_part(calc_, g)));
      break;
    case FormKind::ordinal_sum:
      add_ordinal_operand(out, ordinal_base(calc_, g));
      out.text(" : ");
      add_ordinal_operand(out, ordinal_branch(calc_, g));
      break;
    case FormKind::position:
      out.call(description_text(position_of(calc_, g)->describe(), notation_));
      break;
  }
  return std::move(out).finish(own_precedence(g));
}

Phrase Phrasebook::braces(std::span<const Form> left, std::span<const Form> right) {
  Builder out;
  add_braces(out, left, right);
  return std::move(out).finish(Precedence::atom);
}

Precedence Phrasebook::own_precedence(Form g) {
  switch (kind_of(calc_, g)) {
    case FormKind::plain:
      break;
    case FormKind::sum:
      return adds_plain_numbers(calc_, g) ? Precedence::plain_numbers : Precedence::sum;
    case FormKind::negation:
      return Precedence::sign;
    case FormKind::ordinal_sum:
      return Precedence::ordinal_sum;
    case FormKind::braces:
    case FormKind::position:
      return Precedence::atom;
  }
  const Game value = *as_plain(calc_, g);
  const auto parts = as_number_up_star(calc_, value);
  if (!parts) {
    const Shorthand::Kind kind = shorthands_.of(value).kind;
    if (kind == Shorthand::Kind::none) return Precedence::atom;
    return kind == Shorthand::Kind::plus_minus ? Precedence::sign : Precedence::suffixed;
  }
  const int pieces = (parts->number.is_zero() ? 0 : 1) + (parts->ups.is_zero() ? 0 : 1) + parts->nimber.sign();
  if (pieces > 1) return !parts->number.is_zero() && parts->ups > 2 ? Precedence::sum : Precedence::suffixed;
  if (parts->number.sign() < 0) return Precedence::sign;
  return parts->number.is_integer() ? Precedence::atom : Precedence::fraction;
}

void Phrasebook::add_value(Builder& out, Game g, bool bare) {
  const Shorthand shorthand = shorthands_.of(g);
  if (shorthand.kind == Shorthand::Kind::plus_minus) return add_plus_minus(out, g);
  if (shorthand.kind != Shorthand::Kind::none) return add_numberish(out, g, shorthand);
  const int bars = bar_count(g, bar_reach);
  if (!bare) out.open(signs_.open);
  for (const Player player : {Player::left, Player::right}) {
    if (player == Player::right) out.text(signs_.bars[bars - 1]);
    const std::vector<Game> side = options(calc_, g, player);
    for (std::size_t i = 0; i < side.size(); ++i) {
      if (i > 0) out.text(",");
      out.part(plain_form(calc_, side[i]), i > 0, side.size() == 1 && bare_bar_count(side[i], bar_reach) > 0);
    }
  }
  if (!bare) out.close(signs_.close);
}

void Phrasebook::add_numberish(Builder& out, Game g, const Shorthand& shorthand) {
  const Style style = notation_.style;
  const Rational number = left_stop(calc_, g);
  const auto parts = as_number_up_star(calc_, g);
  // `2^3` would be a power, and `2+^3` has the moves of a sum.
  const bool is_sum = parts && style == Style::ascii && !number.is_zero() && parts->ups > 2;
  const bool is_call = is_sum && fidelity_ == Fidelity::form;
  if (is_call) out.text(notation_.builtin("canonical") += "(");
  if (!number.is_zero() || g.is_zero()) out.text(fraction_text(number, style, digits_));
  if (parts) {
    if (is_sum) out.text("+");
    out.text(ups_text(parts->ups, style, digits_));
    out.text(nimber_text(parts->nimber, style, digits_));
    if (is_call) out.text(")");
  } else if (shorthand.kind == Shorthand::Kind::tiny) {
    const std::string_view sign = signs_.tiny[static_cast<int>(shorthand.player)];
    out.text(style == Style::ascii   ? notation_.builtin(sign)
             : style == Style::latex ? Printed::sign(sign)
                                     : Printed{std::string(sign)});
    out.open(signs_.tiny_open);
    out.part(plain_form(calc_, shorthand.subscript));
    out.close(signs_.tiny_close);
  } else {
    const auto spell = shorthand.kind == Shorthand::Kind::up_nth ? up_nth_text : up_sum_text;
    out.text(spell(shorthand.player, shorthand.n, style));
    if (shorthand.star) out.text(signs_.star);
  }
}

void Phrasebook::add_plus_minus(Builder& out, Game g) {
  const std::vector<Form> side = options(calc_, plain_form(calc_, g), Player::left);
  out.text(Printed::sign(signs_.plus_minus));
  if (side.size() == 1) return out.operand(side[0], needs_parentheses(side[0]));
  out.open(signs_.open);
  out.list(side, ",");
  out.close(signs_.close);
}

void Phrasebook::add_braces(Builder& out, std::span<const Form> left, std::span<const Form> right) {
  const bool is_empty = left.empty() && right.empty();
  out.open(signs_.open);
  out.list(left, ", ");
  out.text(is_empty ? std::string(signs_.wide_bar) : " " + std::string(signs_.wide_bar) + " ");
  out.list(right, ", ");
  out.close(signs_.close);
}

void Phrasebook::add_ordinal_operand(Builder& out, Form g) {
  const auto plain = as_plain(calc_, g);
  if (!adds_plain_numbers(calc_, g)) return out.operand(g, needs_parentheses(g) && !(plain && plain->is_number()));
  out.open("(");
  add_braces(out, {}, {});
  out.text(" + ");
  out.part(g);
  out.close(")");
}

void Phrasebook::add_sum(Builder& out, Form g) {
  bool first = true;
  for (const Summand& summand : summands(calc_, g)) {
    const auto plain = as_plain(calc_, summand.form);
    const bool is_number = plain && plain->is_number();
    if (summand.count <= (is_number ? 16 : 3)) {
      for (std::int64_t i = 0; i < summand.count.small(); ++i) add_term(out, summand.form, std::exchange(first, false));
      continue;
    }
    out.text(std::exchange(first, false) ? "" : " + ");
    out.text(integer_text(summand.count, digits_));
    out.text(signs_.times);
    if (is_number) {
      // A multiple of a plain number would be plain.
      add_braces(out, options(calc_, summand.form, Player::left), options(calc_, summand.form, Player::right));
    } else {
      out.operand(summand.form, needs_parentheses(summand.form) || (plain && is_numberish(calc_, *plain)));
    }
  }
}

void Phrasebook::add_term(Builder& out, Form term, bool first) {
  if (first) return out.part(term);
  const auto plain = as_plain(calc_, term);
  const bool has_minus = plain ? is_numberish(calc_, *plain) && left_stop(calc_, *plain).sign() < 0 &&
                                     shorthands_.of(*plain).kind != Shorthand::Kind::none
                               : kind_of(calc_, term) == FormKind::negation;
  if (has_minus && find_name(term) == nullptr) {
    const Form opposite = negative_form(calc_, term);
    out.text(" - ");
    if (!plain && needs_parentheses(opposite)) return out.operand(opposite, true);
    out.part(opposite);
  } else {
    out.text(" + ");
    out.part(term);
  }
  out.mark_as_continuing();
}

/// The length of the run of bars in the middle of a value's braces.
int Phrasebook::bar_count(Game g, int reach) {
  int inner = 0;
  for (const Player player : {Player::left, Player::right}) {
    if (option_count(calc_, g, player) != 1) continue;
    inner = std::max(inner, bare_bar_count(options(calc_, g, player)[0], reach));
  }
  return inner + 1;
}

/// As `bar_count`, for a lone option; 0 if it keeps its braces or has none.
int Phrasebook::bare_bar_count(Game g, int reach) {
  if (shorthands_.of(g).kind != Shorthand::Kind::none || find_name(plain_form(calc_, g)) != nullptr) return 0;
  if (const auto found = bare_bars_.find(g); found != bare_bars_.end()) return found->second;
  const int bars = reach == 0 ? 0 : bar_count(g, reach - 1) % longest_run;
  bare_bars_[g] = bars;
  return bars;
}

}  // namespace cgt
