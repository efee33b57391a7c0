#include "loopy/order.h"

#include <algorithm>
#include <vector>

#include "loopy/stoppers.h"
#include "loopy/survival.h"

namespace cgt::loopy {
namespace {

/// The difference of two onsides. Left must never be stuck, and endless play must move in G infinitely often.
class BuchiGame {
 public:
  BuchiGame(Calculator& calc, Vertex g, Vertex h) : calc_(calc) {
    state_of(g, h, Player::right);
    for (std::uint32_t from = 0; from < states_.size(); ++from) list_moves(from);
  }

  bool left_wins() {
    for (std::size_t alive = states_.size(); states_[0].alive;) {
      const std::size_t still_alive = keep_those_that_force_a_move_in_g();
      if (std::exchange(alive, still_alive) == still_alive) return true;
    }
    return false;
  }

 private:
  struct State {
    Vertex g;
    Vertex h;
    Player mover = Player::right;
    bool alive = true;
    std::uint32_t moves = 0;
    std::vector<std::uint32_t> after_move_in_g{};
    std::vector<std::uint32_t> before_move_in_h{};
  };

  std::uint32_t state_of(Vertex g, Vertex h, Player mover) {
    const auto [place, is_new] =
        indexes_[static_cast<int>(mover)].insert(pair_key(g, h), static_cast<std::uint32_t>(states_.size()));
    if (is_new) states_.push_back({g, h, mover});
    return *place;
  }

  void list_moves(std::uint32_t from) {
    calc_.poll();
    const Vertex g = states_[from].g;
    const Vertex h = states_[from].h;
    const Player mover = states_[from].mover;
    if (mover == Player::right && (g == h || is_stopper(calc_, h))) {
      // The play is decided, so the loser is left to move, with no move.
      if (!survives(calc_, g, h)) states_[from].mover = Player::left;
      return;
    }
    for (const Vertex option : options(calc_, g, mover)) {
      const std::uint32_t to = state_of(option, h, opponent(mover));
      states_[from].after_move_in_g.push_back(to);
      ++states_[from].moves;
    }
    for (const Vertex option : options(calc_, h, opponent(mover))) {
      const std::uint32_t to = state_of(g, option, opponent(mover));
      states_[to].before_move_in_h.push_back(from);
      ++states_[from].moves;
    }
  }

  /// Keeps the states from which Left can force a move in G to a state that is alive, or leave Right stuck.
  std::size_t keep_those_that_force_a_move_in_g() {
    std::vector<std::int64_t> needed(states_.size());
    std::vector<std::uint32_t> kept;
    for (std::uint32_t i = 0; i < states_.size(); ++i) {
      calc_.poll();
      const State& state = states_[i];
      needed[i] = state.mover == Player::left ? 1 : state.moves;
      for (const std::uint32_t to : state.after_move_in_g) needed[i] -= states_[to].alive ? 1 : 0;
      if (needed[i] <= 0) kept.push_back(i);
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
      for (const std::uint32_t from : states_[kept[i]].before_move_in_h) {
        if (--needed[from] == 0) kept.push_back(from);
      }
    }
    for (std::uint32_t i = 0; i < states_.size(); ++i) states_[i].alive = needed[i] <= 0;
    return kept.size();
  }

  Calculator& calc_;
  std::vector<State> states_;
  FlatMap<std::uint64_t, std::uint32_t> indexes_[2];
};

}  // namespace

bool at_least(Calculator& calc, Side side, Vertex g, Vertex h) {
  if (g == h || is_stopper(calc, side == Side::on ? h : g)) return survives(calc, g, h);
  if (side == Side::on) return BuchiGame(calc, g, h).left_wins();
  return BuchiGame(calc, negative(calc, h), negative(calc, g)).left_wins();
}

std::optional<Threat> winning_threat(Calculator& calc, Side side, Vertex g, Vertex h) {
  const auto has_reply = [&](Vertex a, Vertex b) {
    return std::ranges::any_of(options(calc, a, Player::left), [&](Vertex x) { return at_least(calc, side, x, b); }) ||
           std::ranges::any_of(options(calc, b, Player::right), [&](Vertex x) { return at_least(calc, side, a, x); });
  };
  std::optional<Threat> pass;
  for (const bool in_first : {true, false}) {
    const auto moves = in_first ? options(calc, g, Player::right) : options(calc, h, Player::left);
    std::vector<Vertex> sorted(moves.begin(), moves.end());
    std::ranges::sort(sorted, [&](Vertex a, Vertex b) { return std::is_lt(listing_order(calc, a, b)); });
    for (const Vertex option : sorted) {
      if (in_first ? has_reply(option, h) : has_reply(g, option)) continue;
      // A pass that keeps a win says less than a move that makes progress.
      if (option != (in_first ? g : h)) return Threat{in_first, option};
      pass = Threat{in_first, option};
    }
  }
  return pass;
}

}  // namespace cgt::loopy
