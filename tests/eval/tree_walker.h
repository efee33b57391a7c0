#pragma once

#include <map>
#include <vector>

#include "eval/call.h"
#include "eval/interpreter.h"

namespace cgt::test {

/// The language's meaning with no compiling, no Grundy values and no names for positions: it walks the tree, and a call
/// of a ruleset is its nested braces. It shares only the operations on values with the Interpreter.
class TreeWalker {
 public:
  /// An error, where it arose and where the statement led to it.
  struct Fault {
    Code code = Code::type_error;
    std::string message;
    Span inner;
    Span outer;
  };

  TreeWalker(Calculator& calc, const Document& document) : calc_(calc), document_(document), tree_(document.tree()) {}

  /// Throws Fault.
  Value evaluate(Frame& frame, NodeId id);

 private:
  template <typename Work>
  auto at(Span span, const Work& work);

  Value compute(Frame& frame, NodeId id);
  Value sum(Frame& frame, NodeId id, bool keeps_terms);
  Value terms(Frame& frame, NodeId id);
  Value chain(Frame& frame, NodeId id);
  Value braces(Frame& frame, NodeId id);
  Value index(Frame& frame, NodeId id);
  Value call(Frame& frame, NodeId id);
  Value call_builtin(Frame& frame, NodeId id, const Builtin& builtin);
  bool truth(Frame& frame, NodeId id);
  Value integer(Frame& frame, NodeId id);
  bool each_case(Frame& frame, std::span<const NodeId> clauses, FunctionRef<bool()> visit);
  bool each_item(Frame& frame, std::span<const NodeId> items, FunctionRef<bool(NodeId, const Value&)> visit);

  Calculator& calc_;
  const Document& document_;
  const Tree& tree_;
  /// Of kind `none` while the call runs.
  std::map<std::vector<std::uint64_t>, Value> calls_;
};

}  // namespace cgt::test
