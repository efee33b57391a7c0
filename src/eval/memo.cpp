#include "eval/memo.h"

#include <algorithm>
#include <utility>

namespace cgt {

void SmallCalls::keep(Key key, const Value& result) {
  constexpr std::size_t largest = std::size_t{1} << 15;
  if (++kept_ * 2 > entries_.size() && entries_.size() < largest) {
    entries_ = std::vector<Entry>(std::min(entries_.size() * 4, largest));
  }
  entries_[key.place & (entries_.size() - 1)] = {key.packed, result};
}

CallMemo::Row CallMemo::add(std::uint32_t tag, const Value* arguments, Budget& budget) {
  const auto row = static_cast<Row>(running_.size());
  if (std::size_t{row} * 2 + 2 > table_.size()) {
    // All the room is taken first, so that running out of it leaves the CallMemo whole.
    const std::size_t rows = table_.size();
    if (rows > 4096) budget.reserve(rows * (2 * sizeof(Entry) + (arity_ + 1) * sizeof(Value)));
    cells_.reserve(rows * (arity_ + 1));
    running_.reserve(rows);
    for (const Entry entry : std::exchange(table_, std::vector<Entry>(rows * 2))) {
      if (entry.row_plus_one != 0) place(entry);
    }
  }
  cells_.reserve(cells_.size() + arity_ + 1);
  running_.push_back(false);
  cells_.insert(cells_.end(), arguments, arguments + arity_);
  cells_.emplace_back();
  place({tag, row + 1});
  return row;
}

void CallMemo::place(Entry entry) {
  std::size_t index = entry.tag;
  while (table_[index & (table_.size() - 1)].row_plus_one != 0) ++index;
  table_[index & (table_.size() - 1)] = entry;
}

}  // namespace cgt
