#include <algorithm>
#include <cmath>
#include <numbers>

#include "draw/pictures.h"

namespace cgt::svg {
namespace {

constexpr double spacing = 46;

std::vector<Point> in_rows(std::size_t count, std::size_t columns) {
  std::vector<Point> points;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / columns;
    points.push_back(Point{static_cast<double>(i % columns), static_cast<double>(row)} * spacing);
  }
  return points;
}

std::vector<Point> on_circle(std::size_t count) {
  const double step = 2 * std::numbers::pi / static_cast<double>(std::max<std::size_t>(count, 1));
  const double radius = std::max(spacing * 0.9, spacing * 0.85 / step);
  std::vector<Point> points;
  for (std::size_t i = 0; i < count; ++i) {
    const double angle = step * static_cast<double>(i);
    points.push_back(Point{std::sin(angle), -std::cos(angle)} * radius);
  }
  return points;
}

/// The k for which the edges are exactly those from the first k vertices to the rest, or 0.
std::size_t complete_bipartite_split(const Diagram::Graph& graph) {
  std::size_t split = 0;
  for (const Diagram::Edge& edge : graph.edges) split = std::max<std::size_t>(split, std::min(edge.from, edge.to) + 1);
  const auto crosses = [&](const Diagram::Edge& edge) { return std::max(edge.from, edge.to) >= split; };
  const bool complete = graph.edges.size() == split * (graph.vertices.size() - split);
  return complete && std::all_of(graph.edges.begin(), graph.edges.end(), crosses) ? split : 0;
}

std::vector<Point> in_two_rows(std::size_t count, std::size_t split) {
  std::vector<Point> points;
  for (std::size_t i = 0; i < count; ++i) {
    const bool top = i < split;
    const double place =
        static_cast<double>(top ? i : i - split) - static_cast<double>(top ? split : count - split) / 2;
    points.push_back(Point{place, top ? 0 : 1.7} * spacing);
  }
  return points;
}

/// The lengths of shortest paths. Separate components count as a little more than the longest of them apart.
std::vector<std::vector<int>> distances(const Diagram::Graph& graph) {
  const std::size_t count = graph.vertices.size();
  std::vector<std::vector<std::uint32_t>> neighbours(count);
  for (const Diagram::Edge& edge : graph.edges) {
    neighbours[edge.from].push_back(edge.to);
    neighbours[edge.to].push_back(edge.from);
  }
  std::vector table(count, std::vector(count, -1));
  int longest = 1;
  for (std::uint32_t start = 0; start < count; ++start) {
    std::vector<int>& row = table[start];
    row[start] = 0;
    std::vector<std::uint32_t> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const std::uint32_t other : neighbours[queue[next]]) {
        if (row[other] >= 0) continue;
        row[other] = row[queue[next]] + 1;
        longest = std::max(longest, row[other]);
        queue.push_back(other);
      }
    }
  }
  for (std::vector<int>& row : table) std::replace(row.begin(), row.end(), -1, longest / 2 + 2);
  return table;
}

/// Stress majorisation: distances on the page come as near as they can to distances in the graph.
std::vector<Point> by_least_stress(const Diagram::Graph& graph) {
  const auto table = distances(graph);
  std::vector<Point> points = on_circle(table.size());
  for (int round = 0; round < 80; ++round) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      Point sum;
      double weights = 0;
      for (std::size_t j = 0; j < points.size(); ++j) {
        if (i == j) continue;
        const double weight = 1.0 / (table[i][j] * table[i][j]);
        const Point away = points[i] - points[j];
        sum = sum + (points[j] + away * (spacing * table[i][j] / std::max(length(away), 0.01))) * weight;
        weights += weight;
      }
      points[i] = sum * (1 / weights);
    }
  }
  return points;
}

std::vector<Point> lay_out(const Diagram::Graph& graph) {
  const std::size_t count = graph.vertices.size();
  if (graph.columns > 0) return in_rows(count, graph.columns);
  if (graph.edges.empty()) return in_rows(count, 10);
  if (const std::size_t split = complete_bipartite_split(graph); split > 0) return in_two_rows(count, split);
  return count <= 4 || graph.edges.size() >= 2 * count ? on_circle(count) : by_least_stress(graph);
}

}  // namespace

Figure figure_of(const Diagram::Graph& graph) {
  if (graph.vertices.size() == graph.removed.size()) return label("empty", {Ink::muted});
  const std::vector<Point> points = lay_out(graph);
  Figure figure;
  for (const Diagram::Edge& edge : graph.edges) {
    const Point from = points[edge.from];
    const Pen pen{ink_of(edge.owner), 1.6};
    if (edge.from == edge.to) {
      figure.circle(from - Point{0, 14}, 8, Ink::none, pen);
    } else {
      figure.line(from, points[edge.to], pen);
    }
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (std::binary_search(graph.removed.begin(), graph.removed.end(), i)) continue;
    const bool empty = graph.vertices[i] == Diagram::Owner::nobody;
    const Ink ink = ink_of(graph.vertices[i]);
    figure.circle(points[i], 11, empty ? Ink::shade : ink, {ink, 1.5});
    figure.text(points[i], std::to_string(i + 1),
                {empty ? Ink::text : Ink::paper, Anchor::middle, i < 99 ? 11.0 : 9.0});
  }
  return figure;
}

}  // namespace cgt::svg
