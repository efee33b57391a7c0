#pragma once

#include <cstdint>

namespace cgt {

/// How a statement fared.
enum class Status : std::uint8_t {
  pending,    ///< Still being checked.
  held,       ///< A claim that is true in every case, with every reason and move right.
  failed,     ///< A claim with a false link, a wrong reason or a faulty strategy.
  undecided,  ///< A claim that was skipped, had no case, could not be evaluated, or ran out of time or memory.
  done,       ///< No claim, and no trouble: a definition, an import, an expression, a statement with a hole.
  broken,     ///< No claim, and it could not be evaluated or was skipped.
};

/// What became of a claim for all values that has no fault.
enum class Generality : std::uint8_t {
  none,      ///< It is no such claim.
  proved,    ///< Its status is `held`.
  unproved,  ///< Its status is `undecided`.
};

/// Whether a proof is an argument for its theorem.
enum class Completeness : std::uint8_t {
  unknown,  ///< A step has a fault, or the argument was too long to follow unasked.
  complete,
  incomplete,
};

}  // namespace cgt
