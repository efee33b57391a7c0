#include "rules/arguments.h"

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"

namespace cgt::rules {

std::string described(const Datum& datum) {
  switch (datum.kind) {
    case Datum::Kind::integer:
      return shorten(datum.integer.to_string(), 30);
    case Datum::Kind::string:
      return formatted("the string \"{}\"", printable(shorten(datum.text, 30)));
    case Datum::Kind::list:
      return formatted("a list of {}", datum.items.size());
    default:
      break;
  }
  return "a graph";
}

std::string quoted(char32_t character) { return formatted("\"{}\"", printable(to_utf8({&character, 1}))); }

bool is_blank(char32_t character) {
  constexpr std::u32string_view blanks = U" \t\n\r\u00a0\u202f\u2060\u3000\ufeff";
  return blanks.find(character) != std::u32string_view::npos || (character >= 0x2000 && character <= 0x200d);
}

const Integer& read_integer(const Datum& datum, std::size_t argument, std::string_view what, int least) {
  if (datum.kind != Datum::Kind::integer || datum.integer < least) {
    throw DomainError(formatted("{} must be a whole number, {} or more, not {}", what, least, described(datum)),
                      argument);
  }
  return datum.integer;
}

std::size_t read_vertex(const Datum& datum, std::size_t argument, std::size_t count) {
  if (datum.kind == Datum::Kind::integer && datum.integer >= 1 && datum.integer <= count) {
    return static_cast<std::size_t>(datum.integer.small()) - 1;
  }
  const std::string allowed = count == 0 ? "this graph has none" : formatted("this graph's are 1 to {}", count);
  throw DomainError(formatted("{} is not a vertex: {}", described(datum), allowed), argument);
}

const std::vector<Datum>& read_list(const Datum& datum, std::size_t argument, std::string_view expected) {
  if (datum.kind != Datum::Kind::list) {
    throw DomainError(formatted("expected {}, not {}", expected, described(datum)), argument);
  }
  return datum.items;
}

std::size_t within_limit(const Integer& count, std::string_view things) {
  static_assert(limits::collection_size == 10'000'000);
  if (count > limits::collection_size) throw LimitError(formatted("this has more than 10,000,000 {}", things));
  return static_cast<std::size_t>(count.small());
}

Diagram::Owner owner_of_colour(char32_t letter) {
  switch (to_upper(letter)) {
    case 'B':
    case 'L':
      return Diagram::Owner::left;
    case 'R':
      return Diagram::Owner::right;
    case 'G':
    case 'E':
      return Diagram::Owner::either;
    default:
      return Diagram::Owner::nobody;
  }
}

}  // namespace cgt::rules
