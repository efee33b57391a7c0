#pragma once

#include <map>
#include <span>
#include <unordered_set>

#include "prove/search/endless_range.h"
#include "verdict/extras.h"
#include "verdict/finding.h"
#include "verdict/settings.h"

namespace cgt {

/// The checking of one statement: it goes through the cases, and keeps the Ruling.
class Judge {
 public:
  Judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement, const Settings& settings,
        Ruling& ruling);

  Interpreter& interpreter;
  Calculator& calc;
  const Document& document;
  const Tree& tree;
  const BoundStatement& statement;
  const Settings& settings;
  Ruling& ruling;
  Frame frame;
  Extras extras;
  const prove::Sample* sample = nullptr;  ///< The cases, if the range is endless.

  /// Sets the variables for each case of the enclosing theorem and of these clauses, until `visit` returns false.
  /// Counts the cases in the ruling, and finds an EmptyRange if there are none.
  void each_case(std::span<const NodeId> clauses, FunctionRef<bool()> visit);
  Case this_case();

  /// The statement fails, in this case, by a fault of this node. Only a node's first fault is kept.
  void fail(NodeId id, Span span, finding::Any what);
  void fail(NodeId id, finding::Any what) { fail(id, tree.span(id), std::move(what)); }
  bool has_fault(NodeId id) const { return !faulty_.empty() && faulty_.contains(id); }
  /// For a node whose faults were found in its parts.
  void mark_faulty(NodeId id) { faulty_.insert(id); }

  /// The node has this fault, unless some case acquits it.
  void suspect(NodeId id, finding::Any what);
  void acquit(NodeId id);
  bool has_suspects() const { return !suspects_.empty(); }

  /// A finding that belongs to no one case, and leaves the status as it is.
  void remark(Span span, finding::Any what) { ruling.findings.push_back({span, std::move(what)}); }
  void remark(const EvalError& error) { remark(error.diagnostic().span, finding::Error{error.diagnostic()}); }
  /// Some of it could not be checked, so it does not hold.
  void leave_unsettled();

  /// Notes the answer to a hole in this case.
  void answer(NodeId hole, std::variant<Value, Relation> answer);

  /// Adds the answers to the findings, and settles the status.
  void conclude();

  bool is_claim;  ///< Set as soon as a truth is seen.

 private:
  std::unordered_set<NodeId> faulty_;
  std::unordered_set<NodeId> acquitted_;
  std::map<NodeId, Finding> suspects_;
  std::map<std::uint32_t, finding::Answer> answers_;  ///< By their places in the text.
};

Status status_if_skipped(const BoundStatement& statement);

}  // namespace cgt
