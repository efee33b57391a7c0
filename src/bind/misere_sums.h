#pragma once

// Plain numbers are added by arithmetic, which holds only under normal play. The argument of `misere` keeps its own
// terms apart, but a sum inside it, or inside a definition that it uses, has been worked out by then.

#include <optional>
#include <unordered_map>

#include "bind/document.h"

namespace cgt {

class MisereSums {
 public:
  /// For a call of `misere`, whose names and those of all definitions are bound. An error if a sum is sure to lose its
  /// moves, and a warning if it does when its variables are numbers.
  std::optional<Diagnostic> check(const Document& document, NodeId call);

 private:
  /// In rising order of certainty.
  enum class Loss : std::uint8_t { none, in_a_sum, in_a_difference, sure };

  struct Sum {
    Loss loss = Loss::none;
    const Document* document = nullptr;
    NodeId node = no_node;
  };

  static Loss loss_in(const Document& document, NodeId sum);
  /// The worst among the games that make up this one.
  Sum worst_in(const Document& document, NodeId id, bool keeps_terms = false);
  Sum worst_in(const Definition* definition);

  std::unordered_map<const Definition*, Sum> known_;
};

}  // namespace cgt
