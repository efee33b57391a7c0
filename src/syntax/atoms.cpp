// The Reducer's work on names, numbers, glyphs and braces.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "syntax/names.h"
#include "syntax/reducer.h"

namespace cgt {

using K = TokenKind;

void Reducer::name(Match match) {
  const Span span = token(match.begin).span;
  push(builder_.add_name(NodeKind::name, span, text(span)), match);
}

void Reducer::declared(Match match) {
  name(match);
  builder_[stack_.back().node].kind = NodeKind::declared;
}

void Reducer::call(Match match) {
  if (match.end > match.begin + 1) wrap(NodeKind::call, match);
}

void Reducer::rounded(Match match) {
  const NodeId function =
      built_in(terminals_.is(match.begin, K::open_floor) ? "floor" : "ceil", token(match.begin).span);
  stack_.insert(stack_.end() - 1, implied(function, stack_.back()));
  wrap(NodeKind::call, match);
}

void Reducer::and_so_on(Match match) { push(no_node, match); }

// The terms of a progression are all the items before its `...`, and the next one.
void Reducer::items(Match match) {
  const auto is_dots = [](const Entry& item) { return item.node == no_node; };
  const auto first = stack_.begin() + static_cast<std::ptrdiff_t>(match.base);
  const auto dots = std::find_if(first, stack_.end(), is_dots);
  if (dots == stack_.end()) return;
  const Span span = token(dots->begin).span;
  const bool is_endless = dots + 1 == stack_.end();
  const auto last = is_endless ? dots : dots + 1;
  if (dots == first) refuse(span, "`...` needs the first terms before it", "as in {0, 1, ..., n}");
  if (std::any_of(dots + 1, stack_.end(), is_dots)) {
    refuse(span, "a list can have only one `...`", "give each run its own brackets: {[1, ..., 4], [7, ..., 9] | }");
  }
  std::vector<Entry> terms(first, dots);
  if (!is_endless) terms.push_back(*last);
  for (const Entry& term : terms) {
    if (tree_.kind(term.node) == NodeKind::ranged) refuse(span, "`...` cannot go on from a `for`, or up to one");
  }
  const auto op = static_cast<std::uint8_t>(is_endless ? Progression::endless : Progression::bounded);
  *first = parent_of(NodeKind::progression, terms, first->begin, last->end, op);
  stack_.erase(first + 1, last + 1);
}

void Reducer::number(Match match) {
  const Token& numeral = token(match.begin);
  const Span span = numeral.span;
  const std::string_view written = text(span);
  if (numeral.kind == K::integer) return push(builder_.add_number(span, written), match);
  if (numeral.kind != K::numeral) {
    if (!terminals_.is(match.begin - 1, numeral.kind == K::superscript ? Role::raised : Role::of)) {
      throw Stuck{match.begin, Expected::value};
    }
    const std::string digits = plain_digits(written);
    const bool is_negative = digits.starts_with('-');
    push(builder_.add_number(span, std::string_view(digits).substr(is_negative ? 1 : 0)), match);
    if (is_negative) wrap(NodeKind::sign, match, static_cast<std::uint8_t>(Sign::minus));
    return;
  }

  const std::string_view digits = written.substr(0, written.find_first_not_of("0123456789."));
  std::string base = plain_digits(written.substr(digits.size()));
  std::erase_if(base, [](char c) { return c < '0' || c > '9'; });
  const bool is_binary = digits.find_first_not_of("01.") == std::string_view::npos;
  if (base == "2" && !is_binary) refuse(span, "a binary numeral has only the digits 0 and 1");
  if (!base.empty() && base != "2" && base != "10") {
    refuse(span, formatted("a numeral is in base 2 or base 10, not base {}", shorten(base, 20)));
  }
  push(builder_.add_number(span, digits, base == "2" ? 2 : 10), match);
  if (base.empty() && is_binary) builder_[stack_.back().node].convention = Convention::binary_point;
}

void Reducer::string_literal(Match match) {
  const Span span = token(match.begin).span;
  std::string_view inside = text(span);
  const auto size_of_quote = [](char byte) { return byte == '"' ? 1U : 3U; };
  inside.remove_prefix(size_of_quote(inside.front()));
  inside.remove_suffix(size_of_quote(inside.back()));
  push(builder_.add_string(span, inside), match);
}

void Reducer::truth(Match match) { wrap(NodeKind::truth, match, terminals_.is(match.begin, K::kw_true) ? 1 : 0); }

void Reducer::fraction(Match match) {
  if (const Token& glyph = token(match.begin); glyph.kind == K::vulgar) {
    const std::string digits = plain_digits(text(glyph.span));
    const Span nowhere{glyph.span.end, glyph.span.end};
    push(builder_.add_number(nowhere, digits.substr(0, digits.find('/'))), match);
    push(builder_.add_number(nowhere, digits.substr(digits.find('/') + 1)), match);
  }
  wrap(NodeKind::fraction, match);
}

void Reducer::mixed_number(Match match) {
  const Entry whole = stack_[match.base];
  const Entry last = stack_.back();
  if (tree_.kind(last.node) == NodeKind::fraction) {
    stack_.pop_back();
    for (const NodeId part : tree_.children(last.node)) stack_.push_back({part, last.begin, last.end, last.height});
  }
  const auto value = [&](std::size_t index) {
    const NodeId id = stack_[match.base + index].node;
    return tree_.small_number(tree_.kind(id) == NodeKind::group ? tree_.child(id) : id);
  };
  const Span span = span_of(match.begin, match.end);
  const std::string first(text(tree_.span(whole.node)));
  const std::string second(text(span_of(whole.end, match.end)));
  const bool is_proper = value(0) != 0U && (!value(2) || (value(1) && *value(1) < *value(2)));
  if (!is_proper && terminals_.is(match.end - 2, K::slash)) throw Stuck{whole.end + 1, Expected::end};
  if (!is_proper) {
    refuse_between(span, formatted("({} + {})", first, second), formatted("{} * {}", first, second),
                   "only a proper fraction makes a mixed number");
  }
  if (terminals_.is(match.end, Role::raised)) {
    refuse(span, "a mixed number before a power has two readings", "put parentheses round what is raised",
           Code::ambiguous_notation);
  }
  wrap(NodeKind::fraction, match);
}

void Reducer::tiny(Match match) {
  wrap(NodeKind::tiny, match,
       static_cast<std::uint8_t>(terminals_.is(match.begin, K::tiny) ? Sign::plus : Sign::minus));
}

void Reducer::arrows(Match match) {
  const Token& arrow = token(match.begin);
  Arrows arrows = Arrows::ups;
  if (match.end > match.begin + 1 && !terminals_.is(match.begin + 1, Role::of)) {
    arrows = terminals_.is(match.begin + 1, Role::indexed) ? Arrows::up_sum : Arrows::up_nth;
  }
  if (arrow.value > 1) {
    if (built(match).size() == 1) throw Stuck{match.begin + 1, Expected::end};
    push(builder_.add_number({arrow.span.end, arrow.span.end}, std::to_string(arrow.value)), match);
  }
  wrap(NodeKind::arrows, match, static_cast<std::uint8_t>(static_cast<int>(arrows) + (arrow.kind == K::down ? 1 : 0)));
}

void Reducer::braces(Match match) {
  const std::span<const Entry> sides = built(match);
  Entry whole = sides.size() == 1 ? sides[0] : split_at_bars(sides);
  if (sides.size() == 1) builder_[whole.node].kind = NodeKind::set;
  const std::string_view open = text(token(match.begin).span);
  const Span closer = token(match.end - 1).span;
  if (open.starts_with('\\') != text(closer).starts_with('\\')) throw Stuck{match.end - 1, Expected::closer};
  builder_[whole.node].span = span_of(match.begin, match.end);
  whole.begin = match.begin;
  whole.end = match.end;
  stack_.resize(match.base);
  stack_.push_back(whole);
}

// Each level of this recursion has shorter bars than the last, so there are at most 255.
Reducer::Entry Reducer::split_at_bars(std::span<const Entry> sides) {
  const auto bars_before = [&](std::size_t side) { return token(sides[side].begin - 1).value; };
  std::size_t longest = 1;
  for (std::size_t i = 2; i < sides.size(); ++i) longest = bars_before(i) > bars_before(longest) ? i : longest;
  for (std::size_t i = longest + 1; i < sides.size(); ++i) {
    if (bars_before(i) == bars_before(longest)) refuse_bars(sides, sides[longest].begin - 1, sides[i].begin - 1);
  }
  const auto options = [&](std::span<const Entry> part) {
    if (part.size() == 1) return part[0];
    const Entry inner = split_at_bars(part);
    return parent_of(NodeKind::options, {&inner, 1}, inner.begin, inner.end);
  };
  const Entry both[] = {options(sides.first(longest)), options(sides.subspan(longest))};
  const Entry game = parent_of(NodeKind::braces, both, sides.front().begin, sides.back().end);
  // An empty side has its place at the end of the token before it.
  builder_[game.node].span.begin = std::min(tree_.span(game.node).begin, tree_.span(both[0].node).begin);
  return game;
}

}  // namespace cgt
