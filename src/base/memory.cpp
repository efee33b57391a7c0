#include "base/memory.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>

#include "base/thread.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cgt {
namespace {

// The process has one footprint, so its samples are the process's too.
std::atomic<std::size_t> last_sample{0};
std::atomic<std::int64_t> last_sample_time{0};

/// The number in the given field of a small system file, or 0.
std::size_t read_number(const char* path, int field) {
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<char, 128> text{};
  const auto length = read(file, text.data(), text.size() - 1);
  close(file);
  if (length <= 0) return 0;
  char* cursor = text.data();
  std::size_t number = 0;
  for (int i = 0; i <= field; ++i) number = std::strtoull(cursor, &cursor, 10);
  return number;
}

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

std::size_t resident_bytes() {
  std::size_t bytes = read_number("/proc/self/statm", 1) * page_bytes();
  if (rusage usage{}; bytes == 0 && getrusage(RUSAGE_SELF, &usage) == 0) {
    bytes = static_cast<std::size_t>(usage.ru_maxrss);  // Without /proc, the peak has to do.
  }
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
  std::size_t bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (const std::size_t container = read_number(path, 0); container != 0) bytes = std::min(bytes, container);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
  return bytes / 2;
}

void release_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  release_unused_stack();
  resident_bytes();
}

}  // namespace cgt
