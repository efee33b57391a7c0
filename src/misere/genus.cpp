// The genus of an impartial game, and how tame it is.

#include <algorithm>
#include <array>

#include "misere/impartial_sums.h"
#include "misere/misere.h"

namespace cgt::misere {
namespace {

bool is_hereditarily_tame(Tameness t) { return t == Tameness::nim_heap || t == Tameness::tame; }
bool is_generally_tame(Tameness t) { return is_hereditarily_tame(t) || t == Tameness::generally_tame; }
bool is_generally_restive(Tameness t) { return t == Tameness::restive || t == Tameness::generally_restive; }

/// The digits of each game's genus.
class GenusDigits {
 public:
  std::vector<std::uint32_t> of(Calculator& calc, Impartial g) {
    if (g < 2) return {1 - g, 2 + g, g};
    if (is_heap(g)) return {g, g ^ 2};
    Impartials& store = calc.slot<Impartials>();
    places_.resize(store.count());
    compute(calc, store, g);
    const Place place = places_[g - heap_limit];
    return {digits_.begin() + place.start, digits_.begin() + place.start + place.length};
  }

 private:
  struct Place {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
    /// The first eight digits, a byte each, if all are small; else 0. It makes the usual case quick.
    std::uint64_t packed = 0;
  };

  static constexpr std::uint32_t packed_digits = 8;
  static constexpr std::uint32_t small_digit = 60;

  std::uint32_t digit(Impartial g, std::uint32_t i) const {
    if (is_heap(g)) return (i == 0 && g < 2 ? 1 - g : g) ^ (i % 2 * 2);
    const Place& place = places_[g - heap_limit];
    return digits_[place.start + (i < place.length ? i : place.length - 2 + (i - place.length) % 2)];
  }

  std::uint64_t packed(Impartial g) const {
    std::uint64_t bytes = 0;
    for (std::uint32_t i = 0; i < packed_digits; ++i) {
      if (digit(g, i) >= small_digit) return 0;
      bytes |= std::uint64_t{digit(g, i)} << (8 * i);
    }
    return bytes;
  }

  void compute(Calculator& calc, Impartials& store, Impartial g) {
    calc.poll();
    const std::span<const Impartial> options = store.options(g);
    std::uint32_t longest = 3;
    bool all_small = true;
    std::array<std::uint64_t, packed_digits> seen{};
    for (const Impartial option : options) {
      if (!is_heap(option)) {
        if (places_[option - heap_limit].length == 0) compute(calc, store, option);
        longest = std::max(longest, places_[option - heap_limit].length);
      }
      const std::uint64_t bytes = is_heap(option) ? packed(option) : places_[option - heap_limit].packed;
      all_small = all_small && bytes != 0;
      for (std::uint32_t i = 0; i < packed_digits; ++i) seen[i] |= std::uint64_t{1} << (bytes >> (8 * i) & 63);
    }

    const std::size_t start = digits_.size();
    const auto repeats = [&] { return digits_.size() > start + 2 && digits_.back() == digits_[digits_.size() - 3]; };
    digits_.push_back(store.misere_value(g));
    // Once the options' digits alternate, one repeat is a repeat for ever.
    for (std::uint32_t i = 1; i <= longest || !repeats(); ++i) {
      const std::uint32_t last = digits_.back();
      if (all_small && i < packed_digits && last < small_digit) {
        digits_.push_back(std::countr_one(seen[i] | std::uint64_t{3} << (last & ~1U)));
        continue;
      }
      calc.poll();
      mex_.reset(options.size() + 2);
      for (const Impartial option : options) mex_.add(digit(option, i));
      mex_.add(last);
      mex_.add(last ^ 1);
      digits_.push_back(mex_.least());
    }
    while (repeats()) digits_.pop_back();
    Place& place = places_[g - heap_limit];
    place = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(digits_.size() - start)};
    place.packed = packed(g);
  }

