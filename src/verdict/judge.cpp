#include "verdict/judge.h"

#include <algorithm>
#include <utility>

namespace cgt {

Judge::Judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
             const Settings& settings, Ruling& ruling)
    : interpreter(interpreter),
      calc(interpreter.calculator()),
      document(document),
      tree(document.tree()),
      statement(statement),
      settings(settings),
      ruling(ruling),
      frame(document, statement.frame_size),
      extras(calc),
      is_claim(statement.is_claim) {}

void Judge::each_case(std::span<const NodeId> clauses, FunctionRef<bool()> visit) {
  const auto makes_cases = [&](NodeId clause) { return tree.kind(clause) != NodeKind::with_clause; };
  ruling.ranged = Item(tree, statement.outer).has_cases() || std::ranges::any_of(clauses, makes_cases);
  ruling.cases = 0;
  bool has_outer_case = false;
  bool has_case = false;
  bool is_inside = false;
  const prove::Point* point = nullptr;
  const auto walk = [&](std::span<const NodeId> some, FunctionRef<bool()> next) {
    return point == nullptr ? interpreter.each_case(frame, some, next)
                            : sample->range->each_case(interpreter, frame, some, *point, next);
  };
  const auto walk_all = [&] {
    return walk(Item(tree, statement.outer).clauses, [&] {
      has_outer_case = is_inside = true;
      const bool go_on = walk(clauses, [&] {
        has_case = true;
        ++ruling.cases;
        return visit();
      });
      is_inside = false;
      return go_on;
    });
  };
  try {
    if (sample == nullptr) walk_all();
    for (std::size_t i = 0; sample != nullptr && i < sample->points.size(); ++i) {
      point = &sample->points[i];
      if (!walk_all()) break;
    }
  } catch (const Interrupted&) {
    if (has_case && ruling.ranged) ruling.reached = this_case();
    throw;
  } catch (const EvalError&) {
    // A fault in the theorem's own range is reported there, and not by each step.
    if (is_inside) throw;
    has_outer_case = has_case = false;
  }
  if (has_case) return;
  if (has_outer_case) remark(tree.span(clauses.front()), finding::EmptyRange{clauses.front()});
  leave_unsettled();
}

Case Judge::this_case() {
  Case variables;
  for (std::uint32_t slot = 0; slot < statement.frame_size; ++slot) variables.push_back(frame[slot]);
  return variables;
}

void Judge::fail(NodeId id, Span span, finding::Any what) {
  if (!faulty_.insert(id).second) return;
  ruling.status = Status::failed;
  ruling.findings.push_back({span, std::move(what), id, this_case()});
}

void Judge::suspect(NodeId id, finding::Any what) {
  if (acquitted_.contains(id) || suspects_.contains(id)) return;
  suspects_.emplace(id, Finding{tree.span(id), std::move(what), id, this_case()});
}

void Judge::acquit(NodeId id) {
  acquitted_.insert(id);
  suspects_.erase(id);
}

void Judge::leave_unsettled() {
  if (ruling.status != Status::failed) ruling.status = is_claim ? Status::undecided : Status::broken;
}

void Judge::answer(NodeId hole, std::variant<Value, Relation> answer) {
  constexpr std::size_t most_rows = 64;
  finding::Answer& entry = answers_[tree.span(hole).begin];
  entry.hole = hole;
  ++entry.cases;
  if (settings.full_values || entry.rows.size() < most_rows) entry.rows.push_back({this_case(), std::move(answer)});
}

void Judge::conclude() {
  // One point of an endless range says nothing of the others, nor does a run of cases that was cut short.
  if (ruling.status == Status::pending && (sample == nullptr || sample->points.size() > 1)) {
    for (auto& [id, finding] : suspects_) ruling.findings.push_back(std::move(finding));
    if (has_suspects()) ruling.status = Status::failed;
  }
  for (auto& [place, answer] : answers_) {
    const Span span = tree.span(answer.hole);
    remark(span, std::move(answer));
  }
  if (statement.has_hole) {
    ruling.status = ruling.status == Status::pending || ruling.status == Status::failed ? Status::done : Status::broken;
  } else if (ruling.status == Status::pending) {
    ruling.status = is_claim ? Status::held : Status::done;
  }
}

Status status_if_skipped(const BoundStatement& statement) {
  return statement.is_claim && !statement.has_hole ? Status::undecided : Status::broken;
}

}  // namespace cgt
