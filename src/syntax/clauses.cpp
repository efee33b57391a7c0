// The Reducer's work on `for`, `for all` and `with`.

#include <algorithm>

#include "base/format.h"
#include "syntax/reducer.h"

namespace cgt {

using K = TokenKind;

/// A clause takes in the words before its first name.
std::uint32_t Reducer::start_of_clause(std::uint32_t position) const {
  for (const K word : {K::kw_kind, K::kw_all, K::kw_for, K::kw_with}) {
    while (terminals_.is(position - 1, word)) --position;
  }
  return position;
}

Reducer::Entry Reducer::copy_of_name(const Entry& name, NodeKind kind, Name op) {
  const Span span = tree_.span(name.node);
  return implied(builder_.add_name(kind, span, text(span), static_cast<std::uint8_t>(op)), name);
}

void Reducer::push_for_clause(std::span<const Entry> names, const Entry& source, std::uint32_t end) {
  std::vector<Entry> parts(names.begin(), names.end());
  parts.push_back(source);
  stack_.push_back(parent_of(NodeKind::for_clause, parts, start_of_clause(names[0].begin), end));
}

void Reducer::push_kind_clause(std::span<const Entry> names, std::uint32_t begin) {
  const WrittenKind& kind = kinds_.back();
  // Only the first names after the kind have it within their clause.
  const Span span =
      begin == kind.end ? span_of(kind.begin, kind.end) : Span{token(begin).span.begin, token(begin).span.begin};
  push_for_clause(names, implied(built_in(kind.meaning.domain, span), names[0]), names.back().end);
  stack_.back().begin = start_of_clause(begin);
  builder_[stack_.back().node].span = span_of(stack_.back().begin, stack_.back().end);
  push_sign_bounds(names);
}

/// For `positive integers` and the like.
void Reducer::push_sign_bounds(std::span<const Entry> names) {
  const std::optional<Relation> sign = kinds_.back().meaning.sign;
  if (!sign) return;
  for (const Entry& name : names) {
    const Span nowhere = span_of(name.end, name.end);
    push_bound({{copy_of_name(name, NodeKind::name),
                 implied(builder_.add(NodeKind::relation, nowhere, {}, static_cast<std::uint8_t>(*sign)), name),
                 implied(builder_.add_number(nowhere, "0"), name)}});
  }
}

void Reducer::push_bound(std::span<const Entry> sides) {
  const Entry chain = parent_of(NodeKind::chain, sides, sides.front().begin, sides.back().end);
  stack_.push_back(
      parent_of(NodeKind::where_clause, {&chain, 1}, chain.begin, chain.end, static_cast<std::uint8_t>(Where::bound)));
}

void Reducer::source(Match match) {
  const std::vector<Entry> parts(built(match).begin(), built(match).end());
  stack_.resize(match.base);
  push_for_clause(std::span(parts).first(parts.size() - 1), parts.back(), match.end);
}

// After a kind, `in` gives the range, but for the names that it needs itself: `for all games G, A in left(G)`.
void Reducer::source_of_a_kind(Match match) {
  const std::vector<Entry> parts(built(match).begin(), built(match).end());
  std::span<const Entry> names = std::span(parts).first(parts.size() - 1);
  stack_.resize(match.base);
  std::set<Symbol> mentioned;
  for (NodeId id = names.back().node + 1; id <= parts.back().node; ++id) {
    if (tree_.kind(id) == NodeKind::name) mentioned.insert(tree_.symbol(id));
  }
  std::size_t needed = names.size() - 1;
  while (needed > 0 && !mentioned.contains(tree_.symbol(names[needed - 1].node))) --needed;
  if (needed > 0) push_kind_clause(names.first(needed), match.begin);
  push_for_clause(names.subspan(needed), parts.back(), match.end);
  if (needed == 0 && match.begin == kinds_.back().end) push_sign_bounds(names);
}

void Reducer::kind(Match match) {
  kinds_.push_back({kind_called(text_, tree_.tokens(span_of(match.begin, match.end))).value(), match.begin, match.end});
}

void Reducer::of_a_kind(Match) { kinds_.pop_back(); }

void Reducer::of_no_kind(Match match) {
  if (match.end == terminals_.kinds.size()) throw Stuck{match.end, Expected::name};
  const Span words = span_of(match.begin - 1, match.end);
  const Span first = token(match.end).span;
  const bool has_unknown_kind = terminals_.is(match.end, K::name) && terminals_.is(match.end + 1, K::name);
  if (has_unknown_kind) {
    refuse(first, formatted("`for all` knows no kind called `{}`", text(first)),
           "the kinds are naturals, integers, numbers, games, impartial_games, all_small_games and graphs; narrow one "
           "with `where`");
  }
  Diagnostic diagnostic(Code::ambiguous_notation, cgt::join(words, first),
                        "this `for all` could mean all integers, all numbers or all games");
  diagnostic.note("say which, as in `for all integers n >= 0`");
  for (const std::string_view kind : {"integers", "numbers", "games"}) {
    diagnostic.fix(formatted("write for all {}", kind), {words.end, first.begin}, formatted(" {} ", kind));
  }
  throw Refused{std::move(diagnostic)};
}

/// The sides that are bare names declare them: the first side always, and the others if they are new.
std::vector<Reducer::Entry> Reducer::new_names_in(std::span<const Entry> chain) {
  std::vector<Entry> names;
  std::set<Symbol> seen;
  const Entry* first = nullptr;
  for (std::size_t i = 0; i < chain.size(); i += 2) {
    const NodeId side = chain[i].node;
    if (tree_.kind(side) != NodeKind::name || !seen.insert(tree_.symbol(side)).second) continue;
    if (first == nullptr) first = &chain[i];
    if (taken_.contains(tree_.span(side).begin)) continue;
    names.push_back(copy_of_name(chain[i], NodeKind::declared, i == 0 ? Name::written : Name::if_new));
  }
  if (first == nullptr)
    refuse(tree_.span(chain[0].node), "`for all` needs a name here", "as in `for all integers n >= 0`");
  if (names.empty()) names.push_back(copy_of_name(*first, NodeKind::declared));
  return names;
}

// The stack holds any names that are followed by a comma, and then a chain, which may be a single side.
void Reducer::bounded(Match match) {
  const std::vector<Entry> parts(built(match).begin(), built(match).end());
  const auto is_relation = [&](const Entry& part) { return tree_.kind(part.node) == NodeKind::relation; };
  const auto count = static_cast<std::size_t>(std::ranges::find_if(parts, is_relation) - parts.begin());
  const std::span<const Entry> sides = std::span(parts).first(count);
  const std::span<const Entry> bound = std::span(parts).subspan(count);
  const auto is_name = [&](const Entry& part) { return tree_.kind(part.node) == NodeKind::name; };
  stack_.resize(match.base);
  if (count == 1 && !bound.empty()) {
    if (!is_name(parts[0]) && is_name(parts.back()) && terminals_.is(match.end, K::comma) &&
        terminals_.is(match.end + 1, K::name)) {
      refuse(span_of(match.begin, match.end + 2), "this bound could be for one name, or for both",
             "put the names first, as in `a, b >= 0`, or give each its own chain", Code::ambiguous_notation);
    }
    push_kind_clause(new_names_in(parts), match.begin);
    return push_bound(parts);
  }

  if (!is_name(sides.back())) {
    refuse(tree_.span(sides.back().node), "`for all` needs a name here", "as in `for all integers n >= 0`");
  }
  if (bound.empty()) {
    for (const Entry& name : sides) builder_[name.node].kind = NodeKind::declared;
    return push_kind_clause(sides, match.begin);
  }
  std::vector<Entry> names;
  for (const Entry& name : sides) names.push_back(copy_of_name(name, NodeKind::declared));
  push_kind_clause(names, match.begin);
  std::vector<Entry> chain(parts.begin() + static_cast<std::ptrdiff_t>(count) - 1, parts.end());
  if (names.size() * (match.end - bound[0].begin) > tallest_tree) refuse_nesting(span_of(match.begin, match.end));
  for (const Entry& name : sides) {
    chain[0] = name;
    push_bound(chain);
  }
  share({stack_.back().node, match.begin, match.end, 0});
}

void Reducer::local(Match match) { wrap(NodeKind::with_clause, {start_of_clause(match.begin), match.end, match.base}); }

}  // namespace cgt
