#include "rules/boards/split.h"

#include <utility>

#include "rules/boards/reflections.h"

namespace cgt::rules {
namespace {

/// Finds the greatest image of a part under a Symmetry, and how the part stands to it.
template <typename Image>
class NormalForm {
 public:
  NormalForm(Symmetry symmetry, const Image& image, bool transposed)
      : symmetry_(symmetry), best_(image), sign_(sign_of(transposed)) {}

  void offer(const Image& image, bool transposed, bool mirrored) {
    if (symmetry_ != Symmetry::facing || !mirrored) keep_if_greater(image, sign_of(transposed));
    if constexpr (std::tuple_size_v<Image> >= 2) {
      if (symmetry_ == Symmetry::colours || (symmetry_ == Symmetry::facing && mirrored)) {
        Image swapped = image;
        std::swap(swapped[0], swapped[1]);
        keep_if_greater(swapped, Sign::minus);
      }
    }
  }

  const Image& best() const { return best_; }
  Sign sign() const { return sign_; }

 private:
  Sign sign_of(bool transposed) const {
    return transposed && symmetry_ == Symmetry::directions ? Sign::minus : Sign::plus;
  }

  void keep_if_greater(const Image& image, Sign sign) {
    for (std::size_t i = 0; i < image.size(); ++i) {
      if (image[i] == best_[i]) continue;
      if (image[i] > best_[i]) {
        best_ = image;
        sign_ = sign;
      }
      return;
    }
    if (sign != sign_) sign_ = Sign::both;
  }

