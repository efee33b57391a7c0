#include "workspace/grading/sheet.h"

#include <algorithm>
#include <set>
#include <utility>

namespace cgt::grading {
namespace {

bool states_a_theorem(const BoundStatement& statement) { return statement.theorem != no_node && !statement.is_step; }

bool wants_a_proof(const Tree& tree, const BoundStatement& statement) {
  return states_a_theorem(statement) && tree.theorem(statement.theorem).has_empty_proof;
}

void collect_holes(const Tree& tree, NodeId id, std::set<NodeId>& holes) {
  const bool is_open_relation = tree.kind(id) == NodeKind::relation && tree[id].as<Relation>() == Relation::hole;
  if (tree.kind(id) == NodeKind::hole || is_open_relation) holes.insert(id);
  for (const NodeId child : tree.children(id)) collect_holes(tree, child, holes);
}

std::string_view theorem_name(const Tree& tree, const BoundStatement& statement) {
  const NodeId name = states_a_theorem(statement) ? tree.theorem(statement.theorem).name : no_node;
  return name == no_node ? "" : tree.name(name);
}

std::multiset<std::string_view> words_of(const Document& document, const BoundStatement& statement) {
  std::multiset<std::string_view> words;
  for (const Token& token : document.tree().tokens(statement.span)) {
    if (token.kind != TokenKind::hole) words.insert(document.source().text(token.span));
  }
  return words;
}

}  // namespace

Sheet::Sheet(std::shared_ptr<const Document> checked) : document(std::move(checked)) {
  const Tree& tree = document->tree();
  for (const BoundStatement& statement : document->statements()) {
    if (wants_a_proof(tree, statement)) questions.push_back({&statement, no_node, statement.span.begin});
    std::set<NodeId> holes;
    if (statement.has_hole) collect_holes(tree, statement.node, holes);
    for (const NodeId hole : holes) questions.push_back({&statement, hole, tree.span(hole).begin});
  }
  std::ranges::sort(questions, {}, &Question::offset);
}

bool Sheet::asks(const BoundStatement& statement) const {
  return statement.has_hole || wants_a_proof(document->tree(), statement);
}

Alignment::Alignment(const Sheet& sheet, const Document& submission)
    : sheet_(sheet),
      submission_(submission),
      comparer_(*sheet.document, submission),
      copies_(sheet.document->statements().size()),
      is_taken_(submission.statements().size()) {
  const std::vector<BoundStatement>& asked = sheet.document->statements();
  // What is given comes first, since a hole would fit it too.
  for (const bool of_questions : {false, true}) {
    std::size_t next = 0;
    for (const BoundStatement& statement : asked) {
      if (sheet.asks(statement) == of_questions) take(statement, next);
      if (!copies_of(statement).empty()) {
        next = static_cast<std::size_t>(copies_of(statement)[0].statement - submission.statements().data()) + 1;
      }
    }
  }
  for (const BoundStatement& statement : asked) {
    for (std::optional<std::size_t> last = 0; last && sheet.asks(statement);) last = take(statement, *last);
  }
}

std::size_t Alignment::index_of(const BoundStatement& asked) const {
  return static_cast<std::size_t>(&asked - sheet_.document->statements().data());
}

std::optional<std::size_t> Alignment::take(const BoundStatement& asked, std::size_t start) {
  const std::vector<BoundStatement>& written = submission_.statements();
  for (std::size_t step = 0; step < written.size(); ++step) {
    const std::size_t index = (start + step) % written.size();
    if (is_taken_[index] || states_a_theorem(asked) != states_a_theorem(written[index])) continue;
    if (std::optional<Likeness> likeness = comparer_.statements(asked, written[index])) {
      is_taken_[index] = true;
      copies_[index_of(asked)].push_back({&written[index], *std::move(likeness)});
      return index;
    }
  }
  return std::nullopt;
}

const BoundStatement* Alignment::remains_of(const BoundStatement& asked) const {
  const std::vector<BoundStatement>& written = submission_.statements();
  const BoundStatement* after = nullptr;
  const BoundStatement* before = nullptr;
  for (std::size_t index = 0; index < copies_.size() && before == nullptr; ++index) {
    if (!copies_[index].empty()) (index < index_of(asked) ? after : before) = copies_[index][0].statement;
  }
  const std::string_view name = theorem_name(sheet_.document->tree(), asked);
  const std::multiset<std::string_view> wanted = words_of(*sheet_.document, asked);
  const BoundStatement* best = nullptr;
  std::size_t most_shared = wanted.size() / 2;
  for (std::size_t index = 0; index < written.size(); ++index) {
    const BoundStatement& statement = written[index];
    if (is_taken_[index] || statement.definition != nullptr) continue;
    if (!name.empty() && theorem_name(submission_.tree(), statement) == name) return &statement;
    const bool is_in_place = (after == nullptr || after < &statement) && (before == nullptr || &statement < before);
    if (!is_in_place || statement.is_step != asked.is_step) continue;
    std::vector<std::string_view> shared;
    const std::multiset<std::string_view> words = words_of(submission_, statement);
    std::set_intersection(wanted.begin(), wanted.end(), words.begin(), words.end(), std::back_inserter(shared));
    if (shared.size() <= most_shared) continue;
    most_shared = shared.size();
    best = &statement;
  }
  return best;
}

bool Alignment::is_given_above(const BoundStatement& written, const BoundStatement& asked) {
  return std::ranges::any_of(std::span(sheet_.document->statements()).first(index_of(asked)), [&](const auto& given) {
    if (given.is_step || given.has_hole) return false;
    const std::optional<Likeness> likeness = comparer_.statements(given, written);
    return likeness && likeness->changed_name.empty();
  });
}

}  // namespace cgt::grading
