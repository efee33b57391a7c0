#include "eval/builtins/data.h"

#include "base/format.h"
#include "base/unicode.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

Datum datum_within(Calculator& calc, const Value& value, std::size_t argument, bool spell, int depth = 0) {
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
      members.push_back(datum_within(calc, member, argument, spell, depth + 1));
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

}  // namespace

Datum datum_of(Call& call, std::size_t argument, bool spell) {
  return datum_within(call.calc(), call.value(argument), argument, spell);
}

Value made_from_data(Call& call, FunctionRef<Value(const std::vector<Datum>&)> make) {
  const auto attempt = [&](bool spell) {
    std::vector<Datum> data;
    data.reserve(call.size());
    for (std::size_t i = 0; i < call.size(); ++i) data.push_back(datum_of(call, i, spell));
    return make(data);
  };
  try {
    return attempt(false);
  } catch (const DomainError& error) {
    if (dynamic_cast<const Misuse*>(&error) != nullptr) throw;
    try {
      return attempt(true);
    } catch (const DomainError&) {
      throw DomainError(error.what(), error.argument(), error.character());
    }
  }
}

}  // namespace cgt
