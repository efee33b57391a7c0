#include "rules/patterns/symmetries.h"

#include <numeric>

namespace cgt::rules {
namespace {

/// Finds the exchanges of letters that make the turned rules the original ones, by pairing them off one at a time.
class ExchangeFinder {
 public:
  ExchangeFinder(const CompiledPatterns& patterns, std::uint8_t turn, bool negates)
      : patterns_(patterns), turn_(turn), negates_(negates) {
    for (const Player player : {Player::left, Player::right}) {
      for (const PlaneRule& rule : patterns.of(player)) {
        turned_.emplace_back(rule.turned(all_turns[turn]), negates ? opponent(player) : player);
      }
    }
  }

  void add_to(std::vector<RuleSymmetry>& found) {
    std::vector<std::uint32_t> sources(patterns_.planes, unpaired);
    // The plane of the letters that no rule looks for can only be itself.
    if (patterns_.planes > patterns_.letters.size()) sources.back() = patterns_.planes - 1;
    pair_from(0, sources, found);
  }

 private:
  static constexpr std::uint32_t unpaired = no_plane;

  static bool pair_planes(std::uint32_t from, std::uint32_t to, std::vector<std::uint32_t>& sources) {
    if (from >= sources.size() || to >= sources.size()) return from == to;
    if (sources[to] == unpaired && std::find(sources.begin(), sources.end(), from) == sources.end()) sources[to] = from;
    return sources[to] == from;
  }

  static bool has_outline_of(const PlaneRule& a, const PlaneRule& b) {
    const auto same_place = [](const auto& x, const auto& y) { return x.row == y.row && x.column == y.column; };
    return a.rows == b.rows && a.columns == b.columns &&
           std::equal(a.cells.begin(), a.cells.end(), b.cells.begin(), b.cells.end(), same_place);
  }

  void pair_from(std::size_t index, const std::vector<std::uint32_t>& sources, std::vector<RuleSymmetry>& found) {
    if (index == turned_.size()) {
      found.push_back({turn_, negates_, sources});
      --room_;
      return;
    }
    const auto& [rule, player] = turned_[index];
    for (const PlaneRule& target : patterns_.of(player)) {
      if (room_ == 0 || --steps_ < 0) return;
      if (!has_outline_of(rule, target)) continue;
      std::vector<std::uint32_t> extended = sources;
      const auto pairs = [&](const PlaneRule::Cell& from, const PlaneRule::Cell& to) {
        return pair_planes(from.before, to.before, extended) && pair_planes(from.after, to.after, extended);
      };
      if (std::equal(rule.cells.begin(), rule.cells.end(), target.cells.begin(), pairs)) {
        pair_from(index + 1, extended, found);
      }
    }
  }

  const CompiledPatterns& patterns_;
  std::uint8_t turn_;
  bool negates_;
  /// Each with the player whose rule it must become.
  std::vector<std::pair<PlaneRule, Player>> turned_;
  int room_ = 6;
  int steps_ = 100'000;
};

}  // namespace

std::vector<RuleSymmetry> symmetries_of(const CompiledPatterns& patterns) {
  constexpr std::size_t most_rules = 400;
  RuleSymmetry identity{0, false, std::vector<std::uint32_t>(patterns.planes)};
  std::iota(identity.sources.begin(), identity.sources.end(), 0);
  std::vector<RuleSymmetry> found;
  const auto& [lefts, rights] = patterns.sides;
  // An impartial game is its own negative already.
  const bool may_negate = lefts.size() == rights.size() && lefts != rights;
  for (std::uint8_t turn = 0; turn < all_turns.size() && lefts.size() + rights.size() <= most_rules; ++turn) {
    ExchangeFinder(patterns, turn, false).add_to(found);
    if (may_negate) ExchangeFinder(patterns, turn, true).add_to(found);
  }
  std::erase_if(found, [&](const RuleSymmetry& other) {
    return other.turn == 0 && !other.negates && other.sources == identity.sources;
  });
  found.insert(found.begin(), std::move(identity));
  return found;
}

}  // namespace cgt::rules
