// If some measure of the board never rises, the rules that lower it can be played only finitely often, and it is enough
// to show that the other rules end. So rules are set aside, measure by measure, until none is left.

#include "rules/patterns/termination.h"

#include <algorithm>
#include <numeric>

namespace cgt::rules {
namespace {

/// The rules that are left. Each of their cells changes its letter, and letter `letters - 1` is the one in no plane.
struct Suspects {
  std::size_t letters = 0;
  std::vector<PlaneRule> rules;
};

/// Adds the rule once for each choice of the letters that it writes over. False if that makes too many.
bool add_instances(Suspects& suspects, PlaneRule rule) {
  constexpr std::size_t most_rules = 20'000;
  const auto nothing = static_cast<std::uint32_t>(suspects.letters - 1);
  for (PlaneRule::Cell& cell : rule.cells) {
    if (cell.before != any_plane || !cell.is_written()) continue;
    for (cell.before = 0; cell.before < nothing; ++cell.before) {
      if (!add_instances(suspects, rule)) return false;
    }
    return true;
  }
  std::erase_if(rule.cells,
                [](const PlaneRule::Cell& cell) { return !cell.is_written() || cell.after == cell.before; });
  for (PlaneRule::Cell& cell : rule.cells) cell.after = std::min(cell.after, nothing);
  suspects.rules.push_back(std::move(rule));
  return suspects.rules.size() <= most_rules;
}

std::int64_t fall_of(const PlaneRule& rule, const std::vector<std::int64_t>& weights) {
  std::int64_t fall = 0;
  for (const PlaneRule::Cell& cell : rule.cells) fall += weights[cell.before] - weights[cell.after];
  return fall;
}

/// The measure is the total weight of the letters on the board.
bool set_aside_by_weights(Suspects& suspects, const std::vector<std::int64_t>& weights) {
  if (std::ranges::any_of(suspects.rules, [&](const PlaneRule& rule) { return fall_of(rule, weights) < 0; })) {
    return false;
  }
  return std::erase_if(suspects.rules, [&](const PlaneRule& rule) { return fall_of(rule, weights) > 0; }) > 0;
}

/// The perceptron's search for weights under which each rule that changes the counts lowers the total.
std::vector<std::int64_t> learned_weights(Calculator& calc, const Suspects& suspects) {
  constexpr int most_rounds = 200;
  std::vector<std::int64_t> weights(suspects.letters);
  std::vector<std::int64_t> before;
  for (int round = 0; round < most_rounds && weights != before; ++round) {
    before = weights;
    for (const PlaneRule& rule : suspects.rules) {
      calc.poll();
      if (fall_of(rule, weights) > 0) continue;
      for (const PlaneRule::Cell& cell : rule.cells) {
        ++weights[cell.before];
        --weights[cell.after];
      }
    }
  }
  return weights;
}

bool set_aside_by_counts(Calculator& calc, Suspects& suspects) {
  for (std::size_t letter = 0; letter < suspects.letters; ++letter) {
    for (const int weight : {1, -1}) {
      calc.poll();
      std::vector<std::int64_t> weights(suspects.letters);
      weights[letter] = weight;
      if (set_aside_by_weights(suspects, weights)) return true;
    }
  }
  return set_aside_by_weights(suspects, learned_weights(calc, suspects));
}

/// The measure is the board's place in a dictionary, when it is read after a turn. The order of the letters is to be
/// found: the first cell that a rule changes must fall, and letters that would each be above the other rank alike.
bool set_aside_by_places(Calculator& calc, Suspects& suspects, Turn turn) {
  const std::size_t count = suspects.letters;
  std::vector at_least(count, std::vector<bool>(count));
  for (std::size_t letter = 0; letter < count; ++letter) at_least[letter][letter] = true;
  const auto changes_rank = [&](const PlaneRule::Cell& cell) {
    return !at_least[cell.before][cell.after] || !at_least[cell.after][cell.before];
  };
  std::vector<PlaneRule> turned;
  for (const PlaneRule& rule : suspects.rules) turned.push_back(rule.turned(turn));
  for (bool settled = false; !settled;) {
    settled = true;
    for (const PlaneRule& rule : turned) {
      calc.poll();
      const auto first = std::ranges::find_if(rule.cells, changes_rank);
      if (first == rule.cells.end() || at_least[first->before][first->after]) continue;
      settled = false;
      for (std::size_t above = 0; above < count; ++above) {
        for (std::size_t below = 0; at_least[above][first->before] && below < count; ++below) {
          if (at_least[first->after][below]) at_least[above][below] = true;
        }
      }
    }
  }
  const auto falls = [&](const PlaneRule& rule) { return std::ranges::any_of(rule.cells, changes_rank); };
  return std::erase_if(suspects.rules, falls) > 0;
}

}  // namespace

Termination termination_of(Calculator& calc, const CompiledPatterns& patterns) {
  constexpr std::size_t most_letters = 256;
  Suspects suspects{patterns.planes + std::size_t{1}, {}};
  if (suspects.letters > most_letters) return Termination::unproved;
  for (const std::vector<PlaneRule>& side : patterns.sides) {
    for (const PlaneRule& rule : side) {
      if (!add_instances(suspects, rule)) return Termination::unproved;
    }
  }
  Termination termination = Termination::by_counts;
  while (!suspects.rules.empty()) {
    if (set_aside_by_counts(calc, suspects)) continue;
    if (std::ranges::none_of(all_turns, [&](Turn turn) { return set_aside_by_places(calc, suspects, turn); })) {
      return Termination::unproved;
    }
    termination = Termination::by_places;
  }
  return termination;
}

}  // namespace cgt::rules
