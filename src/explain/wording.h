#pragma once

#include <memory>
#include <optional>
#include <string>

#include "eval/interpreter.h"
#include "notation/notation.h"
#include "verdict/extras.h"
#include "verdict/settings.h"

namespace cgt {

/// What is at hand while the findings of one statement are put into words.
class Wording {
 public:
  Wording(Interpreter& interpreter, const Document& document, const BoundStatement& statement,
          const Settings& settings);

  Interpreter& interpreter;
  Calculator& calc;
  const Document& document;
  const Tree& tree;
  const BoundStatement& statement;
  const Settings& settings;
  Frame frame;        ///< In the case of the finding that is being worded.
  Extras extras;      ///< Whatever may be slow to find goes through this.
  std::string value;  ///< The statement's own, or the answers to its holes.

  /// The value, shortened. Nothing if it is slow to find.
  std::optional<Printed> value_text(const Value& shown);
  /// The node's own text, on one line and shortened.
  std::string quote(NodeId id) const;
  /// Whether the node's text is its value as it would be printed, or as good as.
  bool is_literal(NodeId id, const Value& worth);
  /// "G is 1/2". Empty if the node is a literal, or its value is slow to find.
  std::string worth_of(NodeId id, const Value& worth);

  /// Source for the value that may be written at `place`. Nothing if it is too long, or a name in it is hidden there.
  /// `as_given` keeps a game's form.
  std::optional<std::string> source_for(const Value& written, NodeId place, bool as_given = false);
  /// The sign, with any blank that it needs in place of this `relation` node.
  std::string source_for(Relation relation, NodeId place) const;
  /// Whether a fix may change this chain. One case cannot speak for a range, and in a play other moves rest on all but
  /// the end of a line.
  bool is_fixable(NodeId chain) const;
  /// The names that source for this document must stay clear of.
  const NameScope& scope() const;

 private:
  mutable std::shared_ptr<const NameScope> scope_;
};

}  // namespace cgt
