#pragma once

#include <vector>

#include "rules/search/remainder.h"

namespace cgt::rules {

/// A part whose value is not known.
struct OpenPart {
  const Rules* rules = nullptr;
  State words;
  Sign sign = Sign::plus;
  std::size_t weight = 0;
  Digest digest;

  OpenPart operator-() const { return {rules, words, -sign, weight, digest}; }
  /// Whatever their signs.
  bool is_like(const OpenPart& other) const {
    return digest == other.digest && rules == other.rules && std::ranges::equal(words, other.words);
  }
};

/// A position of the search, as the player to move sees it: that player is always Left.
struct Sum {
  std::vector<OpenPart> parts;
  /// Values that would make `rest` too complicated.
  std::vector<Remainder*> values;
  Remainder* rest = nullptr;

  void reset(Remainder& remainder) {
    parts.clear();
    values.clear();
    rest = &remainder;
  }

  /// Adds the parts that `split` gave, which must stay where they are, or their values.
  void add_parts(Calculator& calc, Remainders& remainders, const Rules& rules, const States& pieces, bool negated);
  void add_value(Calculator& calc, Remainders& remainders, Remainder& value);

  /// The same for every order of the terms. A part and its negative cancel in it, as they do in the sum.
  Digest key() const {
    Digest key = rest->digest;
    const auto add = [&](const Digest& digest, Word factor) {
      key.low += factor * digest.low;
      key.high += factor * digest.high;
    };
    for (const OpenPart& part : parts) add(part.digest, part.sign == Sign::minus ? ~Word{0} : 1);
    for (const Remainder* value : values) add(value->digest, 1);
    return key;
  }

  std::size_t weight() const {
    std::size_t total = 0;
    for (const OpenPart& part : parts) total += part.weight;
    return total;
  }
};

}  // namespace cgt::rules
