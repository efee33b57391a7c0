// WebAssembly's memory never shrinks, so what counts against the cap is the heap in use. The allocator keeps no such
// figure, so the linker sends its calls through here (cmake/web.cmake).

#include "base/platform/memory.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace cgt::platform {
namespace {

std::size_t heap_in_use = 0;

std::size_t size_of_block(void* block) { return block == nullptr ? 0 : malloc_usable_size(block) + sizeof(void*); }

void* counted(void* block) {
  heap_in_use += size_of_block(block);
  return block;
}

}  // namespace

extern "C" {

void* __real_malloc(std::size_t bytes);
void* __real_calloc(std::size_t count, std::size_t bytes);
void* __real_realloc(void* block, std::size_t bytes);
void* __real_aligned_alloc(std::size_t boundary, std::size_t bytes);
int __real_posix_memalign(void** block, std::size_t boundary, std::size_t bytes);
void __real_free(void* block);

void* __wrap_malloc(std::size_t bytes) { return counted(__real_malloc(bytes)); }
void* __wrap_calloc(std::size_t count, std::size_t bytes) { return counted(__real_calloc(count, bytes)); }
void* __wrap_aligned_alloc(std::size_t boundary, std::size_t bytes) {
  return counted(__real_aligned_alloc(boundary, bytes));
}

void* __wrap_realloc(void* block, std::size_t bytes) {
  const std::size_t before = size_of_block(block);
  void* moved = __real_realloc(block, bytes);
  if (moved != nullptr) heap_in_use -= before;
  return counted(moved);
}

int __wrap_posix_memalign(void** block, std::size_t boundary, std::size_t bytes) {
  const int error = __real_posix_memalign(block, boundary, bytes);
  if (error == 0) counted(*block);
  return error;
}

void __wrap_free(void* block) {
  heap_in_use -= size_of_block(block);
  __real_free(block);
}

}  // extern "C"

std::size_t resident_bytes() { return heap_in_use; }

std::size_t installed_bytes() { return std::size_t{2} << 30; }

std::optional<std::size_t> address_space_limit() { return installed_bytes(); }

void trim_heap() {}

std::span<std::byte> map_pages(std::size_t bytes) {
  void* start = std::calloc(bytes, 1);
  if (start == nullptr) throw std::bad_alloc();
  return {static_cast<std::byte*>(start), bytes};
}

void unmap_pages(std::span<std::byte> pages) { std::free(pages.data()); }

void discard_pages(std::span<std::byte> /*pages*/) {}

}  // namespace cgt::platform
