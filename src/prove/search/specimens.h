#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "eval/domain.h"
#include "eval/value.h"

namespace cgt::prove {

/// Seeded choices, which are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed = 1) : bits_(seed) {}

  /// From 0 to `count - 1`.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits_() % count); }
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(static_cast<std::size_t>(high - low + 1)));
  }
  bool one_in(std::size_t count) { return below(count) == 0; }
  template <typename Range>
  const auto& one_of(const Range& range) {
    return range[below(std::size(range))];
  }

 private:
  std::mt19937_64 bits_;
};

/// Whether a number is small enough to be searched around: arithmetic on it meets no limit.
inline bool is_modest(const Rational& x) {
  constexpr std::size_t most_bits = 10'000;
  return x.numerator().bit_length() <= most_bits && x.denominator().bit_length() <= most_bits;
}

/// What a claim's text says of where to look.
struct Landmarks {
  std::vector<Rational> constants;
  /// Of one variable. They only guide the search: its `where` still decides.
  std::optional<Bound> low;
  std::optional<Bound> high;
};

/// The members of a domain that are tried for one variable. Every Value that it gives is in the domain.
class Specimens {
 public:
  virtual ~Specimens() = default;

  /// The simplest first. Nothing past the last that is listed.
  virtual std::optional<Value> nth(std::size_t rank) = 0;
  /// `others` are the values of the variables before it: many claims fail only where two are close.
  virtual Value random(Dice& dice, std::span<const Value> others) = 0;
  /// Members that are strictly simpler and much like it, the boldest first.
  virtual std::vector<Value> simpler(const Value& member) = 0;
  /// The members next to a number, which need not be dyadic.
  virtual std::vector<Value> near(const Rational& /*x*/) { return {}; }
};

std::unique_ptr<Specimens> number_specimens(Domain domain, const Landmarks& landmarks);
std::unique_ptr<Specimens> game_specimens(Calculator& calc, Domain domain, const Landmarks& landmarks);
std::unique_ptr<Specimens> text_specimens(Domain domain, std::u32string letters);
std::unique_ptr<Specimens> graph_specimens();

/// A member of any domain, for another Engine.
Value copy_specimen(Calculator& from, Calculator& to, const Value& member);

}  // namespace cgt::prove
