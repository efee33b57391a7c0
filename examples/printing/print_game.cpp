// Prints a board of Domineering, and its value in each style.

#include <iostream>

#include "notation/notation.h"
#include "rules/catalogue.h"

int main() {
  cgt::Engine engine;
  cgt::Calculator calc(engine);
  const auto call = cgt::Datum::of_call("domineering", {cgt::Datum::of_integer(2), cgt::Datum::of_integer(3)});
  const cgt::Form board = cgt::position_from(calc, call);
  std::cout << cgt::form_text(calc, board) << '\n';
  for (const cgt::Style style : {cgt::Style::ascii, cgt::Style::unicode, cgt::Style::latex}) {
    std::cout << cgt::game_text(calc, cgt::value_of(calc, board), style) << '\n';
  }
}
