#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/platform/compiler.h"
#include "rules/heaps/sequence.h"

namespace cgt::rules {

/// Digit k says what may be left after taking k counters from a heap.
class OctalCode {
 public:
  /// "0.137", ".137", "4.7" or, with hexadecimal digits, "0.3F". Anything else throws DomainError for argument 0.
  explicit OctalCode(std::string_view text);

  /// In its shortest spelling that starts with a digit.
  std::string to_string() const;

  std::size_t most_taken() const { return digits_.size() - 1; }
  /// Whether a move may take this many counters and leave 0, 1, 2 or 3 heaps.
  bool allows(std::size_t taken, int heaps) const { return (digits_[taken] >> heaps & 1) != 0; }
  bool is_hexadecimal() const { return *std::max_element(digits_.begin(), digits_.end()) >= 8; }

 private:
  std::vector<std::uint8_t> digits_;
};

/// Grundy values by the sparse-space method.
///
/// A mask sorts the values into rare ones, with an even number of its bits, and common ones. Two heaps add up to a
/// common value only if one is rare, so the few rare heaps show which common value is the first one missing. The
/// other moves are tried only until they have produced every rare value below it.
class OctalSequence final : public HeapSequence<std::uint32_t> {
 public:
  explicit OctalSequence(OctalCode code) : code_(std::move(code)) {}

  /// This Calculator's sequence for the code.
  static OctalSequence& of(Calculator& calc, std::string_view code);

 private:
  std::uint32_t next(Calculator& calc) override;
  std::size_t repeats_needed(Periodicity guess) const override;

  bool is_rare(std::uint32_t value) const { return !platform::has_odd_parity(value & mask_); }
  void choose_mask(Calculator& calc);
  void mark_moves_with_a_rare_heap(std::size_t heap);
  void mark_moves_to_three_heaps(Calculator& calc, std::size_t heap);
  std::uint32_t least_unmarked(std::size_t heap);

  OctalCode code_;
  std::uint32_t mask_ = 0;
  std::vector<std::size_t> rare_heaps_;
  /// For a hexadecimal code: the values of the ways to split each heap in two.
  std::vector<std::vector<std::uint32_t>> pairs_;
  /// Its length is a power of two above every value, and so above every nim-sum.
  std::vector<std::uint8_t> marked_ = std::vector<std::uint8_t>(2);
};

}  // namespace cgt::rules
