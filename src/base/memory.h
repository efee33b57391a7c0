#pragma once

#include <chrono>
#include <cstddef>

namespace cgt {

/// The memory that this process has resident now.
std::size_t resident_bytes();

/// As `resident_bytes`, but up to half a millisecond old, and so nearly free.
std::size_t recent_resident_bytes(std::chrono::steady_clock::time_point now);

/// Half of what the machine, the container or `ulimit` allows.
std::size_t default_memory_cap();

/// Hands freed heap, and the part of this thread's stack that is not in use, back to the system.
void release_free_memory();

}  // namespace cgt
