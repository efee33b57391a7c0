#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "workspace/grading/likeness.h"

namespace cgt::grading {

/// A hole, or a theorem with an empty proof.
struct Question {
  const BoundStatement* statement = nullptr;
  NodeId hole = no_node;  ///< Missing for a theorem.
  std::uint32_t offset = 0;
};

/// A file with questions, in which everything else is given.
struct Sheet {
  explicit Sheet(std::shared_ptr<const Document> checked);

  /// Whether it has a question.
  bool asks(const BoundStatement& statement) const;

  std::shared_ptr<const Document> document;
  std::vector<Question> questions;  ///< In the order of the text.
};

/// Which statement of a submission is which of the sheet. The others are rough work.
class Alignment {
 public:
  struct Copy {
    const BoundStatement* statement = nullptr;
    Likeness likeness;
  };

  Alignment(const Sheet& sheet, const Document& submission);

  /// The statements that read as a question does. A student may have copied it to answer it, or answered it twice.
  const std::vector<Copy>& copies_of(const BoundStatement& asked) const { return copies_[index_of(asked)]; }
  /// For a question with no copy: a statement in its place that has much of its text. Null if there is none.
  const BoundStatement* remains_of(const BoundStatement& asked) const;
  /// Whether the sheet has this very claim above the question.
  bool is_given_above(const BoundStatement& written, const BoundStatement& asked);

 private:
  std::size_t index_of(const BoundStatement& asked) const;
  /// Takes the first statement that fits and is free, from `start` on and then from the top.
  std::optional<std::size_t> take(const BoundStatement& asked, std::size_t start);

  const Sheet& sheet_;
  const Document& submission_;
  Comparer comparer_;
  std::vector<std::vector<Copy>> copies_;  ///< By statement of the sheet.
  std::vector<bool> is_taken_;             ///< By statement of the submission.
};

}  // namespace cgt::grading
