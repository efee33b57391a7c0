// A game that tells two others apart: a small one if there is one, and otherwise the one that the proof of the
// recursive test builds.

#include <algorithm>

#include "misere/forms.h"
#include "misere/impartial_sums.h"

namespace cgt::misere {
namespace {

/// The options in an order that does not depend on what else a Calculator has met.
template <typename Game, typename ToForm>
std::vector<Game> in_listing_order(Calculator& calc, std::span<const Game> games, const ToForm& form_of) {
  std::vector<Game> sorted(games.begin(), games.end());
  std::ranges::sort(sorted, [&](Game g, Game h) { return std::is_lt(listing_order(calc, form_of(g), form_of(h))); });
  return sorted;
}

class ImpartialDistinguisher {
 public:
  explicit ImpartialDistinguisher(Calculator& calc) : calc_(calc), store_(calc.slot<Impartials>()) {
    // The games born by day 4: each set of the five born by day 3.
    std::vector<Impartial> two = {2};
    const Impartial earlier[] = {0, 1, 2, 3, store_.with_options(two)};
    small_.assign(std::begin(earlier), std::end(earlier));
    for (unsigned set = 0; set < 32; ++set) {
      std::vector<Impartial> options;
      for (unsigned i = 0; i < 5; ++i) {
        if ((set >> i & 1) != 0) options.push_back(earlier[i]);
      }
      const Impartial g = store_.with_options(options);
      if (std::ranges::find(small_, g) == small_.end()) small_.push_back(g);
    }
  }

  Impartial either_way(Impartial g, Impartial h) {
    for (const Impartial x : small_) {
      if (is_p(g, x) != is_p(h, x)) return x;
    }
    return only_first_is_p(g, h);
  }

 private:
  bool is_p(Impartial g, Impartial x) {
    if (is_heap(x) && x < 2) return store_.misere_value(g) == x;
    const Impartial terms[] = {g, x};
    return store_.misere_value(add(calc_, terms)) == 0;
  }

  std::vector<Impartial> options(Impartial g) {
    return in_listing_order(calc_, store_.options(g), [&](Impartial h) { return form_of_impartial(calc_, h); });
  }

  /// Whether some X makes both G + X and H + X P-positions.
  bool is_linked(Impartial g, Impartial h) { return !store_.has_option(g, h) && !store_.has_option(h, g); }

  Impartial link(Impartial g, Impartial h) {
    if (g == h) return mate_of(calc_, g);
    std::vector<Impartial> moves;
    for (const Impartial option : options(g)) moves.push_back(only_first_is_p(option, h));
    for (const Impartial option : options(h)) moves.push_back(only_first_is_p(option, g));
    return store_.with_options(moves);
  }

  /// For unequal games, an X that makes G + X a P-position and H + X an N-position.
  Impartial only_first_is_p(Impartial g, Impartial h) {
    return remembered(calc_, known_, g, h, [&] {
      for (const Impartial x : small_) {
        if (is_p(g, x) && !is_p(h, x)) return x;
      }
      for (const Impartial option : options(h)) {
        if (is_linked(g, option)) return link(g, option);
      }
      // Then the reverse is found directly: by a link, or else by 0. A move to that, or to a mate, turns it round.
      std::vector<Impartial> moves = {only_first_is_p(h, g)};
      for (const Impartial option : options(g)) moves.push_back(mate_of(calc_, option));
      return store_.with_options(moves);
    });
  }

  Calculator& calc_;
  Impartials& store_;
  std::vector<Impartial> small_;
  FlatMap<std::uint64_t, Impartial> known_;
};

class PartizanDistinguisher {
 public:
  PartizanDistinguisher(Calculator& calc, Universe universe) : calc_(calc), games_(Partizans::of(calc, universe)) {
    // The games born by day 2, those with few options first.
    const Tree earlier[] = {0, games_.tree(Player::left, {0}, {0}), games_.tree(Player::left, {0}, {}),
                            games_.tree(Player::right, {0}, {})};
    for (int count = 0; count <= 8; ++count) {
      for (unsigned sets = 0; sets < 256; ++sets) {
        if (std::popcount(sets) != count) continue;
        TreeOptions options;
        for (unsigned i = 0; i < 8; ++i) {
          if ((sets >> i & 1) != 0) options[i / 4].push_back(earlier[i % 4]);
        }
        if (const Tree x = games_.tree(options); games_.contains(x)) small_.push_back(x);
      }
    }
    std::ranges::stable_sort(small_, {}, [&](Tree x) { return games_.height(x); });
  }

