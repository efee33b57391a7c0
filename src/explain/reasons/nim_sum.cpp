#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& /*wording*/, const objection::NoNimSumWritten& /*found*/) {
  return "a nim-sum is one nimber such as *2, but neither side is written as one";
}

std::string word(Wording& wording, const objection::NotAHeap& found) {
  return position_phrase(wording, found.summand) + " is not written as a nimber or as Nim heaps";
}

}  // namespace cgt
