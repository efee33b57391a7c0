#include "loopy/positions.h"

#include <unordered_map>

#include "base/flat_map.h"
#include "rules/solver/position.h"

namespace cgt::loopy {
namespace {

/// The positions of one ruleset that a Calculator has met, by number, and what is known of each.
class PositionTable {
 public:
  struct Entry {
    std::size_t start = 0;
    std::size_t length = 0;
    std::optional<Value> value{};
    std::optional<Outcome> outcome{};
  };

  std::uint64_t number_of(rules::State state) {
    std::uint64_t hash = 0;
    for (const rules::Word word : state) hash = combine(hash, word);
    for (;; ++hash) {
      const std::uint32_t* number = numbers_.find(hash);
      if (number == nullptr) break;
      if (std::ranges::equal(state_of(*number), state)) return *number;
    }
    words_.insert(words_.end(), state.begin(), state.end());
    entries_.push_back({words_.size() - state.size(), state.size()});
    return *numbers_.insert(hash, static_cast<std::uint32_t>(entries_.size() - 1)).first;
  }

  Entry& operator[](std::uint64_t number) { return entries_[number]; }

  Explored explore_from(Calculator& calc, const rules::Rules& rules, std::uint64_t root,
                        FunctionRef<std::optional<Vertex>(std::uint64_t)> exit) {
    rules::States results(calc);
    Explored explored = explore(calc, {&root, 1}, exit, [&](std::uint64_t number, Player player, AddKey add) {
      results.clear();
      rules.moves(state_of(number), player, results);
      for (std::size_t i = 0; i < results.size(); ++i) add(number_of(results[i]));
    });
    calc.budget().count_positions(explored.keys.size());
    return explored;
  }

 private:
  rules::State state_of(std::uint64_t number) const {
    return {words_.data() + entries_[number].start, entries_[number].length};
  }

  std::vector<rules::Word> words_;
  std::vector<Entry> entries_;
  FlatMap<std::uint64_t, std::uint32_t> numbers_;
};

struct PositionTables : std::unordered_map<std::uint32_t, PositionTable> {};

const rules::SolvedPosition& solved(Calculator& calc, cgt::Form position) {
  return dynamic_cast<const rules::SolvedPosition&>(*position_of(calc, position));
}

/// The outcome of each vertex of a graph without exits. Wins spread backwards, and the turns that none reaches draw.
std::vector<Outcome> retrograde_outcomes(Calculator& calc, const Graph& graph) {
  const Graph sources = reversed(graph);
  std::vector<Result> results(2 * std::size_t{graph.size()}, Result::draw);
  std::vector<std::size_t> untried(results.size());
  std::vector<std::uint32_t> decided;
  for (std::uint32_t turn = 0; turn < results.size(); ++turn) {
    untried[turn] = graph.options(turn / 2, players[turn % 2]).size();
    if (untried[turn] > 0) continue;
    results[turn] = win_for(opponent(players[turn % 2]));
    decided.push_back(turn);
  }
  for (std::size_t i = 0; i < decided.size(); ++i) {
    calc.poll();
    const Player mover = opponent(players[decided[i] % 2]);
    const Result result = results[decided[i]];
    for (const Vertex source : sources.options(decided[i] / 2, mover)) {
      const std::uint32_t turn = 2 * source.index() + static_cast<std::uint32_t>(mover);
      if (results[turn] != Result::draw || (result != win_for(mover) && --untried[turn] > 0)) continue;
      results[turn] = result;
      decided.push_back(turn);
    }
  }
  std::vector<Outcome> outcomes;
  for (std::size_t turn = 0; turn < results.size(); turn += 2) outcomes.push_back({results[turn], results[turn + 1]});
  return outcomes;
}

}  // namespace

Value value_of_position(Calculator& calc, cgt::Form position) {
  const rules::Rules& rules = solved(calc, position).rules();
  PositionTable& table = calc.slot<PositionTables>()[rules.id()];
  const std::uint64_t root = table.number_of(solved(calc, position).state(calc));
  if (const std::optional<Value> value = table[root].value) return *value;
  std::vector<Value> exits;
  const Explored explored = table.explore_from(calc, rules, root, [&](std::uint64_t number) -> std::optional<Vertex> {
    const std::optional<Value> value = table[number].value;
    if (!value) return std::nullopt;
    exits.push_back(*value);
    return Vertex{static_cast<std::uint32_t>(exits.size() - 1)};
  });
  const std::vector<Value> values = values_of(calc, explored.graph, exits);
  for (std::size_t i = 0; i < values.size(); ++i) table[explored.keys[i]].value = values[i];
  return values[0];
}

Outcome outcome_of_position(Calculator& calc, cgt::Form position) {
  const rules::Rules& rules = solved(calc, position).rules();
  PositionTable& table = calc.slot<PositionTables>()[rules.id()];
  const std::uint64_t root = table.number_of(solved(calc, position).state(calc));
  if (const std::optional<Outcome> known = table[root].outcome) return *known;
  if (const std::optional<Value> value = table[root].value) return outcome(calc, *value);
  const Explored explored =
      table.explore_from(calc, rules, root, [](std::uint64_t /*number*/) { return std::optional<Vertex>(); });
  const std::vector<Outcome> outcomes = retrograde_outcomes(calc, explored.graph);
  for (std::size_t i = 0; i < outcomes.size(); ++i) table[explored.keys[i]].outcome = outcomes[i];
  return outcomes[0];
}

}  // namespace cgt::loopy
