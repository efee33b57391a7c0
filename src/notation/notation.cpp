#include "notation/notation.h"

#include <algorithm>

#include "base/format.h"
#include "notation/writer.h"

namespace cgt {
namespace {

constexpr std::size_t longest_text = 100'000;
/// A shared part that is no longer than this is written out each time.
constexpr std::size_t longest_repeat = 16;

SharedText text_of_all(Calculator& calc, std::span<const Form> forms, Notation notation, Fidelity fidelity) {
  Phrasebook book(calc, notation, fidelity);
  SharedText shared;
  // Many short members make a long text, which names would not help.
  std::size_t room = longest_text;
  for (const Form g : forms) {
    std::optional<Printed> text = whole_text(book, g, std::max<std::size_t>(room, 200));
    if (!text) break;
    room -= std::min(room, text->text.size());
    shared.expressions.push_back(std::move(*text));
  }
  if (shared.expressions.size() == forms.size()) return shared;

  shared.expressions.clear();
  for (const NamedPart& part : name_shared_parts(book, forms, longest_repeat)) {
    shared.definitions += formatted("let {} = {}; ", part.name, part.text);
  }
  for (const Form g : forms) shared.expressions.push_back(whole_text(book, g).value());
  return shared;
}

std::string text_of_one(Calculator& calc, Form g, Notation notation, Fidelity fidelity) {
  const SharedText shared = text_of_all(calc, {&g, 1}, notation, fidelity);
  return shared.definitions + shared.expressions[0].text;
}

}  // namespace

Printed Notation::builtin(std::string_view name) const {
  Printed word{scope != nullptr ? scope->builtin(name) : std::string(name)};
  word.names.push_back({word.text});
  return word;
}

std::string Notation::fresh(std::size_t& count) const {
  return scope != nullptr ? scope->fresh(count) : NameScope().fresh(count);
}

std::string number_text(const Rational& x, Notation notation) {
  return fraction_text(x, notation.style, any_length).text;
}

std::string game_text(Calculator& calc, Game g, Notation notation) {
  if (const auto x = as_number(calc, g)) return number_text(*x, notation);
  return text_of_one(calc, plain_form(calc, g), notation, Fidelity::value);
}

std::string form_text(Calculator& calc, Form g, Notation notation) {
  return text_of_one(calc, g, notation, Fidelity::form);
}

SharedText shared_text(Calculator& calc, std::span<const Form> forms, Notation notation) {
  const bool all_plain = std::ranges::all_of(forms, [&](Form g) { return as_plain(calc, g).has_value(); });
  return text_of_all(calc, forms, notation, all_plain ? Fidelity::value : Fidelity::form);
}

Printed short_number_text(const Rational& x, std::size_t length, Notation notation) {
  Printed text = fraction_text(x, notation.style, length);
  if (text.shortened && notation.style != Style::latex && x.is_dyadic() && x.numerator().is_small()) {
    text.text = formatted("{}/2^{}", x.numerator().to_string(), x.exponent());
    text.shortened = false;
  }
  return text;
}

Printed short_game_text(Calculator& calc, Game g, std::size_t length, Notation notation) {
  if (const auto x = as_number(calc, g)) return short_number_text(*x, length, notation);
  Phrasebook book(calc, notation, Fidelity::value, length);
  return cut_text(book, plain_form(calc, g), length);
}

Printed short_form_text(Calculator& calc, Form g, std::size_t length, Notation notation) {
  if (const auto plain = as_plain(calc, g); plain && plain->is_number()) {
    return short_game_text(calc, *plain, length, notation);
  }
  Phrasebook book(calc, notation, Fidelity::form, length);
  return cut_text(book, g, length);
}

Precedence precedence_of(Calculator& calc, Form g) { return Phrasebook(calc, {}, Fidelity::form).precedence(g); }

bool adds_plain_numbers(Calculator& calc, Form g) {
  const auto is_number = [&](const Summand& term) {
    const std::optional<Game> plain = as_plain(calc, term.form);
    return plain && plain->is_number();
  };
  return kind_of(calc, g) == FormKind::sum && std::ranges::all_of(summands(calc, g), is_number);
}

}  // namespace cgt
