// Which games lie in a universe. A sum does just if each of its parts does, as each is one of its followers.

#include <algorithm>

#include "misere/partizan.h"

namespace cgt::misere {
namespace {

struct KnownMembers : FlatMap<std::uint64_t, bool> {};

bool is_part_in(Calculator& calc, Part part, Universe universe) {
  Parts& parts = calc.slot<Parts>();
  if (parts.nim_heap(calc, part)) return true;
  return remembered(calc, calc.slot<KnownMembers>(), part, static_cast<std::uint32_t>(universe), [&] {
    for (const Player player : players) {
      const bool is_others_end = parts.moves(calc, part, opponent(player)).size() == 0;
      const Parts::Moves& moves = parts.moves(calc, part, player);
      if (universe == Universe::dicot && is_others_end && moves.size() > 0) return false;
      for (std::size_t i = 0; i < moves.size(); ++i) {
        for (const Part result : moves[i]) {
          if (is_others_end && parts.moves(calc, result, opponent(player)).size() > 0) return false;
          if (!is_part_in(calc, result, universe)) return false;
        }
      }
    }
    return true;
  });
}

}  // namespace

std::string_view name_of(Universe universe) {
  constexpr std::string_view names[] = {"impartial", "partizan", "dicot", "dead_ending"};
  return names[static_cast<int>(universe)];
}

bool is_in(Calculator& calc, Form g, Universe universe) {
  if (universe == Universe::partizan) return true;
  if (universe == Universe::impartial) return is_impartial(calc, g);
  return std::ranges::all_of(calc.slot<Parts>().of(calc, g),
                             [&](Part part) { return is_part_in(calc, part, universe); });
}

std::optional<Form> offending_follower(Calculator& calc, Form g, Universe universe) {
  if (is_in(calc, g, universe)) return std::nullopt;
  const std::vector<Form> sides[] = {options(calc, g, Player::left), options(calc, g, Player::right)};
  if (universe != Universe::dead_ending && sides[0].empty() != sides[1].empty()) return g;
  for (const std::vector<Form>& side : sides) {
    for (const Form option : side) {
      calc.poll();
      if (const std::optional<Form> follower = offending_follower(calc, option, universe)) return follower;
    }
  }
  return g;
}

}  // namespace cgt::misere
