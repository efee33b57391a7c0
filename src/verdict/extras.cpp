#include "verdict/extras.h"

#include <new>

#include "eval/error.h"

namespace cgt {
namespace {

// For one extra, and, once that has twice been in vain, for each further one.
constexpr std::uint64_t many_steps = 2'000'000;
constexpr std::uint64_t few_steps = 30'000;

}  // namespace

bool Extras::finishes(FunctionRef<void()> work) {
  Budget counted = calc_.budget().within_steps(overruns_ < 2 ? many_steps : few_steps);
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
