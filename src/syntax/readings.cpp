#include "syntax/readings.h"

#include <algorithm>

#include "base/format.h"

namespace cgt {
namespace {

/// The node whose value the ups of `2^3` would be added to: all of `1/2^3`, or of `-2^3`. Then its parent.
std::pair<NodeId, NodeId> whole_product(const Tree& tree, NodeId power) {
  const std::vector<NodeId> path = tree.path_to(tree.span(power).begin);
  auto place = std::find(path.begin(), path.end(), power);
  const auto ends_product = [&](NodeId parent, NodeId child) {
    const NodeKind kind = tree.kind(parent);
    return (kind == NodeKind::product || kind == NodeKind::sign) && tree.children(parent).back() == child;
  };
  while (ends_product(*(place - 1), *place)) --place;
  return {*place, *(place - 1)};
}

/// Whether a sum could stand for the node without parentheses.
bool may_become_sum(const Tree& tree, NodeId id, NodeId parent) {
  const NodeKind kind = tree.kind(parent);
  if (kind == NodeKind::sum) return tree[id].joint != Joint::minus;
  return kind < NodeKind::ordinal || kind > NodeKind::power;
}

NodeId parent_of(const Tree& tree, NodeId id) {
  const std::vector<NodeId> path = tree.path_to(tree.span(id).begin);
  return *(std::find(path.begin(), path.end(), id) - 1);
}

}  // namespace

Edit respelled(const Source& source, const Tree& tree, NodeId id) {
  const Span span = tree.span(id);
  const std::span<const NodeId> parts = tree.children(id);
  const auto text = [&](NodeId part) { return source.text(tree.span(part)); };
  switch (tree[id].convention) {
    case Convention::star_multiplies:
      return {span, formatted("{} * {}", text(parts[0]), text(tree.child(parts[1])))};
    case Convention::arrow_multiplies: {
      const std::string_view times = text(parts[1]).starts_with('\\') ? " \\cdot " : "·";
      const std::string product = formatted("{}{}{}", text(parts[0]), times, text(parts[1]));
      if (parts.size() == 2) return {span, product};
      const std::string sum = formatted("{} + {}", product, source.text({tree.span(parts[2]).begin, span.end}));
      return {span, may_become_sum(tree, id, parent_of(tree, id)) ? sum : "(" + sum + ")"};
    }
    case Convention::caret_is_up: {
      const auto [whole, parent] = whole_product(tree, id);
      const std::string sum =
          formatted("{} + ^{}", source.text({tree.span(whole).begin, tree.span(parts[0]).end}), text(parts[1]));
      return {tree.span(whole), may_become_sum(tree, whole, parent) ? sum : "(" + sum + ")"};
    }
    default:
      return {span, formatted("{}_2", text(id))};
  }
}

std::string reading_of(const Source& source, const Tree& tree, NodeId id) {
  const std::span<const NodeId> parts = tree.children(id);
  const auto text = [&](NodeId part) { return source.text(tree.span(part)); };
  std::string reading;
  switch (tree.kind(id)) {
    case NodeKind::suffixed:
      for (const NodeId part : parts) reading.append(reading.empty() ? "" : " + ").append(text(part));
      return reading;
    case NodeKind::product: {
      bool is_compact = false;
      reading = text(parts[0]);
      for (std::size_t i = 1; i < parts.size(); ++i) {
        const std::string_view gap = source.text({tree.span(parts[i - 1]).end, tree.span(parts[i]).begin});
        const bool is_tight = gap.empty() || gap == "*" || gap == ".";
        is_compact |= is_tight;
        reading.append(is_tight ? " * " : gap).append(text(parts[i]));
      }
      return is_compact ? reading : "";
    }
    case NodeKind::fraction:
      if (parts.size() < 3) return {};
      reading = source.text({tree.span(parts[0]).end, tree.span(id).end});
      return formatted("{} + {}", text(parts[0]), reading.substr(reading.find_first_not_of(' ')));
    case NodeKind::power:
      return tree[id].convention == Convention::none ? "" : formatted("{}^({})", text(parts[0]), text(parts[1]));
    default:
      return {};
  }
}

}  // namespace cgt
