#include "base/format.h"
#include "explain/methods/methods.h"
#include "explain/worked/lessons.h"

namespace cgt {

void teach_berlekamp(Manuscript& script, std::string_view edges) {
  script.paragraph(
      formatted("Berlekamp's rule for the stalk {}: from the ground up, an edge counts 1 until the colour first "
                "changes, and from "
                "there on half as much as the one below. Blue edges add, and red ones take away.",
                edges));
  Rational sum;
  for (const Rational& term : stalk_terms(edges)) sum += term;
  // In parentheses, a minus cannot be taken to go on from the line above.
  const std::string terms = edges[0] == 'B' ? stalk_sum(edges) : "(" + stalk_sum(edges) + ")";
  if (edges.size() > 1) script.equation({terms, script.write(sum)});
}

}  // namespace cgt
