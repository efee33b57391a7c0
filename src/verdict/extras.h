#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "base/function_ref.h"
#include "game/engine.h"

namespace cgt {

/// What one statement may spend on extras: work that improves a message, and that no verdict rests on. It is counted
/// in steps, so the speed of the machine has no bearing on what is said.
class Extras {
 public:
  /// `steps` are for each extra. Once two have overrun, each further one gets far fewer.
  explicit Extras(Calculator& calc, std::uint64_t steps = 2'000'000) : calc_(calc), steps_(steps) {}

  /// The result of `work`, unless it takes too many steps or meets a limit. For `void` work, whether it finished.
  template <typename Work>
  auto attempt(const Work& work) {
    if constexpr (std::is_void_v<decltype(work())>) {
      return finishes(work);
    } else {
      std::optional<decltype(work())> result;
      finishes([&] { result.emplace(work()); });
      return result;
    }
  }

  /// For a question about text that the user did not write, which may well be meaningless: that counts as no.
  bool confirms(FunctionRef<bool()> hypothesis);

 private:
  bool finishes(FunctionRef<void()> work);

  Calculator& calc_;
  std::uint64_t steps_;
  int overruns_ = 0;
};

}  // namespace cgt
