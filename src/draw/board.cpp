// Grids, strips, cakes and heaps.

#include <algorithm>

#include "base/unicode.h"
#include "draw/pictures.h"

namespace cgt::svg {
namespace {

constexpr double cell_size = 28;

std::vector<Point> outline(Point centre, double facing, std::initializer_list<Point> offsets) {
  std::vector<Point> points;
  for (const Point offset : offsets) points.push_back(centre + Point{offset.x * facing, offset.y});
  return points;
}

void draw_piece(Figure& figure, Point centre, Diagram::Cell cell) {
  using Piece = Diagram::Piece;
  const Ink ink = ink_of(cell.owner);
  switch (cell.piece) {
    case Piece::none:
      break;
    case Piece::wall:
      figure.rectangle(centre - Point{cell_size, cell_size} * 0.5, {cell_size, cell_size}, Ink::muted);
      break;
    case Piece::stone:
      figure.circle(centre, 10, ink);
      if (cell.letter != 0) {
        figure.text(centre, printable(to_utf8({&cell.letter, 1})), {Ink::paper});
      } else if (cell.owner == Diagram::Owner::right) {
        // A ring tells Right's stones apart in black and white, too.
        figure.circle(centre, 4, Ink::paper);
      }
      break;
    case Piece::amazon:
      figure.polygon(outline(centre, 1, {{-7, 9}, {-10, -6}, {-4, 0}, {0, -10}, {4, 0}, {10, -6}, {7, 9}}), ink,
                     {ink, 1.5});
      break;
    case Piece::toad:
    case Piece::frog: {
      const double facing = cell.piece == Piece::toad ? 1 : -1;
      figure.polygon(outline(centre, facing, {{-10, -9}, {3, -9}, {11, 0}, {3, 9}, {-10, 9}}), ink, {ink, 1.5});
      figure.text(centre - Point{2 * facing, 0}, facing > 0 ? "T" : "F", {Ink::paper});
      break;
    }
    case Piece::domino:
      figure.rectangle(centre - Point{4, 18}, {8, 36}, ink, {}, 2);
      break;
  }
}

void draw_rulings(Figure& figure, std::size_t rows, std::size_t columns, Point size, Pen across, Pen down) {
  for (std::size_t row = 1; row < rows; ++row) {
    const double y = size.y * static_cast<double>(row) / static_cast<double>(rows);
    figure.line({0, y}, {size.x, y}, across);
  }
  for (std::size_t column = 1; column < columns; ++column) {
    const double x = size.x * static_cast<double>(column) / static_cast<double>(columns);
    figure.line({x, 0}, {x, size.y}, down);
  }
}

Figure nothing() { return label("empty", {Ink::muted}); }

std::string count_text(const Integer& count) { return short_number_text(count, 20).text; }

}  // namespace

Figure figure_of(const Diagram::Grid& grid) {
  if (grid.cells.empty()) return nothing();
  Figure figure;
  const Point size = Point{static_cast<double>(grid.columns), static_cast<double>(grid.rows)} * cell_size;
  figure.rectangle({}, size, Ink::shade);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const std::size_t row = i / grid.columns;
    const Point centre{static_cast<double>(i % grid.columns) + 0.5, static_cast<double>(row) + 0.5};
    draw_piece(figure, centre * cell_size, grid.cells[i]);
  }
  draw_rulings(figure, grid.rows, grid.columns, size, {Ink::faint}, {Ink::faint});
  figure.rectangle({}, size, Ink::none, {Ink::muted, 1.5});
  return figure;
}

Figure figure_of(const Diagram::Strip& strip) {
  const auto is_domino = [](Diagram::Cell cell) { return cell.piece == Diagram::Piece::domino; };
  if (std::none_of(strip.cells.begin(), strip.cells.end(), is_domino)) {
    return figure_of(Diagram::Grid{1, strip.cells.size(), strip.cells});
  }
  constexpr double step = 18;
  Figure figure;
  double x = 0;
  for (const Diagram::Cell cell : strip.cells) draw_piece(figure, {x += step, -19}, cell);
  figure.line({0, 0}, {x + step, 0}, {Ink::muted, 2});
  return figure;
}

Figure figure_of(const Diagram::Cake& cake) {
  if (cake.rows.is_zero() || cake.columns.is_zero()) return nothing();
  // A side too long to rule keeps only its length in figures.
  const auto ruled = [](const Integer& side, std::size_t most) {
    return side <= Integer(most) ? static_cast<std::size_t>(side.small()) : 0;
  };
  const std::size_t rows = ruled(cake.rows, Diagram::most_rows);
  const std::size_t columns = ruled(cake.columns, Diagram::most_columns);
  const double down = rows > 0 ? static_cast<double>(rows) : Diagram::most_rows;
  const double across = columns > 0 ? static_cast<double>(columns) : Diagram::most_columns;
  const Point size = Point{across, down} * std::clamp(std::min(420 / across, 220 / down), 6.0, 24.0);

  Figure figure;
  figure.rectangle({}, size, Ink::cake);
  draw_rulings(figure, rows, columns, size, {Ink::right}, {Ink::left});
  figure.rectangle({}, size, Ink::none, {Ink::muted, 1.5});
  figure.text({size.x / 2, -11}, count_text(cake.columns), {Ink::left});
  figure.text({-7, size.y / 2}, count_text(cake.rows), {Ink::right, Anchor::end});
  return figure;
}

Figure figure_of(const Diagram::Heaps& heaps) {
  if (heaps.sizes.empty()) return nothing();
  constexpr std::int64_t most_counters = 14;
  constexpr double thickness = 8;
  Figure figure;
  double x = 0;
  for (const Integer& size : heaps.sizes) {
    const std::string text = count_text(size);
    const double width = std::max(26.0, Lettering{}.width(text)) + 10;
    const double middle = x + width / 2;
    const bool whole = size <= most_counters;
    for (std::int64_t i = 0; i < (whole ? size.small() : most_counters + 1); ++i) {
      const double y = -thickness * static_cast<double>(i + 1);
      if (!whole && i >= most_counters - 4 && i < most_counters - 1) {
        figure.circle({middle, y + 3}, 1.5, Ink::muted);
      } else {
        figure.rectangle({middle - 12, y}, {24, thickness - 2}, Ink::either, {}, 3);
      }
    }
    figure.text({middle, 13}, text);
    x += width;
  }
  figure.line({0, 0}, {x, 0}, {Ink::muted, 1.5});
  return figure;
}

}  // namespace cgt::svg