  std::vector<Place> places_;
  std::vector<std::uint32_t> digits_;
  Mex mex_;
};

struct KnownTameness : FlatMap<std::uint64_t, Tameness> {};

class Classifier {
 public:
  explicit Classifier(Calculator& calc) : calc_(calc), store_(calc.slot<Impartials>()) {}

  Tameness of(Impartial g) {
    if (is_heap(g)) return Tameness::nim_heap;
    if (const Tameness* known = calc_.slot<KnownTameness>().find(g)) return *known;
    calc_.poll();
    const Impartial other = store_.plus_star(calc_, g);
    const Tameness tameness = store_.has_option(g, other) ? of(other) : by_options(g);
    calc_.slot<KnownTameness>().insert(g, tameness);
    return tameness;
  }

 private:
  Tameness by_options(Impartial g) {
    const std::uint32_t a = store_.normal_value(g);
    const std::uint32_t b = store_.misere_value(g);
    const auto all_options = [&](bool (*test)(Tameness)) {
      return std::ranges::all_of(store_.options(g), [&](Impartial option) { return test(of(option)); });
    };
    if (a == b || a + b == 1) {
      if (all_options(is_hereditarily_tame)) return Tameness::tame;
      if (wild_moves_reverse(g, false)) return Tameness::generally_tame;
    } else if (a < 2) {
      if (all_options(is_hereditarily_tame)) return Tameness::restive;
      if (wild_moves_reverse(g, true)) return Tameness::generally_restive;
    } else if (b < 2 && all_options(is_generally_tame)) {
      return Tameness::restless;
    }
    return Tameness::wild;
  }

  /// Whether the generally tame options give both nim values, and each other option has replies that restore each.
  bool wild_moves_reverse(Impartial g, bool restive) {
    const std::uint32_t a = store_.normal_value(g);
    const std::uint32_t b = store_.misere_value(g);
    const std::span<const Impartial> options = store_.options(g);
    const auto serves = [&](Impartial reply, std::uint32_t other_value) {
      if (!restive) return is_generally_tame(of(reply));
      return (other_value < 2 || (other_value | 1) == (b | 1)) &&
             (is_generally_tame(of(reply)) || is_generally_restive(of(reply)));
    };
    Mex normal;
    Mex misere;
    normal.reset(options.size());
    misere.reset(options.size());
    for (const Impartial option : options) {
      if (is_generally_tame(of(option))) {
        normal.add(store_.normal_value(option));
        misere.add(store_.misere_value(option));
        continue;
      }
      const auto restores_a = [&](Impartial h) {
        return store_.normal_value(h) == a && serves(h, store_.misere_value(h));
      };
      const auto restores_b = [&](Impartial h) {
        return store_.misere_value(h) == b && serves(h, store_.normal_value(h));
      };
      const std::span<const Impartial> replies = store_.options(option);
      if (std::ranges::none_of(replies, restores_a) || std::ranges::none_of(replies, restores_b)) return false;
    }
    return normal.least() == a && misere.least() == b;
  }

  Calculator& calc_;
  Impartials& store_;
};

}  // namespace

Genus genus(Calculator& calc, Form g) {
  const Impartial game = impartial_of(calc, g);
  return {calc.slot<Impartials>().normal_value(game), calc.slot<GenusDigits>().of(calc, game),
          Classifier(calc).of(game)};
}

std::string Genus::to_string() const {
  std::string text = std::to_string(base);
  if (tameness == Tameness::nim_heap) return text;
  if (is_generally_tame(tameness) || is_generally_restive(tameness)) return text + "^" + std::to_string(digits[0]);
  const bool listed = std::ranges::max(digits) > 9;
  text += listed ? "^(" : "^";
  for (std::size_t i = 0; i < digits.size(); ++i) text += (listed && i > 0 ? "," : "") + std::to_string(digits[i]);
  return listed ? text + ")" : text;
}

}  // namespace cgt::misere
