#include "eval/notation/notation.h"

#include <algorithm>

#include "base/format.h"
#include "eval/notation/writer.h"

namespace cgt {
namespace {

constexpr std::size_t longest_text = 100'000;
/// A shared part that is no longer than this is written out each time.
constexpr std::size_t longest_repeat = 16;

SharedText text_of_all(Calculator& calc, std::span<const Form> forms, Style style, Fidelity fidelity) {
  Phrasebook book(calc, style, fidelity);
  SharedText shared;
  // Many short members make a long text, which names would not help.
  std::size_t room = longest_text;
  for (const Form g : forms) {
    std::optional<std::string> text = whole_text(book, g, std::max<std::size_t>(room, 200));
    if (!text) break;
    room -= std::min(room, text->size());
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

std::string text_of_one(Calculator& calc, Form g, Style style, Fidelity fidelity) {
  const SharedText shared = text_of_all(calc, {&g, 1}, style, fidelity);
  return shared.definitions + shared.expressions[0];
}

}  // namespace

std::string number_text(const Rational& x, Style style) { return fraction_text(x, style, any_length); }

std::string game_text(Calculator& calc, Game g, Style style) {
  if (const auto x = as_number(calc, g)) return number_text(*x, style);
  return text_of_one(calc, plain_form(calc, g), style, Fidelity::value);
}

std::string form_text(Calculator& calc, Form g, Style style) { return text_of_one(calc, g, style, Fidelity::form); }

SharedText shared_text(Calculator& calc, std::span<const Form> forms, Style style) {
  const bool all_plain = std::ranges::all_of(forms, [&](Form g) { return as_plain(calc, g).has_value(); });
  return text_of_all(calc, forms, style, all_plain ? Fidelity::value : Fidelity::form);
}

ShortText short_number_text(const Rational& x, std::size_t length, Style style) {
  std::string text = fraction_text(x, style, length);
  if (text.find("…") == std::string::npos) return {std::move(text)};
  if (style != Style::latex && x.is_dyadic() && x.numerator().is_small()) {
    return {formatted("{}/2^{}", x.numerator().to_string(), x.exponent())};
  }
  return {std::move(text), true};
}

ShortText short_game_text(Calculator& calc, Game g, std::size_t length, Style style) {
  if (const auto x = as_number(calc, g)) return short_number_text(*x, length, style);
  Phrasebook book(calc, style, Fidelity::value, length);
  return cut_text(book, plain_form(calc, g), length);
}

ShortText short_form_text(Calculator& calc, Form g, std::size_t length, Style style) {
  if (const auto plain = as_plain(calc, g); plain && plain->is_number()) {
    return short_game_text(calc, *plain, length, style);
  }
  Phrasebook book(calc, style, Fidelity::form, length);
  return cut_text(book, g, length);
}

bool needs_parentheses(Calculator& calc, Form g) {
  return Phrasebook(calc, Style::ascii, Fidelity::form).needs_parentheses(g);
}

bool adds_plain_numbers(Calculator& calc, Form g) {
  const auto is_number = [&](const Summand& term) {
    const std::optional<Game> plain = as_plain(calc, term.form);
    return plain && plain->is_number();
  };
  return kind_of(calc, g) == FormKind::sum && std::ranges::all_of(summands(calc, g), is_number);
}

}  // namespace cgt
