// When a reason that holds is also an argument. `by simplicity` holds for any game that is a number, and
// `by definition` for any two ways to compute one.

#include <algorithm>
#include <array>

#include "eval/coerce.h"
#include "verdict/proofs/argument.h"
#include "verdict/reasons/reasons.h"

namespace cgt::proofs {

bool Argument::fits(const Link& link, std::span<const Reason> rules) {
  return !objection_to(interpreter_, scope_.frame, *step_.statement, link, rules);
}

std::optional<Argument::Why> Argument::flaw_in(Knowledge& known, const Link& link, std::span<const Reason> rules) {
  const Term left = reader_.game(scope_, link.left_node);
  const Term right = reader_.game(scope_, link.right_node);
  if (!is_about_options(known, left) || !is_about_options(known, right)) return Why::computed;
  // Each use of the rule needs braces of its own.
  const std::ptrdiff_t uses = std::ranges::count(rules, Reason::simplicity);
  const auto serves = [&](NodeId node, const Term& side) {
    return has_plain_options(known, side) || is_transfinite_cut(node, side) ? 1 : 0;
  };
  if (uses > 0 && serves(link.left_node, left) + serves(link.right_node, right) < uses) return Why::leap;
  return std::nullopt;
}

/// False if a summand is a result, such as `temperature(G)` or `canonical(G)`, that the proof has not found.
bool Argument::is_about_options(Knowledge& known, const Term& side) {
  return std::ranges::all_of(side.parts, [&](const auto& part) {
    const Atom& atom = terms_[part.first];
    return atom.kind < Atom::Kind::computed || is_written_game(terms_.calc(), atom.value) ||
           known.entails(Formula::compares(Term::of(part.first) - terms_.of(atom.value), Relation::equal));
  });
}

/// Whether it is braces, and each option is written as its value or is known to equal that.
bool Argument::has_plain_options(Knowledge& known, const Term& side) {
  if (!side.atom() || terms_[*side.atom()].kind != Atom::Kind::braces) return false;
  Calculator& calc = terms_.calc();
  const Atom& braces = terms_[*side.atom()];
  const Form form = to_form(calc, braces.value);
  return std::ranges::all_of(std::array{Player::left, Player::right}, [&](Player player) {
    std::set<Term> plain;
    for (const Form option : options(calc, form, player)) {
      plain.insert(terms_.of(plain_form(calc, value_of(calc, option))));
      if (kind_of(calc, option) == FormKind::braces && !value_of(calc, option).is_number() &&
          is_canonical(calc, option)) {
        plain.insert(terms_.of(option));
      }
    }
    return std::ranges::all_of(player == Player::left ? braces.left : braces.right, [&](const Term& option) {
      return plain.contains(option) || std::ranges::any_of(plain, [&](const Term& value) {
               return known.entails(Formula::compares(option - value, Relation::equal));
             });
    });
  });
}

bool Argument::is_transfinite_cut(NodeId node, const Term& side) const {
  return tree_.kind(ungrouped(tree_, node)) == NodeKind::braces && side.atom() &&
         terms_[*side.atom()].value.is(Value::Kind::object);
}

/// For a recursive function whose results have no options to compare.
bool Argument::follows_by_unfolding(Knowledge& known, const Chain& chain, std::size_t index) {
  return known.entails(reader_.link(scope_, chain, index, chain.side_node(index))) ||
         known.entails(reader_.link(scope_, chain, index, chain.side_node(index + 1)));
}

/// For `by lemma and domination`: one side is known to equal some braces, from which the rules lead to the other.
bool Argument::follows_half_way(Knowledge& known, const Link& link, std::span<const Reason> rules) {
  Calculator& calc = terms_.calc();
  const auto leads_on = [&](AtomId id, bool replaces_left) {
    Link rest = link;
    (replaces_left ? rest.left : rest.right) = terms_[id].value;
    (replaces_left ? rest.left_node : rest.right_node) = link.relation_node;
    const Term replaced = reader_.game(scope_, replaces_left ? link.left_node : link.right_node);
    const Term other = reader_.game(scope_, replaces_left ? link.right_node : link.left_node);
    return known.entails(Formula::compares(replaced - Term::of(id), Relation::equal)) && fits(rest, rules) &&
           is_about_options(known, other) &&
           (std::ranges::count(rules, Reason::simplicity) == 0 || has_plain_options(known, Term::of(id)));
  };
  return link.relation == Relation::equal && is_short_game(calc, link.left) &&
         std::ranges::any_of(std::set(known.atoms()), [&](AtomId id) {
           return terms_[id].kind == Atom::Kind::braces && (leads_on(id, true) || leads_on(id, false));
         });
}

}  // namespace cgt::proofs
