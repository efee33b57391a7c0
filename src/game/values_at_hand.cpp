#include "game/values_at_hand.h"

#include "game/form_store.h"

namespace cgt {
namespace {

std::optional<Game> simple_value_of(Calculator& calc, Form g, bool must_be_impartial) {
  const auto of = [&](FormId id) { return simple_value_of(calc, {id, 0}, must_be_impartial); };
  std::optional<Game> value;
  const FormNode* node = node_of(calc, g);
  if (is_pair(g)) {
    const std::optional<Game> first = of(g.first);
    const std::optional<Game> second = first ? of(g.second) : std::nullopt;
    if (first && second) value = add(calc, *first, *second);
  } else if (node == nullptr) {
    value = as_plain(calc, g);
  } else if (node->kind_code == FormNode::halved_code) {
    // To look through each long sum would make building one quadratic.
    return std::nullopt;
  } else if (node->kind() == FormKind::sum) {
    const auto is_at_hand = [&](const Summand& term) { return of(term.form.first).has_value(); };
    if (std::ranges::all_of(unsorted_summands(calc, g), is_at_hand)) value = value_of(calc, g);
  } else if (node->kind() == FormKind::negation) {
    if (of(node->operand(0).first)) value = value_of(calc, g);
  } else if (const Position* position = position_of(calc, g)) {
    if (position->value_is_quick() && position->is_impartial() == true) value = value_of(calc, g);
  } else if (const NamedBraces* name = name_of_braces(calc, g)) {
    if (name->is_impartial() || !must_be_impartial) value = name->quick_value();
  }
  return value && (value->is_small_nimber() || (value->is_number() && !must_be_impartial)) ? value : std::nullopt;
}

}  // namespace

std::optional<Game> simple_value_at_hand(Calculator& calc, Form g) { return simple_value_of(calc, g, false); }

std::optional<std::uint32_t> grundy_at_hand(Calculator& calc, Form g) {
  const std::optional<Game> value = simple_value_of(calc, g, true);
  return value ? std::optional(value->as_small_nimber()) : std::nullopt;
}

}  // namespace cgt
