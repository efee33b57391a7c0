// Each truth here is enough for verdict/reasons to accept a link that holds. That the reason changes something is left
// out, as it need do so in one case only.

#include "prove/translate/reasons.h"

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

Term for_both_players(const std::function<Term(Player)>& truth) {
  const Term first = truth(Player::left);
  return first && truth(Player::right);
}

Term is_as_good(Term g, Term h, Player player) { return player == Player::left ? at_least(g, h) : at_least(h, g); }

Term has_all_options_of(Term whole, Term part) {
  return for_both_players([&](Player player) {
    return every_option(part, player, [&](Term option) { return has_option_like(whole, player, option); });
  });
}

Term same_options(Term f, Term g) {
  return f == g ? f.terms().truth(true) : has_all_options_of(f, g) && has_all_options_of(g, f);
}

Term by_domination(Term from, Term to) {
  return has_all_options_of(from, to) && for_both_players([&](Player player) {
           return every_option(from, player, [&](Term option) {
             return some_option(to, player, [&](Term kept) { return is_as_good(kept, option, player); });
           });
         });
}

/// An option that is still there has stayed, and any other has been bypassed, through whichever reply will do.
Term by_reversibility(Term from, Term to) {
  return for_both_players([&](Player player) {
    const auto is_kept = [&](Term option) { return has_option_like(to, player, option); };
    const auto reverses = [&](Term reply) {
      return is_as_good(from, reply, player) && every_option(reply, player, is_kept);
    };
    const auto is_accounted_for = [&](Term option) {
      return is_kept(option) || some_option(option, opponent(player), reverses);
    };
    const auto has_a_source = [&](Term kept) {
      const auto gives_it = [&](Term reply) { return implies(reverses(reply), has_option_like(reply, player, kept)); };
      return some_option(from, player, [&](Term option) {
        return equal_games(option, kept) || (!is_kept(option) && every_option(option, opponent(player), gives_it));
      });
    };
    return every_option(from, player, is_accounted_for) && every_option(to, player, has_a_source);
  });
}

bool is_plain(Term form) {
  return form.is(Kind::plain) ||
         (form.is(Kind::known) && as_plain(form.terms().calculator(), concrete_form(form).value()));
}

Term by_mex(Term from, Term to) {
  if (!is_plain(to)) return to.terms().truth(false);
  return is_nimber(to) && for_both_players([&](Player player) {
           return every_option(from, player, [&](Term option) {
             return is_nimber(option) && has_option_like(from, opponent(player), option);
           });
         });
}

bool is_sum_of_heaps(Term form) {
  if (form.is(Kind::terms) || form.is(Kind::loose_sum)) return std::ranges::all_of(form->arguments, is_sum_of_heaps);
  return (form.is(Kind::call) && form->function->theorem == "Bouton's theorem") ||
         (is_plain(form) && is_impartial(form));
}

Term by_nim_sum(Term from, Term to) { return to.terms().truth(is_plain(to) && is_sum_of_heaps(from)); }

/// The side must be written as a sum of numbers and other games.
Term by_translation(Translator& translator, Scope& scope, NodeId side, Term to) {
  Terms& terms = translator.terms();
  const NodeId sum = ungrouped(scope.tree, side);
  if (scope.tree.kind(sum) != NodeKind::sum) return terms.truth(false);
  Term number;
  std::vector<Term> games;
  for (const NodeId part : scope.tree.children(sum)) {
    const Symbolic summand = translator.evaluate(scope, part);
    const Term form =
        scope.tree[part].joint == Joint::minus ? negative(translator.to_form(summand)) : translator.to_form(summand);
    if (summand.is(Symbolic::Type::number)) {
      number = number.exists() ? plus(number, form) : form;
    } else {
      games.push_back(form);
    }
  }
  if (!number.exists() || games.empty()) return terms.truth(false);
  const Term game = disjunctive_sum(games);
  return !is_number(game) && for_both_players([&](Player player) {
    return every_option(game, player, [&](Term option) { return has_option_like(to, player, plus(option, number)); }) &&
           every_option(to, player, [&](Term option) { return has_option_like(game, player, minus(option, number)); });
  });
}

