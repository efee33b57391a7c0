#include "misere/impartial.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace cgt::misere {

std::span<const Impartial> Impartials::options(Impartial g) {
  if (!is_heap(g)) return options_[g - heap_limit];
  if (heaps_.empty() || heaps_.back().size() < g) {
    std::vector<Impartial> heaps(std::bit_ceil(g));
    std::iota(heaps.begin(), heaps.end(), 0);
    heaps_.push_back(std::move(heaps));
  }
  return std::span(heaps_.back()).first(g);
}

bool Impartials::has_option(Impartial g, Impartial option) {
  return option < g && (is_heap(g) || std::ranges::binary_search(options(g), option));
}

Impartials::Facts Impartials::facts_of(std::span<const Impartial> options) {
  Facts facts;
  normal_mex_.reset(options.size());
  misere_mex_.reset(options.size());
  for (const Impartial option : options) {
    normal_mex_.add(normal_value(option));
    misere_mex_.add(misere_value(option));
    facts.birthday = std::max(facts.birthday, birthday(option) + 1);
  }
  facts.normal = normal_mex_.least();
  facts.misere = misere_mex_.least();
  return facts;
}

/// Whether the options are those of `simpler`, and others that have a move to it.
bool Impartials::reverses_to(std::span<const Impartial> options, Impartial simpler) {
  const std::span<const Impartial> needed = this->options(simpler);
  std::size_t found = 0;
  for (const Impartial option : options) {
    if (found < needed.size() && option == needed[found]) {
      ++found;
    } else if (!has_option(option, simpler)) {
      return false;
    }
  }
  return found == needed.size();
}

Impartial Impartials::with_options(std::vector<Impartial>& options) {
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  if (options.empty() || (options.back() + 1 == options.size() && options.size() < heap_limit)) {
    return static_cast<Impartial>(options.size());
  }
  std::uint64_t hash = 0;
  for (const Impartial option : options) hash = (std::rotl(hash, 29) ^ option) * 0x9e3779b97f4a7c15U + 1;
  for (;; ++hash) {
    const Impartial* known = by_options_.find(hash);
    if (known == nullptr) break;
    if (options_[*known - heap_limit] == options) return *known;
  }

  // The greatest option cannot be one of the simpler game's, so it has a move to that game. That the misère values
  // agree is the proviso for 0: some option must be a P-position.
  const Facts facts = facts_of(options);
  const auto fits = [&](Impartial simpler) {
    return normal_value(simpler) == facts.normal && misere_value(simpler) == facts.misere &&
           reverses_to(options, simpler);
  };
  if (is_heap(options.back())) {
    if (fits(facts.normal)) return facts.normal;
  } else {
    for (const Impartial simpler : this->options(options.back())) {
      if (fits(simpler)) return simpler;
    }
  }
  // The two lists stay in step even if memory runs out.
  options_.resize(facts_.size());
  options_.push_back(options);
  facts_.push_back(facts);
  return *by_options_.insert(hash, static_cast<Impartial>(heap_limit + facts_.size() - 1)).first;
}

Impartial Impartials::plus_star(Calculator& calc, Impartial g) {
  if (is_heap(g)) return g ^ 1;
  if (const Impartial known = facts_[g - heap_limit].plus_star; known != 0) return known;
  calc.poll();
  std::vector<Impartial> moves;
  moves.reserve(options(g).size() + 1);
  for (const Impartial option : options(g)) moves.push_back(plus_star(calc, option));
  moves.push_back(g);
  const Impartial sum = with_options(moves);
  facts_[g - heap_limit].plus_star = sum;
  facts_[sum - heap_limit].plus_star = g;
  return sum;
}

}  // namespace cgt::misere