  /// Where G is not at least H.
  Tree either_way(Tree g, Tree h) {
    for (const Tree x : small_) {
      if (shows(g, h, x, Player::left) || shows(h, g, x, Player::right)) return x;
    }
    return games_.simplest(form_of_tree(calc_, games_.universe(), worse_for_starter(g, h, Player::left)));
  }

 private:
  bool shows(Tree g, Tree h, Tree x, Player player) { return !games_.wins(g, x, player) && games_.wins(h, x, player); }

  std::vector<Tree> options(Tree g, Player player) {
    return in_listing_order<Tree>(calc_, games_.options(g, player),
                                  [&](Tree h) { return form_of_tree(calc_, games_.universe(), h); });
  }

  std::vector<Tree> adjoints(Tree g, Player player) {
    std::vector<Tree> result;
    for (const Tree option : games_.options(g, player)) result.push_back(adjoint(option));
    return result;
  }

  std::vector<Tree> adjoints_or_zero(Tree g, Player player) {
    return games_.is_end(g, player) ? std::vector<Tree>{0} : adjoints(g, player);
  }

  /// A dicot whose sum with G is a P-position.
  Tree adjoint(Tree g) {
    return remembered(calc_, adjoints_, g, 0, [&] {
      return games_.tree({adjoints_or_zero(g, Player::right), adjoints_or_zero(g, Player::left)});
    });
  }

  /// For linked games, an X in which, moving first, the player loses G + X and her opponent loses H + X.
  Tree link(Tree g, Tree h, Player player) {
    const Player other = opponent(player);
    std::vector<Tree> hers;
    std::vector<Tree> his;
    for (const Tree option : options(g, player)) his.push_back(worse_for_starter(option, h, player));
    for (const Tree option : options(h, other)) hers.push_back(worse_for_starter(option, g, other));
    if (hers.empty()) hers.push_back(games_.tree(player, {0}, {adjoint(g)}));
    if (his.empty()) his.push_back(games_.tree(other, {0}, {adjoint(h)}));
    return games_.tree(player, std::move(hers), std::move(his));
  }

  /// Where G is not as good as H for the player: an X in which, moving first, she loses G + X and wins H + X.
  Tree worse_for_starter(Tree g, Tree h, Player player) {
    return remembered(calc_, known_[static_cast<int>(player)], g, h, [&] {
      for (const Tree x : small_) {
        if (shows(g, h, x, player)) return x;
      }
      if (games_.is_end(h, player) && !games_.is_strong(g, player)) return losing_end(g, player);
      for (const Tree option : options(h, player)) {
        if (games_.is_linked(g, option, player)) return link(g, option, player);
      }
      // Then the test fails for her opponent's start. A move to that X turns it round.
      return games_.tree(player, {worse_for_starter(h, g, opponent(player))}, adjoints_or_zero(g, player));
    });
  }

  /// An X in which the player has no move, and loses G + X.
  Tree losing_end(Tree g, Player player) {
    if (games_.universe() == Universe::partizan) return games_.tree(player, {}, adjoints(g, player));
    std::uint32_t n = 0;
    while (games_.wins(g, games_.murder(n, player), player)) ++n;
    return games_.murder(n, player);
  }

  Calculator& calc_;
  Partizans& games_;
  std::vector<Tree> small_;
  FlatMap<std::uint64_t, Tree> adjoints_;
  std::array<FlatMap<std::uint64_t, Tree>, 2> known_;
};

}  // namespace

std::optional<Form> distinguishing_game(Calculator& calc, Form g, Form h, Universe universe) {
  if (universe == Universe::impartial) {
    const Impartial a = impartial_of(calc, g);
    const Impartial b = impartial_of(calc, h);
    if (a == b) return std::nullopt;
    return form_of_impartial(calc, ImpartialDistinguisher(calc).either_way(a, b));
  }
  Partizans& games = Partizans::of(calc, universe);
  const Tree a = games.simplest(g);
  const Tree b = games.simplest(h);
  if (games.at_least(a, b)) return std::nullopt;
  return form_of_tree(calc, universe, PartizanDistinguisher(calc, universe).either_way(a, b));
}

}  // namespace cgt::misere
