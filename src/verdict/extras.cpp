#include "verdict/extras.h"

#include <algorithm>
#include <new>

#include "eval/error.h"

namespace cgt {

bool Extras::finishes(FunctionRef<void()> work) {
  constexpr std::uint64_t few_steps = 30'000;
  Budget counted = calc_.budget().within_steps(overruns_ < 2 ? steps_ : std::min(steps_, few_steps));
  try {
    const BudgetScope scope(calc_, counted);
    work();
    return true;
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() == Interrupted::Cause::cancelled) throw;
    ++overruns_;
  } catch (const std::bad_alloc&) {
    ++overruns_;
  } catch (const LimitError&) {
  } catch (const EvalError& error) {
    if (error.diagnostic().code != Code::limit) throw;
  }
  return false;
}

bool Extras::confirms(FunctionRef<bool()> hypothesis) {
  try {
    return attempt(hypothesis).value_or(false);
  } catch (const EvalError&) {
  } catch (const DomainError&) {
  }
  return false;
}

}  // namespace cgt
