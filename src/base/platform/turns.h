#pragma once

// WebAssembly has one thread here, since a static host does not send the headers that more would need. So the work of
// all the threads is done in turns. The functions below exist only where `has_threads` is false.

#include <chrono>
#include <cstdint>
#include <functional>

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
};
bool must_give_way(Moment now);

/// The host's own stack can overflow, which C++ cannot catch. The host then starts the program again, and remembers
/// the work that was named last since output was written. False if this is such work.
bool announce_work(std::uint64_t name);

}  // namespace cgt::platform
