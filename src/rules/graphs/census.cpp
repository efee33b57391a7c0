#include "rules/graphs/census.h"

#include <array>
#include <unordered_set>

#include "base/error.h"
#include "base/format.h"
#include "rules/boards/bits.h"
#include "rules/graphs/graph_position.h"

namespace cgt::rules {
namespace {

/// The largest orders with at most 10,000,000: there are 12,005,168 graphs on 10 vertices, and 14,828,074 trees on 23.
constexpr int largest_graph = 9;
constexpr int largest_tree = 22;

int checked_order(const Integer& n, int largest, std::string_view things) {
  if (n.sign() < 0) throw DomainError("the number of vertices must be a whole number, 0 or more", 0);
  if (n <= largest) return static_cast<int>(n.small());
  throw LimitError(formatted("there are more than 10,000,000 {} on {} vertices or more", things, largest + 1));
}

/// A graph's code has a bit for each pair of vertices.
constexpr Word bit_of_pair(int lower, int higher) { return Word{1} << (higher * (higher - 1) / 2 + lower); }

class SmallGraph {
 public:
  SmallGraph(int order, Word code) : order_(order) {
    for (int higher = 1; higher < order; ++higher) {
      for (int lower = 0; lower < higher; ++lower) {
        if ((code & bit_of_pair(lower, higher)) == 0) continue;
        neighbours_[lower] |= 1U << higher;
        neighbours_[higher] |= 1U << lower;
      }
    }
  }

  bool ends_with_least_degree() const {
    const auto least = count(Word{neighbours_[order_ - 1]});
    return std::all_of(neighbours_.begin(), neighbours_.begin() + order_,
                       [&](Word set) { return count(set) >= least; });
  }

  /// The same for isomorphic graphs: the least code among the numberings that refinement allows.
  Word canonical_code() const { return least_code({}); }

  Datum describe() const {
    Graph graph{std::vector<Owner>(order_, Owner::either), {}};
    for (std::uint32_t from = 0; from < graph.vertices.size(); ++from) {
      for (std::uint32_t to = from + 1; to < graph.vertices.size(); ++to) {
        if (joins(from, to)) graph.edges.push_back({from, to});
      }
    }
    return describe_graph(graph);
  }

 private:
  /// For each vertex, the number of vertices that are sure to be numbered before it.
  using Ranks = std::array<int, largest_graph>;

  bool joins(std::size_t a, std::size_t b) const { return (neighbours_[a] >> b & 1) != 0; }
  bool are_twins(int a, int b) const { return ((neighbours_[a] ^ neighbours_[b]) & ~(1U << a | 1U << b)) == 0; }

  /// Tells vertices apart by how many neighbours they have of each rank.
  Ranks refined(Ranks ranks) const {
    for (;;) {
      std::array<Word, largest_graph> keys{};
      for (int a = 0; a < order_; ++a) {
        keys[a] = static_cast<Word>(ranks[a] + 1) << 48;
        for (int b = 0; b < order_; ++b) keys[a] -= joins(a, b) ? Word{1} << (4 * ranks[b]) : 0;
      }
      Ranks next{};
      for (int a = 0; a < order_; ++a) {
        for (int b = 0; b < order_; ++b) next[a] += keys[b] < keys[a] ? 1 : 0;
      }
      if (std::exchange(ranks, next) == next) return ranks;
    }
  }

  Word code_under(const Ranks& ranks) const {
    Word code = 0;
    for (int a = 0; a < order_; ++a) {
      for (int b = 0; b < order_; ++b) code |= joins(a, b) && ranks[a] < ranks[b] ? bit_of_pair(ranks[a], ranks[b]) : 0;
    }
    return code;
  }

