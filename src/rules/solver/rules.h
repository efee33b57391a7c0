#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "game/game.h"
#include "rules/solver/states.h"

namespace cgt::rules {

/// What can be said of a position at a glance, to guide and cut short a win/loss search.
struct Estimate {
  static constexpr std::int64_t unbounded = std::int64_t{1} << 44;
  /// The `advantage` of one spare move.
  static constexpr std::int32_t one_move = 20;

  /// Proven: low <= G <= high.
  std::int64_t low = -unbounded;
  std::int64_t high = unbounded;
  /// Guesses, which only order the moves: how much Left likes the position, and how much play is left in it.
  std::int32_t advantage = 0;
  std::int32_t breadth = 0;

  Estimate operator-() const { return {-high, -low, -advantage, breadth}; }
};

struct Walls;

/// A ruleset as the solver and the search see it. There is one immutable object for each.
class Rules {
 public:
  struct Traits {
    bool impartial = false;
    /// Whether every value is infinitesimal.
    bool all_small = false;
    /// Whether `estimate` gives bounds.
    bool bounded = false;
    /// The search replaces a part of at most this weight by its value.
    std::size_t small_weight = 8;
    /// Whether a search usually finds the winner sooner than canonical forms do.
    bool favours_search = true;
    /// Whether `confine` can give walls. Large parts then get their values with the help of the search.
    bool confined = false;
    /// In a sum of at least this weight, the search makes every move before it follows any.
    std::size_t look_ahead_weight = SIZE_MAX;
  };

  explicit Rules(const Traits& traits);
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  /// Adds the result of each of the player's moves.
  virtual void moves(State state, Player player, States& results) const = 0;

  /// Adds parts whose sum has the game tree of `state`, each in a normal form under the symmetries of the rules.
  virtual void split(State state, States& parts) const = 0;

  /// The value of a part, where a theorem gives it.
  virtual std::optional<Game> by_theorem(Calculator& /*calc*/, State /*part*/) const { return std::nullopt; }

  /// Who wins a whole position of an impartial ruleset, where a strategy is known.
  virtual std::optional<Outcome> outcome_by_theorem(State /*state*/) const { return std::nullopt; }

  /// If Right can never move in the part, a number of moves that Left cannot exceed.
  virtual std::optional<std::int64_t> solitaire_bound(State /*part*/) const { return std::nullopt; }

  /// By default, counts each player's moves.
  virtual Estimate estimate(State state, States& scratch) const;

  /// Sets proven bounds on the thermograph of a position, and returns true, if there are any.
  virtual bool confine(Calculator& /*calc*/, State /*state*/, Walls& /*walls*/) const { return false; }

  /// The search solves a part of at most this weight too, but keeps its value out of the sum of the small ones.
  virtual std::size_t known_weight(State /*part*/) const { return 0; }

  /// Whether a theorem says that the part is a number or a number plus star, and so are all its followers.
  virtual bool is_number_or_star(State /*part*/) const { return false; }

  const Traits& traits() const { return traits_; }
  /// Tells the rulesets apart in shared tables.
  std::uint32_t id() const { return id_; }

 private:
  Traits traits_;
  std::uint32_t id_;
};

}  // namespace cgt::rules
