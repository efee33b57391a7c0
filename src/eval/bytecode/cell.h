#pragma once

#include <cstdint>

namespace cgt::bytecode {

/// What is known of one call.
class Cell {
 public:
  static constexpr std::uint32_t bound = 1U << 30;

  Cell() = default;
  static constexpr Cell running() { return {1, other}; }
  static Cell of_truth(bool truth) { return {truth ? 3U : 2U, other}; }
  static Cell of_natural(std::uint32_t n) { return {n, natural}; }
  /// The call is a position of an impartial ruleset, and this is its Grundy value.
  static Cell of_position(std::uint32_t grundy) { return {grundy, position}; }
  /// The result is at this place among those that the CallMemo stores.
  static Cell of_stored(std::uint32_t index) { return {index, stored}; }

  bool is_known() const { return bits_ != 0 && !is_running(); }
  bool is_running() const { return bits_ == running().bits_; }
  bool is_natural() const { return (bits_ & 3) == natural; }
  bool is_position() const { return (bits_ & 3) == position; }
  bool is_stored() const { return (bits_ & 3) == stored; }
  bool truth() const { return number() == 3; }
  std::uint32_t number() const { return bits_ >> 2; }

 private:
  enum Tag : std::uint32_t { other, natural, position, stored };

  constexpr Cell(std::uint32_t number, Tag tag) : bits_(number << 2 | tag) {}

  std::uint32_t bits_ = 0;
};

}  // namespace cgt::bytecode
