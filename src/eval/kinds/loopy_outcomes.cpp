// The five outcomes in which a draw is the best that some player can do.

#include "eval/algebra.h"
#include "eval/kinds/loopy.h"
#include "eval/value_text.h"
#include "notation/loopy_text.h"

namespace cgt {
namespace {

class LoopyOutcomes : public Algebra {
 public:
  LoopyOutcomes() : Algebra(Rank::loopy_outcome) {}

  bool at_most(Calculator& /*calc*/, const Value& a, const Value& b) const override {
    const loopy::Outcome x = as_loopy_outcome(a).value_or(loopy::Outcome{});
    const loopy::Outcome y = as_loopy_outcome(b).value_or(loopy::Outcome{});
    return x.left_starts <= y.left_starts && x.right_starts <= y.right_starts;
  }
};

struct DrawnOutcome : Value::Object {
  explicit DrawnOutcome(loopy::Outcome results) : outcome(results) {}

  const Algebra& algebra() const override {
    static const LoopyOutcomes outcomes;
    return outcomes;
  }
  Digest digest() const override {
    Digest digest;
    digest.add(name_of(outcome));
    return digest;
  }
  std::string_view noun() const override { return "the outcome"; }
  Printed print(ValuePrinter& printer) const override { return printer.notation().builtin(name_of(outcome)); }

  loopy::Outcome outcome;
};

}  // namespace

Value outcome_value(loopy::Outcome outcome) {
  using loopy::Result;
  if (outcome.left_starts == Result::draw || outcome.right_starts == Result::draw) {
    return Value::of_object(std::make_unique<DrawnOutcome>(outcome));
  }
  return Value::of_outcome(
      outcome_from(order_from(outcome.left_starts == Result::right_wins, outcome.right_starts == Result::left_wins)));
}

std::optional<loopy::Outcome> as_loopy_outcome(const Value& value) {
  if (const auto* drawn = value.as<DrawnOutcome>()) return drawn->outcome;
  if (!value.is(Value::Kind::outcome)) return std::nullopt;
  const auto winner = [&](Outcome also_left) {
    return loopy::win_for(value.outcome() == Outcome::L || value.outcome() == also_left ? Player::left : Player::right);
  };
  return loopy::Outcome{winner(Outcome::N), winner(Outcome::P)};
}

}  // namespace cgt
