#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace cgt {

/// Zeroed memory for tables that are read at random, given back all at once. Once a pool is large it asks for huge
/// pages, which spare such tables most of their page faults and address translations. Thread-safe.
class PagePool {
 public:
  PagePool() = default;
  PagePool(const PagePool&) = delete;
  PagePool& operator=(const PagePool&) = delete;
  ~PagePool();

  /// Aligned to a cache line. Throws std::bad_alloc.
  void* allocate(std::size_t bytes);

  /// For a T whose bytes may all be zero, and which needs no destructor.
  template <typename T>
  T* allocate_array(std::size_t count) {
    return static_cast<T*>(allocate(count * sizeof(T)));
  }

  /// Likewise, for an array that will be read all over before it is written.
  template <typename T>
  T* allocate_table(std::size_t count) {
    return static_cast<T*>(touched(allocate(count * sizeof(T)), count * sizeof(T)));
  }

 private:
  static void* touched(void* memory, std::size_t bytes);
  std::span<std::byte> small_region(std::size_t bytes);
  std::span<std::byte> large_region(std::size_t bytes);

  std::mutex mutex_;
  std::vector<void*> small_regions_;
  std::vector<std::span<std::byte>> large_regions_;
  std::span<std::byte> unused_;
  std::size_t total_ = 0;
};

}  // namespace cgt
