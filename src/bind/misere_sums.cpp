#include "bind/misere_sums.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"

namespace cgt {
namespace {

/// A term of a sum, without its signs and parentheses.
struct BareTerm {
  BareTerm(const Tree& tree, NodeId id) : node(id), is_negative(tree[id].joint == Joint::minus) {
    for (; tree.kind(node) == NodeKind::group || tree.kind(node) == NodeKind::sign; node = tree.child(node)) {
      is_negative ^= tree.kind(node) == NodeKind::sign && tree[node].as<Sign>() == Sign::minus;
    }
  }

  NodeId node;
  bool is_negative;
};

bool is_written_number(const Tree& tree, NodeId id) {
  id = BareTerm(tree, id).node;
  const bool is_quotient = tree.kind(id) == NodeKind::fraction ||
                           (tree.kind(id) == NodeKind::product && tree[tree.children(id).back()].joint == Joint::over);
  const auto is_number = [&](NodeId part) { return is_written_number(tree, part); };
  return tree.kind(id) == NodeKind::number || (is_quotient && std::ranges::all_of(tree.children(id), is_number));
}

}  // namespace

// Only the numbers that start a sum are worked out, and integers of one sign add up to the very same tree.
MisereSums::Loss MisereSums::loss_in(const Document& document, NodeId sum) {
  const Tree& tree = document.tree();
  std::size_t numbers = 0;
  std::size_t variables = 0;
  bool has_sign[2] = {false, false};
  bool has_fraction = false;
  for (const NodeId child : tree.children(sum)) {
    const BareTerm term(tree, child);
    const bool is_number = is_written_number(tree, child);
    if (!is_number && document.variable(term.node) == nullptr) break;
    const auto whole = tree.kind(term.node) == NodeKind::number ? tree.small_number(term.node) : std::nullopt;
    if (whole == 0) continue;
    // After a variable, a numeral is arithmetic: `n - 1`.
    if (is_number ? variables > 0 : numbers > 0) break;
    ++(is_number ? numbers : variables);
    has_sign[term.is_negative ? 1 : 0] = true;
    has_fraction |= is_number && !whole;
  }
  const bool has_both_signs = has_sign[0] && has_sign[1];
  if (numbers > 1 && (has_both_signs || has_fraction)) return Loss::sure;
  return variables < 2 ? Loss::none : has_both_signs ? Loss::in_a_difference : Loss::in_a_sum;
}

MisereSums::Sum MisereSums::worst_in(const Definition* definition) {
  if (definition == nullptr || definition->body == no_node) return {};
  if (const auto [entry, is_new] = known_.try_emplace(definition); !is_new) return entry->second;
  const Sum worst = worst_in(*definition->document, definition->body);
  return known_[definition] = worst;
}

MisereSums::Sum MisereSums::worst_in(const Document& document, NodeId id, bool keeps_terms) {
  const Tree& tree = document.tree();
  const std::span<const NodeId> parts = tree.children(id);
  Sum worst;
  const auto consider = [&](const Sum& sum) { worst = sum.loss > worst.loss ? sum : worst; };
  switch (tree.kind(id)) {
    case NodeKind::name:
      return worst_in(document.definition(id));
    case NodeKind::call:
      return worst_in(document.definition(parts[0]));
    case NodeKind::ranged:
      return worst_in(document, parts[0]);
    case NodeKind::conditional:
      for (std::size_t i = 1; i < parts.size(); i += 2) consider(worst_in(document, parts[i], keeps_terms));
      consider(worst_in(document, parts.back(), keeps_terms));
      return worst;
    case NodeKind::sum:
      if (!keeps_terms) consider({loss_in(document, id), &document, id});
      [[fallthrough]];
    case NodeKind::group:
    case NodeKind::sign:
    case NodeKind::plus_minus:
    case NodeKind::set:
    case NodeKind::braces:
    case NodeKind::options:
      for (const NodeId part : parts) consider(worst_in(document, part));
      return worst;
    default:
      return worst;
  }
}

std::optional<Diagnostic> MisereSums::check(const Document& document, NodeId call) {
  const std::span<const NodeId> parts = document.tree().children(call);
  if (parts.size() < 2) return std::nullopt;
  const Sum sum = worst_in(document, parts[1], true);
  // With no universe, it is most likely a sum of impartial games, of which only 0 is a number.
  if (sum.loss == Loss::none || (sum.loss == Loss::in_a_sum && parts.size() == 2)) return std::nullopt;
  const bool is_sure = sum.loss == Loss::sure;
  const Span argument = document.tree().span(parts[1]);
  Diagnostic diagnostic(
      Code::ambiguous_notation, argument,
      formatted("{}`{}` is worked out as one number before `misere` sees it, and so loses its moves",
                is_sure ? "" : "if its terms are numbers, ", shorten(sum.document->text(sum.node), 50)));
  diagnostic.note("under misère play 1 - 1 is not 0; only the terms that stand right inside misere(…) are kept apart");
  diagnostic.note(
      "for a sum of games, write a term with braces, as {0 | } - 1 or {left(G) | right(G)} + H; for the number, write "
      "canonical(…)");
  if (const Span place = sum.document->tree().span(sum.node);
      sum.document != &document || !argument.contains(place.begin)) {
    diagnostic.related.push_back(
        {sum.document == &document ? nullptr : sum.document->shared_source(), place, "this is the sum"});
  }
  if (!is_sure) diagnostic.severity = Severity::warning;
  return diagnostic;
}

}  // namespace cgt
