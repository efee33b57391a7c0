// Sums, products, powers, and the signs that name games.

#include <algorithm>

#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/translate/rulesets.h"
#include "prove/translate/translator.h"

namespace cgt::prove {
namespace {

constexpr int highest_power = 8;

/// Whether the engine surely holds it as a game, and never as a plain number.
bool is_compound(Term form) {
  if (form.is(Kind::known)) {
    const std::optional<Game> game = as_plain(form.terms().calculator(), concrete_form(form).value());
    return !game || !game->is_number();
  }
  if (form.is(Kind::call)) return form->function->body.exists() && is_compound(form->function->body);
  return form.is(Kind::braces) || (form.is(Kind::negative) && is_compound(form[0]));
}

bool is_literal_glyph(const Tree& tree, NodeId id) {
  if (tree.kind(id) == NodeKind::sign) id = tree.child(id);
  return tree.kind(id) == NodeKind::nimber || tree.kind(id) == NodeKind::arrows || tree.kind(id) == NodeKind::tiny;
}

Term one_option_each(Term left, Term right) {
  return value(braces(collect(left.terms(), {only(value(left))}), collect(left.terms(), {only(value(right))})));
}

}  // namespace

Term tiny_game(Term game) {
  const Term zero = Sum(game.terms()).term();
  return one_option_each(zero, one_option_each(zero, opposite(game)));
}

Symbolic Translator::sum(Scope& scope, NodeId id, bool keeps_terms) {
  std::vector<Symbolic> summands;
  for (const NodeId part : scope.tree.children(id)) {
    const bool subtracts = !summands.empty() && scope.tree[part].joint == Joint::minus;
    summands.push_back(subtracts ? negated(evaluate(scope, part)) : evaluate(scope, part));
  }
  return add_up(summands, keeps_terms);
}

Symbolic Translator::add_up(const std::vector<Symbolic>& summands, bool keeps_terms) {
  using Type = Symbolic::Type;
  if (summands[0].is(Type::string) || summands[0].is(Type::list)) {
    Symbolic joined;
    joined.type = summands[0].type;
    for (const Symbolic& summand : summands) {
      if (summand.type != joined.type) give_up("a sum of things of different kinds");
      joined.runs.insert(joined.runs.end(), summand.runs.begin(), summand.runs.end());
      if (summand.is(Type::list)) std::ranges::move(members_of(summand), std::back_inserter(joined.members));
    }
    return joined;
  }
  Term leading = terms_.number(0);
  auto rest = summands.begin();
  for (; !keeps_terms && rest != summands.end() && rest->is(Type::number); ++rest) leading = leading + rest->term;
  if (rest == summands.end()) return Symbolic::of_number(leading);
  std::vector<Term> forms;
  if (rest != summands.begin()) forms.push_back(to_form(Symbolic::of_number(leading)));
  const std::size_t first_game = forms.size();
  for (; rest != summands.end(); ++rest) forms.push_back(to_form(*rest));
  return Symbolic::of_game(keeps_terms || is_compound(forms[first_game]) ? disjunctive_sum(forms) : loose_sum(forms));
}

Symbolic Translator::negated(const Symbolic& value) {
  return value.is(Symbolic::Type::number) ? Symbolic::of_number(-value.term)
                                          : Symbolic::of_game(negative(to_form(value)));
}

Term Translator::divisor(const Symbolic& value) {
  const Term x = to_number(value);
  require(!equal(x, 0), "the divisor is not zero");
  return x;
}

Symbolic Translator::operate(const Symbolic& a, Joint joint, const Symbolic& b) {
  if (joint == Joint::times) return product(a, b);
  if (joint == Joint::colon) {
    const Term base = to_form(a);
    return Symbolic::of_game(ordinal(base, to_form(b)));
  }
  if (joint == Joint::nim_sum) return Symbolic::of_number(nim_sum(terms_, {to_natural(a), to_natural(b)}));
  if (joint != Joint::over && joint != Joint::div && joint != Joint::mod) give_up("this operator");
  const Term x = to_number(a);
  const Term y = divisor(b);
  return Symbolic::of_number(joint == Joint::mod   ? modulo(x, y)
                             : joint == Joint::div ? floor(x * inverse(y))
                                                   : x * inverse(y));
}

Symbolic Translator::product(const Symbolic& a, const Symbolic& b) {
  using Type = Symbolic::Type;
  if (a.is(Type::number) && b.is(Type::number)) return Symbolic::of_number(a.term * b.term);
  if (!a.is(Type::number) && !b.is(Type::number)) give_up("a product of two games");
  const Term count = to_integer(a.is(Type::number) ? a : b);
  return Symbolic::of_game(multiple(count, to_form(a.is(Type::number) ? b : a)));
}

Symbolic Translator::raised(const Symbolic& base, const Symbolic& exponent) {
  if (base.is(Symbolic::Type::string)) {
    if (base.runs.size() != 1) give_up("a power of a string of several letters");
    Symbolic repeated;
    repeated.type = base.type;
    repeated.runs = {{base.runs[0].letter, base.runs[0].length * to_natural(exponent)}};
    return repeated;
  }
  if (base.is(Symbolic::Type::list)) give_up("a power of a list");
  const Term x = to_number(base);
  const Term n = to_integer(exponent);
  if (const std::optional<Rational> constant = constant_of(x); constant && !constant->is_zero()) {
    const Term size = power(abs(*constant), n);
    return Symbolic::of_number(constant->sign() > 0 ? size : choice(is_odd(n), -size, size));
  }
  const std::optional<Rational> count = constant_of(n);
  if (!count || abs(*count) > Rational(highest_power)) give_up("a power whose base and exponent both vary");
  const Term factor = count->sign() < 0 ? inverse(divisor(base)) : x;
  Term result = terms_.number(1);
  for (Rational done; done < abs(*count); done += 1) result = result * factor;
  return Symbolic::of_number(result);
}

Symbolic Translator::suffixed(Scope& scope, NodeId id) {
  const std::span<const NodeId> parts = scope.tree.children(id);
  const Symbolic base = evaluate(scope, parts[0]);
  std::vector<Term> forms{to_form(base)};
  for (const NodeId suffix : parts.subspan(1)) forms.push_back(to_form(evaluate(scope, suffix)));
  const Term total = disjunctive_sum(forms);
  if (base.is(Symbolic::Type::number) || is_literal_glyph(scope.tree, parts[0])) return Symbolic::of_game(plain(total));
  return Symbolic::of_game(is_compound(forms[0]) ? total : loose_sum(forms, true));
}

Symbolic Translator::glyph(Scope& scope, NodeId id) {
  const auto& node = scope.tree[id];
  const Symbolic operand = evaluate(scope, scope.tree.child(id));
  if (node.kind == NodeKind::nimber) return Symbolic::of_game(plain(nimber(to_natural(operand))));
  if (node.kind == NodeKind::tiny) {
    const Term tiny = tiny_game(to_form(operand));
    return Symbolic::of_game(plain(node.as<Sign>() == Sign::plus ? tiny : opposite(tiny)));
  }
  const auto arrows = node.as<Arrows>();
  const Term ups =
      arrows <= Arrows::downs ? ups_game(to_integer(operand)) : rulesets_->uptimal(arrows <= Arrows::down_nth, operand);
  const bool is_down = arrows == Arrows::downs || arrows == Arrows::down_nth || arrows == Arrows::down_sum;
  return Symbolic::of_game(plain(is_down ? opposite(ups) : ups));
}

}  // namespace cgt::prove
