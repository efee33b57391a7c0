// The order in which values are listed, and the list of those born by each day.

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "base/error.h"
#include "game/recursion.h"
#include "game/store.h"

namespace cgt {
namespace {

/// A node's options in listing order, Left's and then Right's.
struct ListedOptions : Memo<std::vector<Game>> {};

struct Days {
  std::vector<Game> born_by[4];
};

const std::vector<Game>& listed_options(Calculator& calc, Shape shape) {
  return calc.slot<ListedOptions>().get(calc, {0, shape}, [&] {
    const Node& node = calc.store().node(shape);
    std::vector<Game> games(node.left().data(), node.right().data() + node.right().size());
    sort_for_listing(calc, std::span(games).first(node.left_count));
    sort_for_listing(calc, std::span(games).subspan(node.left_count));
    return games;
  });
}

std::strong_ordering order_of(const Offsets& offsets, Offset a, Offset b) {
  if (a == b) return std::strong_ordering::equal;
  return offsets.less(a, b) ? std::strong_ordering::less : std::strong_ordering::greater;
}

/// Adds to `found` each way of extending an antichain with games from `next` on.
void find_antichains(Calculator& calc, std::span<const Game> next, std::vector<Game>& chosen,
                     std::vector<std::vector<Game>>& found) {
  found.push_back(chosen);
  for (std::size_t i = 0; i < next.size(); ++i) {
    const auto is_confused = [&](Game g) { return compare(calc, g, next[i]) == Order::confused; };
    if (!std::all_of(chosen.begin(), chosen.end(), is_confused)) continue;
    chosen.push_back(next[i]);
    find_antichains(calc, next.subspan(i + 1), chosen, found);
    chosen.pop_back();
  }
}

std::vector<Game> next_day(Calculator& calc, std::vector<Game> games) {
  std::vector<std::vector<Game>> antichains;
  std::vector<Game> chosen;
  find_antichains(calc, games, chosen, antichains);
  const std::size_t old_count = games.size();
  std::unordered_set<Game, Game::Hash> seen(games.begin(), games.end());
  for (const auto& left : antichains) {
    for (const auto& right : antichains) {
      if (const Game g = canonical(calc, left, right); seen.insert(g).second) games.push_back(g);
    }
  }
  sort_for_listing(calc, std::span(games).subspan(old_count));
  return games;
}

}  // namespace

std::strong_ordering listing_order(Calculator& calc, Game g, Game h) {
  Store& store = calc.store();
  while (g != h) {
    if (g.offset != h.offset) return order_of(store.offsets, g.offset, h.offset);
    if (const auto order = order_of(store.offsets, store.right_stop(g), store.right_stop(h)); std::is_neq(order)) {
      return order;
    }
    if (shapes::is_node(g.shape) != shapes::is_node(h.shape)) return g.shape <=> h.shape;
    if (!shapes::is_node(g.shape)) {
      const auto key = [&](Shape shape) {
        const UpStar parts = store.decode(shape);
        return std::tuple(abs(parts.ups), -parts.ups.sign(), parts.nimber);
      };
      return key(g.shape) <=> key(h.shape);
    }
    const auto size = [&](Shape shape) {
      const Node& node = store.node(shape);
      return std::pair(node.left().size() + node.right().size(), node.right().size());
    };
    if (size(g.shape) != size(h.shape)) return size(g.shape) <=> size(h.shape);
    calc.poll();
    const std::vector<Game>& of_g = listed_options(calc, g.shape);
    const auto differing = std::mismatch(of_g.begin(), of_g.end(), listed_options(calc, h.shape).begin());
    g = *differing.first;
    h = *differing.second;
  }
  return std::strong_ordering::equal;
}

void sort_for_listing(Calculator& calc, std::span<Game> games) {
  std::sort(games.begin(), games.end(), [&](Game g, Game h) {
    calc.poll();
    return std::is_lt(listing_order(calc, g, h));
  });
}

std::vector<Game> options(Calculator& calc, Game g, Player player) {
  std::vector<Game> games = unsorted_options(calc, g, player);
  if (shapes::is_node(g.shape)) sort_for_listing(calc, games);
  return games;
}

const std::vector<Game>& born_by_day(Calculator& calc, const Integer& n) {
  if (n.sign() < 0) throw DomainError("the first day is day 0", 0);
  if (n > 3) throw LimitError("more than 10,000,000 games are born by day 4; the last day that can be listed is day 3");
  std::vector<Game>& games = calc.slot<Days>().born_by[n.small()];
  if (games.empty()) games = n.is_zero() ? std::vector<Game>(1) : next_day(calc, born_by_day(calc, n - 1));
  return games;
}

}  // namespace cgt
