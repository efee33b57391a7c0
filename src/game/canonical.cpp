#include "game/canonical.h"

#include <algorithm>
#include <bit>

#include "game/nimber_order.h"
#include "game/order.h"
#include "game/values.h"

namespace cgt {
namespace {

constexpr int side(Player player) { return static_cast<int>(player); }

/// The best stop that a player can move to, and the landmarks there that some option reaches or passes.
struct BestStop {
  Offset stop = 0;
  Landmarks reached = 0;
};

/// Simplifies one game.
class Simplifier {
 public:
  explicit Simplifier(Calculator& calc) : calc_(calc), store_(calc.store()), caches_(calc.caches()) {}

  Game run(std::span<const Game> left, std::span<const Game> right) {
    const BestStop low = gather<Player::left>(left);
    const BestStop high = gather<Player::right>(right);
    if (const auto number = as_number(left.empty() ? nullptr : &low, right.empty() ? nullptr : &high)) return *number;

    profile_ = profile_from_options(low.stop, high.stop, low.reached, high.reached);
    if (low.stop == high.stop) {
      if (const Landmarks equal = profile_.at_most & profile_.at_least; equal != 0) {
        const int index = std::countr_zero(equal);
        return {low.stop, shapes::direct(index / landmarks::stars - landmarks::most_ups, index % landmarks::stars)};
      }
      if (const auto nimber = by_mex_rule(left, right)) return *nimber;
    }

    remove_dominated<Player::left>();
    remove_dominated<Player::right>();
    caches_.pending_serial += 2;
    if (caches_.pending_serial == 0) caches_.pending.clear();
    std::vector<Game>& options = caches_.stored;
    options.clear();
    bypass_reversible<Player::left>(options);
    const std::size_t left_count = options.size();
    bypass_reversible<Player::right>(options);
    return store_canonical_form(calc_, std::span(options).first(left_count), std::span(options).subspan(left_count),
                                profile_);
  }

 private:
  template <Player player>
  bool worse(Offset a, Offset b) const {
    return player == Player::left ? store_.offsets.less(a, b) : store_.offsets.less(b, a);
  }

  /// Whether `a` is no better for the player than `b`.
  template <Player player>
  bool no_better(const Candidate& a, const Candidate& b) const {
    return player == Player::left ? leq(calc_, a, b) : leq(calc_, b, a);
  }

  /// The stop of a game when the player moves first in it.
  template <Player player>
  static Offset stop_for(const Profile& profile) {
    return player == Player::left ? profile.left_stop : profile.right_stop;
  }

  Candidate candidate(Game g) const { return {store_.profile(g), g.shape}; }

  /// Lists the options, less some whose stops show them to be dominated.
  template <Player player>
  BestStop gather(std::span<const Game> options) {
    std::vector<Candidate>& given = caches_.given[side(player)];
    given.clear();
    BestStop best;
    for (const Game g : options) {
      if (player == Player::left && !given.empty() && store_.offsets.less(g.offset, best.stop)) continue;
      const Candidate option = candidate(g);
      const Offset stop = stop_for<opponent(player)>(option.profile);
      const Landmarks reached = player == Player::left ? option.profile.at_least : option.profile.at_most;
      if (given.empty() || worse<player>(best.stop, stop)) {
        best = {stop, reached};
      } else if (stop == best.stop) {
        best.reached |= reached;
      } else if (worse<player>(stop_for<player>(option.profile), best.stop)) {
        continue;
      }
      given.push_back(option);
    }
    return best;
  }

  /// The Simplicity Theorem: if some number x has every G^L <| x <| G^R, then G is the simplest such.
  std::optional<Game> as_number(const BestStop* low, const BestStop* high) const {
    const auto end = [](const BestStop* best) -> std::optional<Offsets::End> {
      if (best == nullptr) return std::nullopt;
      return Offsets::End{best->stop, (best->reached & landmarks::zero) == 0};
    };
    if (low != nullptr && high != nullptr &&
        (low->stop == high->stop ? ((low->reached | high->reached) & landmarks::zero) != 0
                                 : store_.offsets.less(high->stop, low->stop))) {
      return std::nullopt;
    }
    return Game{store_.offsets.simplest(end(low), end(high)), 0};
  }

