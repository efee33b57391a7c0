// A recursion ends if each call lowers a list of integers, taken in dictionary order, none of which is lowered below 0.

#include "prove/translate/termination.h"

#include <algorithm>
#include <optional>

#include "prove/terms/arithmetic.h"
#include "prove/terms/families.h"
#include "prove/terms/measures.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_ordered = 3;

using Measure = std::vector<Term>;
using Bounds = std::vector<std::optional<int>>;

std::vector<Measure> measures_of(const Function& function, const std::vector<RecursiveCall>& calls) {
  Measure sizes;
  Measure integers;
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const Term parameter = function.parameters[i];
    if (parameter->sort == Sort::integer) integers.push_back(parameter);
    if (std::ranges::all_of(calls, [&](const RecursiveCall& each) { return each.call[i] == parameter; })) continue;
    if (parameter->sort == Sort::integer) sizes.push_back(parameter);
    if (parameter->sort == Sort::game) sizes.push_back(height(parameter));
  }
  if (sizes.empty()) return {Measure()};
  Term total = sizes[0];
  for (std::size_t i = 1; i < sizes.size(); ++i) total = total + sizes[i];
  std::vector<Measure> measures{{total}};
  std::ranges::sort(sizes, Term::Older());
  if (sizes.size() > most_ordered) {
    for (const Term size : sizes) measures.push_back({size});
  } else if (sizes.size() > 1) {
    do {
      measures.push_back(sizes);
    } while (std::ranges::next_permutation(sizes, Term::Older()).found);
  }
  // One parameter may count up to another, or towards 0 from either side.
  for (const Term size : sizes) {
    measures.push_back({absolute(size)});
    for (const Term goal : integers) {
      if (goal != size && integers.size() <= most_ordered) measures.push_back({goal - size});
    }
  }
  return measures;
}

Term falls(const Measure& measure, Term call) {
  Term result = call.terms().truth(false);
  for (auto size = measure.rbegin(); size != measure.rend(); ++size) {
    const Term after = at_arguments(*size, call);
    result = (after < *size && *size >= 0) || (equal(after, *size) && result);
  }
  return result;
}

class DomainSearch {
 public:
  DomainSearch(const Function& function, Term is_defined, const std::vector<RecursiveCall>& calls,
               const std::function<bool(Term)>& proves)
      : function_(function),
        is_defined_(is_defined),
        calls_(calls),
        proves_(proves),
        measures_(measures_of(function, calls)) {}

  Term run() {
    for (const int least : {0, 1, 2}) {
      Bounds bounds(function_.parameters.size(), least);
      if (works(bounds)) return weakened(bounds);
    }
    const Bounds none(function_.parameters.size());
    if (works(none)) return domain_of(none);
    for (std::size_t i = 0; i < function_.parameters.size() && function_.parameters.size() > 1; ++i) {
      Bounds bounds(function_.parameters.size(), 0);
      bounds[i] = 1;
      if (works(bounds)) return weakened(bounds);
    }
    return {};
  }

 private:
  Term domain_of(const Bounds& bounds) const {
    Term domain = is_defined_.terms().truth(true);
    for (std::size_t i = 0; i < bounds.size(); ++i) {
      const std::optional<int> least = bounds[i];
      if (least && function_.parameters[i]->sort == Sort::integer) domain = domain && function_.parameters[i] >= *least;
    }
    return domain;
  }

  /// Once a measure has served, no other is tried.
  bool works(const Bounds& bounds) {
    const Term domain = domain_of(bounds);
    Term is_closed = is_defined_;
    for (const RecursiveCall& each : calls_)
      is_closed = is_closed && implies(each.path, at_arguments(domain, each.call));
    const auto ends_by = [&](const Measure& measure) {
      Term ends = is_closed;
      for (const RecursiveCall& each : calls_) ends = ends && implies(each.path, falls(measure, each.call));
      return proves_(implies(domain, ends));
    };
    if (ends_by(measures_[0])) return measures_.resize(1), true;
    if (measures_.size() == 1 || !proves_(implies(domain, is_closed))) return false;
    const auto found = std::find_if(measures_.begin() + 1, measures_.end(), ends_by);
    if (found == measures_.end()) return false;
    measures_ = {*found};
    return true;
  }

  Term weakened(Bounds bounds) {
    for (std::size_t i = 0; i < bounds.size(); ++i) {
      if (function_.parameters[i]->sort != Sort::integer) continue;
      Bounds weaker = bounds;
      weaker[i] = std::nullopt;
      if (!works(weaker)) {
        weaker[i] = 0;
        if (bounds[i] == 0 || !works(weaker)) continue;
      }
      bounds = weaker;
    }
    return domain_of(bounds);
  }

  const Function& function_;
  Term is_defined_;
  const std::vector<RecursiveCall>& calls_;
  const std::function<bool(Term)>& proves_;
  std::vector<Measure> measures_;
};

}  // namespace

Term find_domain(const Function& function, Term is_defined, const std::vector<RecursiveCall>& calls,
                 const std::function<bool(Term)>& proves) {
  return DomainSearch(function, is_defined, calls, proves).run();
}

}  // namespace cgt::prove