  /// Puts each vertex of the first tie first in turn. Of twins, one is enough.
  Word least_code(const Ranks& coarse) const {
    const Ranks ranks = refined(coarse);
    int tie = 0;
    while (tie < order_ && std::count(ranks.begin(), ranks.begin() + order_, tie) == 1) ++tie;
    if (tie == order_) return code_under(ranks);
    Word least = ~Word{0};
    for (int first = 0, last_tried = -1; first < order_; ++first) {
      if (ranks[first] != tie || (last_tried >= 0 && are_twins(last_tried, first))) continue;
      last_tried = first;
      Ranks broken = ranks;
      for (int other = 0; other < order_; ++other) broken[other] += other != first && ranks[other] == tie ? 1 : 0;
      least = std::min(least, least_code(broken));
    }
    return least;
  }

  int order_;
  std::array<unsigned, largest_graph> neighbours_{};
};

/// Every graph is a smaller one with a vertex of least degree added.
std::vector<Word> codes_of_graphs(Calculator& calc, int order) {
  if (order <= 1) return {0};
  std::unordered_set<Word> found;
  for (const Word smaller : codes_of_graphs(calc, order - 1)) {
    for (Word joined = 0; joined < Word{1} << (order - 1); ++joined) {
      calc.poll();
      const SmallGraph graph(order, smaller | joined * bit_of_pair(0, order - 1));
      if (graph.ends_with_least_degree()) found.insert(graph.canonical_code());
    }
  }
  std::vector<Word> codes(found.begin(), found.end());
  std::ranges::sort(codes, {}, [](Word code) { return std::pair(count(code), code); });
  return codes;
}

/// The parent of each vertex, which comes before it. The root is its own.
using RootedTree = std::vector<std::uint32_t>;

void graft(RootedTree& tree, const RootedTree& branch) {
  const auto root = static_cast<std::uint32_t>(tree.size());
  tree.push_back(0);
  for (std::size_t i = 1; i < branch.size(); ++i) tree.push_back(root + branch[i]);
}

/// Grows the tree to `order` by grafting branches to its root, in each way. They are listed by rising size.
void for_each_grafting(Calculator& calc, RootedTree& tree, std::size_t order, std::span<const RootedTree> branches,
                       FunctionRef<void(const RootedTree&)> visit) {
  calc.poll();
  const std::size_t size = tree.size();
  if (size == order) return visit(tree);
  for (std::size_t i = 0; i < branches.size() && size + branches[i].size() <= order; ++i) {
    graft(tree, branches[i]);
    for_each_grafting(calc, tree, order, branches.first(i + 1), visit);
    tree.resize(size);
  }
}

Datum describe_tree(const RootedTree& tree) {
  Graph graph{std::vector<Owner>(tree.size(), Owner::either), {}};
  for (std::uint32_t vertex = 1; vertex < tree.size(); ++vertex) graph.edges.push_back({tree[vertex], vertex});
  std::ranges::stable_sort(graph.edges, {}, &Edge::from);
  return describe_graph(graph);
}

}  // namespace

void for_each_graph(Calculator& calc, const Integer& n, FunctionRef<void(Datum)> visit) {
  const int order = checked_order(n, largest_graph, "graphs");
  for (const Word code : codes_of_graphs(calc, order)) {
    calc.poll();
    visit(SmallGraph(order, code).describe());
  }
}

/// A tree has one vertex whose branches are each less than half of it, or else one edge that cuts it in halves.
void for_each_tree(Calculator& calc, const Integer& n, FunctionRef<void(Datum)> visit) {
  const std::size_t order = checked_order(n, largest_tree, "trees");
  if (order == 0) return;
  RootedTree root{0};
  std::vector<RootedTree> branches;
  std::vector<RootedTree> latest;
  for (std::size_t size = 1; 2 * size <= order; ++size) {
    latest.clear();
    for_each_grafting(calc, root, size, branches, [&](const RootedTree& tree) { latest.push_back(tree); });
    if (2 * size < order) branches.insert(branches.end(), latest.begin(), latest.end());
  }
  for_each_grafting(calc, root, order, branches, [&](const RootedTree& tree) { visit(describe_tree(tree)); });
  for (std::size_t i = 0; order % 2 == 0 && i < latest.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      calc.poll();
      RootedTree tree = latest[i];
      graft(tree, latest[j]);
      visit(describe_tree(tree));
    }
  }
}

}  // namespace cgt::rules
