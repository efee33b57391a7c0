#pragma once

// Random members of the endless domains. They are small and often equal, since that is where claims fail.

#include <vector>

#include "prove/search/endless_range.h"
#include "prove/search/specimens.h"

namespace cgt::test {

class Points {
 public:
  Points(Calculator& calc, prove::Dice& dice) : calc_(calc), dice_(dice) {}

  /// `earlier` are the values of the other variables, which it often repeats.
  Value member_of(Domain domain, const std::vector<Value>& earlier);
  prove::Point point_of(const prove::EndlessRange& range);

 private:
  Rational number(Domain domain);
  Form form(Domain domain, int depth);

  Calculator& calc_;
  prove::Dice& dice_;
};

}  // namespace cgt::test
