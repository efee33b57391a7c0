#include "verdict/for_all/place.h"

#include <algorithm>
#include <unordered_set>

#include "base/function_ref.h"
#include "eval/domain.h"

namespace cgt {
namespace {

using Files = std::unordered_set<const Document*>;

/// The item that a claim, or the head of a play, states.
NodeId stated_item(const Tree& tree, NodeId statement) {
  if (statement != no_node && tree.kind(statement) == NodeKind::play) statement = tree.child(statement);
  return statement != no_node && tree.kind(statement) == NodeKind::claim ? tree.child(statement) : no_node;
}

void collect_reasons(const Tree& tree, NodeId id, std::vector<NodeId>& reasons) {
  if (tree.kind(id) == NodeKind::reason) reasons.push_back(id);
  for (const NodeId child : tree.children(id)) collect_reasons(tree, child, reasons);
}

/// The statement of a theorem and its steps, which stand together.
std::span<const BoundStatement> whole_theorem(const Place& place) {
  const std::vector<BoundStatement>& all = place.document->statements();
  const NodeId theorem = place.statement->theorem;
  const BoundStatement* first = place.statement;
  const BoundStatement* last = place.statement + 1;
  while (theorem != no_node && first != all.data() && first[-1].theorem == theorem) --first;
  while (theorem != no_node && last != all.data() + all.size() && last->theorem == theorem) ++last;
  return {first, last};
}

/// Visits the statements before `end`, and those of each file where it is first imported.
void each_in_reach(const Document& document, const BoundStatement* end, Files& seen, FunctionRef<void(Place)> visit) {
  auto import = document.imports().begin();
  for (const BoundStatement* statement = document.statements().data(); statement != end; ++statement) {
    for (; import != document.imports().end() && &document.statements()[import->statement] <= statement; ++import) {
      const Document* imported = import->document.get();
      if (imported == nullptr || !seen.insert(imported).second) continue;
      each_in_reach(*imported, imported->statements().data() + imported->statements().size(), seen, visit);
    }
    visit({&document, statement});
  }
}

}  // namespace

std::vector<NodeId> Place::clauses() const {
  prove::Claim whole = claim();
  whole.theorem_clauses.insert(whole.theorem_clauses.end(), whole.clauses.begin(), whole.clauses.end());
  return whole.theorem_clauses;
}

bool Place::is_for_all() const {
  const Tree& tree = document->tree();
  return is_endless(*document, Item(tree, statement->outer).clauses) ||
         is_endless(*document, Item(tree, stated_item(tree, statement->node)).clauses);
}

bool Place::asserts() const {
  return !statement->broken && !statement->has_hole && stated_item(document->tree(), statement->node) != no_node;
}

prove::Claim Place::claim(prove::Claim::Part part) const {
  const Tree& tree = document->tree();
  const Item own(tree, stated_item(tree, statement->node));
  const Item outer(tree, statement->outer);
  prove::Claim claim;
  claim.document = document;
  claim.theorem_clauses.assign(outer.clauses.begin(), outer.clauses.end());
  const bool states_theorem = statement->theorem != no_node && !statement->is_step;
  (states_theorem ? claim.theorem_clauses : claim.clauses).assign(own.clauses.begin(), own.clauses.end());
  claim.body = part == prove::Claim::Part::play ? statement->node : own.body;
  claim.part = part;
  return claim;
}

std::vector<NodeId> Place::reasons() const {
  std::vector<NodeId> found;
  collect_reasons(document->tree(), statement->node, found);
  return found;
}

bool Place::gives_a_rule() const {
  return std::ranges::any_of(reasons(), [&](NodeId reason) {
    const auto kind = document->tree()[reason].as<Reason>();
    return kind != Reason::induction && kind != Reason::text && kind != Reason::theorem &&
           !document->definition(reason);
  });
}

std::optional<Place> Place::cited_by(NodeId reason) const {
  const Definition* cited = document->definition(reason);
  if (cited == nullptr) return std::nullopt;
  const Place place{cited->document, &cited->document->statements()[cited->statement]};
  return place.document == document && place.statement->theorem == statement->theorem ? std::nullopt : place.theorem();
}

std::optional<Place> Place::theorem() const {
  if (statement->theorem == no_node) return std::nullopt;
  const std::span<const BoundStatement> whole = whole_theorem(*this);
  const auto stating = std::ranges::find(whole, false, &BoundStatement::is_step);
  return stating == whole.end() ? std::nullopt : std::optional(Place{document, &*stating});
}

std::vector<Place> Place::steps() const {
  std::vector<Place> found;
  for (const BoundStatement& other : whole_theorem(*this)) {
    if (other.is_step && (!statement->is_step || &other < statement)) found.push_back({document, &other});
  }
  return found;
}

std::vector<Place> Place::claims_above() const {
  std::vector<Place> found;
  Files seen;
  each_in_reach(*document, whole_theorem(*this).data(), seen, [&](Place other) {
    if (!other.statement->is_step && other.is_for_all() && other.asserts()) found.push_back(other);
  });
  return found;
}

std::vector<Digest> context_keys(const Document& document) {
  const std::vector<BoundStatement>& statements = document.statements();
  const auto is_for_all = [&](const BoundStatement& statement) { return Place{&document, &statement}.is_for_all(); };
  if (std::ranges::none_of(statements, is_for_all)) return {};
  std::vector<Digest> keys(statements.size());
  Digest so_far;
  Files seen;
  each_in_reach(document, statements.data() + statements.size(), seen, [&](Place place) {
    // A step by induction rests on its theorem, and so on the steps after it.
    if (!place.statement->is_step && (place.statement->theorem != no_node || place.is_for_all())) {
      for (const BoundStatement& part : whole_theorem(place)) so_far.add(part.key);
    }
    if (place.document == &document) keys[static_cast<std::size_t>(place.statement - statements.data())] = so_far;
  });
  return keys;
}

}  // namespace cgt
