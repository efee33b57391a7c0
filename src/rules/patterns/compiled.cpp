#include "rules/patterns/compiled.h"

#include <algorithm>

namespace cgt::rules {
namespace {

template <typename Range>
void sort_without_repeats(Range& range) {
  std::sort(range.begin(), range.end());
  range.erase(std::unique(range.begin(), range.end()), range.end());
}

/// Whether it can be played on a cell whatever that holds.
bool takes_any_letter(const Pattern& pattern) {
  const std::u32string& before = pattern.before.cells;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i] == Patch::wildcard && pattern.after.cells[i] != Patch::wildcard) return true;
  }
  return before.find_first_not_of(Patch::wildcard) == std::u32string::npos;
}

PlaneRule on_planes(const Pattern& pattern, const CompiledPatterns& compiled) {
  PlaneRule rule{
      static_cast<std::uint32_t>(pattern.before.rows), static_cast<std::uint32_t>(pattern.before.columns), {}};
  for (std::uint32_t i = 0; i < pattern.before.cells.size(); ++i) {
    const char32_t before = pattern.before.cells[i];
    const char32_t after = pattern.after.cells[i];
    if (before == Patch::wildcard && after == Patch::wildcard) continue;
    rule.cells.push_back({i / rule.columns, i % rule.columns,
                          before == Patch::wildcard ? any_plane : compiled.plane_of(before),
                          after == Patch::wildcard || after == before ? any_plane : compiled.plane_of(after)});
  }
  if (rule.cells.empty()) rule.cells.emplace_back();
  return rule;
}

}  // namespace

PlaneRule PlaneRule::turned(Turn turn) const {
  PlaneRule image{turn.transposed ? columns : rows, turn.transposed ? rows : columns, cells};
  for (Cell& cell : image.cells) {
    if (turn.transposed) std::swap(cell.row, cell.column);
    if (turn.flipped) cell.row = image.rows - 1 - cell.row;
    if (turn.mirrored) cell.column = image.columns - 1 - cell.column;
  }
  std::sort(image.cells.begin(), image.cells.end());
  return image;
}

CompiledPatterns::CompiledPatterns(const Patterns& patterns) {
  bool has_others = false;
  for (const Player player : {Player::left, Player::right}) {
    for (const Pattern& pattern : patterns.of(player)) {
      letters += pattern.before.cells;
      has_others = has_others || takes_any_letter(pattern);
    }
  }
  std::erase(letters, Patch::wildcard);
  sort_without_repeats(letters);
  planes = static_cast<std::uint32_t>(letters.size()) + (has_others ? 1 : 0);
  for (const Player player : {Player::left, Player::right}) {
    std::vector<PlaneRule>& side = sides[static_cast<int>(player)];
    for (const Pattern& pattern : patterns.of(player)) side.push_back(on_planes(pattern, *this));
    sort_without_repeats(side);
  }
}

std::uint32_t CompiledPatterns::plane_of(char32_t letter) const {
  const auto found = std::lower_bound(letters.begin(), letters.end(), letter);
  if (found != letters.end() && *found == letter) return static_cast<std::uint32_t>(found - letters.begin());
  return planes > letters.size() ? planes - 1 : no_plane;
}

}  // namespace cgt::rules
