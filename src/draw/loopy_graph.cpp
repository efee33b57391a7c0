// A loopy game as its graph, in rows by the number of moves from the start. Short games are leaves.

#include <algorithm>
#include <cmath>
#include <map>

#include "base/format.h"
#include "draw/pictures.h"
#include "eval/kinds/loopy.h"
#include "eval/value_text.h"

namespace cgt::svg {
namespace {

constexpr std::size_t most_graph_vertices = 40;
constexpr double column_gap = 44;
constexpr double row_gap = 52;

class GraphPainter {
 public:
  GraphPainter(Calculator& calc, Style style, loopy::Form root) : calc_(calc), style_(style) { add_vertex(root, 0); }

  /// Adds the moves of the last row. False if it has none, or too many.
  bool grow() {
    const std::size_t end = spots_.size();
    if (expanded_ == end) return false;
    for (; expanded_ < end; ++expanded_) {
      const loopy::Form from = spots_[expanded_].form;
      if (expanded_ > 0 && parts_of(calc_, from).kind == loopy::FormKind::short_game) continue;
      for (const Player player : loopy::players) {
        for (const loopy::Form option : options(calc_, from, player)) add_move(player, option);
      }
    }
    return true;
  }

  bool has_left_out_moves() const { return is_cut_; }

  Figure paint() {
    lay_out();
    Figure figure;
    for (const auto& [ends, owner] : moves_) {
      ends.first == ends.second ? paint_pass(figure, spots_[ends.first], owner)
                                : paint_move(figure, ends.first, ends.second, owner);
    }
    bool is_partial = is_cut_;
    for (std::size_t i = 0; i < spots_.size(); ++i) {
      const Spot& spot = spots_[i];
      const bool is_leaf = parts_of(calc_, spot.form).kind == loopy::FormKind::short_game;
      const bool is_open = i >= expanded_ && !is_leaf;
      is_partial = is_partial || is_open;
      figure.rectangle(spot.centre - spot.half, spot.half * 2, is_leaf ? Ink::paper : Ink::shade,
                       {i == 0 ? Ink::text : Ink::faint, i == 0 ? 1.8 : 1, is_open}, 8);
      figure.place(spot.face, spot.centre - Point{spot.face.width(), spot.face.height()} * 0.5);
    }
    return is_partial ? captioned(figure, "(in part)") : figure;
  }

 private:
  struct Spot {
    loopy::Form form;
    std::size_t row = 0;
    Figure face;
    Point half{};  ///< Half of its box.
    Point centre{};
  };

  std::size_t add_vertex(loopy::Form form, std::size_t row) {
    calc_.poll();
    Spot spot{form, row, {}};
    const loopy::FormParts& parts = parts_of(calc_, form);
    if (parts.kind == loopy::FormKind::position) {
      const Figure whole = boards(calc_, parts.short_form, style_, false);
      spot.face.place(whole, {}, std::min({0.6, 130 / whole.width(), 80 / whole.height()}));
    } else {
      const Printed text = short_written_text(calc_, loopy_game(calc_, form), row == 0 ? 40 : 18, style_);
      spot.face = label(text.cut_to(row == 0 ? 48 : 24).text, {Ink::text, Anchor::middle, 12});
    }
    spot.half = {std::max(spot.face.width() / 2 + 7, 14.0), spot.face.height() / 2 + 5};
    spots_.push_back(std::move(spot));
    return numbers_[form] = spots_.size() - 1;
  }

  void add_move(Player player, loopy::Form option) {
    const auto known = numbers_.find(option);
    if (known == numbers_.end() && spots_.size() == most_graph_vertices) {
      is_cut_ = true;
      return;
    }
    const std::size_t to = known != numbers_.end() ? known->second : add_vertex(option, spots_[expanded_].row + 1);
    Diagram::Owner& owner = moves_[{expanded_, to}];
    owner = player == Player::left            ? Diagram::Owner::left
            : owner == Diagram::Owner::nobody ? Diagram::Owner::right
                                              : Diagram::Owner::either;
  }