Term reason_fits(Translator& translator, Scope& scope, Reason reason, NodeId left, NodeId right) {
  const auto read = [&](NodeId side) {
    return reason == Reason::definition ? translator.evaluate_terms(scope, side) : translator.evaluate(scope, side);
  };
  const Symbolic first = read(left);
  const Symbolic second = read(right);
  if (reason == Reason::simplicity) {
    return translator.terms().truth(first.is(Symbolic::Type::number) || second.is(Symbolic::Type::number));
  }
  const Term f = translator.to_form(first);
  const Term g = translator.to_form(second);
  const auto either_way = [&](Term (*rule)(Term, Term)) {
    const Term forward = rule(f, g);
    return forward || rule(g, f);
  };
  switch (reason) {
    case Reason::definition:
      return same_options(f, g);
    case Reason::domination:
      return either_way(by_domination);
    case Reason::reversibility:
      return either_way(by_reversibility);
    case Reason::mex:
      return either_way(by_mex);
    case Reason::nim_sum:
      return either_way(by_nim_sum);
    case Reason::gift_horse:
      // No Left option is at least its game, so in a link that holds, any further option is a gift horse.
      return either_way(has_all_options_of);
    case Reason::translation: {
      const Term forward = by_translation(translator, scope, left, g);
      return forward || by_translation(translator, scope, right, f);
    }
    default:
      translator.give_up("this reason");
  }
}

std::vector<Reason> checked_among(const Tree& tree, std::span<const NodeId> reasons) {
  std::vector<Reason> checked;
  for (const NodeId id : reasons) {
    const auto reason = tree[id].as<Reason>();
    if (reason != Reason::induction && reason != Reason::text && reason != Reason::theorem) checked.push_back(reason);
  }
  return checked;
}

Term link_is_justified(Translator& translator, Scope& scope, NodeId chain, std::size_t index) {
  const std::span<const NodeId> parts = scope.tree.children(chain);
  const std::vector<Reason> reasons = checked_among(scope.tree, scope.tree.children(parts[index]));
  if (reasons.empty()) return translator.terms().truth(true);
  if (reasons.size() > 1) translator.give_up("two reasons for one link");
  if (scope.tree[parts[index]].as<Relation>() != Relation::equal) return translator.terms().truth(false);
  const Term holds = translator.link_holds(scope, chain, translator.sides_of(scope, chain), index);
  return implies(holds, reason_fits(translator, scope, reasons[0], parts[index - 1], parts[index + 1]));
}

}  // namespace

Term some_option(Term form, Player player, const std::function<Term(Term)>& property) {
  return some(map_members(collect(form.terms(), options_of(form, player)), property));
}

Term every_option(Term form, Player player, const std::function<Term(Term)>& property) {
  return !some_option(form, player, [&](Term option) { return !property(option); });
}

Term has_option_like(Term form, Player player, Term game) {
  return some_option(form, player, [&](Term option) { return equal_games(option, game); });
}

Term reasons_are_right(Translator& translator, Scope& scope, NodeId claim, std::optional<std::size_t> link) {
  if (link) return link_is_justified(translator, scope, claim, *link);
  const std::span<const NodeId> parts = scope.tree.children(claim);
  const NodeKind kind = scope.tree.kind(claim);
  Term all = translator.terms().truth(true);
  if (kind == NodeKind::chain) {
    for (std::size_t index = 1; index < parts.size(); index += 2)
      all = all && link_is_justified(translator, scope, claim, index);
  } else if (kind == NodeKind::cited) {
    all = translator.terms().truth(checked_among(scope.tree, parts.subspan(1)).empty()) &&
          reasons_are_right(translator, scope, parts[0]);
  } else if (kind == NodeKind::implication && parts.size() == 2) {
    all = reasons_are_right(translator, scope, parts[0]);
    const Term premise = translator.evaluate_truth(scope, parts[0]);
    const Translator::Assuming assuming(translator, premise);
    all = all && implies(premise, reasons_are_right(translator, scope, parts[1]));
  } else if (kind >= NodeKind::conditional && kind <= NodeKind::negation) {
    for (const NodeId part : parts) all = all && reasons_are_right(translator, scope, part);
  }
  return all;
}

}  // namespace cgt::prove
