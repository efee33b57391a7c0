#include "base/platform/memory.h"

#include <algorithm>
#include <new>

#include "base/platform/windows/handle.h"

// It needs windows.h first.
#include <psapi.h>

namespace cgt::platform {

std::size_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

std::size_t installed_bytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

std::optional<std::size_t> address_space_limit() { return std::nullopt; }

void trim_heap() { HeapCompact(GetProcessHeap(), 0); }

std::span<std::byte> map_pages(std::size_t bytes) {
  void* start = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (start == nullptr) throw std::bad_alloc();
  return {static_cast<std::byte*>(start), bytes};
}

void unmap_pages(std::span<std::byte> pages) { VirtualFree(pages.data(), 0, MEM_RELEASE); }

// Of a stack only the part that has been used is committed, and its guard page must stay.
void discard_pages(std::span<std::byte> pages) {
  for (MEMORY_BASIC_INFORMATION region{}; !pages.empty() && VirtualQuery(pages.data(), &region, sizeof region) != 0;) {
    const std::size_t size = std::min<std::size_t>(region.RegionSize, pages.size());
    if (region.State == MEM_COMMIT && region.Protect == PAGE_READWRITE) {
      VirtualAlloc(pages.data(), size, MEM_RESET, PAGE_READWRITE);
      VirtualUnlock(pages.data(), size);  // On pages that are not locked, it takes them out of the working set.
    }
    pages = pages.subspan(size);
  }
}

}  // namespace cgt::platform
