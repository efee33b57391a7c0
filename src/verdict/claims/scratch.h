#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "verdict/judge.h"

namespace cgt {

/// Takes over a long run of quick cases, on Engines of its own that it throws away. Each case leaves forms behind,
/// which would otherwise fill the memory and then slow every look-up.
class Scratch {
 public:
  Scratch(Judge& judge, NodeId claim);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Whether it ran `holds` on the current case, and there was nothing to say. If not, the case is the caller's to
  /// check.
  bool passes(FunctionRef<bool(Judge&)> holds);

 private:
  struct Pad;

  bool is_time_for_a_new_pad();
  bool take_variables();

  Judge& judge_;
  NodeId claim_;
  bool is_over_ = false;
  std::uint64_t cases_ = 0;    ///< Since `started_`.
  std::uint64_t started_ = 0;  ///< In steps.
  std::vector<Variable> variables_;
  std::unique_ptr<Pad> pad_;
};

}  // namespace cgt
