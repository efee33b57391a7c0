#include "eval/notation/spelling.h"

#include <algorithm>

#include "base/format.h"

namespace cgt {
namespace {

void append_description(std::string& text, const Datum& datum) {
  if (datum.kind == Datum::Kind::integer) {
    text += datum.integer.to_string();
  } else if (datum.kind == Datum::Kind::string) {
    text += '"' + datum.text + '"';
  } else {
    const bool is_call = datum.kind == Datum::Kind::call;
    text += is_call ? datum.text + "(" : "[";
    for (const Datum& item : datum.items) {
      if (&item != datum.items.data()) text += ", ";
      append_description(text, item);
    }
    text += is_call ? ')' : ']';
  }
}

}  // namespace

const Signs& signs_of(Style style) {
  // clang-format off
  static constexpr Signs table[] = {
      {"{", "}", {"|", "||", "|||", "||||"}, "|", "*", {"^", "v"}, {"^^", "vv"}, {"Tiny(", "Miny("}, ")", "+-", " * "},
      {"{", "}", {"|", "||", "|||", "||||"}, "|", "∗", {"↑", "↓"}, {"⇑", "⇓"}, {"⧾(", "⧿("}, ")", "±", "·"},
      {"\\{", "\\}", {" \\mid ", " \\| ", " ||| ", " |||| "}, "\\mid", "\\ast", {"\\uparrow", "\\downarrow"},
       {"\\Uparrow", "\\Downarrow"}, {"+_{", "-_{"}, "}", "\\pm ", " \\cdot "},
  };
  // clang-format on
  return table[static_cast<int>(style)];
}

std::string integer_text(const Integer& n, std::size_t digits) {
  // A little under the true count, as log10(2) is a little over this.
  const std::size_t at_least = n.bit_length() * 30102 / 100000;
  if (n.is_small() || at_least <= digits) return n.to_string();
  const std::size_t kept = std::clamp<std::size_t>(digits / 2, 4, at_least / 2);
  const std::string head = floor_div(abs(n), pow(Integer(10), at_least - kept)).to_string().substr(0, kept);
  const std::string tail = floor_mod(abs(n), pow(Integer(10), kept)).to_string();
  return (n.sign() < 0 ? "-" : "") + head + "…" + std::string(kept - tail.size(), '0') + tail;
}

std::string fraction_text(const Rational& x, Style style, std::size_t digits) {
  if (x.is_integer()) return integer_text(x.numerator(), digits);
  const std::string top = integer_text(abs(x.numerator()), digits / 2);
  const std::string bottom = integer_text(x.denominator(), digits / 2);
  return (x.sign() < 0 ? "-" : "") +
         (style == Style::latex ? "\\frac{" + top + "}{" + bottom + "}" : top + "/" + bottom);
}

std::string nimber_text(const Integer& n, Style style, std::size_t digits) {
  if (n.is_zero()) return "";
  return std::string(signs_of(style).star) + (n == 1 ? "" : integer_text(n, digits));
}

std::string ups_text(const Integer& count, Style style, std::size_t digits) {
  if (count.is_zero()) return "";
  const int side = count.sign() > 0 ? 0 : 1;
  const Integer size = abs(count);
  if (size == 2) return std::string(signs_of(style).double_arrow[side]);
  return std::string(signs_of(style).arrow[side]) + (size == 1 ? "" : integer_text(size, digits));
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

std::string description_text(const Datum& datum) {
  std::string text;
  append_description(text, datum);
  return text;
}

}  // namespace cgt
