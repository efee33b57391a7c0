// Questions that only the graph of a form can answer.

#include <algorithm>

#include "loopy/form.h"

namespace cgt::loopy {
namespace {

Explored graph_of_forms(Calculator& calc, std::span<const std::uint64_t> roots,
                        FunctionRef<std::optional<Vertex>(std::uint64_t)> exit) {
  return explore(calc, roots, exit, [&](std::uint64_t key, Player player, AddKey add) {
    for (const Form option : options(calc, Form{static_cast<std::uint32_t>(key)}, player)) add(option.id);
  });
}

constexpr auto no_exit = [](std::uint64_t /*key*/) { return std::optional<Vertex>(); };

using Labels = std::vector<std::optional<Integer>>;

/// Smith's rule, on a graph whose options are Left's. An exit with handle i is a nim-heap of `heaps[i]`.
class SmithLabelling {
 public:
  SmithLabelling(Calculator& calc, const Graph& graph, std::span<const Integer> heaps)
      : calc_(calc), graph_(graph), heaps_(heaps), labels_(graph.size()) {
    const Graph sources = reversed(graph);
    std::vector<bool> waiting(graph.size(), true);
    std::vector<std::uint32_t> stack;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) stack.push_back(vertex);
    const auto wake = [&](Vertex g) {
      if (!waiting[g.index()] && !labels_[g.index()]) stack.push_back(g.index());
      waiting[g.index()] = true;
    };
    while (!stack.empty()) {
      const std::uint32_t vertex = stack.back();
      stack.pop_back();
      waiting[vertex] = false;
      if (!try_to_label(vertex)) continue;
      for (const Vertex parent : sources.options(vertex, Player::left)) {
        wake(parent);
        for (const Vertex grandparent : sources.options(parent.index(), Player::left)) wake(grandparent);
      }
    }
  }

  SmithValue value_at(std::uint32_t vertex) const { return {labels_[vertex], option_labels(vertex)}; }

 private:
  std::optional<Integer> label_of(Vertex g) const { return g.is_local() ? labels_[g.index()] : heaps_[g.id]; }

  std::vector<Integer> option_labels(std::uint32_t vertex) const {
    std::vector<Integer> labels;
    for (const Vertex option : graph_.options(vertex, Player::left)) {
      if (const std::optional<Integer> label = label_of(option)) labels.push_back(*label);
    }
    std::sort(labels.begin(), labels.end());
    labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
    return labels;
  }

  bool try_to_label(std::uint32_t vertex) {
    calc_.poll();
    Integer mex;
    for (const Integer& label : option_labels(vertex)) mex += label == mex ? 1 : 0;
    for (const Vertex option : graph_.options(vertex, Player::left)) {
      if (label_of(option)) continue;
      const auto replies = graph_.options(option.index(), Player::left);
      if (std::ranges::none_of(replies, [&](Vertex reply) { return label_of(reply) == mex; })) return false;
    }
    labels_[vertex] = mex;
    return true;
  }

  Calculator& calc_;
  const Graph& graph_;
  std::span<const Integer> heaps_;
  Labels labels_;
};

/// Whether the players' options are the same up to identical trees.
bool is_symmetric(Calculator& calc, const Graph& graph) {
  std::vector<std::uint32_t> classes;
  const auto side = [&](std::uint32_t vertex, Player player) {
    std::vector<Vertex> images;
    for (const Vertex g : graph.options(vertex, player)) {
      images.push_back(g.is_local() ? Vertex::local(classes[g.index()]) : g);
    }
    std::sort(images.begin(), images.end());
    images.erase(std::unique(images.begin(), images.end()), images.end());
    return images;
  };
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    if (std::ranges::equal(graph.options(vertex, Player::left), graph.options(vertex, Player::right))) continue;
    if (classes.empty()) classes = bisimulation_classes(calc, graph);
    if (side(vertex, Player::left) != side(vertex, Player::right)) return false;
  }
  return true;
}

}  // namespace

std::vector<Form> followers(Calculator& calc, Form g) {
  const std::uint64_t root = g.id;
  std::vector<Form> forms;
  for (const std::uint64_t key : graph_of_forms(calc, {&root, 1}, no_exit).keys) {
    forms.push_back({static_cast<std::uint32_t>(key)});
  }
  return forms;
}

bool identical(Calculator& calc, Form g, Form h) {
  if (g == h) return true;
  const std::uint64_t roots[] = {g.id, h.id};
  const std::vector<std::uint32_t> classes = bisimulation_classes(calc, graph_of_forms(calc, roots, no_exit).graph);
  return classes[0] == classes[1];
}

std::optional<SmithValue> smith_value(Calculator& calc, Form g) {
  if (!has_moves(calc, g)) return std::nullopt;
  std::vector<Integer> heaps;
  std::vector<ShortForm> heap_forms;
  bool impartial = true;
  const auto exit = [&](std::uint64_t key) -> std::optional<Vertex> {
    const FormParts& parts = parts_of(calc, Form{static_cast<std::uint32_t>(key)});
    if (parts.kind != FormKind::short_game) return std::nullopt;
    impartial = impartial && is_impartial(calc, parts.short_form);
    if (!impartial) return Vertex{};
    const auto same =
        std::ranges::find_if(heap_forms, [&](ShortForm f) { return identical(calc, f, parts.short_form); });
    if (same != heap_forms.end()) return Vertex{static_cast<std::uint32_t>(same - heap_forms.begin())};
    heap_forms.push_back(parts.short_form);
    heaps.push_back(as_nimber(calc, value_of(calc, parts.short_form)).value_or(0));
    return Vertex{static_cast<std::uint32_t>(heaps.size() - 1)};
  };
  const std::uint64_t root = g.id;
  const Graph graph = graph_of_forms(calc, {&root, 1}, exit).graph;
  if (!impartial || !is_symmetric(calc, graph)) return std::nullopt;
  return SmithLabelling(calc, graph, heaps).value_at(0);
}

}  // namespace cgt::loopy
