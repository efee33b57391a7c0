#include "prove/search/endless_range.h"

#include <utility>

namespace cgt::prove {

EndlessRange::EndlessRange(const Document& document, std::vector<NodeId> clauses) : clauses_(std::move(clauses)) {
  for (const NodeId& clause : clauses_) {
    if (!is_endless(document, {&clause, 1})) continue;
    const std::span<const NodeId> parts = document.tree().children(clause);
    for (const NodeId declared : parts.first(parts.size() - 1)) {
      unknowns_.push_back({clause, declared, parts.back(), *domain_of(document, parts.back())});
    }
  }
}

bool EndlessRange::each_case(Interpreter& interpreter, Frame& frame, std::span<const NodeId> clauses,
                             const Point& point, FunctionRef<bool()> visit) const {
  if (clauses.empty()) return visit();
  const auto further = [&] { return each_case(interpreter, frame, clauses.subspan(1), point, visit); };
  bool is_finite = true;
  for (std::size_t i = 0; i < unknowns_.size(); ++i) {
    if (unknowns_[i].clause != clauses[0]) continue;
    frame[frame.document.binding(unknowns_[i].declared).slot] = point[i];
    is_finite = false;
  }
  return is_finite ? interpreter.each_case(frame, clauses.first(1), further) : further();
}

}  // namespace cgt::prove
