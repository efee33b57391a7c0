#include "workspace/grading/likeness.h"

#include <algorithm>

#include "base/function_ref.h"

namespace cgt::grading {
namespace {

NodeId bare(const Tree& tree, NodeId id) {
  while (tree.kind(id) == NodeKind::group || tree.kind(id) == NodeKind::cited) id = tree.child(id);
  return id;
}

/// `½`, `\frac{1}{2}` and `1/2` alike.
bool is_quotient(const Tree& tree, NodeId id) {
  const std::span<const NodeId> parts = tree.children(id);
  return parts.size() == 2 && (tree.kind(id) == NodeKind::fraction || tree[parts[1]].joint == Joint::over);
}

class TreeWalk {
 public:
  using SameDefinition = FunctionRef<bool(const Definition&, const Definition&)>;

  TreeWalk(const Document& asked, const Document& written, SameDefinition same_definition)
      : asked_(asked), written_(written), a_(asked.tree()), w_(written.tree()), same_definition_(same_definition) {}

  Likeness found;

  bool alike(NodeId a, NodeId w) {
    if (a_.kind(a) == NodeKind::hole) return found.answers.emplace(a, w), true;
    a = bare(a_, a);
    w = bare(w_, w);
    if (is_quotient(a_, a) && is_quotient(w_, w)) {
      return alike(a_.child(a, 0), w_.child(w, 0)) && alike(a_.child(a, 1), w_.child(w, 1));
    }
    if (a_.kind(a) != w_.kind(w)) return false;
    switch (a_.kind(a)) {
      case NodeKind::broken:
        return false;
      case NodeKind::declared:
        return true;
      case NodeKind::name:
        return names_alike(a, w);
      case NodeKind::number:
        return numbers_alike(a, w);
      case NodeKind::string:
        return a_.string(a) == w_.string(w);
      case NodeKind::relation:
        if (a_[a].as<Relation>() == Relation::hole) return found.answers.emplace(a, w), true;
        return a_[a].op == w_[w].op;
      case NodeKind::chain:
        return chains_alike(a_.children(a), w_.children(w));
      case NodeKind::where_clause:
        return all_alike(a_.children(a), w_.children(w));
      default:
        return a_[a].op == w_[w].op && all_alike(a_.children(a), w_.children(w));
    }
  }

 private:
  bool all_alike(std::span<const NodeId> as, std::span<const NodeId> ws) {
    return std::ranges::equal(as, ws, [&](NodeId a, NodeId w) { return a_[a].joint == w_[w].joint && alike(a, w); });
  }

  /// `G = ?` may be answered with its working, as `G = … = 1`.
  bool chains_alike(std::span<const NodeId> as, std::span<const NodeId> ws) {
    if (ws.size() <= as.size() || a_.kind(as.back()) != NodeKind::hole) return all_alike(as, ws);
    for (std::size_t sign = as.size(); sign < ws.size(); sign += 2) {
      if (!takes_a_hole(w_[ws[sign]].as<Relation>())) return false;
    }
    return all_alike(as.first(as.size() - 1), ws.first(as.size() - 1)) && alike(as.back(), ws.back());
  }

  bool numbers_alike(NodeId a, NodeId w) const {
    if (a_.small_number(a) || w_.small_number(w)) return a_.small_number(a) == w_.small_number(w);
    const NumberLiteral x = a_.number(a);
    const NumberLiteral y = w_.number(w);
    return x.whole == y.whole && x.fraction == y.fraction && x.base == y.base;
  }

  bool names_alike(NodeId a, NodeId w) {
    const Binding& x = asked_.binding(a);
    const Binding& y = written_.binding(w);
    const bool is_spelled_alike = a_.name(a) == w_.name(w);
    if (x.kind == y.kind && means_the_same(a, w, is_spelled_alike)) return true;
    if (is_spelled_alike && found.changed_name.empty()) found.changed_name = a_.name(a);
    return is_spelled_alike;
  }

  bool means_the_same(NodeId a, NodeId w, bool is_spelled_alike) const {
    const Binding& x = asked_.binding(a);
    const Binding& y = written_.binding(w);
    if (x.kind == Binding::Kind::variable) return x.slot == y.slot;
    if (x.kind != Binding::Kind::definition) return x.kind != Binding::Kind::none && x.index == y.index;
    return is_spelled_alike && same_definition_(*asked_.definition(a), *written_.definition(w));
  }

  const Document& asked_;
  const Document& written_;
  const Tree& a_;
  const Tree& w_;
  SameDefinition same_definition_;
};

}  // namespace

std::optional<Likeness> Comparer::statements(const BoundStatement& asked, const BoundStatement& written) {
  if (asked.is_step != written.is_step || (asked.outer == no_node) != (written.outer == no_node)) return std::nullopt;
  const auto same_definition = [&](const Definition& a, const Definition& w) { return mean_the_same(a, w); };
  TreeWalk walk(sheet_, submission_, same_definition);
  if (!walk.alike(asked.node, written.node)) return std::nullopt;
  // A step has the range of its theorem.
  if (asked.outer != no_node && !walk.alike(asked.outer, written.outer)) return std::nullopt;
  return std::move(walk.found);
}

bool Comparer::mean_the_same(const Definition& asked, const Definition& written) {
  if (asked.key == written.key) return true;
  // A recursive definition is taken to be the same while it is being compared.
  const auto [entry, is_new] = definitions_.try_emplace({&asked, &written}, true);
  if (!is_new) return entry->second;
  const auto same_definition = [&](const Definition& a, const Definition& w) { return mean_the_same(a, w); };
  TreeWalk walk(*asked.document, *written.document, same_definition);
  if (asked.captured == written.captured && walk.alike(asked.node, written.node) && walk.found.changed_name.empty()) {
    return true;
  }
  // What was found on that assumption does not stand.
  std::erase_if(definitions_, [](const auto& each) { return each.second; });
  return definitions_[{&asked, &written}] = false;
}

bool read_alike(const Document& document, NodeId first, NodeId second) {
  const auto same_definition = [](const Definition& a, const Definition& b) { return &a == &b; };
  return TreeWalk(document, document, same_definition).alike(first, second);
}

}  // namespace cgt::grading
