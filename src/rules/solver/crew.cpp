#include "rules/solver/crew.h"

#include <system_error>
#include <utility>

namespace cgt::rules {
namespace {

struct Membership {
  Crew* led = nullptr;
  std::size_t rank = 0;
};

}  // namespace

Crew::Crew(Calculator& calc, std::function<void(Calculator&)> task)
    : calc_(calc), task_(std::move(task)), budget_(calc.budget()) {
  auto& member = calc.slot<Membership>();
  if (member.led == nullptr && member.rank == 0) member.led = this;
}

Crew::~Crew() {
  stop_.store(true);
  if (auto& member = calc_.slot<Membership>(); member.led == this) member.led = nullptr;
}

void Crew::recruit(Calculator& calc) {
  constexpr std::size_t most_threads = 15;
  Crew* crew = calc.slot<Membership>().led;
  if (crew == nullptr || crew->threads_.size() == most_threads || !crew->budget_.borrow_thread()) return;
  try {
    crew->threads_.emplace_back([crew, budget = crew->budget_.fork(&crew->stop_),
                                 rank = crew->threads_.size() + 1]() mutable { crew->help(budget, rank); });
  } catch (const std::system_error&) {
    crew->budget_.return_thread();
  }
}

std::size_t Crew::rank(Calculator& calc) { return calc.slot<Membership>().rank; }

bool Crew::has_company(Calculator& calc) {
  const auto& member = calc.slot<Membership>();
  return member.rank != 0 || (member.led != nullptr && !member.led->threads_.empty());
}

void Crew::help(Budget& budget, std::size_t rank) const {
  try {
    Calculator calc(calc_.engine(), budget);
    calc.slot<Membership>().rank = rank;
    task_(calc);
  } catch (const std::exception&) {
    // The thread that was asked meets the same fault, if it matters.
  }
  budget.return_thread();
}

}  // namespace cgt::rules
