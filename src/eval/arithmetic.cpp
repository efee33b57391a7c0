#include "eval/arithmetic.h"

#include <utility>

#include "base/format.h"
#include "base/platform/compiler.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

bool is_sequence(const Value& value) { return value.is(Value::Kind::list) || value.is(Value::Kind::string); }

Value repeated(Calculator& calc, const Value& sequence, const Integer& count) {
  const std::size_t length = sequence.size();
  check_collection_size(count * length);
  const auto size = static_cast<std::size_t>((count * length).small());
  if (sequence.is(Value::Kind::string)) {
    calc.budget().reserve(size * sizeof(char32_t));
    std::u32string text;
    text.reserve(size);
    while (text.size() < size) text += sequence.string();
    return Value::of_string(text);
  }
  calc.budget().reserve(size * sizeof(Value));
  std::vector<Value> members(size);
  for (std::size_t i = 0; i < size; ++i) {
    calc.poll();
    members[i] = sequence.member(i % length);
  }
  return Value::of_list(std::move(members));
}

std::optional<std::int64_t> small_power(const Value& base, const Value& exponent) {
  if (!base.is_small_integer() || !exponent.is_small_integer() || exponent.small_integer() < 0) return std::nullopt;
  std::int64_t result = 1;
  std::int64_t square = base.small_integer();
  for (std::int64_t rest = exponent.small_integer(); rest != 0; rest /= 2) {
    if (rest % 2 != 0 && !platform::checked_multiply(result, square, result)) return std::nullopt;
    if (rest > 1 && !platform::checked_multiply(square, square, square)) return std::nullopt;
  }
  return result;
}

}  // namespace

void Total::add(const Value& term) {
  const bool is_empty = total_.is(Value::Kind::none) && forms_.empty();
  if (letters_ || members_ || (is_empty && is_sequence(term))) return join(term);
  const Algebra& own = algebra_of(calc_, term);
  if (!own.is_game() && term.is(Value::Kind::set)) {
    throw Misuse(formatted("{} is not a game, and cannot be added", describe(calc_, term)),
                 "for the members of two sets write union(A, B); for a game, a bar is missing");
  }
  if (!own.is_game()) expected(calc_, is_empty ? "something to add" : "a game or a number", term);
  const Algebra& algebra = higher(own, forms_.empty() ? algebra_of(calc_, total_) : short_game_algebra());
  if (algebra.is_short() && (keep_terms_ || !algebra.is_plain_number())) {
    if (!total_.is(Value::Kind::none)) forms_.push_back(to_form(calc_, std::exchange(total_, {})));
    return forms_.push_back(to_form(calc_, term));
  }
  total_ = is_empty ? term : algebra.sum(calc_, result(), term);
  forms_.clear();
}

void Total::join(const Value& term) {
  if (!is_sequence(term)) expected(calc_, letters_ ? "a string to join" : "a list to join", term);
  const std::size_t size = (letters_ ? letters_->size() : members_ ? members_->size() : 0) + term.size();
  check_collection_size(size);
  if (!members_ && term.is(Value::Kind::string)) {
    (letters_ ? *letters_ : letters_.emplace()) += term.string();
    return;
  }
  calc_.budget().reserve(size * sizeof(Value));
  std::vector<Value>& members = members_ ? *members_ : members_.emplace();
  for (const char32_t letter : std::exchange(letters_, {}).value_or(U"")) members.push_back(Value::of_letter(letter));
  term.each_member(calc_.budget(), [&](const Value& member) { return members.push_back(member), true; });
}

Value Total::result() {
  if (letters_) return Value::of_string(*letters_);
  if (members_) return Value::list_taking(*members_);
  return total_.is(Value::Kind::none) ? Value::of_form(calc_, sum_form(calc_, forms_)) : total_;
}

Value negative(Calculator& calc, const Value& value) { return algebra_of(calc, value).negative(calc, value); }

Value product(Calculator& calc, const Value& a, const Value& b) {
  for (const Value* factor : {&a, &b}) {
    if (is_game(calc, *factor)) continue;
    throw Misuse(formatted("{} cannot be multiplied", describe(calc, *factor)),
                 is_sequence(*factor) ? "to repeat it, write a power: \"R\"^3 is \"RRR\"" : "");
  }
  return algebra_of(calc, a, b).product(calc, a, b);
}

Value quotient(Calculator& calc, const Value& a, const Value& b) {
  if (a.is_small_integer() && b.is_small_integer() && b.small_integer() > 0 &&
      a.small_integer() % b.small_integer() == 0) {
    return Value::of_small_integer(a.small_integer() / b.small_integer());
  }
  return algebra_of(calc, a, b).quotient(calc, a, b);
}

Value floor_quotient(Calculator& calc, const Value& a, const Value& b) {
  if (a.is_small_integer() && b.is_small_integer() && a.small_integer() >= 0 && b.small_integer() > 0) {
    return Value::of_integer(a.small_integer() / b.small_integer());
  }
  return Value::of_number(to_number(calc, quotient(calc, a, b)).floor());
}

Value floor_remainder(Calculator& calc, const Value& a, const Value& b) {
  if (a.is_small_integer() && b.is_small_integer() && a.small_integer() >= 0 && b.small_integer() > 0) {
    return Value::of_integer(a.small_integer() % b.small_integer());
  }
  const Rational x = to_number(calc, a);
  const Rational y = to_divisor(calc, b);
  if (x.is_integer() && y.is_integer()) return Value::of_number(floor_mod(x.numerator(), y.numerator()));
  return Value::of_number(x - y * (x / y).floor());
}

Value power(Calculator& calc, const Value& base, const Value& exponent) {
  if (const std::optional<std::int64_t> n = small_power(base, exponent)) return Value::of_integer(*n);
  if (exponent.is(Value::Kind::outcome)) {
    throw Misuse("an outcome is no exponent, and a game has no one option `G^L` or `G^R`",
                 "Left's options are the set left(G), and Right's are right(G); range over them with `for`");
  }
  if (is_sequence(base)) return repeated(calc, base, to_natural(calc, exponent));
  return algebra_of(calc, base, exponent).power(calc, base, exponent);
}

}  // namespace cgt
