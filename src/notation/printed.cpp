#include "notation/printed.h"

#include <algorithm>

#include "base/unicode.h"

namespace cgt {

Printed& Printed::operator+=(const Printed& more) {
  if (text.empty()) has_sign = more.has_sign;
  text += more.text;
  shortened |= more.shortened;
  for (const Mention& name : more.names) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return *this;
}

Printed Printed::operand(Precedence least) const {
  if (precedence >= least) return *this;
  Printed whole{precedence == Precedence::plain_numbers ? "({|} + " : "("};
  whole += *this;
  return whole += ")";
}

Printed Printed::cut_to(std::size_t length) const {
  Printed part = *this;
  part.text = shorten(text, length);
  part.shortened |= part.text != text;
  return part;
}

}  // namespace cgt
