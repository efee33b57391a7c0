#include "eval/notation/phrase.h"

#include <algorithm>
#include <utility>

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
  void part(Form g, bool continues = false, bool bare = false) {
    phrase_.gaps.push_back({std::exchange(phrase_.end, {}), g, continues, bare});
  }
  void operand(Form g, bool parenthesised) {
    if (parenthesised) text("(");
    part(g);
    if (parenthesised) text(")");
  }
  void list(const std::vector<Form>& members, std::string_view separator) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (i > 0) text(separator);
      part(members[i], i > 0);
    }
  }
  Phrase finish() && {
    const auto is_cut = [](const std::string& text) { return text.find("…") != std::string::npos; };
    phrase_.shortened = is_cut(phrase_.end) || std::ranges::any_of(phrase_.gaps, is_cut, &Phrase::Gap::before);
    return std::move(phrase_);
  }
  /// Lets a short text leave out the latest part.
  void mark_as_continuing() { phrase_.gaps.back().continues = true; }

 private:
  Phrase phrase_;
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
    case FormKind::braces: {
      const auto left = written_options(calc_, g, Player::left);
      const auto right = written_options(calc_, g, Player::right);
      add_braces(out, {left.begin(), left.end()}, {right.begin(), right.end()});
      break;
    }
    case FormKind::sum:
      add_sum(out, g);
      break;
    case FormKind::negation:
      out.text("-");
      out.operand(negated_part(calc_, g), needs_parentheses(negated_part(calc_, g)));
      break;
    case FormKind::ordinal_sum:
      add_ordinal_operand(out, ordinal_base(calc_, g));
      out.text(" : ");
      add_ordinal_operand(out, ordinal_branch(calc_, g));
      break;
    case FormKind::position:
      out.text(description_text(position_of(calc_, g)->describe()));
      break;
  }
  return std::move(out).finish();
}

bool Phrasebook::needs_parentheses(Form g) {
  if (find_name(g) != nullptr) return false;
  const FormKind kind = kind_of(calc_, g);
  if (kind != FormKind::plain) return kind != FormKind::braces && kind != FormKind::position;
  const Game value = *as_plain(calc_, g);
  const auto parts = as_number_up_star(calc_, value);
  if (!parts) return shorthands_.of(value).kind != Shorthand::Kind::none;
  const int pieces = (parts->number.is_zero() ? 0 : 1) + (parts->ups.is_zero() ? 0 : 1) + parts->nimber.sign();
  return pieces > 1 || parts->number.sign() < 0;
}

/// Whether it needs parentheses beside the sign of an ordinal sum.
bool Phrasebook::is_loose(Form g) {
  const auto plain = as_plain(calc_, g);
  return needs_parentheses(g) && !(plain && plain->is_number());
}

void Phrasebook::add_value(Builder& out, Game g, bool bare) {
  const Shorthand shorthand = shorthands_.of(g);
  if (shorthand.kind == Shorthand::Kind::plus_minus) return add_plus_minus(out, g);
  if (shorthand.kind != Shorthand::Kind::none) return add_numberish(out, g, shorthand);
  const int bars = bar_count(g, bar_reach);
  if (!bare) out.text(signs_.open);
  for (const Player player : {Player::left, Player::right}) {
    if (player == Player::right) out.text(signs_.bars[bars - 1]);
    const std::vector<Game> side = options(calc_, g, player);
    for (std::size_t i = 0; i < side.size(); ++i) {
      if (i > 0) out.text(",");
      out.part(plain_form(calc_, side[i]), i > 0, side.size() == 1 && bare_bar_count(side[i], bar_reach) > 0);
    }
  }
  if (!bare) out.text(signs_.close);
}

void Phrasebook::add_numberish(Builder& out, Game g, const Shorthand& shorthand) {
  const Rational number = left_stop(calc_, g);
  const std::string start = number.is_zero() && !g.is_zero() ? "" : fraction_text(number, style_, digits_);
  if (const auto parts = as_number_up_star(calc_, g)) {
    const std::string rest = ups_text(parts->ups, style_, digits_) + nimber_text(parts->nimber, style_, digits_);
    // `2^3` would be a power, and `2+^3` has the moves of a sum.
    if (style_ != Style::ascii || start.empty() || parts->ups <= 2) return out.text(start + rest);
    return out.text(fidelity_ == Fidelity::form ? "canonical(" + start + "+" + rest + ")" : start + "+" + rest);
  }
  out.text(start);
  if (shorthand.kind == Shorthand::Kind::tiny) {
    out.text(signs_.tiny[static_cast<int>(shorthand.player)]);
    out.part(plain_form(calc_, shorthand.subscript));
    return out.text(signs_.tiny_close);
  }
  out.text(
      (shorthand.kind == Shorthand::Kind::up_nth ? up_nth_text : up_sum_text)(shorthand.player, shorthand.n, style_));
  if (shorthand.star) out.text(signs_.star);
}

void Phrasebook::add_plus_minus(Builder& out, Game g) {
  const std::vector<Form> side = options(calc_, plain_form(calc_, g), Player::left);
  out.text(signs_.plus_minus);
  if (side.size() == 1) return out.operand(side[0], needs_parentheses(side[0]));
  out.text(signs_.open);
  out.list(side, ",");
  out.text(signs_.close);
}

void Phrasebook::add_braces(Builder& out, const std::vector<Form>& left, const std::vector<Form>& right) {
  const bool is_empty = left.empty() && right.empty();
  out.text(signs_.open);
  out.list(left, ", ");
  out.text(is_empty ? std::string(signs_.wide_bar) : " " + std::string(signs_.wide_bar) + " ");
  out.list(right, ", ");
  out.text(signs_.close);
}

void Phrasebook::add_ordinal_operand(Builder& out, Form g) {
  if (!adds_plain_numbers(calc_, g)) return out.operand(g, is_loose(g));
  out.text("(");
  add_braces(out, {}, {});
  out.text(" + ");
  out.part(g);
  out.text(")");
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
    out.text((std::exchange(first, false) ? "" : " + ") + integer_text(summand.count, digits_));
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
