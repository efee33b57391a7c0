#include "rules/graphs/components.h"

#include <array>

namespace cgt::rules {
namespace {

class GraphSplitter {
 public:
  void split(State state, bool (*interact)(Owner, Owner), bool grounded, States& parts) {
    Calculator& calc = parts.calc();
    const GraphView graph(state.data());
    grounded_ = grounded;
    read(calc, graph, interact);
    refine(calc, graph);
    labels_.assign(graph.vertex_count(), unseen);
    if (grounded) {
      labels_[0] = 0;
      for (const Adjacency::Arc arc : adjacency_[0]) {
        if (arc.to == 0) add_loop(arc.owner, parts);
        if (labels_[arc.to] == unseen) add_component_of(graph, arc.to, parts);
      }
    } else {
      for (std::uint32_t vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (labels_[vertex] == unseen && graph.vertex(vertex) != Owner::nobody) add_component_of(graph, vertex, parts);
      }
    }
    constexpr std::size_t most_kept = 1 << 16;
    if (state.size() > most_kept) *this = {};
  }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;
  static constexpr std::uint32_t unlabelled = UINT32_MAX - 1;

  /// A hash of a vertex's surroundings, in the game and in its negative.
  using Signature = std::array<std::uint32_t, 2>;

  static std::uint32_t scramble(std::uint32_t x) {
    x = (x ^ x >> 15) * 0x85ebca6bU;
    return x ^ x >> 13;
  }
  static Signature signature_of(Owner owner) {
    return {static_cast<std::uint32_t>(owner) * 0x9e3779b9U, static_cast<std::uint32_t>(swapped(owner)) * 0x9e3779b9U};
  }
  bool is_ground(std::uint32_t vertex) const { return grounded_ && vertex == 0; }

  void read(Calculator& calc, GraphView graph, bool (*interact)(Owner, Owner)) {
    constexpr std::size_t bytes_each = 32;
    calc.budget().reserve((std::size_t{graph.vertex_count()} + graph.edge_count()) * bytes_each);
    edges_.clear();
    for (std::size_t i = 0; i < graph.edge_count(); ++i) {
      poll_at(calc, i);
      const Edge edge = graph.edge(i);
      const Owner from = graph.vertex(edge.from);
      const Owner to = graph.vertex(edge.to);
      if (from != Owner::nobody && to != Owner::nobody && interact(from, to)) edges_.push_back(edge);
    }
    adjacency_.build(calc, graph.vertex_count(), edges_);
  }

  /// A few rounds of colour refinement. Nothing passes through the ground, so a part is hashed as it would be alone.
  void refine(Calculator& calc, GraphView graph) {
    const std::uint32_t count = graph.vertex_count();
    signatures_.resize(count);
    refined_.resize(count);
    for (std::uint32_t vertex = 0; vertex < count; ++vertex) signatures_[vertex] = signature_of(graph.vertex(vertex));
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
      if (grounded_) signatures_[0] = {1, 1};
      for (std::uint32_t vertex = 0; vertex < count; ++vertex) {
        poll_at(calc, vertex);
        Signature sum = {signatures_[vertex][0] * 0x01000193U, signatures_[vertex][1] * 0x01000193U};
        for (const Adjacency::Arc arc : adjacency_[vertex]) {
          // Only on the ground do edges have colours, which weigh what lies beyond them.
          const Signature weight = grounded_ ? signature_of(arc.owner) : Signature{};
          for (const int i : {0, 1}) sum[i] += (signatures_[arc.to][i] + 1) * (2 * weight[i] + 1);
        }
        refined_[vertex] = {scramble(sum[0]), scramble(sum[1])};
      }
      signatures_.swap(refined_);
    }
  }

  static void add_loop(Owner owner, States& parts) {
    const Sign sign = owner == Owner::either ? Sign::both : owner == Owner::left ? Sign::plus : Sign::minus;
    const auto part = GraphEditor::create(parts.add(GraphEditor::words_for(1, 1), 1, sign), 1, 1);
    part.set_vertex(0, Owner::either);
    part.set_edge(0, {0, 0, owner == Owner::either ? owner : Owner::left});
  }

