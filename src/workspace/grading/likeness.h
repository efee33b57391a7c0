#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bind/document.h"

namespace cgt::grading {

/// How a statement of a submission stands to one of the sheet that reads alike.
struct Likeness {
  /// For each hole of the sheet's statement, the node that stands in its place.
  std::map<NodeId, NodeId> answers;
  /// The first name that means something else in the submission. Empty if there is none.
  std::string changed_name;
};

/// Compares statements by their trees, so that layout, brackets, spelling and reasons do not count.
class Comparer {
 public:
  Comparer(const Document& sheet, const Document& submission) : sheet_(sheet), submission_(submission) {}

  /// Nothing unless the second reads as the first does, with anything in place of a hole.
  std::optional<Likeness> statements(const BoundStatement& asked, const BoundStatement& written);

 private:
  bool mean_the_same(const Definition& asked, const Definition& written);

  const Document& sheet_;
  const Document& submission_;
  std::map<std::pair<const Definition*, const Definition*>, bool> definitions_;
};

/// Whether two expressions of one document read alike.
bool read_alike(const Document& document, NodeId first, NodeId second);

}  // namespace cgt::grading
