// Text with two reasonable readings. Each is refused, with a fix for either reading.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "syntax/layout.h"
#include "syntax/reducer.h"

namespace cgt {
namespace {

using K = TokenKind;

std::string shown(std::string_view text) {
  std::string line = shorten(text, 50);
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return line;
}

}  // namespace

void Reducer::refuse_between(Span span, const std::string& first, const std::string& second, std::string note) {
  Diagnostic diagnostic(Code::ambiguous_notation, span,
                        formatted("`{}` could mean `{}` or `{}`", shown(text(span)), shown(first), shown(second)));
  diagnostic.note(std::move(note));
  for (const std::string& reading : {first, second}) diagnostic.fix("write " + shown(reading), span, reading);
  throw Refused{std::move(diagnostic)};
}

/// `sum`, with parentheses if it needs them to stand in the place of the match.
std::string Reducer::as_operand(Match match, std::string sum) const {
  const auto binds_tighter = [&](std::size_t position) {
    return terminals_.is(position, K::colon) || terminals_.is(position, K::nim_sum);
  };
  const bool is_subtracted = terminals_.is(match.begin - 1, K::minus) || terminals_.is(match.begin - 1, K::plus_minus);
  return binds_tighter(match.end) || binds_tighter(match.begin - 1) || is_subtracted ? "(" + sum + ")" : std::move(sum);
}

void Reducer::check_product(Match match) {
  const std::span<const Entry> factors = built(match);
  for (std::size_t i = 1; i < factors.size(); ++i) {
    const std::uint32_t joint = factors[i].begin - 1;
    if (!terminals_.is(joint, Role::beside)) {
      if (is_doubtful(joint)) refuse_star(match, i);
      continue;
    }
    const Entry& left = factors[i - 1];
    const Span pair = span_of(left.begin, factors[i].end);
    const std::string_view a = text(tree_.span(left.node));
    const std::string_view b = text(tree_.span(factors[i].node));
    if (is_doubtful(joint)) {
      refuse_between(span_of(match.begin, factors[i].end), formatted("{} * {}", text(span_of(match.begin, joint)), b),
                     as_operand(match, formatted("{} + {}", text(span_of(match.begin, joint)), b)),
                     "a name after a number multiplies it, but `Tiny` and `Miny` are added to it");
    }
    const std::uint32_t before = left.begin - 1;
    if (i > 1 &&
        (terminals_.is(before, K::slash) || terminals_.is(before, K::kw_div) || terminals_.is(before, K::kw_mod))) {
      const std::string_view start = text({token(match.begin).span.begin, pair.begin});
      refuse_between(span_of(match.begin, factors[i].end), formatted("{}({})", start, text(pair)),
                     formatted("{}{} * {}", start, a, b), "it is not clear where the divisor ends");
    }
    if (tree_.kind(left.node) == NodeKind::power && token(left.end - 1).kind == K::integer) {
      const Span exponent = tree_.span(tree_.child(left.node, 1));
      refuse_between(pair, formatted("{}({}{})", text({pair.begin, exponent.begin}), text(exponent), b),
                     formatted("{} * {}", a, b), "it is not clear where the exponent ends");
    }
  }
}

void Reducer::refuse_star(Match match, std::size_t index) {
  const std::span<const Entry> factors = built(match);
  const Entry& right = factors[index];
  const Span whole = span_of(match.begin, match.end);
  const std::string_view before = text(span_of(match.begin, right.begin - 1));
  std::string as_product(before);
  for (std::size_t i = index; i < factors.size(); ++i) {
    const Span gap{tree_.span(factors[i - 1].node).end, tree_.span(factors[i].node).begin};
    std::string factor(text(tree_.span(factors[i].node)));
    if (is_sign(token(factors[i].begin).kind) && token(factors[i].begin + 1).spaced) factor = formatted("({})", factor);
    as_product.append(is_doubtful(factors[i].begin - 1) ? " * " : text(gap)).append(factor);
  }
  const std::string_view rest = std::string_view(as_product).substr(before.size() + 3);
  const K first = token(right.begin).kind;
  const bool is_simple =
      match.end == right.begin + 1 || (index + 1 == factors.size() && tree_.kind(right.node) == NodeKind::group);
  if (first == K::star && tree_[right.node].child_count > 0 && !token(right.begin).spaced) {
    refuse_between(whole, formatted("{}^{}", before, rest.substr(text(token(right.begin).span).size())), as_product,
                   "a power is written with `^`");
  }
  const std::string as_nimber =
      first == K::minus || first == K::plus
          ? formatted("* {} {}", first == K::minus ? '-' : '+', text(span_of(right.begin + 1, match.end)))
      : is_glyph(first) || first == K::plus_minus ? formatted("* + {}", rest)
      : is_simple                                 ? formatted("*{}", rest)
                                                  : formatted("*({})", rest);
  refuse_between(whole, as_product, as_operand(match, formatted("{} + {}", before, as_nimber)),
                 "`*` multiplies when it has a blank on each side; written close, as in `2*3`, it adds a nimber");
}

void Reducer::check_suffixes(Match match) {
  const Entry base = stack_[match.base];
  const Span whole = span_of(match.begin, match.end);
  const std::string_view suffixes = text(span_of(base.end, match.end));
  NodeId last = base.node;
  bool has_ascii_product = false;
  while (tree_.kind(last) == NodeKind::product || tree_.kind(last) == NodeKind::sign) {
    const std::span<const NodeId> parts = tree_.children(last);
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const Span gap{tree_.span(parts[i - 1]).end, tree_.span(parts[i]).begin};
      has_ascii_product |= text(gap).find('*') != std::string_view::npos;
    }
    last = parts.back();
    if (has_ascii_product) break;
  }
  const Span factor = tree_.span(last);
  const std::string as_sum = as_operand(match, formatted("{} + {}", text(tree_.span(base.node)), suffixes));
  if (has_ascii_product) {
    refuse_between(whole, formatted("{}({})", text({whole.begin, factor.begin}), text({factor.begin, whole.end})),
                   as_sum, "the suffix could belong to the last factor, or to the whole product");
  }
  if (tree_[last].convention == Convention::caret_is_up) {
    const std::uint32_t caret = token(base.end - 2).span.begin;
    refuse_between(whole, as_sum,
                   as_operand(match, formatted("{} + {}", text({whole.begin, caret}), text({caret, whole.end}))),
                   "`^` and a number could be a power, or that many ups");
  }
}

