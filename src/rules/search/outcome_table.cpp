#include "rules/search/outcome_table.h"

#include <bit>
#include <limits>

#include "base/memory.h"

namespace cgt::rules {
namespace {

constexpr std::size_t first_buckets = 256;
constexpr std::size_t most_buckets = std::size_t{1} << 22;
constexpr std::size_t growth = 4;

}  // namespace

OutcomeTable::OutcomeTable()
    : buckets_(std::make_unique<Buckets>(pages_, first_buckets)), current_(buckets_.get()), room_(3 * first_buckets) {}

void OutcomeTable::insert(Calculator& calc, const Digest& key, bool wins, std::uint64_t work) {
  const auto effort = static_cast<std::uint64_t>(std::bit_width(work | 1));
  put(bucket_of(key), key.low, (key.high & ~std::uint64_t{0xff}) | effort << 1 | (wins ? 1 : 0));
  // Counting a sample spares the threads a fight over the counter.
  constexpr int sample = 16;
  if ((key.high >> 8) % sample == 0 && room_.fetch_sub(sample, std::memory_order_relaxed) <= 0) grow(calc);
}

void OutcomeTable::put(Bucket& bucket, std::uint64_t low, std::uint64_t tagged_high) {
  const auto effort = [](const Entry& entry) { return entry.tagged_high.load(std::memory_order_relaxed) & 0xff; };
  Entry* cheapest = bucket.entries;
  for (Entry& entry : bucket.entries) cheapest = effort(entry) < effort(*cheapest) ? &entry : cheapest;
  cheapest->low.store(low, std::memory_order_relaxed);
  cheapest->tagged_high.store(tagged_high, std::memory_order_relaxed);
}

void OutcomeTable::grow(Calculator& calc) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return;
  const std::size_t count = (buckets_->mask + 1) * growth;
  const std::size_t bytes = count * sizeof(Bucket);
  const std::size_t cap = calc.budget().limits().memory;
  // A smaller table only makes the search slower, so it never takes the memory that is left.
  if (count > most_buckets || (!larger_ && cap != 0 && resident_bytes() + bytes > cap / 4 * 3)) {
    room_ = count > most_buckets ? std::numeric_limits<std::int64_t>::max() : static_cast<std::int64_t>(count);
    return;
  }
  // The work goes on from where an interruption left it. Losing what was put in meanwhile costs only time.
  if (!larger_) larger_ = std::make_unique<Buckets>(pages_, count);
  for (; copied_ <= buckets_->mask; ++copied_) {
    calc.poll();
    for (const Entry& entry : buckets_->all[copied_].entries) {
      const std::uint64_t low = entry.low.load(std::memory_order_relaxed);
      const std::uint64_t tagged_high = entry.tagged_high.load(std::memory_order_relaxed);
      if (tagged_high != 0) put(larger_->all[low & larger_->mask], low, tagged_high);
    }
  }
  larger_->outgrown = std::move(buckets_);
  buckets_ = std::move(larger_);
  copied_ = 0;
  current_.store(buckets_.get(), std::memory_order_release);
  room_ = static_cast<std::int64_t>(2 * count);
}

}  // namespace cgt::rules
