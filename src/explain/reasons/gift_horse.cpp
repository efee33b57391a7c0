#include "base/format.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& wording, const objection::LostOption& found) {
  return formatted("{} is not on {}, and a gift horse only adds options", option_phrase(wording, found.option),
                   name_of(found.to));
}

std::string word(Wording& /*wording*/, const objection::NothingAdded& /*found*/) {
  return "the two sides have the same options, so none was added";
}

}  // namespace cgt
