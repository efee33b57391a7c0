#include "base/page_pool.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <new>

namespace cgt {
namespace {

constexpr std::size_t line_bytes = 64;
constexpr std::size_t small_page = 4096;
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t least_region = std::size_t{64} << 10;
constexpr std::size_t usual_region = 8 * huge_page;

}  // namespace

PagePool::~PagePool() {
  for (const std::span<std::byte> region : regions_) munmap(region.data(), region.size());
}

void* PagePool::allocate(std::size_t bytes) {
  bytes = (bytes + line_bytes - 1) / line_bytes * line_bytes;
  const std::lock_guard lock(mutex_);
  if (unused_.size() < bytes) {
    const bool is_large = total_ + bytes > huge_page;
    const std::size_t size =
        is_large ? std::max(bytes, usual_region) + huge_page : std::max({bytes, least_region, total_});
    regions_.reserve(regions_.size() + 1);
    void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    unused_ = regions_.emplace_back(static_cast<std::byte*>(start), size);
    if (is_large) unused_ = unused_.subspan(-reinterpret_cast<std::uintptr_t>(start) % huge_page);
#ifdef MADV_HUGEPAGE
    if (is_large) madvise(start, size, MADV_HUGEPAGE);
#endif
  }
  total_ += bytes;
  void* memory = unused_.data();
  unused_ = unused_.subspan(bytes);
  return memory;
}

/// A page that is read first faults twice, and the second fault interrupts every other thread.
void* PagePool::touched(void* memory, std::size_t bytes) {
  for (std::size_t at = 0; at < bytes; at += small_page) static_cast<volatile char*>(memory)[at] = 0;
  return memory;
}

}  // namespace cgt
