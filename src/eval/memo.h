#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "eval/value.h"

namespace cgt {

/// A lossy cache of results for arguments that are a few small integers, the commonest kind. Neighbouring arguments
/// have neighbouring places, and a look-up reads one place.
class SmallCalls {
 public:
  struct Key {
    /// False if the argument does not fit, and then the key is of no use.
    bool add(std::int64_t argument) {
      const auto n = static_cast<std::uint64_t>(argument);
      const bool fits = n >> 20 == 0 && packed >> 44 == 0;
      packed = packed << 20 | n;
      place = place * 127 + n;
      return fits;
    }

    std::uint64_t packed = 1;
    std::size_t place = 0;
  };

  const Value* find(Key key) const {
    const Entry& entry = entries_[key.place & (entries_.size() - 1)];
    return entry.packed == key.packed ? &entry.result : nullptr;
  }
  void keep(Key key, const Value& result);

 private:
  struct Entry {
    std::uint64_t packed = 0;
    Value result;
  };

  std::vector<Entry> entries_ = std::vector<Entry>(1);
  std::size_t kept_ = 0;
};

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

  SmallCalls small_calls;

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
