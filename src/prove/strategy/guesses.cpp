#include "prove/strategy/guesses.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "eval/value_text.h"
#include "prove/strategy/fitting.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/terms/measures.h"
#include "prove/translate/rulesets.h"

namespace cgt::prove {
namespace {

constexpr std::size_t first_count = 48;
constexpr std::size_t greatest_count = 192;
constexpr int latest_start = 2;

std::string text_of_row(Term row) {
  Calculator& calc = row.terms().calculator();
  std::vector<std::string> arguments;
  for (const Term argument : row->arguments) {
    const Symbolic value = is_numeric(argument) ? Symbolic::of_number(argument) : Symbolic::of_game(argument);
    arguments.push_back(is_concrete(argument) ? short_value_text(calc, value.concrete(calc), 40).text : "n");
  }
  return spell_call(row->function->spelling, arguments);
}

Symbolic symbolic_of(Term term) {
  return term->sort == Sort::truth ? Symbolic::of_truth(term)
         : is_numeric(term)        ? Symbolic::of_number(term)
                                   : Symbolic::of_game(term);
}

Symbolic outcome_of_known(Term game) {
  const Order order = order_from(is_true(at_least_zero(opposite(game))), is_true(at_least_zero(game)));
  return Symbolic::of_value(game.terms(), Value::of_outcome(outcome_from(order)));
}

}  // namespace

Symbolic read_formula(Translator& translator, const std::string& text, const std::string& name, Term n) {
  const Document& document = translator.rulesets().load(formatted("let formula({}) = {}\n", name, text));
  return translator.expand(document.definitions().front(), {Symbolic::of_number(n)});
}

std::optional<Fitted> fit_values(const std::function<std::optional<Symbolic>(const Integer&)>& value_at,
                                 const Integer& first, const std::string& name) {
  std::vector<Symbolic> values;
  for (std::size_t count = first_count; count <= greatest_count; count *= 2) {
    while (values.size() < count) {
      std::optional<Symbolic> next = value_at(first + values.size());
      if (!next) break;
      values.push_back(std::move(*next));
    }
    if (const std::optional<std::string> text = fit(values, first, name)) return Fitted{*text, values.size()};
    if (values.size() < count || (values.back().is(Symbolic::Type::game) && !is_leaf(values.back().term))) break;
  }
  return std::nullopt;
}

Term row_of(Term call) {
  const auto varies = [](Term argument) { return !is_concrete(argument); };
  const auto open = std::ranges::find_if(call->arguments, varies);
  if (!call->function->body.exists() || call->function->spelling.empty() ||
      std::ranges::count_if(call->arguments, varies) != 1)
    return {};
  const auto place = static_cast<std::size_t>(open - call->arguments.begin());
  std::vector<Term> arguments = call->arguments;
  arguments[place] = call->function->parameters[place];
  return arguments[place]->sort == Sort::integer ? prove::call(*call->function, arguments) : Term();
}

std::vector<Guess> guesses_for(Translator& translator, Term row) {
  Terms& terms = row.terms();
  const Term n = subterms(row, Kind::variable).front();
  const auto at = [&](Term term, const Integer& k) { return substitute(term, {{n, terms.number(k)}}); };
  int first = 0;
  while (first < latest_start && !is_true(at(at_arguments(row->function->domain, row), first))) ++first;

  std::vector<Guess> guesses;
  for (const bool of_outcomes : {false, true}) {
    if (of_outcomes && row->sort != Sort::game) break;
    const auto value_at = [&](const Integer& k) -> std::optional<Symbolic> {
      const Term value = at(row, k);
      if (!is_concrete(value)) return std::nullopt;
      return of_outcomes ? outcome_of_known(value) : symbolic_of(value);
    };
    try {
      const std::optional<Fitted> fitted = fit_values(value_at, first, "n");
      if (!fitted) continue;
      // The formula need not be defined: it is proved of the term, which always has a meaning.
      const Translator::Aside aside(translator);
      const Symbolic side = of_outcomes ? Symbolic::of(Symbolic::Type::outcome, row) : symbolic_of(row);
      const Term holds = translator.holds(side, Relation::equal, read_formula(translator, fitted->text, "n", n));
      const std::string said = of_outcomes ? "outcome(" + text_of_row(row) + ")" : text_of_row(row);
      guesses.push_back({{{n}, n >= first, holds}, said + " = " + fitted->text, !of_outcomes});
    } catch (const GiveUp&) {
      // It cannot be read back, as a game was too long to write.
    }
  }
  return guesses;
}

}  // namespace cgt::prove
