#include "misere/forms.h"

#include <algorithm>

namespace cgt::misere {
namespace {

struct KnownForms : FlatMap<std::uint64_t, Form> {};
struct KnownMates : FlatMap<std::uint64_t, Impartial> {};

void sort_forms(Calculator& calc, std::vector<Form>& forms) {
  std::sort(forms.begin(), forms.end(), [&](Form g, Form h) {
    calc.poll();
    const std::optional<Game> a = as_plain(calc, g);
    const std::optional<Game> b = as_plain(calc, h);
    return std::is_lt(a && b ? listing_order(calc, *a, *b) : listing_order(calc, g, h));
  });
}

}  // namespace

Form form_of_impartial(Calculator& calc, Impartial g) {
  if (is_heap(g)) return plain_form(calc, make_nimber(calc, g));
  return remembered(calc, calc.slot<KnownForms>(), static_cast<std::uint32_t>(Universe::impartial), g, [&] {
    std::vector<Form> forms;
    for (const Impartial option : calc.slot<Impartials>().options(g)) forms.push_back(form_of_impartial(calc, option));
    sort_forms(calc, forms);
    return braces_form(calc, forms, forms);
  });
}

Form form_of_tree(Calculator& calc, Universe universe, Tree g) {
  return remembered(calc, calc.slot<KnownForms>(), static_cast<std::uint32_t>(universe), g, [&] {
    std::array<std::vector<Form>, 2> sides;
    bool all_plain = true;
    for (const Player player : players) {
      std::vector<Form>& side = sides[static_cast<int>(player)];
      for (const Tree option : Partizans::of(calc, universe).options(g, player)) {
        side.push_back(form_of_tree(calc, universe, option));
        all_plain = all_plain && as_plain(calc, side.back());
      }
      sort_forms(calc, side);
    }
    const Form braces = braces_form(calc, sides[0], sides[1]);
    const Form spelled = all_plain ? normal_spelling(calc, braces) : braces;
    return as_plain(calc, spelled) ? spelled : braces;
  });
}

Impartial mate_of(Calculator& calc, Impartial g) {
  if (is_heap(g)) return g < 2 ? 1 - g : g;
  return remembered(calc, calc.slot<KnownMates>(), g, 0, [&] {
    std::vector<Impartial> mates;
    for (const Impartial option : calc.slot<Impartials>().options(g)) mates.push_back(mate_of(calc, option));
    return calc.slot<Impartials>().with_options(mates);
  });
}

}  // namespace cgt::misere
