#include "base/format.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& /*wording*/, const objection::NoNumberAdded& /*found*/) {
  return "translation starts from a number plus a game, as in {2 | 0} + 1/2, and neither side is such a sum";
}

std::string word(Wording& wording, const objection::TranslatesANumber& found) {
  return formatted("translation is only for a game that is not a number, but {} is a number",
                   valued_phrase(wording, found.game));
}

std::string word(Wording& wording, const objection::MissingTranslate& found) {
  return formatted("translation gives {}, which is not in {}", option_phrase(wording, found.option), name_of(found.to));
}

std::string word(Wording& wording, const objection::StrayTranslate& found) {
  return formatted("{} in {} does not come from adding the number to an option of {}",
                   option_phrase(wording, found.option), name_of(found.to), position_phrase(wording, found.game));
}

}  // namespace cgt
