#pragma once

#include <utility>

#include "rules/solver/position.h"

namespace cgt::rules {

std::uint64_t hash_of(const Datum& datum);

/// A position that is no more than the checked call that made it. `Base` is Position or SolvedPosition.
template <typename Base>
class CallPosition : public Base {
 public:
  explicit CallPosition(Datum call) : call_(std::move(call)) {}

  std::uint64_t hash() const override { return hash_of(call_); }
  bool equals(const Position& other) const override {
    const auto* that = dynamic_cast<const CallPosition*>(&other);
    return that != nullptr && call_ == that->call_;
  }
  Datum describe() const override { return call_; }

 protected:
  const Datum& call() const { return call_; }
  const Integer& number(std::size_t argument) const { return call_.items[argument].integer; }

  /// The same call with another number as one argument.
  Datum with(std::size_t argument, Integer value) const {
    Datum changed = call_;
    changed.items[argument].integer = std::move(value);
    return changed;
  }

 private:
  Datum call_;
};

inline Datum call_of(std::string name, std::span<const Datum> arguments) {
  return Datum::of_call(std::move(name), {arguments.begin(), arguments.end()});
}

}  // namespace cgt::rules
