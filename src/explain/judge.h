#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "eval/interpreter.h"
#include "explain/verdict.h"
#include "verdict/settings.h"

namespace cgt {

/// The checking of one statement: its cases, and what has been said of it so far.
class Judge {
 public:
  Judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement, const Settings& settings,
        Verdict& verdict);

  Interpreter& interpreter;
  Calculator& calc;
  const Document& document;
  const Tree& tree;
  const BoundStatement& statement;
  const Settings& settings;
  Verdict& verdict;
  Frame frame;

  /// Sets the variables for each case of the enclosing theorem and of these clauses, until `visit` returns false.
  /// Counts the cases in the verdict, and reports `empty-range` if there are none.
  void each_case(std::span<const NodeId> clauses, FunctionRef<bool()> visit);
  /// Reports that clauses, which start with `first_clause`, had no case for any value of the outer variables.
  void report_empty_range(NodeId first_clause);

  /// Whether the node can see a variable, so that one case does not speak for all, and a fix seldom can.
  bool is_ranged(NodeId id) const { return document.binding(id).scope != Variable::none; }

  /// Whether `report` has been called for this node. Each is reported for its first failing case only.
  bool has_reported(NodeId id) const { return !reported_.empty() && reported_.contains(id); }
  /// Adds the diagnostic, with the values of the variables that `id` can see at the end of its message. An error makes
  /// the statement `failed`.
  void report(NodeId id, Diagnostic diagnostic);
  void mark_reported(NodeId id) { reported_.insert(id); }
  bool has_failed() const { return verdict.status == Status::failed; }

  /// Runs `work`, which only improves a message, unless it is slow or meets a limit or an error. False if it did not
  /// finish.
  bool if_quick(FunctionRef<void()> work);
  /// For a message: the value, shortened. Nothing if it is slow to find.
  std::optional<ShortText> value_text(const Value& value);
  /// For a message: the node's own text, on one line and shortened.
  std::string quote(NodeId id) const;

  /// Source for the value that may be written at `place`. Nothing if it is too long, or a name in it is hidden there.
  std::optional<std::string> source_for(const Value& value, NodeId place);

  /// Notes the answer to a hole in this case. They are reported at the end.
  void answer_hole(NodeId hole, const Value& answer);
  void answer_hole(NodeId hole, Relation answer);
  /// Reports the holes, and settles the verdict's status.
  void conclude(bool is_claim);

 private:
  struct Hole {
    NodeId node = no_node;
    std::string answer;  ///< In the first case.
    std::optional<std::string> source;
    std::vector<std::string> rows;
    std::uint64_t cases = 0;
  };

  Hole& count_case(NodeId hole);
  bool wants_row(const Hole& hole) const;
  void add_row(Hole& hole, std::string answer);
  void report_holes();

  std::unordered_set<NodeId> reported_;
  std::vector<Hole> holes_;
  std::unordered_map<NodeId, std::size_t> hole_index_;
  Budget::Seconds wasted_{0};  ///< On messages, by work that did not finish.
};

/// Checks one statement. If that is Interrupted, the verdict keeps what was found until then.
void judge(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
           const Settings& settings, Verdict& verdict);

Status status_if_skipped(const BoundStatement& statement);

/// How to allow more, at the command line or in the editor.
std::string advice_on_memory(const Settings& settings);

/// Makes the verdict say that time or memory ran out.
void give_up(const BoundStatement& statement, Interrupted::Cause cause, const Settings& settings, Verdict& verdict);

}  // namespace cgt
