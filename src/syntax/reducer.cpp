#include "syntax/reducer.h"

#include <algorithm>
#include <utility>

#include "base/format.h"

namespace cgt {
namespace {

using K = TokenKind;

Joint joint_for(char terminal, NodeKind parent) {
  switch (static_cast<K>(terminal)) {
    case K::minus:
      return Joint::minus;
    case K::colon:
      return Joint::colon;
    case K::nim_sum:
      return Joint::nim_sum;
    case K::slash:
      return Joint::over;
    case K::kw_div:
      return Joint::div;
    case K::kw_mod:
      return Joint::mod;
    default:
      return parent == NodeKind::sum ? Joint::plus : Joint::times;
  }
}

}  // namespace

void Reducer::refuse(Span span, std::string message, std::string note, Code code) {
  Diagnostic diagnostic(code, span, std::move(message));
  if (!note.empty()) diagnostic.note(std::move(note));
  throw Refused{std::move(diagnostic)};
}

void Reducer::refuse_nesting(Span span) { refuse(span, "this expression is nested too deeply", {}, Code::limit); }

Span Reducer::span_of(std::uint32_t begin, std::uint32_t end) const {
  if (begin < end) return cgt::join(token(begin).span, token(end - 1).span);
  const std::uint32_t place = token(begin - 1).span.end;
  return {place, place};
}

Reducer::Entry Reducer::parent_of(NodeKind kind, std::span<const Entry> children, std::uint32_t begin,
                                  std::uint32_t end, std::uint8_t op) {
  std::uint32_t height = 0;
  scratch_.clear();
  for (const Entry& child : children) {
    scratch_.push_back(child.node);
    height = std::max(height, child.height);
  }
  const Span span = span_of(begin, end);
  if (height >= tallest_tree) refuse_nesting(span);
  return {builder_.add(kind, span, scratch_, op), begin, end, height + 1};
}

void Reducer::wrap(NodeKind kind, Match match, std::uint8_t op) {
  // Each clause is a loop within the last.
  if (kind == NodeKind::ranged) stack_.back().height += static_cast<std::uint32_t>(built(match).size());
  const Entry parent = parent_of(kind, built(match), match.begin, match.end, op);
  stack_.resize(match.base);
  stack_.push_back(parent);
}

void Reducer::join(NodeKind kind, Match match) {
  for (const Entry& operand : built(match).subspan(1)) {
    builder_[operand.node].joint = joint_for(terminals_.kinds[operand.begin - 1], kind);
  }
  wrap(kind, match);
}

NodeId Reducer::built_in(std::string_view name, Span span) {
  return builder_.add_name(NodeKind::name, span, name, static_cast<std::uint8_t>(Name::built_in));
}

void Reducer::share(const Entry& entry) {
  if (entry.begin < last_shared_ && last_shared_ <= entry.end) refuse_nesting(tree_.span(entry.node));
  last_shared_ = entry.end;
}

void Reducer::power(Match match) {
  check_power(match);
  const Entry exponent = stack_.back();
  const Token& caret = token(exponent.begin - 1);
  const bool may_be_ups = caret.kind == K::caret && !caret.spaced && exponent.end == exponent.begin + 1 &&
                          token(exponent.begin).kind == K::integer;
  wrap(NodeKind::power, match);
  if (may_be_ups) builder_[stack_.back().node].convention = Convention::caret_is_up;
}

void Reducer::signs(Match match) {
  const auto first = terminals_.kinds.begin();
  const auto minuses = std::count(first + match.begin, first + stack_.back().begin, static_cast<char>(K::minus));
  wrap(NodeKind::sign, match, static_cast<std::uint8_t>(minuses % 2 == 0 ? Sign::plus : Sign::minus));
}

void Reducer::product(Match match) {
  check_product(match);
  join(NodeKind::product, match);
}

void Reducer::suffixed(Match match) {
  check_suffixes(match);
  const std::span<const Entry> parts = built(match);
  const SyntaxNode suffix = tree_[parts[1].node];
  const bool after_glyph = is_glyph(token(parts[0].end - 1).kind);
  Convention convention = Convention::none;
  if (suffix.kind == NodeKind::nimber && suffix.child_count > 0 && parts.size() == 2) {
    convention = Convention::star_multiplies;
  } else if (suffix.kind != NodeKind::nimber && !after_glyph) {
    convention = Convention::arrow_multiplies;
  }
  wrap(NodeKind::suffixed, match);
  builder_[stack_.back().node].convention = convention;
}

void Reducer::ordinal(Match match) { join(NodeKind::ordinal, match); }

void Reducer::sum(Match match) {
  check_sum(match);
  join(NodeKind::sum, match);
}

void Reducer::sides(Match match) {
  const Entry left = stack_[match.base];
  const Token& sign = token(left.end);
  const Span span = sign.kind == K::ampersand ? sign.span : span_of(left.end, left.end);
  stack_.insert(stack_.end() - 2, implied(built_in("sides", span), left));
  wrap(NodeKind::call, match);
}

void Reducer::implication(Match match) {
  const std::span<const Entry> operands = built(match);
  const char first = terminals_.kinds[operands[1].begin - 1];
  for (std::size_t i = 2; i < operands.size(); ++i) {
    if (terminals_.kinds[operands[i].begin - 1] == first) continue;
    const std::string before(text(span_of(match.begin, operands[i - 1].begin)));
    const std::string middle(text(tree_.span(operands[i - 1].node)));
    const std::string after(text({tree_.span(operands[i - 1].node).end, span_of(match.begin, match.end).end}));
    refuse_between(span_of(match.begin, match.end), formatted("({} {}){}", before, middle, after),
                   formatted("{} ({}{})", before, middle, after), "`implies` and `iff` bind equally tightly");
  }
  wrap(first == static_cast<char>(K::kw_iff) ? NodeKind::equivalence : NodeKind::implication, match);
}

void Reducer::definition(Match match) {
  wrap(terminals_.is(stack_[match.base].end, Role::applied) ? NodeKind::function : NodeKind::let, match,
       terminals_.is(match.begin + 1, K::kw_loopy) ? 1 : 0);
}

void Reducer::move(Match match) {
  const bool is_left = text(token(match.begin).span).starts_with('L');
  wrap(NodeKind::move, match, static_cast<std::uint8_t>(is_left ? Mover::left : Mover::right));
}

void Reducer::moves(Match match) {
  const bool is_alone = built(match).size() == 1;
  for (const Entry& move : built(match)) {
    const NodeId position = tree_.child(move.node);
    if (tree_.kind(position) == NodeKind::ellipsis && !is_alone) {
      refuse(tree_.span(position), "`...` must be the only move on its line",
             "`Left -> ...` leaves Left's other first moves to the checker; a line may simply stop after any move");
    }
  }
  wrap(NodeKind::moves, match);
}

}  // namespace cgt
