#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& /*wording*/, const objection::NoNimberWritten& /*found*/) {
  return "the mex rule gives a nimber such as *2, but neither side is written as one";
}

std::string word(Wording& wording, const objection::NotANimber& found) {
  return option_phrase(wording, found.option) + " is not a nimber";
}

std::string word(Wording& wording, const objection::OneSidedOption& found) {
  return formatted("{} is not one of {}'s, and the mex rule needs the same options for both",
                   option_phrase(wording, found.option), name_of(opponent(found.option.player)));
}

}  // namespace cgt
