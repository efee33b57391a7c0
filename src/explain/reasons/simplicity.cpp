#include "base/format.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& wording, const objection::NoNumberWritten& found) {
  const Game value = value_of(wording.calc, found.game);
  if (!value.is_number()) {
    return formatted("the Simplicity Rule gives a number, but {} is not a number",
                     position_phrase(wording, found.game));
  }
  return formatted("the Simplicity Rule gives a number, here {}, but neither side is written as one",
                   position_phrase(wording, plain_form(wording.calc, value)));
}

}  // namespace cgt
