#include "points.h"

#include "eval/coerce.h"

namespace cgt::test {

Rational Points::number(Domain domain) {
  if (domain == Domain::numbers && !dice_.one_in(3)) {
    const std::size_t places = 1 + dice_.below(3);
    return Rational::dyadic(dice_.between(-(2 << places), 3 << places), places);
  }
  const std::int64_t least = domain == Domain::naturals ? 0 : dice_.one_in(3) ? -3 : 0;
  return dice_.between(least, dice_.one_in(4) ? 12 : 4);
}

Form Points::form(Domain domain, int depth) {
  if (depth == 0 || dice_.one_in(6)) {
    const bool has_number = domain == Domain::games && !dice_.one_in(3);
    const Rational x = has_number ? Rational::dyadic(dice_.between(-4, 4), dice_.below(2)) : Rational();
    const std::int64_t ups = domain != Domain::impartial_games && dice_.one_in(4) ? dice_.between(-2, 2) : 0;
    return plain_form(calc_, make_number_up_star(calc_, {x, ups, dice_.one_in(3) ? dice_.between(1, 2) : 0}));
  }
  const auto options = [&] {
    std::vector<Form> forms(domain == Domain::games && dice_.one_in(8) ? 0 : dice_.one_in(3) ? 2 : 1);
    for (Form& option : forms) option = form(domain, depth - 1);
    return forms;
  };
  const std::vector<Form> lefts = options();
  return braces_form(calc_, lefts, domain == Domain::impartial_games ? lefts : options());
}

Value Points::member_of(Domain domain, const std::vector<Value>& earlier) {
  const bool is_number = domain == Domain::naturals || domain == Domain::integers || domain == Domain::numbers;
  const Value other = earlier.empty() || !dice_.one_in(3) ? Value() : dice_.one_of(earlier);
  if (domain == Domain::games && !other.is(Value::Kind::none)) {
    return dice_.one_in(2) ? other : Value::of_game(calc_, to_game(calc_, other));
  }
  if (!is_number) return Value::of_form(calc_, form(domain, static_cast<int>(dice_.below(3))));
  if (other.is(Value::Kind::number)) {
    const Rational x = dice_.one_in(4) ? -other.number() : other.number();
    if (domain == Domain::numbers || (x.is_integer() && x.sign() >= 0)) return Value::of_number(x);
  }
  return Value::of_number(number(domain));
}

prove::Point Points::point_of(const prove::EndlessRange& range) {
  prove::Point point;
  for (const prove::Unknown& unknown : range.unknowns()) point.push_back(member_of(unknown.domain, point));
  return point;
}

}  // namespace cgt::test
