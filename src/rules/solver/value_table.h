#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/page_pool.h"
#include "base/platform/compiler.h"
#include "rules/solver/rules.h"

namespace cgt::rules {

/// The value of every part that an Engine's threads have solved, by its exact words. Reading takes no lock.
///
/// Entries lie one after another in an arena. Sharded open-addressed indexes hold half of an entry's hash and its
/// place, so a miss touches no entry and growth moves none.
class ValueTable {
 public:
  /// What is kept about a part. Each is coded as a Game.
  enum class Fact : std::uint8_t { value, ending };

  struct Key {
    Key(const Rules& rules, State part, Fact fact = Fact::value)
        : words(part), label(Word{rules.id()} << 32 | part.size() << 2 | static_cast<Word>(fact)), hash(label) {
      for (const Word word : part) {
        const auto product = static_cast<platform::UInt128>(hash ^ word) * 0x9e3779b97f4a7c15U;
        hash = static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
      }
      hash *= 0xbf58476d1ce4e5b9U;
    }

    State words;
    Word label;
    Word hash;
  };

  ValueTable();

  void prefetch(const Key& key) const {
    const Index* index = index_of(key);
    platform::prefetch(&index->slots[tag_of(key) & index->mask]);
  }

  std::optional<Game> find(const Key& key) const {
    const Index* index = index_of(key);
    const std::uint32_t tag = tag_of(key);
    for (std::size_t i = tag;; ++i) {
      const Word slot = index->slots[i & index->mask].load(std::memory_order_acquire);
      if (slot == 0) return std::nullopt;
      if (slot >> 32 != tag) continue;
      const Word* entry = entry_at(static_cast<std::uint32_t>(slot));
      if (matches(entry, key)) return Game::from_bits(entry[0]);
    }
  }

  /// Does nothing if the key is there already.
  void insert(Calculator& calc, const Key& key, Game value);

 private:
  static constexpr int shard_bits = 6;
  static constexpr int chunk_bits = 17;
  static constexpr std::size_t chunk_words = std::size_t{1} << chunk_bits;
  static constexpr std::size_t most_chunks = std::size_t{1} << (32 - chunk_bits);
  /// The value, then the label.
  static constexpr std::size_t header_words = 2;

  struct Index {
    Index(PagePool& pages, std::size_t size) : mask(size - 1), slots(pages.allocate_table<std::atomic<Word>>(size)) {}
    std::size_t mask;
    std::atomic<Word>* slots;
    /// Kept because another thread may still be reading it.
    std::unique_ptr<Index> outgrown;
  };

  struct alignas(64) Shard {
    std::mutex mutex;
    std::unique_ptr<Index> index;
    std::size_t count = 0;
  };

  static std::size_t shard_of(const Key& key) { return key.hash >> (64 - shard_bits); }
  static std::uint32_t tag_of(const Key& key) { return static_cast<std::uint32_t>(key.hash >> (32 - shard_bits)); }
  const Index* index_of(const Key& key) const { return indexes_[shard_of(key)].load(std::memory_order_acquire); }
  Word* entry_at(std::uint32_t place) const { return chunks_[place >> chunk_bits] + (place & (chunk_words - 1)); }

  static bool matches(const Word* entry, const Key& key) {
    if (entry[1] != key.label) return false;
    Word difference = 0;
    for (std::size_t i = 0; i < key.words.size(); ++i) difference |= entry[header_words + i] ^ key.words[i];
    return difference == 0;
  }

  static void put(Index& index, Word slot);
  void grow(Calculator& calc, std::size_t shard);
  std::uint32_t allocate(Calculator& calc, std::size_t words);

  PagePool pages_;
  std::array<std::atomic<const Index*>, 1 << shard_bits> indexes_{};
  /// Left uninitialised, so that only the pages in use are resident.
  std::unique_ptr<Word*[]> chunks_;
  std::array<Shard, 1 << shard_bits> shards_;
  std::atomic<std::size_t> chunk_count_{1};  ///< Place 0 would look like an empty slot.
};

}  // namespace cgt::rules
