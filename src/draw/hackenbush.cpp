// A Hackenbush drawing stands on a breadth-first tree from the ground. Every other edge then joins equal or adjacent
// levels, so it can be drawn without passing through a vertex.

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "draw/pictures.h"

namespace cgt::svg {
namespace {

constexpr double edge_length = 32;

struct Layout {
  std::vector<int> level;
  std::vector<std::vector<std::uint32_t>> above;
  std::vector<double> room;  ///< The least width of a vertex.
  std::vector<Point> at;
  double rise = 0;
  double next_x = 0;

  void place(std::uint32_t vertex) {
    const double start = next_x;
    for (const std::uint32_t child : above[vertex]) place(child);
    next_x = std::max(next_x, start + room[vertex]);
    const auto& children = above[vertex];
    const double x = children.empty() ? (start + next_x) / 2 : (at[children.front()].x + at[children.back()].x) / 2;
    at[vertex] = {x, -rise * level[vertex]};
  }
};

Layout lay_out(const Diagram::Hackenbush& drawing) {
  const std::size_t count = drawing.vertices;
  Layout layout{std::vector(count, -1), std::vector<std::vector<std::uint32_t>>(count), std::vector(count, edge_length),
                std::vector<Point>(count)};
  layout.level[0] = 0;
  std::vector<std::uint32_t> queue{0};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint32_t vertex = queue[next];
    for (const Diagram::Edge& edge : drawing.edges) {
      if (edge.from != vertex && edge.to != vertex) continue;
      const std::uint32_t other = edge.from == vertex ? edge.to : edge.from;
      if (other == vertex) layout.room[vertex] = 2 * edge_length;
      if (layout.level[other] >= 0) continue;
      layout.level[other] = layout.level[vertex] + 1;
      layout.above[vertex].push_back(other);
      queue.push_back(other);
    }
  }
  layout.room[0] = 0;
  layout.rise = std::clamp(170.0 / std::max(1, layout.level[queue.back()]), 12.0, 36.0);
  layout.place(0);
  return layout;
}

/// One of `count` petals, which fan out upward or, where the drawing goes on upward, to the right.
void draw_loop(Figure& figure, Point at, int index, int count, bool is_top, Pen pen) {
  const double step = std::min(1.05, (is_top ? 4.2 : 2.4) / count);
  const double angle = (is_top ? -1.57 : 0.0) + (index - (count - 1) / 2.0) * step;
  const double opening = count == 1 ? 0.75 : step / 2;
  const auto toward = [&](double direction) { return at + Point{std::cos(direction), std::sin(direction)} * 40; };
  figure.curve(at, toward(angle - opening), toward(angle + opening), at, pen);
}

void draw_bowed(Figure& figure, Point from, Point to, double bow, Pen pen) {
  if (bow == 0) return figure.line(from, to, pen);
  if (from.x > to.x) std::swap(from, to);
  const Point along = to - from;
  const Point aside = Point{along.y, -along.x} * (bow / length(along));
  figure.curve(from, from + along * 0.2 + aside, to - along * 0.2 + aside, to, pen);
}

}  // namespace

Figure figure_of(const Diagram::Hackenbush& drawing) {
  Layout layout = lay_out(drawing);
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Diagram::Owner>> bundles;
  for (const Diagram::Edge& edge : drawing.edges) {
    if (layout.level[edge.from] >= 0) bundles[std::minmax(edge.from, edge.to)].push_back(edge.owner);
  }

  Figure figure;
  std::vector<Point> joints;
  for (const auto& [ends, owners] : bundles) {
    const Point from = layout.at[ends.first];
    const Point to = layout.at[ends.second];
    const int count = static_cast<int>(owners.size());
    for (int i = 0; i < count; ++i) {
      const Pen pen{ink_of(owners[i]), 3.5};
      const double place = i - (count - 1) / 2.0;
      if (ends.second == 0) {
        joints.push_back({layout.next_x + edge_length * 0.7, 0});
        layout.next_x += edge_length * 1.2;
        draw_loop(figure, joints.back(), 0, 1, true, pen);
      } else if (ends.first == 0) {
        joints.push_back({to.x + place * edge_length * 0.8 / std::max(1, count - 1), 0});
        figure.line(joints.back(), to, pen);
      } else if (ends.first == ends.second) {
        draw_loop(figure, to, i, count, layout.above[ends.first].empty(), pen);
      } else {
        const bool skips = from.y == to.y && std::abs(from.x - to.x) > 1.6 * edge_length;
        draw_bowed(figure, from, to, skips ? layout.rise * 0.6 + 10 * i : 16 * place, pen);
      }
    }
  }
  figure.ground(-10, std::max(layout.next_x, edge_length) + 10);
  for (std::size_t vertex = 1; vertex < drawing.vertices; ++vertex) {
    if (layout.level[vertex] > 0) joints.push_back(layout.at[vertex]);
  }
  for (const Point joint : joints) figure.circle(joint, layout.rise < 20 ? 2.2 : 3.2, Ink::paper, {Ink::text, 1.2});
  return figure;
}

}  // namespace cgt::svg