  /// Spares a game with many nimbers as options from comparing each pair of them.
  std::optional<Game> by_mex_rule(std::span<const Game> left, std::span<const Game> right) const {
    const auto mex = [&](std::span<const Game> options) -> std::optional<Shape> {
      const auto is_nimber = [&](Game g) { return g.offset == profile_.left_stop && g.shape < Game::small_nimbers; };
      if (!std::all_of(options.begin(), options.end(), is_nimber)) return std::nullopt;
      std::vector<bool> seen(options.size() + 1);
      for (const Game g : options) {
        if (g.shape < seen.size()) seen[g.shape] = true;
      }
      return static_cast<Shape>(std::find(seen.begin(), seen.end(), false) - seen.begin());
    };
    if (((profile_.at_most | profile_.at_least) & landmarks::nimbers) != 0) return std::nullopt;
    const std::optional<Shape> nimber = mex(left);
    if (!nimber || nimber != mex(right)) return std::nullopt;
    return Game{profile_.left_stop, store_.encode({0, *nimber})};
  }

  /// Adds an option to the first `count` of a list, among which none dominates another, and keeps them so, and in
  /// order. Returns their new count, and lowers `mark` by the number that were removed before it.
  template <Player player>
  std::size_t insert(Candidate* list, std::size_t count, const Candidate option, std::size_t& mark) {
    if (worse<player>(stop_for<player>(option.profile), stop_for<player>(profile_))) return count;
    for (std::size_t i = 0; i < count; ++i) {
      if (list[i].game() == option.game()) return count;
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (no_better<player>(option, list[i])) return count;
    }
    if (count >= 64) calc_.poll();
    std::size_t kept = 0;
    const std::size_t old_mark = mark;
    for (std::size_t i = 0; i < count; ++i) {
      if (!no_better<player>(list[i], option)) {
        list[kept++] = list[i];
      } else if (i < old_mark) {
        --mark;
      }
    }
    list[kept] = option;
    return kept + 1;
  }

  template <Player player>
  void remove_dominated() {
    std::vector<Candidate>& given = caches_.given[side(player)];
    if (given.size() == 1) return;
    std::size_t count = 0;
    std::size_t mark = 0;
    for (const Candidate& option : given) count = insert<player>(given.data(), count, option, mark);
    given.resize(count);
  }

  /// The game keeps its value at each step, so replies are compared with it as it was given.
  template <Player player>
  void bypass_reversible(std::vector<Game>& result) {
    std::vector<Candidate>& list = caches_.simplified[side(player)];
    list = caches_.given[side(player)];
    for (std::size_t checked = 0; checked < list.size();) {
      const std::optional<Game> reply = reversing_reply<player>(list[checked].game());
      if (!reply) {
        ++checked;
        continue;
      }
      calc_.poll();
      list.erase(list.begin() + static_cast<std::ptrdiff_t>(checked));
      // If the reply is a number, its own option falls short of the game's stop, and so is dominated.
      for (const Game option : ShapeOptions(store_, reply->shape, player)) {
        list.emplace_back();
        const Candidate next = candidate(store_.translate(option, reply->offset));
        list.resize(insert<player>(list.data(), list.size() - 1, next, checked));
      }
    }
    for (const Candidate& option : list) result.push_back(option.game());
  }

  /// The opponent's reply to the player's move to `option` that leaves the player no better off than in the game.
  /// A number has none here: if it did, it would be dominated.
  template <Player player>
  std::optional<Game> reversing_reply(Game option) {
    if (is_large_nimber(store_, option.shape)) return reversing_nimber<player>(option);
    const ShapeOptions replies(store_, option.shape, opponent(player));
    bool open = false;
    for (const Game relative : replies) {
      const Game reply = store_.translate(relative, option.offset);
      const Answer answer = within_by_profile<player>(store_.profile(reply));
      if (answer == Answer::yes) return reply;
      open |= answer == Answer::unknown;
    }
    if (!open) return std::nullopt;
    for (const Game relative : replies) {
      const Game reply = store_.translate(relative, option.offset);
      if (within<player>(candidate(reply))) return reply;
    }
    return std::nullopt;
  }

  template <Player player>
  std::optional<Game> reversing_nimber(Game option) {
    const Offset stop = stop_for<opponent(player)>(profile_);
    if (option.offset != stop)
      return worse<player>(option.offset, stop) ? std::optional(Game{option.offset, 0}) : std::nullopt;
    const std::optional<Integer> least = nimbers_within(player).least();
    if (!least || *least >= store_.decode(option.shape).nimber) return std::nullopt;
    return Game{stop, store_.encode({0, *least})};
  }

