#include "verdict/nim_heaps.h"

#include <algorithm>

#include "game/position.h"
#include "rules/catalogue.h"

namespace cgt {
namespace {

constexpr int largest_listed_heap = 10'000;

}  // namespace

std::optional<NimHeaps> NimHeaps::if_huge(Calculator& calc, Form g) {
  NimHeaps result(calc, g);
  for (std::size_t term = 0; term < result.terms_.size(); ++term) {
    const Form form = result.terms_[term].form;
    if (const std::optional<Game> plain = as_plain(calc, form)) {
      const std::optional<Integer> size = as_nimber(calc, *plain);
      if (!size) return std::nullopt;
      result.heaps_.push_back({*size, term, 0});
      continue;
    }
    const Position* position = position_of(calc, without_sign(calc, form));
    if (position == nullptr || !position->value_is_quick()) return std::nullopt;
    const Datum call = position->describe();
    if (call.text != "nim") return std::nullopt;
    for (std::size_t i = 0; i < call.items.size(); ++i) {
      if (call.items[i].kind != Datum::Kind::integer) return std::nullopt;
      result.heaps_.push_back({call.items[i].integer, term, i});
    }
  }
  const auto is_huge = [](const Heap& heap) { return heap.size > largest_listed_heap; };
  if (std::none_of(result.heaps_.begin(), result.heaps_.end(), is_huge)) return std::nullopt;
  for (const Heap& heap : result.heaps_) {
    if (result.terms_[heap.term].count.is_odd()) result.nim_sum_ = result.nim_sum_ ^ heap.size;
  }
  return result;
}

std::optional<Form> NimHeaps::move_to(const Integer& n) const {
  Calculator& calc = *calc_;
  for (const Heap& heap : heaps_) {
    const Integer left_over = heap.size ^ nim_sum_ ^ n;
    if (left_over >= heap.size) continue;
    const Form before = terms_[heap.term].form;
    Form after = plain_form(calc, make_nimber(calc, left_over));
    if (const Position* position = position_of(calc, without_sign(calc, before))) {
      Datum call = position->describe();
      call.items[heap.argument].integer = left_over;
      after = position_from(calc, call);
      if (kind_of(calc, before) == FormKind::negation) after = negative_form(calc, after);
    }
    std::vector<Summand> terms = terms_;
    --terms[heap.term].count;
    terms.push_back({after});
    return sum_form(calc, terms);
  }
  return std::nullopt;
}

}  // namespace cgt
