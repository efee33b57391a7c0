#include "rules/boards/cuts.h"

#include "game/caches.h"
#include "rules/boards/reflections.h"
#include "rules/solver/solve.h"

namespace cgt::rules {
namespace {

constexpr std::size_t most_cut_planes = 4;
constexpr std::size_t most_lines = 64;
constexpr std::size_t widest_strip = 3;

/// Some neighbouring lines of a board.
struct Strip {
  Word cells = 0;  ///< Plane after plane, and in each line after line.
  std::uint32_t rules = 0;
  std::uint8_t lines = 0;
  std::uint8_t length = 0;
  std::uint8_t stride = 0;
  std::uint8_t player = 0;

  Word label() const { return std::bit_cast<std::array<Word, 2>>(*this)[1]; }
  std::uint64_t hash() const { return cache_hash(cells, label()); }
};

struct StripEntry {
  Strip strip;
  Guarantee guarantee;
  std::uint64_t hash() const { return strip.hash(); }
};

struct RecentStrips : LossyCache<StripEntry> {
  RecentStrips() : LossyCache(std::size_t{1} << 18) {}
};

/// Finds the cuts that leave one player the most.
template <typename Bits>
class Cutter {
 public:
  Cutter(Calculator& calc, RecentStrips& recent, const Rules& rules, State state, Player player, Axis axis)
      : calc_(calc), recent_(recent), rules_(rules), player_(player), axis_(axis), shape_(Shape::of(state)) {
    constexpr std::size_t words = std::is_same_v<Bits, Word> ? 1 : 2;
    count_ = (state.size() - 1) / words;
    for (std::size_t i = 0; i < count_; ++i) {
      planes_[i] = state[1 + i * words];
      if constexpr (words == 2) planes_[i] |= DoubleWord{state[2 + 2 * i]} << 64;
      if (axis == Axis::vertical) planes_[i] = with_columns_as_rows(planes_[i]);
    }
    if (axis == Axis::vertical) std::swap(shape_.rows, shape_.columns);
  }

  Guarantee best() {
    const std::size_t stride = shape_.stride();
    // The most cells in a strip of so many lines. Larger ones take longer to solve than they save.
    constexpr std::array<int, widest_strip + 1> most_cells = {0, 64, 26, 18};
    std::array<Guarantee, widest_strip + 1> before;  // For the lines up to this one, up to the one before, ...
    std::array<int, most_lines + 1> cells_before;    // NOLINT(cppcoreguidelines-pro-type-member-init)
    cells_before[0] = 0;
    for (std::size_t end = 1; end <= shape_.rows; ++end) {
      cells_before[end] = cells_before[end - 1] + count(cells_of(end - 1, 1));
      Guarantee best = Guarantee::of_number(Guarantee::nothing);
      for (std::size_t lines = 1; lines <= std::min(end, widest_strip) && lines * stride * count_ <= 64; ++lines) {
        if (cells_before[end] - cells_before[end - lines] > most_cells[lines]) break;
        best.improve(before[(end - lines) % before.size()] + guarantee_of(end - lines, lines));
      }
      before[end % before.size()] = best;
    }
    return before[shape_.rows % before.size()];
  }

 private:
  Bits with_columns_as_rows(Bits plane) const {
    if (shape_.fits_chessboard()) return transpose_chessboard(static_cast<Word>(plane));
    Bits result = 0;
    for (std::size_t row = 0; row < shape_.rows; ++row) {
      const Word line = static_cast<Word>(plane >> (row * shape_.columns)) & low_bits<Word>(shape_.columns);
      for_each_index(line, [&](std::size_t column) { result |= Bits{1} << (column * shape_.rows + row); });
    }
    return result;
  }

  Word cells_of(std::size_t first, std::size_t lines) const {
    const std::size_t size = lines * shape_.stride();
    const auto of_plane = [&](std::size_t i) {
      return static_cast<Word>(planes_[i] >> (first * shape_.stride())) & low_bits<Word>(size);
    };
    Word cells = of_plane(0);
    for (std::size_t i = 1; i < count_; ++i) cells |= of_plane(i) << (i * size);
    return cells;
  }

  const Guarantee& guarantee_of(std::size_t first, std::size_t lines) {
    const Strip strip{cells_of(first, lines),
                      rules_.id(),
                      static_cast<std::uint8_t>(lines),
                      static_cast<std::uint8_t>(shape_.columns),
                      static_cast<std::uint8_t>(shape_.stride()),
                      static_cast<std::uint8_t>(player_)};
    const StripEntry& old = recent_.at(strip.hash());
    return old.strip.cells == strip.cells && old.strip.label() == strip.label() ? old.guarantee : solve_strip(strip);
  }

  [[gnu::noinline]] const Guarantee& solve_strip(Strip strip) {
    const bool is_upright = axis_ == Axis::vertical;
    const Shape shape = is_upright ? Shape{strip.length, strip.lines} : Shape{strip.lines, strip.length};
    std::array<Word, 1 + most_cut_planes> state{shape.header()};
    const std::size_t size = std::size_t{strip.lines} * strip.stride;
    for_each_index(strip.cells, [&](std::size_t index) {
      const std::size_t line = index % size / strip.stride;
      const std::size_t place = index % strip.stride;
      state[1 + index / size] |=
          Word{1} << (is_upright ? place * shape.stride() + line : line * shape.stride() + place);
    });
    States parts(calc_);
    rules_.split(State(state).first(1 + count_), parts);
    StripEntry entry{strip, {}};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const Walls walls = walls_of(calc_, solve_part(calc_, rules_, parts[i]));
      const bool is_left = (player_ == Player::left) == (parts.sign(i) != Sign::minus);
      entry.guarantee = entry.guarantee + (is_left ? walls.left : walls.right);
    }
    recent_.put(entry, recent_.clock(), calc_.budget());
    return recent_.at(strip.hash()).guarantee;
  }

  Calculator& calc_;
  RecentStrips& recent_;
  const Rules& rules_;
  Player player_;
  Axis axis_;
  Shape shape_;  ///< With the lines as rows.
  std::size_t count_ = 0;
  std::array<Bits, most_cut_planes> planes_{};
};

}  // namespace

bool confine_by_cuts(Calculator& calc, const Rules& rules, const MoveAxes& axes_of_moves, State state, Walls& walls) {
  const Shape shape = Shape::of(state);
  const std::size_t words = shape.plane_words();
  if (words == 0 || words > 2) return false;
  const std::size_t planes = (state.size() - 1) / words;
  const std::size_t longest = std::max<std::size_t>({shape.rows, shape.columns, shape.stride()});
  if (planes == 0 || planes > most_cut_planes || longest * planes > 64) return false;
  auto& recent = calc.slot<RecentStrips>();
  const auto guarantee = [&](Player player) {
    const Axis axis = axes_of_moves[static_cast<int>(opponent(player))];
    return words == 1 ? Cutter<Word>(calc, recent, rules, state, player, axis).best()
                      : Cutter<DoubleWord>(calc, recent, rules, state, player, axis).best();
  };
  walls = {guarantee(Player::left), guarantee(Player::right)};
  return true;
}

}  // namespace cgt::rules
