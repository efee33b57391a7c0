#include "base/page_pool.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "base/platform/memory.h"

namespace cgt {
namespace {

constexpr std::size_t line_bytes = 64;
constexpr std::size_t small_page = 4096;
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t least_region = std::size_t{64} << 10;
constexpr std::size_t usual_region = 8 * huge_page;

std::byte* aligned(void* start, std::size_t boundary) {
  return static_cast<std::byte*>(start) + -reinterpret_cast<std::uintptr_t>(start) % boundary;
}

}  // namespace

PagePool::~PagePool() {
  for (void* region : small_regions_) std::free(region);
  for (const std::span<std::byte> region : large_regions_) platform::unmap_pages(region);
}

void* PagePool::allocate(std::size_t bytes) {
  bytes = (bytes + line_bytes - 1) / line_bytes * line_bytes;
  const std::lock_guard lock(mutex_);
  if (unused_.size() < bytes) {
    unused_ = total_ + bytes > huge_page ? large_region(std::max(bytes, usual_region))
                                         : small_region(std::max({bytes, least_region, total_}));
  }
  total_ += bytes;
  void* memory = unused_.data();
  unused_ = unused_.subspan(bytes);
  return memory;
}

/// From the heap, which reuses it: a small pool may be short-lived, and to unmap pages interrupts every other thread.
std::span<std::byte> PagePool::small_region(std::size_t bytes) {
  small_regions_.reserve(small_regions_.size() + 1);
  void* start = std::calloc(bytes + line_bytes, 1);
  if (start == nullptr) throw std::bad_alloc();
  small_regions_.push_back(start);
  return {aligned(start, line_bytes), bytes};
}

std::span<std::byte> PagePool::large_region(std::size_t bytes) {
  large_regions_.reserve(large_regions_.size() + 1);
  large_regions_.push_back(platform::map_pages(bytes + huge_page));
  return {aligned(large_regions_.back().data(), huge_page), bytes};
}

/// A page that is read first faults twice, and the second fault interrupts every other thread.
void* PagePool::touched(void* memory, std::size_t bytes) {
  auto* const start = static_cast<volatile char*>(memory);
  for (std::size_t at = 0; at < bytes; at += small_page) start[at] = 0;
  if (bytes != 0) start[bytes - 1] = 0;
  return memory;
}

}  // namespace cgt
