#include "rules/search/sum.h"

#include "game/values.h"
#include "rules/search/part_values.h"
#include "rules/solver/solve.h"

namespace cgt::rules {
namespace {

/// Nimbers, and numbers with stars, add up at no cost. So of such parts only the largest is left to search.
std::optional<Game> value_if_wanted(Calculator& calc, const Rules& rules, State part, std::size_t weight,
                                    bool is_largest) {
  const Rules::Traits& traits = rules.traits();
  if (weight <= traits.small_weight || weight <= rules.known_weight(part)) return solve_part(calc, rules, part);
  if (!traits.impartial && !rules.is_number_or_star(part)) return rules.by_theorem(calc, part);
  return is_largest ? solved_part(calc, rules, part) : value_by_search(calc, rules, part, weight);
}

Digest digest_of(const Rules& rules, State part) {
  // An odd factor loses nothing, and costs less than a second digest.
  const Word factor = mix(rules.id()) | 1;
  const Digest digest = Digest::of(part);
  return {digest.low * factor, digest.high * factor};
}

}  // namespace

void Sum::add_parts(Calculator& calc, Remainders& remainders, const Rules& rules, const States& pieces, bool negated) {
  std::size_t largest = 0;
  for (std::size_t i = 1; i < pieces.size(); ++i) largest = pieces.weight(i) > pieces.weight(largest) ? i : largest;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Sign sign = rules.traits().impartial ? Sign::both : negated ? -pieces.sign(i) : pieces.sign(i);
    if (const std::optional<Game> known = value_if_wanted(calc, rules, pieces[i], pieces.weight(i), i == largest)) {
      if (known->is_zero()) continue;
      const Game value = sign == Sign::minus ? negate(calc, *known) : *known;
      if (pieces.weight(i) <= rules.traits().small_weight) {
        rest = &remainders.of(calc, add(calc, rest->value, value));
      } else {
        add_value(calc, remainders, remainders.of(calc, value));
      }
      continue;
    }
    const OpenPart part{&rules, pieces[i], sign, pieces.weight(i), digest_of(rules, pieces[i])};
    const auto cancels = [&](const OpenPart& other) { return other.sign == -sign && other.is_like(part); };
    if (const auto other = std::ranges::find_if(parts, cancels); other != parts.end()) {
      parts.erase(other);
    } else {
      parts.push_back(part);
    }
  }
}

void Sum::add_value(Calculator& calc, Remainders& remainders, Remainder& value) {
  if (Remainders::is_simple(calc, value)) {
    rest = &remainders.of(calc, add(calc, rest->value, value.value));
  } else if (const auto other = std::ranges::find(values, &remainders.negative(calc, value)); other != values.end()) {
    values.erase(other);
  } else {
    values.push_back(&value);
  }
}

}  // namespace cgt::rules
