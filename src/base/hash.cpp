#include "base/hash.h"

// Compiled in, so that a program that uses the engine needs no xxHash of its own.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>

namespace cgt {
namespace {

Digest digest_of(const void* bytes, std::size_t size) {
  const XXH128_hash_t hash = XXH3_128bits(bytes, size);
  return {hash.low64, hash.high64};
}

}  // namespace

Digest Digest::of(std::span<const std::uint64_t> words) { return digest_of(words.data(), words.size_bytes()); }

// Flattened, so that only the code for this one length is left.
[[gnu::flatten]] void Digest::add(std::uint64_t x) {
  const std::array words{low, high, x};
  *this = digest_of(words.data(), sizeof words);
}

[[gnu::flatten]] void Digest::add(const Digest& other) {
  const std::array words{low, high, other.low, other.high};
  *this = digest_of(words.data(), sizeof words);
}

void Digest::add(std::string_view text) { add(digest_of(text.data(), text.size())); }

}  // namespace cgt
