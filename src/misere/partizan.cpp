// The recursive tests are those of Siegel for all games; Dorbec, Renault, Siegel and Sopena for dicots; and Larsson,
// Milley, Nowakowski, Renault and Santos for dead-ending games.

#include "misere/partizan.h"

#include <algorithm>

namespace cgt::misere {
namespace {

struct PartizanUniverses : std::map<Universe, Partizans> {};

}  // namespace

Partizans::Partizans(Calculator& calc, Universe universe) : calc_(calc), universe_(universe) { tree({}); }

Partizans& Partizans::of(Calculator& calc, Universe universe) {
  return calc.slot<PartizanUniverses>().try_emplace(universe, calc, universe).first->second;
}

Tree Partizans::tree(TreeOptions options) {
  for (std::vector<Tree>& side : options) {
    std::sort(side.begin(), side.end());
    side.erase(std::unique(side.begin(), side.end()), side.end());
  }
  if (const auto known = by_options_.find(options); known != by_options_.end()) return known->second;
  Entry entry{options};
  for (const Player player : players) {
    const bool is_others_end = options[static_cast<int>(opponent(player))].empty();
    for (const Tree option : options[static_cast<int>(player)]) {
      entry.height = std::max(entry.height, height(option) + 1);
      const bool allowed = !is_others_end || universe_ == Universe::partizan ||
                           (universe_ == Universe::dead_ending && is_end(option, opponent(player)));
      entry.in_universe = entry.in_universe && allowed && contains(option);
    }
  }
  trees_.push_back(std::move(entry));
  return by_options_.emplace(std::move(options), static_cast<Tree>(trees_.size() - 1)).first->second;
}

Tree Partizans::tree(Player player, std::vector<Tree> own, std::vector<Tree> others) {
  if (player == Player::right) std::swap(own, others);
  return tree({std::move(own), std::move(others)});
}

bool Partizans::wins(Tree g, Tree x, Player player) {
  if (is_end(g, player) && is_end(x, player)) return true;
  return remembered(calc_, winners_[static_cast<int>(player)], g, x, [&] {
    return std::ranges::any_of(options(g, player), [&](Tree option) { return !wins(option, x, opponent(player)); }) ||
           std::ranges::any_of(options(x, player), [&](Tree option) { return !wins(g, option, opponent(player)); });
  });
}

Tree Partizans::murder(std::uint32_t n, Player player) {
  Tree end = 0;
  for (; n > 0; --n) {
    calc_.poll();
    end = tree(player, {}, {0, end});
  }
  return end;
}

bool Partizans::is_strong(Tree g, Player player) {
  if (is_end(g, player)) return true;
  if (universe_ == Universe::partizan) return false;
  const std::uint32_t longest = universe_ == Universe::dicot ? 0 : height(g);
  Tree end = 0;
  for (std::uint32_t n = 0; wins(g, end, player); ++n) {
    if (n == longest) return true;
    end = tree(player, {}, {0, end});
  }
  return false;
}

bool Partizans::is_linked(Tree g, Tree h, Player player) {
  return std::ranges::none_of(options(g, player), [&](Tree option) { return at_least(option, h, player); }) &&
         std::ranges::none_of(options(h, opponent(player)), [&](Tree option) { return at_least(g, option, player); });
}

bool Partizans::at_least(Tree g, Tree h, Player player) {
  if (g == h) return true;
  if (player == Player::right) std::swap(g, h);
  return remembered(calc_, order_, g, h, [&] {
    return (!is_end(h, Player::left) || is_strong(g, Player::left)) &&
           (!is_end(g, Player::right) || is_strong(h, Player::right)) &&
           std::ranges::none_of(options(g, Player::right), [&](Tree gr) { return is_linked(gr, h, Player::left); }) &&
           std::ranges::none_of(options(h, Player::left), [&](Tree hl) { return is_linked(g, hl, Player::left); });
  });
}

/// The player's options, without those that are dominated, or reversible through a game in which she can move.
std::vector<Tree> Partizans::best_options(Tree g, Player player) {
  std::vector<Tree> met = options(g, player);
  std::vector<Tree> best;
  for (std::size_t i = 0; i < met.size(); ++i) {
    const Tree option = met[i];
    const std::vector<Tree>& replies = options(option, opponent(player));
    const auto reversal =
        std::ranges::find_if(replies, [&](Tree reply) { return !is_end(reply, player) && at_least(g, reply, player); });
    if (reversal != replies.end()) {
      for (const Tree bypass : options(*reversal, player)) {
        if (std::ranges::find(met, bypass) == met.end()) met.push_back(bypass);
      }
    } else if (std::ranges::none_of(best, [&](Tree other) { return at_least(other, option, player); })) {
      std::erase_if(best, [&](Tree other) { return at_least(option, other, player); });
      best.push_back(option);
    }
  }
  return best;
}

/// An option that is reversible through an end serves only to win when nothing else is left to play. It is dropped, or
/// else replaced by the simplest option that serves as well.
Tree Partizans::without_end_reversible(Tree g, Tree option, Player player) {
  const auto reverses = [&](Tree reply) { return is_end(reply, player) && at_least(g, reply, player); };
  if (std::ranges::none_of(options(option, opponent(player)), reverses)) return g;
  const auto replaced = [&](std::vector<Tree> substitutes) {
    for (const Tree other : options(g, player)) {
      if (other != option) substitutes.push_back(other);
    }
    const Tree h = tree(player, std::move(substitutes), options(g, opponent(player)));
    return contains(h) && at_least(g, h) && at_least(h, g) ? std::optional(h) : std::nullopt;
  };
  if (const std::optional<Tree> h = replaced({})) return *h;
  if (universe_ == Universe::dicot) return replaced({tree(player, {0}, {0})}).value_or(g);
  for (std::uint32_t n = 0; n < height(option); ++n) {
    if (const std::optional<Tree> h = replaced({tree(player, {}, {murder(n, player)})})) return *h;
  }
  return g;
}

Tree Partizans::simplest(Tree g) {
  return remembered(calc_, simplest_, g, 0, [&]() -> Tree {
    if (at_least(g, 0) && at_least(0, g)) return 0;
    const Tree h = tree({best_options(g, Player::left), best_options(g, Player::right)});
    if (h != g) return simplest(h);
    for (const Player player : players) {
      for (const Tree option : options(g, player)) {
        if (const Tree simpler = without_end_reversible(g, option, player); simpler != g) return simplest(simpler);
      }
    }
    return g;
  });
}

Tree Partizans::add(Tree g, Tree h) {
  if (g == 0 || h == 0) return g + h;
  return remembered(calc_, sums_, std::min(g, h), std::max(g, h), [&] {
    TreeOptions sums;
    for (const Player player : players) {
      for (const Tree option : options(g, player)) sums[static_cast<int>(player)].push_back(add(option, h));
      for (const Tree option : options(h, player)) sums[static_cast<int>(player)].push_back(add(g, option));
    }
    return simplest(tree(std::move(sums)));
  });
}

Tree Partizans::simplest_of_sum(std::span<const Part> parts) {
  Tree sum = 0;
  for (const Part part : parts) {
    const Tree term = remembered(calc_, of_parts_, part, 0, [&] {
      TreeOptions results;
      for (const Player player : players) {
        const Parts::Moves& moves = calc_.slot<Parts>().moves(calc_, part, player);
        for (std::size_t i = 0; i < moves.size(); ++i) {
          results[static_cast<int>(player)].push_back(simplest_of_sum(moves[i]));
        }
      }
      return simplest(tree(std::move(results)));
    });
    sum = add(sum, term);
  }
  return sum;
}

Tree Partizans::simplest(Form g) { return simplest_of_sum(calc_.slot<Parts>().of(calc_, g)); }

}  // namespace cgt::misere
