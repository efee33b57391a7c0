#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "eval/value.h"

namespace cgt {

/// The results of one function, by its arguments.
class CallMemo {
 public:
  /// A row is the arguments and then the result, which is of kind `none` until it is known.
  using Row = std::uint32_t;

  explicit CallMemo(std::uint32_t arity) : arity_(arity), table_(4) {}

  /// Adds the row if it is new.
  Row row_for(const Value* arguments, Budget& budget) {
    std::uint64_t hash = 0;
    for (std::uint32_t i = 0; i < arity_; ++i) {
      hash = (std::rotl(hash, 32) + arguments[i].fingerprint() + 1) * 0x9e3779b97f4a7c15U;
    }
    const auto tag = static_cast<std::uint32_t>(hash >> 32 ^ hash >> 48);
    for (std::size_t place = tag;; ++place) {
      const Entry entry = table_[place & (table_.size() - 1)];
      if (entry.row_plus_one == 0) return add(tag, arguments, budget);
      if (entry.tag == tag && matches(entry.row_plus_one - 1, arguments)) return entry.row_plus_one - 1;
    }
  }

  Value& result(Row row) { return cells_[std::size_t{row} * (arity_ + 1) + arity_]; }

  /// Whether the result is being computed, so that asking for it is a cycle.
  bool is_running(Row row) const { return running_[row]; }
  void set_running(Row row, bool running) { running_[row] = running; }

 private:
  struct Entry {
    std::uint32_t tag = 0;
    std::uint32_t row_plus_one = 0;
  };

  bool matches(Row row, const Value* arguments) const {
    const Value* cells = &cells_[std::size_t{row} * (arity_ + 1)];
    for (std::uint32_t i = 0; i < arity_; ++i) {
      if (!cells[i].same_as(arguments[i])) return false;
    }
    return true;
  }
  Row add(std::uint32_t tag, const Value* arguments, Budget& budget);
  void place(Entry entry);

  std::uint32_t arity_;
  std::vector<Entry> table_;
  std::vector<Value> cells_;
  std::vector<bool> running_;
};

/// A CallMemo for each definition's key, so that results carry over from one version of a file to the next.
class CallMemos {
 public:
  CallMemo& of(const Digest& key, std::uint32_t arity) {
    Recent& recent = recent_[key.high % recent_.size()];
    if (recent.memo == nullptr || !(recent.key == key)) recent = {key, &memos_.try_emplace(key, arity).first->second};
    return *recent.memo;
  }

 private:
  struct Recent {
    Digest key;
    CallMemo* memo = nullptr;
  };

  std::array<Recent, 64> recent_;
  std::unordered_map<Digest, CallMemo, Digest::Hash> memos_;
};

}  // namespace cgt
