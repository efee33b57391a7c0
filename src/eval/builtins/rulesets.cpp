// The catalogue of rulesets and graphs, as built-ins.

#include "base/format.h"
#include "base/unicode.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"
#include "rules/catalogue.h"

namespace cgt {
namespace {

/// With `spell`, a list of one-letter strings becomes a string.
Datum datum_of(Calculator& calc, const Value& value, std::size_t argument, bool spell, int depth = 0) {
  constexpr int deepest = 4;
  if (value.is_small_integer()) return Datum::of_integer(value.small_integer());
  if (value.is(Value::Kind::graph)) return value.graph();
  if (value.is(Value::Kind::string) || spell) {
    if (const std::optional<std::u32string> letters = letters_in(value)) return Datum::of_string(to_utf8(*letters));
  }
  if (value.is_collection() && depth < deepest) {
    calc.budget().reserve(value.size() * sizeof(Datum));
    std::vector<Datum> members;
    members.reserve(value.size());
    value.each_member(calc.budget(), [&](const Value& member) {
      members.push_back(datum_of(calc, member, argument, spell, depth + 1));
      return true;
    });
    return Datum::of_list(std::move(members));
  }
  const std::optional<Rational> number = number_in(calc, value);
  if (number && number->is_integer()) return Datum::of_integer(number->numerator());
  // An octal code or a colour without its quotes is a number or an outcome.
  const bool may_lack_quotes = value.is(Value::Kind::outcome) || (number && !number->is_dyadic());
  throw DomainError(formatted("expected {}, but this is {}{}",
                              number && !may_lack_quotes ? "an integer" : "an integer, a string, a list or a graph",
                              describe(calc, value), may_lack_quotes ? ": are quotes missing?" : ""),
                    argument);
}

Value make_from_catalogue(Call& call, bool spell) {
  std::vector<Datum> data;
  data.reserve(call.size());
  for (std::size_t i = 0; i < call.size(); ++i) data.push_back(datum_of(call.calc(), call.value(i), i, spell));
  const CatalogueEntry& entry = *call.builtin().entry;
  if (entry.make_graph != nullptr) return Value::of_graph(entry.make_graph(entry.name, data));
  return Value::of_form(call.calc(), entry.make_position(call.calc(), data));
}

Value call_catalogue(Call& call) {
  try {
    return make_from_catalogue(call, false);
  } catch (const DomainError& error) {
    // A list of letters is first a list of rows, and failing that a string.
    try {
      return make_from_catalogue(call, true);
    } catch (const DomainError&) {
      throw DomainError(error.what(), error.argument(), error.character());
    }
  }
}

std::vector<Builtin> catalogue_builtins(bool graphs) {
  std::vector<Builtin> group;
  for (const CatalogueEntry& entry : catalogue()) {
    if ((entry.make_graph != nullptr) != graphs) continue;
    group.push_back({entry.name, entry.signature, entry.meaning, entry.example, entry.least_arguments,
                     entry.most_arguments, call_catalogue, Builtin::Trait::none, &entry});
  }
  return group;
}

}  // namespace

std::vector<Builtin> graph_builtins() { return catalogue_builtins(true); }
std::vector<Builtin> ruleset_builtins() { return catalogue_builtins(false); }

}  // namespace cgt