  void lay_out() {
    double top = 0;
    for (auto first = spots_.begin(), last = first; first != spots_.end(); first = last) {
      double width = -column_gap;
      double half_height = 0;
      for (; last != spots_.end() && last->row == first->row; ++last) {
        width += 2 * last->half.x + column_gap;
        half_height = std::max(half_height, last->half.y);
      }
      double left = -width / 2;
      for (auto spot = first; spot != last; ++spot) {
        spot->centre = {left + spot->half.x, top + half_height};
        left += 2 * spot->half.x + column_gap;
      }
      top += 2 * half_height + row_gap;
    }
  }

  /// Where a line from the middle of the box towards a point leaves it.
  static Point rim(const Spot& spot, Point towards) {
    const Point way = towards - spot.centre;
    return spot.centre + way * (1 / std::max(std::abs(way.x) / (spot.half.x + 2), std::abs(way.y) / (spot.half.y + 2)));
  }

  static void paint_arrow(Figure& figure, Point from, Point first_control, Point second_control, Point to, Ink ink) {
    const Point back = (second_control - to) * (8 / length(second_control - to));
    const Point side{-back.y * 0.45, back.x * 0.45};
    figure.curve(from, first_control, second_control, to + back * 0.6, {ink, 1.6});
    figure.polygon({to, to + back + side, to + back - side}, ink);
  }

  /// Left's on the left, and any other on the right.
  static void paint_pass(Figure& figure, const Spot& spot, Diagram::Owner owner) {
    const double direction = owner == Diagram::Owner::left ? -1 : 1;
    const Point edge = spot.centre + Point{direction * (spot.half.x + 1), 0};
    paint_arrow(figure, edge - Point{0, 5}, edge + Point{direction * 26, -20}, edge + Point{direction * 26, 20},
                edge + Point{0, 5}, ink_of(owner));
  }

  /// A move bends to one side unless it goes one row down, so that it clears the boxes between and any move back.
  void paint_move(Figure& figure, std::size_t from, std::size_t to, Diagram::Owner owner) const {
    const Spot& start = spots_[from];
    const Spot& end = spots_[to];
    const Point way = end.centre - start.centre;
    const bool is_straight = end.row == start.row + 1 && !moves_.contains({to, from});
    const bool is_near = end.row + 1 >= start.row && (end.row != start.row || from + 1 == to || to + 1 == from);
    const double bend = is_straight            ? 0
                        : is_near              ? 20
                        : end.row == start.row ? 44 + start.half.y
                                               : 50 + length(way) / 4;
    const Point aside = Point{way.y, -way.x} * (bend / length(way));
    const Point near_start = start.centre + way * (1.0 / 3) + aside;
    const Point near_end = end.centre - way * (1.0 / 3) + aside;
    const Point tail = rim(start, near_start);
    const Point head = rim(end, near_end);
    const Point chord = head - tail;
    const Point bow = aside * (is_near ? 0.5 : 1);
    paint_arrow(figure, tail, tail + chord * (1.0 / 3) + bow, head - chord * (1.0 / 3) + bow, head, ink_of(owner));
  }

  Calculator& calc_;
  Style style_;
  std::vector<Spot> spots_;
  std::map<loopy::Form, std::size_t> numbers_;
  std::map<std::pair<std::size_t, std::size_t>, Diagram::Owner> moves_;
  std::size_t expanded_ = 0;
  bool is_cut_ = false;
};

}  // namespace

Figure game_graph(Calculator& calc, loopy::Form game, Style style, Point room) {
  // Two sides have no moves, so each is drawn by itself.
  const loopy::FormParts& parts = parts_of(calc, game);
  const auto side = [&](loopy::Vertex g) {
    return game_graph(calc, plain_form(calc, loopy::Value::of(g)), style, room);
  };
  if (parts.kind == loopy::FormKind::bare_side) return side(parts.value.onside);
  if (!has_moves(calc, game)) {
    return side_by_side(
        {captioned(side(parts.value.onside), "onside"), captioned(side(parts.value.offside), "offside")}, 2 * room.x);
  }
  GraphPainter painter(calc, style, game);
  painter.grow();
  Figure best = painter.paint();
  while (!painter.has_left_out_moves() && painter.grow()) {
    Figure deeper = painter.paint();
    if (deeper.width() > room.x || deeper.height() > room.y) break;
    best = std::move(deeper);
  }
  return best;
}

}  // namespace cgt::svg