void Reducer::check_power(Match match) {
  const Entry base = stack_[match.base];
  const Entry exponent = stack_.back();
  const Span whole = span_of(match.begin, match.end);
  const std::string_view a = text(tree_.span(base.node));
  const std::string_view b = text(tree_.span(exponent.node));
  if (tree_.kind(base.node) == NodeKind::nimber && tree_[base.node].child_count > 0) {
    const std::uint32_t count = tree_.span(tree_.child(base.node)).begin;
    refuse_between(whole, formatted("{}({})", text({whole.begin, count}), text({count, whole.end})),
                   formatted("({} + {}·^)", a, b), "a star takes only the number or the name right after it");
  }
  if (!is_doubtful(exponent.begin - 1)) return;
  const bool is_negative = terminals_.is(exponent.begin, K::minus);
  refuse_between(whole, is_negative ? formatted("{}^({})", a, b) : formatted("{}^{}", a, b),
                 is_negative ? formatted("({}^ - {})", a, text(span_of(exponent.begin + 1, exponent.end)))
                             : formatted("({} + {}·^)", a, b),
                 "`^` could raise to a power, or be an up");
}

void Reducer::check_sum(Match match) {
  const std::span<const Entry> terms = built(match);
  for (std::size_t i = 1; i < terms.size(); ++i) {
    if (terms[i].begin != terms[i - 1].end || !is_doubtful(terms[i].begin)) continue;
    const std::string_view a = text(tree_.span(terms[i - 1].node));
    const std::string_view b = text(span_of(terms[i].begin + 1, terms[i].end));
    refuse_between(span_of(terms[i - 1].begin, terms[i].end), formatted("{} +- {}", a, b), formatted("{} - {}", a, b),
                   "`+-` makes a switch, but it could also be a plus and a minus");
  }
}

void Reducer::refuse_bars(std::span<const Entry> sides, std::uint32_t first, std::uint32_t second) {
  const Span whole = span_of(sides.front().begin, sides.back().end);
  const Span a = token(first).span;
  const Span b = token(second).span;
  const auto braced = [&](Span part) {
    const std::string_view inside = text(part);
    const std::size_t begin = inside.find_first_not_of(' ');
    const std::size_t end = inside.find_last_not_of(' ') + 1;
    const std::string_view escape = token(first).script == Script::latex ? "\\" : "";
    return formatted("{}{}{{{}{}}}{}", inside.substr(0, begin), escape, inside.substr(begin, end - begin), escape,
                     inside.substr(end));
  };
  refuse_between(whole, braced({whole.begin, b.begin}).append(text({b.begin, whole.end})),
                 std::string(text({whole.begin, a.end})) + braced({a.end, whole.end}),
                 "the longest run of bars splits first, so one of them must be longer, as in {3 | 2 || 1}");
}

}  // namespace cgt
