#include "base/platform/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

#ifdef __APPLE__
#include <mach/mach.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cgt::platform {
namespace {

/// The number in the given field of a small system file, or 0. It allocates nothing, since an allocator asks.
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
#ifdef __APPLE__
  mach_task_basic_info info{};
  mach_msg_type_number_t count = MACH_TASK_BASIC_INFO_COUNT;
  task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&info), &count);
  return info.resident_size;
#else
  if (const std::size_t pages = read_number("/proc/self/statm", 1)) return pages * page_bytes();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;  // Without /proc, the peak has to do.
#endif
}

std::size_t installed_bytes() {
  std::size_t bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (const std::size_t container = read_number(path, 0); container != 0) bytes = std::min(bytes, container);
  }
  return bytes;
}

std::optional<std::size_t> address_space_limit() {
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) return limit.rlim_cur;
  return std::nullopt;
}

void trim_heap() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::span<std::byte> map_pages(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return {static_cast<std::byte*>(start), bytes};
}

void unmap_pages(std::span<std::byte> pages) { munmap(pages.data(), pages.size()); }

void discard_pages(std::span<std::byte> pages) { madvise(pages.data(), pages.size(), MADV_DONTNEED); }

}  // namespace cgt::platform
