// Nim: a move makes one heap smaller.

#include "rules/arguments.h"
#include "rules/heaps/heap_position.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

class Nim final : public HeapPosition {
 public:
  explicit Nim(Datum call) : HeapPosition(std::move(call), "Nim", 0) {}

  std::vector<Form> options(Calculator& calc, Player /*player*/) const override {
    Integer moves;
    for (const Datum& heap : call().items) moves += heap.integer;
    within_limit(moves, "options");
    std::vector<Form> forms;
    for (std::size_t i = 0; i < call().items.size(); ++i) {
      for (Integer size; size < number(i); ++size) forms.push_back(make_form<Nim>(calc, with(i, size)));
    }
    return forms;
  }

  /// Bouton's theorem.
  Game value(Calculator& calc) const override {
    Integer sum;
    for (const Datum& heap : call().items) sum = sum ^ heap.integer;
    return make_nimber(calc, sum);
  }

  bool value_is_quick() const override { return true; }
};

}  // namespace

Form nim(Calculator& calc, Data arguments) {
  if (arguments.size() == 1 && arguments[0].kind == Datum::Kind::list) {
    for (const Datum& heap : arguments[0].items) read_integer(heap, 0, "the size of a heap", 0);
    return make_form<Nim>(calc, call_of("nim", arguments[0].items));
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) read_integer(arguments[i], i, "the size of a heap", 0);
  return make_form<Nim>(calc, call_of("nim", arguments));
}

}  // namespace cgt::rules
