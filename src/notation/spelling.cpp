#include "notation/spelling.h"

#include <algorithm>

#include "base/format.h"

namespace cgt {
namespace {

constexpr std::size_t many_digits = 20'000;

void append_description(Printed& text, const Datum& datum, Notation notation) {
  switch (datum.kind) {
    case Datum::Kind::integer:
      text += datum.integer.is_small() ? Printed{datum.integer.to_string()} : integer_text(datum.integer, many_digits);
      return;
    case Datum::Kind::string:
      text += '"' + datum.text + '"';
      return;
    case Datum::Kind::source:
      text += datum.text.empty() ? Printed::ellipsis() : Printed{datum.text};
      return;
    case Datum::Kind::call:
      text += notation.builtin(datum.text);
      break;
    case Datum::Kind::own_call:
      text += Printed{.text = datum.text, .names = {{datum.text, false}}};
      break;
    case Datum::Kind::list:
      break;
  }
  const bool is_list = datum.kind == Datum::Kind::list;
  text += is_list ? "[" : "(";
  for (const Datum& item : datum.items) {
    if (&item != datum.items.data()) text += ", ";
    append_description(text, item, notation);
  }
  text += is_list ? "]" : ")";
}

Printed natural_text(const Integer& n, std::size_t digits) {
  // A little under the true count, as log10(2) is a little over this.
  const std::size_t at_least = n.bit_length() * 30102 / 100000;
  if (n.is_small() || at_least <= digits) return {n.to_string()};
  // Division by more than a word takes quadratic time.
  const std::size_t kept = std::clamp<std::size_t>(digits / 2, 4, at_least > many_digits ? 18 : at_least / 2);
  const std::string head = floor_div(n, pow(Integer(10), at_least - kept)).to_string().substr(0, kept);
  const std::string tail = floor_mod(n, pow(Integer(10), kept)).to_string();
  return {head + "…" + std::string(kept - tail.size(), '0') + tail, true};
}

}  // namespace

const Signs& signs_of(Style style) {
  // clang-format off
  static constexpr Signs table[] = {
      {"{", "}", {"|", "||", "|||", "||||"}, "|", "*", {"^", "v"}, {"^^", "vv"},
       {"Tiny", "Miny"}, "(", ")", "+-", " * "},
      {"{", "}", {"|", "||", "|||", "||||"}, "|", "∗", {"↑", "↓"}, {"⇑", "⇓"},
       {"⧾", "⧿"}, "(", ")", "±", "·"},
      {"\\{", "\\}", {" \\mid ", " \\| ", " ||| ", " |||| "}, "\\mid", "\\ast", {"\\uparrow", "\\downarrow"},
       {"\\Uparrow", "\\Downarrow"}, {"+_", "-_"}, "{", "}", "\\pm ", " \\cdot "},
  };
  // clang-format on
  return table[static_cast<int>(style)];
}

Printed integer_text(const Integer& n, std::size_t digits) {
  return (n.sign() < 0 ? Printed::sign("-") : Printed()) += natural_text(abs(n), digits);
}

Printed fraction_text(const Rational& x, Style style, std::size_t digits) {
  if (x.is_integer()) return integer_text(x.numerator(), digits);
  Printed text = x.sign() < 0 ? Printed::sign("-") : Printed{.text = "", .precedence = Precedence::fraction};
  const bool is_latex = style == Style::latex;
  text += is_latex ? "\\frac{" : "";
  text += natural_text(abs(x.numerator()), digits / 2);
  text += is_latex ? "}{" : "/";
  text += natural_text(x.denominator(), digits / 2);
  return text += is_latex ? "}" : "";
}

Printed nimber_text(const Integer& n, Style style, std::size_t digits) {
  if (n.is_zero()) return {};
  return Printed{std::string(signs_of(style).star)} += n == 1 ? Printed() : natural_text(n, digits);
}

Printed ups_text(const Integer& count, Style style, std::size_t digits) {
  if (count.is_zero()) return {};
  const int side = count.sign() > 0 ? 0 : 1;
  const Integer size = abs(count);
  if (size == 2) return {std::string(signs_of(style).double_arrow[side])};
  return Printed{std::string(signs_of(style).arrow[side])} += size == 1 ? Printed() : natural_text(size, digits);
}

std::string up_nth_text(Player player, std::size_t n, Style style) {
  std::string text(signs_of(style).arrow[static_cast<int>(player)]);
  if (style == Style::ascii) return formatted("{}<{}>", text, n);
  if (style == Style::latex) return formatted("{}^{{{}}}", text, n);
  constexpr std::string_view raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  for (const char digit : std::to_string(n)) text += raised[digit - '0'];
  return text;
}

std::string up_sum_text(Player player, std::size_t n, Style style) {
  return formatted("{}[{}]", signs_of(style).arrow[static_cast<int>(player)], n);
}

Printed description_text(const Datum& datum, Notation notation) {
  Printed text;
  append_description(text, datum, notation);
  return text;
}

}  // namespace cgt
