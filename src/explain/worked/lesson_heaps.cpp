#include <algorithm>

#include "base/format.h"
#include "explain/methods/methods.h"
#include "explain/worked/lessons.h"

namespace cgt {

void teach_nim_sum(Manuscript& script, const std::vector<Integer>& numbers, std::string_view lead) {
  script.paragraph(formatted("{}: a column gives 1 if it has an odd number of 1s.", lead));
  const std::optional<std::vector<std::string>> binary = binary_rows(numbers);
  if (!binary || numbers.empty()) return;
  std::vector<std::string> decimal;
  Integer sum;
  for (const Integer& n : numbers) {
    decimal.push_back(n.to_string());
    sum = sum ^ n;
  }
  decimal.push_back(sum.to_string());
  const std::size_t width = std::ranges::max(decimal, {}, &std::string::size).size();
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < decimal.size(); ++i)
    rows.push_back(formatted("{:>{}} = {}", decimal[i], width, (*binary)[i]));
  rows.insert(rows.end() - 1, std::string(rows.back().size(), '-'));
  script.figure(rows);
}

void teach_period(Manuscript& script, const Computation& call) {
  Calculator& calc = script.calc();
  const HeapSequence sequence(calc, call);
  const auto [preperiod, period] = sequence.periodicity;
  script.paragraph("The Grundy value of a heap is the mex of those of its options.");
  if (preperiod > 0) script.comment(formatted("From heap 0 they are {}.", sequence.values(calc, 0, preperiod)));
  script.comment(formatted("From heap {} they repeat this block of {}: {}.", preperiod, period,
                           sequence.values(calc, preperiod, period)));
  script.comment(sequence.ruleset == "octal"
                     ? "By the periodicity theorem, that goes on for ever once it has held up to twice the preperiod, "
                       "plus twice the period, plus the most that a move takes."
                     : "A value depends only on those that one move can reach. So that goes on for ever once it has "
                       "held for as many heaps in a row as the most that a move takes.");
}

}  // namespace cgt
