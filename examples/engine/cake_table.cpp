// Prints the values of small cakes in Cutcake, a row for each height.

#include <iostream>

#include "game/engine.h"
#include "game/values.h"
#include "rules/catalogue.h"

int main() {
  cgt::Engine engine;
  cgt::Calculator calc(engine);
  for (int rows = 1; rows <= 8; ++rows) {
    for (int columns = 1; columns <= 8; ++columns) {
      const auto call = cgt::Datum::of_call("cutcake", {cgt::Datum::of_integer(rows), cgt::Datum::of_integer(columns)});
      const cgt::Game value = cgt::value_of(calc, cgt::position_from(calc, call));
      std::cout << cgt::as_number(calc, value).value().to_string() << (columns < 8 ? '\t' : '\n');
    }
  }
}