  void add_component_of(GraphView graph, std::uint32_t seed, States& parts) {
    members_.assign(1, seed);
    labels_[seed] = unlabelled;
    std::array<Word, 2> totals{};
    std::size_t edges = 0;
    bool partizan = false;
    for (std::size_t next = 0; next < members_.size(); ++next) {
      poll_at(parts.calc(), next);
      const std::uint32_t vertex = members_[next];
      for (const int i : {0, 1}) totals[i] += signatures_[vertex][i];
      partizan |= graph.vertex(vertex) != Owner::either;
      for (const Adjacency::Arc arc : adjacency_[vertex]) {
        edges += arc.to <= vertex ? 1 : 0;
        partizan |= arc.owner != Owner::either;
        if (labels_[arc.to] != unseen) continue;
        labels_[arc.to] = unlabelled;
        members_.push_back(arc.to);
      }
    }
    const bool negated = totals[1] > totals[0];
    label(parts.calc(), negated ? 1 : 0);
    const Sign sign = !partizan ? Sign::both : negated ? Sign::minus : Sign::plus;
    Word* words = parts.add(GraphEditor::words_for(order_.size(), edges), grounded_ ? edges : order_.size(), sign);
    write(parts.calc(), graph, GraphEditor::create(words, order_.size(), edges), negated);
  }

  /// Breadth first from the ground or from a vertex of least degree, with ties broken by signature.
  void label(Calculator& calc, int image) {
    const auto before = [&](std::uint32_t a, std::uint32_t b) { return signatures_[a][image] < signatures_[b][image]; };
    order_.clear();
    const auto number_from = [&](std::size_t begin) {
      std::sort(order_.begin() + static_cast<std::ptrdiff_t>(begin), order_.end(), before);
      for (std::size_t i = begin; i < order_.size(); ++i) labels_[order_[i]] = static_cast<std::uint32_t>(i);
    };
    if (grounded_) {
      order_.push_back(0);
      for (const std::uint32_t vertex : members_) {
        if (std::ranges::any_of(adjacency_[vertex], [](auto arc) { return arc.to == 0; })) order_.push_back(vertex);
      }
    } else {
      order_.push_back(*std::ranges::min_element(members_, [&](std::uint32_t a, std::uint32_t b) {
        return adjacency_[a].size() != adjacency_[b].size() ? adjacency_[a].size() < adjacency_[b].size()
                                                            : before(a, b);
      }));
    }
    const std::size_t first = grounded_ ? 1 : 0;
    number_from(first);
    for (std::size_t next = first; next < order_.size(); ++next) {
      poll_at(calc, next);
      const std::size_t begin = order_.size();
      for (const Adjacency::Arc arc : adjacency_[order_[next]]) {
        if (labels_[arc.to] != unlabelled) continue;
        labels_[arc.to] = static_cast<std::uint32_t>(order_.size());
        order_.push_back(arc.to);
      }
      if (order_.size() > begin + 1) number_from(begin);
    }
  }

  void write(Calculator& calc, GraphView graph, GraphEditor part, bool negated) {
    const auto image = [&](Owner owner) { return negated ? swapped(owner) : owner; };
    std::size_t written = 0;
    const auto write_run = [&](std::uint32_t from) {
      if (run_.size() > 1) std::sort(run_.begin(), run_.end());
      for (const Word arc : run_) {
        part.set_edge(written++, {from, static_cast<std::uint32_t>(arc >> 2), static_cast<Owner>(arc & 3)});
      }
      run_.clear();
    };
    const auto add_arc = [&](std::uint32_t to, Owner owner) {
      run_.push_back(Word{to} << 2 | static_cast<Word>(image(owner)));
    };
    run_.clear();
    for (std::uint32_t label = 0; label < order_.size(); ++label) {
      poll_at(calc, label);
      part.set_vertex(label, image(graph.vertex(order_[label])));
      if (is_ground(label)) {
        // The ground's own list holds the edges of every part.
        for (const std::uint32_t vertex : members_) {
          for (const Adjacency::Arc arc : adjacency_[vertex]) {
            if (arc.to == 0) add_arc(labels_[vertex], arc.owner);
          }
        }
      } else {
        for (const Adjacency::Arc arc : adjacency_[order_[label]]) {
          if (labels_[arc.to] >= label) add_arc(labels_[arc.to], arc.owner);
        }
      }
      write_run(label);
    }
  }

  bool grounded_ = false;
  std::vector<Edge> edges_;
  Adjacency adjacency_;
  std::vector<Signature> signatures_;
  std::vector<Signature> refined_;
  std::vector<std::uint32_t> labels_;   ///< Each vertex's number in its part.
  std::vector<std::uint32_t> members_;  ///< Of the current part, without the ground.
  std::vector<std::uint32_t> order_;    ///< The same, by label.
  std::vector<Word> run_;
};

}  // namespace

void add_components(State graph, bool (*interact)(Owner, Owner), States& parts) {
  parts.calc().slot<GraphSplitter>().split(graph, interact, false, parts);
}

void add_grounded_components(State graph, States& parts) {
  const auto always = [](Owner /*from*/, Owner /*to*/) { return true; };
  parts.calc().slot<GraphSplitter>().split(graph, always, true, parts);
}

}  // namespace cgt::rules