  const NimberSet& nimbers_within(Player player) {
    if (!nimber_order_) {
      std::vector<Game> options[2];
      for (const Player mover : both_players) {
        for (const Candidate& option : caches_.given[side(mover)]) options[side(mover)].push_back(option.game());
      }
      nimber_order_ = std::make_unique<NimberOrder>(
          nimber_order(calc_, options[0], options[1], profile_.left_stop, profile_.right_stop));
    }
    return player == Player::left ? nimber_order_->at_least : nimber_order_->at_most;
  }

  template <Player player>
  Answer within_by_profile(const Profile& x) const {
    return player == Player::left ? leq_by_profile(store_.offsets, x, profile_)
                                  : leq_by_profile(store_.offsets, profile_, x);
  }

  /// Whether `x` is no better for the player than the game, which has no handle yet.
  template <Player player>
  bool within(const Candidate& x) {
    const Answer answer = within_by_profile<player>(x.profile);
    return answer == Answer::unknown ? within_by_options<player>(x) : answer == Answer::yes;
  }

  template <Player player>
  bool within_by_options(const Candidate& x) {
    if (is_large_nimber(store_, x.shape)) return nimbers_within(player).contains(store_.decode(x.shape).nimber);
    OrderEntry entry{x.game().bits(), caches_.pending_serial + side(player)};
    if (const OrderEntry& old = caches_.pending.at(entry.hash());
        old.pair == entry.pair && old.detail == entry.detail) {
      return old.holds;
    }
    calc_.poll();
    const std::uint64_t started = caches_.pending.clock();
    entry.holds = within_by_definition<player>(x);
    caches_.pending.put(entry, started, calc_.budget());
    return entry.holds;
  }

  /// For Left: X <= G unless some G^R <= X or some X^L >= G.
  template <Player player>
  bool within_by_definition(const Candidate& x) {
    for (const Candidate& option : caches_.given[side(opponent(player))]) {
      if (no_better<player>(option, x)) return false;
    }
    for (const Game option : ShapeOptions(store_, x.shape, player)) {
      if (within<opponent(player)>(candidate(store_.translate(option, x.profile.left_stop)))) return false;
    }
    return true;
  }

  Calculator& calc_;
  Store& store_;
  Caches& caches_;
  Profile profile_;
  std::unique_ptr<NimberOrder> nimber_order_;
};

/// Knows n·↑ + *m by its canonical options, which are relative to its stop and sorted.
std::optional<Shape> recognise_up_star(Store& store, std::span<const Game> left, std::span<const Game> right) {
  if (left.size() == 1 && right.size() == 1 && (left[0].is_zero() || right[0].is_zero())) {
    const Game other = left[0].is_zero() ? right[0] : left[0];
    const int step = left[0].is_zero() ? 1 : -1;
    if (other.offset != 0 || shapes::is_node(other.shape)) return std::nullopt;
    const UpStar parts = store.decode(other.shape);
    if (other.is_zero()) return shapes::direct(0, 1);
    if (parts.ups.sign() == -step) return std::nullopt;
    return store.encode({parts.ups + step, parts.nimber ^ 1});
  }
  const auto is_nim_heap = [](std::span<const Game> options) {
    for (std::uint32_t n = 0; n < options.size(); ++n) {
      if (options[n] != Game::small_nimber(n)) return false;
    }
    return true;
  };
  if (!is_nim_heap(left) || !is_nim_heap(right)) return std::nullopt;
  if (left.size() == right.size()) return store.encode({0, left.size()});
  if (left.size() + right.size() == 3) return shapes::direct(left.size() == 2 ? 1 : -1, 1);
  return std::nullopt;
}

}  // namespace

Game store_canonical_form(Calculator& calc, std::span<Game> left, std::span<Game> right, const Profile& profile) {
  Store& store = calc.store();
  for (const std::span<Game> options : {left, right}) {
    for (Game& option : options) option.offset = store.offsets.subtract(option.offset, profile.left_stop);
    if (options.size() > 1)
      std::sort(options.begin(), options.end(), [](Game a, Game b) { return a.bits() < b.bits(); });
  }
  const Offset right_stop = store.offsets.subtract(profile.right_stop, profile.left_stop);
  if (right_stop == 0) {
    if (const auto shape = recognise_up_star(store, left, right)) return {profile.left_stop, *shape};
  }
  return {profile.left_stop,
          store.intern(calc.caches().block, left, right, right_stop, profile.at_most, profile.at_least)};
}

Game canonical(Calculator& calc, std::span<const Game> left, std::span<const Game> right) {
  calc.poll();
  return Simplifier(calc).run(left, right);
}

Game canonical(Calculator& calc, Game left, Game right) { return canonical(calc, {&left, 1}, {&right, 1}); }

}  // namespace cgt
