#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& wording, const objection::UnsharedOption& found) {
  const std::vector<Form> others = options(wording.calc, found.lacking.form, found.option.player);
  return formatted("{} is in {} but not in {}, where {} {}", option_phrase(wording, found.option),
                   name_of_other(found.lacking), name_of(found.lacking), name_of(found.option.player),
                   others.empty() ? "has no move" : "can move to " + valued_phrases(wording, others, "or"));
}

}  // namespace cgt
