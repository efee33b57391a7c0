#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace cgt::platform {

/// The memory that this process has resident now.
std::size_t resident_bytes();

/// What the machine has, or the container allows.
std::size_t installed_bytes();

/// What `ulimit -v` allows.
std::optional<std::size_t> address_space_limit();

/// Hands freed heap back to the system, where the allocator can.
void trim_heap();

/// Zeroed pages, huge ones if the system has them. Throws std::bad_alloc.
std::span<std::byte> map_pages(std::size_t bytes);
void unmap_pages(std::span<std::byte> pages);

/// Gives back the memory of these whole pages, whose contents are lost. They can still be used.
void discard_pages(std::span<std::byte> pages);

}  // namespace cgt::platform
