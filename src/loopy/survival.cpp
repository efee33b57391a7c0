#include "loopy/survival.h"

#include <algorithm>

#include "game/values.h"

namespace cgt::loopy {
namespace {

struct KnownSurvivals : FlatMap<std::uint64_t, bool> {};

/// Against a number, a stopper that is no number is the place to move, however many moves the number has.
std::optional<bool> by_number_avoidance(Calculator& calc, Vertex g, Vertex h) {
  if (is_number(calc, h) && is_stopper(calc, g)) {
    return std::ranges::none_of(options(calc, g, Player::right), [&](Vertex gr) { return survives(calc, h, gr); });
  }
  if (is_number(calc, g) && is_stopper(calc, h)) {
    return std::ranges::none_of(options(calc, h, Player::left), [&](Vertex hl) { return survives(calc, hl, g); });
  }
  return std::nullopt;
}

/// The answer for two vertices of the Engine, if it needs no search.
std::optional<bool> without_search(Calculator& calc, Vertex g, Vertex h) {
  if (g == h || g == on || h == off) return true;
  auto& known = calc.slot<KnownSurvivals>();
  if (const bool* found = known.find(pair_key(g, h))) return *found;
  calc.poll();
  const std::optional<Game> a = as_short(calc, g);
  const std::optional<Game> b = as_short(calc, h);
  const std::optional<bool> answer = a && b ? leq(calc, *b, *a) : by_number_avoidance(calc, g, h);
  if (answer) known.insert(pair_key(g, h), *answer);
  return answer;
}

}  // namespace

bool survives(Calculator& calc, Vertex g, Vertex h) {
  if (const std::optional<bool> answer = without_search(calc, g, h)) return *answer;
  Survival survival(calc);
  const bool answer = survival.search(g, h);
  auto& known = calc.slot<KnownSurvivals>();
  for (const Survival::Pair& pair : survival.pairs_) known.insert(pair_key(pair.g, pair.h), !pair.lost);
  return answer;
}

bool Survival::survives(Vertex g, Vertex h) {
  const std::optional<bool> answer = known(g, h);
  return answer ? *answer : search(g, h);
}

std::optional<bool> Survival::known(Vertex g, Vertex h) {
  if (g == h || g == on || h == off) return true;
  if (g.is_local() || h.is_local()) return std::nullopt;
  return graph_ != nullptr ? loopy::survives(calc_, g, h) : without_search(calc_, g, h);
}

std::uint32_t Survival::pair_of(Vertex g, Vertex h) {
  const auto [place, is_new] = indexes_.insert(pair_key(g, h), static_cast<std::uint32_t>(pairs_.size()));
  const std::uint32_t pair = *place;
  if (is_new) {
    pairs_.push_back({g, h});
    // Moves to exits are tried first, as they soon show a loss.
    const auto rights = options_of(g, Player::right);
    const auto lefts = options_of(h, Player::left);
    for (std::size_t i = std::max(rights.size(), lefts.size()); i-- > 0;) {
      if (i < rights.size()) unanswered_.push_back({pair, rights[i], h});
      if (i < lefts.size()) unanswered_.push_back({pair, g, lefts[i]});
    }
  }
  return pair;
}

/// Whether a reply is left.
bool Survival::answer(Threat threat) {
  const auto lefts = options_of(threat.g, Player::left);
  const auto rights = options_of(threat.h, Player::right);
  const auto reply = [&](std::size_t i) {
    return i < lefts.size() ? std::pair(lefts[i], threat.h) : std::pair(threat.g, rights[i - lefts.size()]);
  };
  const std::size_t count = lefts.size() + rights.size();
  if (threat.reply == 0) {
    for (std::size_t i = 0; i < count; ++i) {
      if (known(reply(i).first, reply(i).second).value_or(false)) return true;
    }
  }
  for (; threat.reply < count; ++threat.reply) {
    const auto [g, h] = reply(threat.reply);
    if (const std::optional<bool> good = known(g, h)) {
      if (*good) return true;
      continue;
    }
    Pair& relied_on = pairs_[pair_of(g, h)];
    if (relied_on.lost) continue;
    threat.next_watcher = std::exchange(relied_on.first_watcher, static_cast<std::uint32_t>(watchers_.size()));
    watchers_.push_back(threat);
    return true;
  }
  return false;
}

void Survival::lose(std::uint32_t pair) {
  pairs_[pair].lost = true;
  for (std::uint32_t i = pairs_[pair].first_watcher; i != none; i = watchers_[i].next_watcher) {
    unanswered_.push_back(watchers_[i]);
    ++unanswered_.back().reply;
  }
}

bool Survival::search(Vertex g, Vertex h) {
  const std::uint32_t root = pair_of(g, h);
  while (!unanswered_.empty()) {
    calc_.poll();
    const Threat threat = unanswered_.back();
    unanswered_.pop_back();
    if (!pairs_[threat.pair].lost && !answer(threat)) lose(threat.pair);
  }
  return !pairs_[root].lost;
}

}  // namespace cgt::loopy
