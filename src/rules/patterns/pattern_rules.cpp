#include "rules/patterns/pattern_rules.h"

#include <set>

#include "rules/patterns/matching.h"

namespace cgt::rules {
namespace {

/// What the player's rules look for.
std::set<PlaneRule> conditions_of(const CompiledPatterns& patterns, Player player) {
  std::set<PlaneRule> conditions;
  for (PlaneRule rule : patterns.of(player)) {
    for (PlaneRule::Cell& cell : rule.cells) cell.after = any_plane;
    conditions.insert(std::move(rule));
  }
  return conditions;
}

/// For a game of placing pieces, in which one player's lie along rows and the other's along columns.
std::optional<MoveAxes> move_axes_of(const CompiledPatterns& patterns) {
  const auto lie_along = [&](Player player, Axis axis) {
    return std::ranges::all_of(patterns.of(player), [&](const PlaneRule& rule) {
      return (axis == Axis::horizontal ? rule.rows : rule.columns) == 1 &&
             std::ranges::all_of(rule.cells,
                                 [](const auto& cell) { return cell.after == no_plane || !cell.is_written(); });
    });
  };
  if (patterns.planes != 1 || conditions_of(patterns, Player::left) == conditions_of(patterns, Player::right))
    return std::nullopt;
  for (const Axis axis : axes) {
    if (lie_along(Player::left, axis) && lie_along(Player::right, across(axis))) return MoveAxes{axis, across(axis)};
  }
  return std::nullopt;
}

Rules::Traits traits_of(const CompiledPatterns& patterns, Termination termination) {
  const bool impartial = patterns.of(Player::left) == patterns.of(Player::right);
  const bool all_small = conditions_of(patterns, Player::left) == conditions_of(patterns, Player::right);
  const bool confined = move_axes_of(patterns).has_value();
  return {.impartial = impartial,
          .all_small = all_small,
          .small_weight = impartial ? 12U : 8U,
          .favours_search = termination == Termination::by_counts,
          .confined = confined,
          .look_ahead_weight = confined    ? 30
                               : all_small ? 10
                                           : SIZE_MAX};
}

/// Calls `visit` with the planes of a board.
template <typename Visit>
auto on_planes_of(Calculator& calc, State state, std::size_t planes, Visit visit) {
  return with_bits_for(Shape::of(state), [&]<typename Bits>(const Bits& /*type*/) {
    auto& board = calc.slot<PlaneSet<Bits>>();
    board.load(state, planes);
    return visit(board);
  });
}

}  // namespace

PatternRules::PatternRules(CompiledPatterns patterns, Termination termination)
    : Rules(traits_of(patterns, termination)),
      patterns_(std::move(patterns)),
      splitter_(patterns_),
      move_axes_(move_axes_of(patterns_)) {}

std::vector<Word> PatternRules::encode(const Patch& board) const {
  const Shape shape{static_cast<std::uint32_t>(board.rows), static_cast<std::uint32_t>(board.columns)};
  std::vector<Word> state(1 + patterns_.planes * shape.plane_words());
  state[0] = shape.header();
  for (std::size_t i = 0; i < board.cells.size(); ++i) {
    const std::uint32_t plane = patterns_.plane_of(board.cells[i]);
    const std::size_t cell = i / board.columns * shape.stride() + i % board.columns;
    if (plane != no_plane) state[1 + plane * shape.plane_words() + cell / 64] |= Word{1} << (cell % 64);
  }
  return state;
}

void PatternRules::moves(State state, Player player, States& results) const {
  const std::size_t planes = patterns_.planes;
  const std::size_t words = Shape::of(state).plane_words();
  on_planes_of(results.calc(), state, planes, [&](const auto& board) {
    for (const PlaneRule& rule : patterns_.of(player)) {
      for_each_index(board.matches(rule), [&](std::size_t corner) {
        Word* result = results.add(state) + 1;
        for (const PlaneRule::Cell& cell : rule.cells) {
          if (!cell.is_written()) continue;
          const std::size_t index = corner + board.offset(cell);
          Word* word = result + index / 64;
          const Word bit = Word{1} << (index % 64);
          if (cell.before != any_plane) word[cell.before * words] ^= bit;
          for (std::size_t i = 0; cell.before == any_plane && i < planes; ++i) word[i * words] &= ~bit;
          if (cell.after != no_plane) word[cell.after * words] |= bit;
        }
      });
    }
  });
}

bool PatternRules::confine(Calculator& calc, State state, Walls& walls) const {
  return move_axes_ && confine_by_cuts(calc, *this, *move_axes_, state, walls);
}

std::size_t PatternRules::known_weight(State part) const {
  return traits().all_small && !traits().impartial && Shape::of(part).is_line() ? 16 : 0;
}

Estimate PatternRules::estimate(State state, States& scratch) const {
  return on_planes_of(scratch.calc(), state, patterns_.planes, [&](const auto& board) {
    const auto moves_of = [&](Player player) {
      std::int32_t moves = 0;
      for (const PlaneRule& rule : patterns_.of(player)) moves += count(board.matches(rule));
      return moves;
    };
    const std::int32_t left = moves_of(Player::left);
    const std::int32_t right = traits().impartial ? left : moves_of(Player::right);
    return Estimate{.advantage = 4 * (left - right), .breadth = left + right};
  });
}

}  // namespace cgt::rules
