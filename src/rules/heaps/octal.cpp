// Octal games, of which Kayles is 0.77: a move takes counters from a heap, and may split what is left in two.
// With a hexadecimal digit it may split it in three.

#include "base/error.h"
#include "base/format.h"
#include "rules/arguments.h"
#include "rules/heaps/heap_position.h"
#include "rules/heaps/octal_sequence.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// `octal(code, n)` or `kayles(n)`.
class OctalHeap final : public HeapPosition {
 public:
  explicit OctalHeap(const Datum& call)
      : HeapPosition(call, call.items.size() == 1 ? "Kayles" : "Octal game", call.items.size() - 1) {}

  std::vector<Form> options(Calculator& calc, Player /*player*/) const override {
    const OctalCode rules(code());
    const auto heap = [&](const Integer& size) { return make_form<OctalHeap>(calc, with(last(), size)); };
    std::vector<Form> forms;
    for (std::size_t taken = 0; taken <= rules.most_taken() && size() >= taken; ++taken) {
      const Integer rest = size() - taken;
      if (rules.allows(taken, rest.is_zero() ? 0 : 1)) forms.push_back(heap(rest));
      within_limit(forms.size() + (rules.allows(taken, 2) ? rest >> 1 : 0) +
                       (rules.allows(taken, 3) ? floor_div(rest * rest, 12) : 0),
                   "options");
      const auto split_in_two = [&](Form beside, const Integer& least, const Integer& total) {
        for (Integer part = least; part + part <= total; ++part) {
          forms.push_back(sum_form(calc, beside, sum_form(calc, heap(part), heap(total - part))));
        }
      };
      if (rules.allows(taken, 2)) split_in_two({}, 1, rest);
      for (Integer least = 1; rules.allows(taken, 3) && 3 * least <= rest; ++least) {
        split_in_two(heap(least), least, rest - least);
      }
    }
    return forms;
  }

  Game value(Calculator& calc) const override { return octal_value(calc, code(), size()); }
  bool value_is_quick() const override { return is_kayles() || size() <= 256; }

 private:
  std::size_t last() const { return call().items.size() - 1; }
  bool is_kayles() const { return last() == 0; }
  const Integer& size() const { return number(last()); }
  std::string_view code() const { return is_kayles() ? "0.77" : std::string_view(call().items[0].text); }
};

}  // namespace

Game octal_value(Calculator& calc, std::string_view code, const Integer& heap) {
  return make_nimber(calc, OctalSequence::of(calc, code).at(calc, heap));
}

Form kayles(Calculator& calc, Data arguments) {
  read_integer(arguments[0], 0, "the number of pins", 0);
  return make_form<OctalHeap>(calc, call_of("kayles", arguments));
}

Form octal(Calculator& calc, Data arguments) {
  if (arguments[0].kind != Datum::Kind::string) {
    throw DomainError(formatted(R"(an octal code is a string such as "0.137", not {})", described(arguments[0])), 0);
  }
  const Datum code = Datum::of_string(OctalCode(arguments[0].text).to_string());
  read_integer(arguments[1], 1, "the size of the heap", 0);
  return make_form<OctalHeap>(calc, Datum::of_call("octal", {code, arguments[1]}));
}

}  // namespace cgt::rules
