#pragma once

// WebAssembly has one thread here, since a static host does not send the headers that more would need. So the work of
// all the threads is done in turns. The functions below exist only where `has_threads` is false.

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace cgt::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

using Moment = std::chrono::steady_clock::time_point;

/// Hands this thread to the host, which calls `turn` whenever input has come, and at the moment that it last returned.
/// Nothing on the stack is destroyed.
[[noreturn]] void take_turns(std::function<Moment()> turn);

/// While one of these lives, `must_give_way` is true from `end` on, or once the host wants its thread back.
class GivingWay {
 public:
  explicit GivingWay(Moment end);
  GivingWay(const GivingWay&) = delete;
  GivingWay& operator=(const GivingWay&) = delete;
  ~GivingWay();

 private:
  std::optional<Moment> outer_end_;
};
bool must_give_way(Moment now);

/// Thrown by work for a request that gave way, and must be begun again. It is no std::exception, which would be taken
/// for a failure.
struct GaveWay {};

enum class Leave { granted, too_deep, stopped };

/// Names the work that begins, or 0 when it is over. The host's own stack can overflow, which C++ cannot catch: the
/// host then starts the program again, and refuses that work. It also refuses slow work that the user has stopped.
Leave announce_work(std::uint64_t name, bool is_slow);

}  // namespace cgt::platform
