// Sums of impartial games. Adding two at a time would meet each position once for every way to cut it in two. So a sum
// is a multiset of terms, and a game that was first met as a sum is taken apart again whenever it is added.

#include "misere/impartial_sums.h"

#include <algorithm>
#include <unordered_map>

#include "base/error.h"
#include "misere/parts.h"

namespace cgt::misere {
namespace {

/// Some terms and perhaps a star, as * + * = 0. Of G and G + *, only the simpler is ever a term.
struct Terms {
  std::vector<Impartial> terms;
  bool star = false;
  SumKey key;

  void add(Impartial term) {
    terms.push_back(term);
    key = key + SumKey::of(term);
  }
};

class Sums {
 public:
  Impartial add(Calculator& calc, std::span<const Impartial> games) {
    Impartials& store = calc.slot<Impartials>();
    Terms sum;
    for (const Impartial g : games) take_apart(calc, store, g, sum);
    std::sort(sum.terms.begin(), sum.terms.end());
    const Impartial result = value(calc, store, sum.terms, sum.key);
    // Terms that are simpler than their sum make sure that taking apart ends.
    if (sum.terms.size() > 1 && sum.terms.back() < result && !recipes_.contains(result)) {
      const Impartial other = store.plus_star(calc, result);
      if (sum.terms.back() < other)
        recipes_.emplace(std::min(result, other), Terms{sum.terms, other < result, sum.key});
    }
    return sum.star ? store.plus_star(calc, result) : result;
  }

 private:
  void take_apart(Calculator& calc, Impartials& store, Impartial g, Terms& sum) {
    const Impartial simpler = std::min(g, store.plus_star(calc, g));
    sum.star ^= simpler != g;
    if (const auto recipe = recipes_.find(simpler); recipe != recipes_.end()) {
      for (const Impartial term : recipe->second.terms) sum.add(term);
      sum.star ^= recipe->second.star;
    } else if (simpler != 0) {
      sum.add(simpler);
    }
  }

  const std::vector<Terms>& moves_of(Calculator& calc, Impartials& store, Impartial term) {
    if (const auto known = moves_.find(term); known != moves_.end()) return known->second;
    std::vector<Terms> moves;
    for (const Impartial option : store.options(term)) {
      calc.poll();
      take_apart(calc, store, option, moves.emplace_back());
    }
    return moves_.emplace(term, std::move(moves)).first->second;
  }

  /// The terms are sorted.
  Impartial value(Calculator& calc, Impartials& store, std::span<const Impartial> terms, SumKey key) {
    if (terms.size() < 2) return terms.empty() ? 0 : terms[0];
    if (const Impartial* known = values_.find(key)) return *known;
    calc.poll();
    std::vector<Impartial> options;
    std::vector<Impartial> after;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if (i > 0 && terms[i] == terms[i - 1]) continue;
      const SumKey others = key - SumKey::of(terms[i]);
      const std::vector<Terms>& moves = moves_of(calc, store, terms[i]);
      options.reserve(options.size() + moves.size());
      for (const Terms& move : moves) values_.prefetch(others + move.key);
      for (const Terms& move : moves) {
        const Impartial* known = values_.find(others + move.key);
        if (known == nullptr) {
          after.assign(terms.begin(), terms.end());
          after.erase(after.begin() + i);
          after.insert(after.end(), move.terms.begin(), move.terms.end());
          std::sort(after.begin(), after.end());
        }
        const Impartial option = known != nullptr ? *known : value(calc, store, after, others + move.key);
        options.push_back(move.star ? store.plus_star(calc, option) : option);
      }
    }
    return *values_.insert(key, store.with_options(options)).first;
  }

  FlatMap<SumKey, Impartial, SumKey::Hash> values_;
  std::unordered_map<Impartial, Terms> recipes_;
  std::unordered_map<Impartial, std::vector<Terms>> moves_;
};

struct ImpartialParts : std::vector<std::optional<Impartial>> {};

Impartial impartial_of_sum(Calculator& calc, std::span<const Part> parts);

Impartial impartial_of_part(Calculator& calc, Part part) {
  auto& known = calc.slot<ImpartialParts>();
  if (part >= known.size()) known.resize(2 * std::size_t{part} + 1);
  if (const std::optional<Impartial> value = known[part]) return *value;
  if (const std::optional<Integer> heap = calc.slot<Parts>().nim_heap(calc, part)) {
    if (*heap >= heap_limit) throw LimitError("a simplest misère form cannot hold a nim-heap of 16,777,216 or more");
    return known[part].emplace(heap->small());
  }
  calc.poll();
  const Parts::Moves& moves = calc.slot<Parts>().moves(calc, part, Player::left);
  std::vector<Impartial> options;
  options.reserve(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) options.push_back(impartial_of_sum(calc, moves[i]));
  return known[part].emplace(calc.slot<Impartials>().with_options(options));
}

Impartial impartial_of_sum(Calculator& calc, std::span<const Part> parts) {
  if (parts.size() == 1) return impartial_of_part(calc, parts[0]);
  std::vector<Impartial> terms;
  terms.reserve(parts.size());
  for (const Part part : parts) terms.push_back(impartial_of_part(calc, part));
  return add(calc, terms);
}

}  // namespace

Impartial add(Calculator& calc, std::span<const Impartial> terms) { return calc.slot<Sums>().add(calc, terms); }

Impartial impartial_of(Calculator& calc, Form g) { return impartial_of_sum(calc, calc.slot<Parts>().of(calc, g)); }

}  // namespace cgt::misere
