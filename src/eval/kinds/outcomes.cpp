// The four outcomes, ordered as Left likes them.

#include "eval/algebra.h"

namespace cgt {
namespace {

class Outcomes : public Algebra {
 public:
  Outcomes() : Algebra(Rank::outcome) {}

  bool at_most(Calculator& /*calc*/, const Value& a, const Value& b) const override {
    return a.outcome() == b.outcome() || a.outcome() == Outcome::R || b.outcome() == Outcome::L;
  }
};

}  // namespace

const Algebra& outcome_algebra() {
  static const Outcomes algebra;
  return algebra;
}

}  // namespace cgt
