// The order in which forms are listed.

#include <algorithm>

#include "game/form_store.h"
#include "game/recursion.h"

namespace cgt {
namespace {

/// Without it, ordering sums that lie inside braces would take time exponential in their depth.
struct KnownOrders : Memo<std::strong_ordering, HandlePair> {};

int rank(Calculator& calc, Form g) {
  switch (kind_of(calc, g)) {
    case FormKind::position:
      return 0;
    case FormKind::braces:
      return name_of_braces(calc, g) != nullptr ? 0 : 1;
    case FormKind::ordinal_sum:
      return 2;
    case FormKind::sum:
      return 3;
    case FormKind::negation:
      return 4;
    case FormKind::plain:
      break;
  }
  return as_plain(calc, g)->is_number() ? 6 : 5;
}

template <typename Range, typename Compare>
std::strong_ordering by_length_then_members(const Range& a, const Range& b, const Compare& compare) {
  if (a.size() != b.size()) return a.size() <=> b.size();
  return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(), compare);
}

std::strong_ordering order_of(const Datum& a, const Datum& b) {
  if (a.kind != b.kind) return a.kind <=> b.kind;
  if (a.integer != b.integer) return a.integer <=> b.integer;
  if (a.text != b.text) return a.text <=> b.text;
  return by_length_then_members(a.items, b.items, order_of);
}

std::strong_ordering order_of_parts(Calculator& calc, Form g, Form h) {
  const auto forms = [&](Form a, Form b) { return listing_order(calc, a, b); };
  if (kind_of(calc, g) == FormKind::sum) {
    return by_length_then_members(summands(calc, g), summands(calc, h), [&](const Summand& a, const Summand& b) {
      return a.form != b.form ? forms(a.form, b.form) : a.count <=> b.count;
    });
  }
  const FormNode& a = *node_of(calc, g);
  const FormNode& b = *node_of(calc, h);
  if (a.left_count != b.left_count) return std::uint32_t{a.left_count} <=> std::uint32_t{b.left_count};
  return by_length_then_members(a.parts<Form>(), b.parts<Form>(), forms);
}

}  // namespace

std::optional<Datum> description_of(Calculator& calc, Form g) {
  if (const Position* position = position_of(calc, g)) return position->describe();
  const NamedBraces* name = name_of_braces(calc, g);
  return name != nullptr ? std::optional(name->describe(calc)) : std::nullopt;
}

std::strong_ordering listing_order(Calculator& calc, Form g, Form h) {
  if (g == h) return std::strong_ordering::equal;
  if (const auto order = rank(calc, g) <=> rank(calc, h); std::is_neq(order)) return order;
  // The greater comes first, so that a sum reads 1/4 - 1/2.
  if (const auto plain = as_plain(calc, g)) return listing_order(calc, *as_plain(calc, h), *plain);
  if (rank(calc, g) == 0) return order_of(description_of(calc, g).value(), description_of(calc, h).value());
  return calc.slot<KnownOrders>().get(calc, {g.bits(), h.bits()}, [&] { return order_of_parts(calc, g, h); });
}

std::vector<Summand> summands(Calculator& calc, Form g) {
  std::vector<Summand> list = unsorted_summands(calc, g);
  std::sort(list.begin(), list.end(), [&](const Summand& a, const Summand& b) {
    calc.poll();
    return std::is_lt(listing_order(calc, a.form, b.form));
  });
  return list;
}

}  // namespace cgt
