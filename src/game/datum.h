#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "game/integer.h"

namespace cgt {

/// An argument of a ruleset, or a position's description: `snort(path(3), [1], [])` is a call of a call and two lists.
struct Datum {
  enum class Kind : std::uint8_t {
    integer,
    string,
    list,
    call,
    own_call,  ///< Of a function that the user defines.
    source,    ///< Any other argument of such a call, as text; empty if it is too large to give.
  };

  static Datum of_integer(Integer value) { return {Kind::integer, std::move(value), {}, {}}; }
  static Datum of_string(std::string text) { return {Kind::string, {}, std::move(text), {}}; }
  static Datum of_list(std::vector<Datum> members) { return {Kind::list, {}, {}, std::move(members)}; }
  static Datum of_call(std::string name, std::vector<Datum> arguments) {
    return {Kind::call, {}, std::move(name), std::move(arguments)};
  }

  bool operator==(const Datum& other) const {
    return kind == other.kind && integer == other.integer && text == other.text && items == other.items;
  }

  Kind kind = Kind::integer;
  Integer integer;
  std::string text;          ///< A string in UTF-8, or a call's name.
  std::vector<Datum> items;  ///< A list's members, or a call's arguments.
};

}  // namespace cgt
