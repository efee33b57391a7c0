#include "base/memory.h"

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "base/platform/memory.h"
#include "base/thread.h"

namespace cgt {
namespace {

// The process has one footprint, so its samples are the process's too.
std::atomic<std::size_t> last_sample{0};
std::atomic<std::int64_t> last_sample_time{0};

}  // namespace

std::size_t resident_bytes() {
  const std::size_t bytes = platform::resident_bytes();
  last_sample.store(bytes, std::memory_order_relaxed);
  return bytes;
}

std::size_t recent_resident_bytes(std::chrono::steady_clock::time_point now) {
  const std::int64_t tick = std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() / 500;
  if (last_sample_time.load(std::memory_order_relaxed) >= tick) return last_sample.load(std::memory_order_relaxed);
  last_sample_time.store(tick, std::memory_order_relaxed);
  return resident_bytes();
}

std::size_t default_memory_cap() {
  return std::min(platform::installed_bytes(), platform::address_space_limit().value_or(SIZE_MAX)) / 2;
}

void release_free_memory() {
  platform::trim_heap();
  release_unused_stack();
  resident_bytes();
}

}  // namespace cgt
