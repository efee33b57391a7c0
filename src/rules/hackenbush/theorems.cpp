#include "rules/hackenbush/theorems.h"

#include <numeric>

#include "base/error.h"
#include "game/values.h"
#include "rules/arguments.h"
#include "rules/hackenbush/picture.h"
#include "rules/stalk.h"

namespace cgt::rules {
namespace {

/// Berlekamp's rule. Edges count 1 each up to the first change of colour, where the two edges are the binary point.
/// Those above it are the digits, with a last 1 added.
Rational number_of_stalk(std::string_view stalk) {
  const std::size_t whole = std::min(stalk.find_first_not_of(stalk[0]), stalk.size());
  Rational value = whole;
  if (whole < stalk.size()) {
    std::string digits;
    for (const char colour : stalk.substr(whole + 1)) digits += colour == stalk[0] ? '1' : '0';
    digits += '1';
    value = Rational::dyadic((Integer(whole - 1) << digits.size()) + Integer::parse(digits, 2), digits.size());
  }
  return stalk[0] == 'B' ? value : -value;
}

/// Every tree is a number plus an all-small game. They are kept apart, so that the store holds no partial sums.
struct Branch {
  Rational number;
  Game small;
};

/// Puts the branch on top of a stalk.
void graft(Calculator& calc, std::string_view stalk, Branch& branch) {
  while (!stalk.empty()) {
    calc.poll();
    const bool green = stalk.back() == 'G';
    const std::size_t begin = (green ? stalk.find_last_not_of('G') : stalk.find_last_of('G')) + 1;
    if (green) {
      const Game above = add(calc, make_number(calc, branch.number), branch.small);
      branch = {0, ordinal_sum(calc, make_nimber(calc, stalk.size() - begin), above)};
    } else {
      branch.number = join_sign_expansions(number_of_stalk(stalk.substr(begin)), branch.number);
    }
    stalk = stalk.substr(0, begin);
  }
}

}  // namespace

Game value_of_tree(Calculator& calc, const Graph& tree) {
  const std::size_t count = tree.vertices.size();
  calc.budget().reserve(count * (sizeof(Edge) + sizeof(Branch)));
  std::vector<const Edge*> below(count);
  std::vector<std::uint32_t> branches(count);
  for (const Edge& edge : tree.edges) {
    below[edge.to] = &edge;
    ++branches[edge.from];
  }
  // Only forks hold sums, and a stalk between two forks is taken in one step.
  std::vector<std::uint32_t> places(count);
  std::uint32_t forks = 1;
  for (std::size_t vertex = 1; vertex < count; ++vertex) places[vertex] = branches[vertex] > 1 ? forks++ : 0;
  std::vector<Branch> sums(forks);
  std::string stalk;
  for (std::size_t top = count - 1; top > 0; --top) {
    if (branches[top] == 1) continue;
    stalk.clear();
    std::size_t foot = top;
    do {
      stalk += colour_of(below[foot]->owner);
      foot = below[foot]->from;
    } while (foot != 0 && branches[foot] == 1);
    std::reverse(stalk.begin(), stalk.end());
    Branch branch = branches[top] == 0 ? Branch{} : std::exchange(sums[places[top]], {});
    graft(calc, stalk, branch);
    Branch& sum = sums[places[foot]];
    sum = {sum.number + branch.number, add(calc, sum.small, branch.small)};
  }
  return add(calc, make_number(calc, sums[0].number), sums[0].small);
}

Game value_of_green_graph(Calculator& calc, const Graph& graph) {
  const auto count = static_cast<std::uint32_t>(graph.vertices.size());
  calc.budget().reserve(count * 4 * sizeof(std::uint32_t));
  // A spanning tree. Each other edge closes a cycle, whose vertices are fused into the lowest.
  std::vector<const Edge*> below(count);
  for (const Edge& edge : graph.edges) {
    if (edge.from != edge.to && below[edge.to] == nullptr) below[edge.to] = &edge;
  }
  std::vector<std::uint32_t> fused_with(count);
  std::iota(fused_with.begin(), fused_with.end(), 0);
  const auto lowest = [&](std::uint32_t vertex) {
    while (fused_with[vertex] != vertex) vertex = fused_with[vertex] = fused_with[fused_with[vertex]];
    return vertex;
  };
  std::vector<std::uint32_t> nimbers(count);
  for (const Edge& edge : graph.edges) {
    calc.poll();
    if (below[edge.to] == &edge) continue;
    nimbers[edge.from] ^= 1;
    for (std::uint32_t a = lowest(edge.from), b = lowest(edge.to); a != b; b = lowest(b)) {
      if (b < a) std::swap(a, b);
      fused_with[b] = below[b]->from;
    }
  }
  for (std::uint32_t vertex = count - 1; vertex > 0; --vertex) {
    nimbers[below[vertex]->from] ^= fused_with[vertex] == vertex ? nimbers[vertex] + 1 : nimbers[vertex] ^ 1;
  }
  return make_nimber(calc, nimbers[0]);
}

}  // namespace cgt::rules

namespace cgt {

std::string stalk(const Rational& x) {
  if (!x.is_dyadic()) throw DomainError("only a number whose denominator is a power of 2 has a finite stalk", 0);
  const char own = x.sign() > 0 ? 'B' : 'R';
  const char other = x.sign() > 0 ? 'R' : 'B';
  const Integer whole = abs(x).floor();
  rules::within_limit(x.is_integer() ? whole : whole + x.exponent() + 1, "edges");
  std::string edges(static_cast<std::size_t>(whole.small()), own);
  if (x.is_integer()) return edges;
  edges += {own, other};
  for (std::size_t digit = x.exponent() - 1; digit > 0; --digit) edges += x.numerator().bit(digit) ? own : other;
  return edges;
}

}  // namespace cgt