  Symmetry symmetry_;
  Image best_;
  Sign sign_;
};

template <typename Bits, std::size_t N, typename Map>
auto each_plane(const Planes<Bits, N>& planes, Map map) {
  Planes<decltype(map(planes[0])), N> result;
  for (std::size_t i = 0; i < N; ++i) result[i] = map(planes[i]);
  return result;
}

// A normal form is never taller than it is wide. There are three ways to find it, for three sizes of part.

template <std::size_t N>
void add_chessboard_part(Shape shape, Planes<Word, N> planes, std::size_t weight, Symmetry symmetry, States& parts) {
  const bool tall = shape.rows > shape.columns;
  if (tall) {
    planes = each_plane(planes, transpose_chessboard);
    std::swap(shape.rows, shape.columns);
  }
  NormalForm form(symmetry, planes, tall);
  const auto flip = [&](Word x) { return platform::byteswap(x) >> (64 - 8 * shape.rows); };
  const auto offer_reflections = [&](const Planes<Word, N>& image, bool transposed) {
    const auto mirrored = each_plane(image, [&](Word x) { return reverse_each_byte(x) >> (8 - shape.columns); });
    form.offer(image, transposed, false);
    form.offer(mirrored, transposed, true);
    form.offer(each_plane(image, flip), transposed, false);
    form.offer(each_plane(mirrored, flip), transposed, true);
  };
  offer_reflections(planes, tall);
  if (shape.rows == shape.columns) offer_reflections(each_plane(planes, transpose_chessboard), true);
  add_board(parts, shape, form.best(), weight, form.sign());
}

/// For a part that is wider than it is tall, with its rows packed tight.
template <typename Bits, std::size_t N>
void add_long_part(Shape shape, const Planes<Bits, N>& planes, std::size_t weight, Symmetry symmetry, States& parts) {
  const auto turn = [&](Bits x) { return reverse(x) >> (sizeof(Bits) * 8 - shape.rows * shape.columns); };
  const auto flip = [&](Bits x) { return flipped(x, shape); };
  NormalForm form(symmetry, planes, false);
  const auto turned = each_plane(planes, turn);
  form.offer(planes, false, false);
  form.offer(turned, false, true);
  if (shape.rows > 1) {
    form.offer(each_plane(planes, flip), false, false);
    form.offer(each_plane(turned, flip), false, true);
  }
  add_board(parts, shape, form.best(), weight, form.sign());
}

struct Cell {
  std::uint32_t row;
  std::uint32_t column;
  std::uint32_t planes;  ///< A bit for each plane that holds it.
};

/// For a part of any size, which lies anywhere on its board.
template <std::size_t N>
void add_listed_part(const std::vector<Cell>& cells, Symmetry symmetry, States& parts) {
  Cell least = cells.front();
  Cell most = least;
  for (const Cell& cell : cells) {
    least = {std::min(least.row, cell.row), std::min(least.column, cell.column), 0};
    most = {std::max(most.row, cell.row), std::max(most.column, cell.column), 0};
  }
  const std::uint32_t height = most.row - least.row + 1;
  const std::uint32_t width = most.column - least.column + 1;
  const Shape shape = {std::min(height, width), std::max(height, width)};
  const std::size_t words = shape.plane_words();

  // The most significant word comes first, so that images compare as they do in the other two ways.
  using Image = std::array<std::vector<Word>, N>;
  const auto image_of = [&](bool transposed, bool mirrored, bool flipped) {
    Image image;
    image.fill(std::vector<Word>(words));
    for (const Cell& cell : cells) {
      parts.calc().poll();
      std::size_t row = cell.row - least.row;
      std::size_t column = cell.column - least.column;
      if (transposed) std::swap(row, column);
      const std::size_t bit =
          (flipped ? shape.rows - 1 - row : row) * shape.stride() + (mirrored ? shape.columns - 1 - column : column);
      for (std::size_t i = 0; i < N; ++i) image[i][words - 1 - bit / 64] |= Word{cell.planes >> i & 1} << (bit % 64);
    }
    return image;
  };
  NormalForm form(symmetry, image_of(height > width, false, false), height > width);
  for (const bool transposed : {false, true}) {
    if (height != width && transposed != (height > width)) continue;
    for (const bool mirrored : {false, true}) {
      for (const bool flipped : {false, true})
        form.offer(image_of(transposed, mirrored, flipped), transposed, mirrored);
    }
  }
  Word* out = parts.add(1 + N * words, cells.size(), form.sign());
  *out++ = shape.header();
  for (const std::vector<Word>& plane : form.best()) out = std::copy(plane.rbegin(), plane.rend(), out);
}

template <typename Bits, std::size_t N>
void add_component(Shape board, const Planes<Bits, N>& planes, Bits component, Symmetry symmetry, States& parts) {
  const std::size_t weight = count(component);
  const Box box = box_around(component, board);
  const Shape shape = box.shape;
  const auto crop = [&](Bits x) { return cropped<Bits, Bits>(x & component, board, box); };
  const auto narrow = [&](Bits x) { return cropped<Word, Bits>(x & component, board, box); };
  if (shape.fits_chessboard()) return add_chessboard_part(shape, each_plane(planes, narrow), weight, symmetry, parts);
  if (shape.rows < shape.columns) return add_long_part(shape, each_plane(planes, crop), weight, symmetry, parts);

  const unsigned stride = board.columns;
  std::vector<Cell> cells;
  for_each_cell(component, [&](Bits cell) {
    std::uint32_t holders = 0;
    for (std::size_t i = 0; i < N; ++i) holders |= static_cast<std::uint32_t>(any(planes[i] & cell)) << i;
    cells.push_back({first_bit(cell) / stride, first_bit(cell) % stride, holders});
  });
  add_listed_part<N>(cells, symmetry, parts);
}

/// The cells that the links join to `component`.
template <typename Bits>
Bits flood(Bits component, const Links<Bits>& links, std::size_t stride) {
  // A single row has no link to the south, and its stride may be too long a shift.
  stride = std::min(stride, sizeof(Bits) * 8 - 2);
  const bool diagonal = any(links.south_east | links.south_west);
  for (Bits before = 0; component != before;) {
    before = component;
    const auto follow = [&](Bits linked, std::size_t shift) {
      component |= (component & linked) << shift | (component >> shift & linked);
    };
    follow(links.south, stride);
    // A carry runs the whole way east at once.
    component |= ((component & links.east) + links.east) ^ links.east;
    component |= component >> 1 & links.east;
    if (diagonal) {
      follow(links.south_east, stride + 1);
      follow(links.south_west, stride - 1);
    }
  }
  return component;
}

/// Walks cell by cell, so that the work is linear in the size of the board.
template <std::size_t N>
void split_wide(Shape shape, const Planes<WideBits, N>& planes, const Links<WideBits>& links, Symmetry symmetry,
                States& parts) {
  const std::uint32_t stride = shape.columns;
  const std::array<std::pair<const WideBits*, std::size_t>, 4> steps = {
      {{&links.east, 1}, {&links.south, stride}, {&links.south_east, stride + 1}, {&links.south_west, stride - 1}}};
  WideBits seen(shape.plane_words());
  std::vector<Cell> cells;
  const auto reach = [&](std::size_t cell) {
    if (seen.test(cell)) return;
    seen.flip(cell);
    std::uint32_t holders = 0;
    for (std::size_t i = 0; i < N; ++i) holders |= static_cast<std::uint32_t>(planes[i].test(cell)) << i;
    cells.push_back({static_cast<std::uint32_t>(cell / stride), static_cast<std::uint32_t>(cell % stride), holders});
  };
  const std::size_t area = std::size_t{shape.rows} * stride;
  parts.calc().budget().reserve(area * sizeof(Cell));
  cells.reserve(area);
  for (std::size_t seed = 0; seed < area; ++seed) {
    if (!links.seeds.test(seed) || seen.test(seed)) continue;
    cells.clear();
    reach(seed);
    for (std::size_t next = 0; next < cells.size(); ++next) {
      parts.calc().poll();
      const std::size_t cell = std::size_t{cells[next].row} * stride + cells[next].column;
      for (const auto& [linked, distance] : steps) {
        if (linked->test(cell)) reach(cell + distance);
        if (cell >= distance && linked->test(cell - distance)) reach(cell - distance);
      }
    }
    add_listed_part<N>(cells, symmetry, parts);
  }
}

}  // namespace

template <typename Bits, std::size_t N>
void split_board(Shape shape, const Planes<Bits, N>& planes, const Links<Bits>& links, Symmetry symmetry,
                 States& parts) {
  if constexpr (std::is_same_v<Bits, WideBits>) {
    split_wide(shape, planes, links, symmetry, parts);
  } else {
    for (Bits seeds = links.seeds; any(seeds);) {
      const Bits component = flood(first_of(seeds), links, shape.stride());
      seeds &= ~component;
      add_component(shape, planes, component, symmetry, parts);
    }
  }
}

template void split_board(Shape, const Planes<Word, 1>&, const Links<Word>&, Symmetry, States&);
template void split_board(Shape, const Planes<Word, 2>&, const Links<Word>&, Symmetry, States&);
template void split_board(Shape, const Planes<Word, 3>&, const Links<Word>&, Symmetry, States&);
template void split_board(Shape, const Planes<DoubleWord, 1>&, const Links<DoubleWord>&, Symmetry, States&);
template void split_board(Shape, const Planes<DoubleWord, 2>&, const Links<DoubleWord>&, Symmetry, States&);
template void split_board(Shape, const Planes<DoubleWord, 3>&, const Links<DoubleWord>&, Symmetry, States&);
template void split_board(Shape, const Planes<WideBits, 1>&, const Links<WideBits>&, Symmetry, States&);
template void split_board(Shape, const Planes<WideBits, 2>&, const Links<WideBits>&, Symmetry, States&);
template void split_board(Shape, const Planes<WideBits, 3>&, const Links<WideBits>&, Symmetry, States&);

}  // namespace cgt::rules
