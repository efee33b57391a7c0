#include "rules/solver/value_table.h"

#include <algorithm>

namespace cgt::rules {
namespace {

/// The rest of the chunk that one Calculator is filling.
struct Cursor {
  std::uint32_t place = 0;
  std::size_t room = 0;
};

constexpr std::size_t first_index_size = 16;

}  // namespace

ValueTable::ValueTable() : chunks_(new Word*[most_chunks]) {
  for (std::size_t i = 0; i < shards_.size(); ++i) {
    shards_[i].index = std::make_unique<Index>(pages_, first_index_size);
    indexes_[i].store(shards_[i].index.get(), std::memory_order_relaxed);
  }
}

void ValueTable::insert(Calculator& calc, const Key& key, Game value) {
  Shard& shard = shards_[shard_of(key)];
  const std::lock_guard lock(shard.mutex);
  if (find(key)) return;
  if (shard.count * 8 > shard.index->mask * 5) grow(calc, shard_of(key));
  const std::uint32_t place = allocate(calc, header_words + key.words.size());
  Word* entry = entry_at(place);
  entry[0] = value.bits();
  entry[1] = key.label;
  std::copy(key.words.begin(), key.words.end(), entry + header_words);
  put(*shard.index, Word{tag_of(key)} << 32 | place);
  ++shard.count;
}

void ValueTable::put(Index& index, Word slot) {
  std::size_t i = slot >> 32;
  while (index.slots[i & index.mask].load(std::memory_order_relaxed) != 0) ++i;
  index.slots[i & index.mask].store(slot, std::memory_order_release);
}

void ValueTable::grow(Calculator& calc, std::size_t shard) {
  std::unique_ptr<Index>& index = shards_[shard].index;
  const std::size_t size = (index->mask + 1) * 2;
  calc.budget().reserve(size * sizeof(Word));
  auto larger = std::make_unique<Index>(pages_, size);
  for (std::size_t i = 0; i <= index->mask; ++i) {
    if (const Word slot = index->slots[i].load(std::memory_order_relaxed); slot != 0) put(*larger, slot);
  }
  larger->outgrown = std::move(index);
  index = std::move(larger);
  indexes_[shard].store(index.get(), std::memory_order_release);
}

std::uint32_t ValueTable::allocate(Calculator& calc, std::size_t words) {
  auto& cursor = calc.slot<Cursor>();
  if (words > cursor.room) {
    // An entry that is longer than a chunk has a larger one to itself.
    const std::size_t size = std::max(words, chunk_words);
    calc.budget().reserve(size * sizeof(Word));
    const std::size_t chunk = chunk_count_++;
    if (chunk >= most_chunks) throw Interrupted(Interrupted::Cause::memory);
    chunks_[chunk] = pages_.allocate_array<Word>(size);
    cursor = {static_cast<std::uint32_t>(chunk << chunk_bits), size};
  }
  const std::uint32_t place = cursor.place;
  cursor.place += static_cast<std::uint32_t>(words);
  cursor.room -= words;
  return place;
}

}  // namespace cgt::rules
