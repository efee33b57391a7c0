#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "game/form.h"
#include "game/intern_table.h"
#include "game/named_braces.h"
#include "game/offset.h"
#include "game/position.h"
#include "game/store.h"

namespace cgt {

/// Half of a Form: any form but a sum of two.
///
///   00...   a plain number whose Offset is twice these 30 bits, signed
///   010..   a plain small nimber
///   011..   a plain number whose Offset is coarse, and is these 29 bits, signed, before its tag
///   1....   the index of a FormNode in the arena
using FormId = std::uint32_t;

/// A summand as it is stored.
struct Term {
  FormId id = 0;
  Offset count = 0;
};

/// A form that needs storage. Its parts follow it in memory, a word each: the options of braces, the Terms of a sum by
/// rising id, the operands of a negation or an ordinal sum, a plain value, or the address of a Position.
struct FormNode {
  static constexpr std::uint64_t unknown = ~std::uint64_t{0};

  mutable std::atomic<std::uint64_t> value{unknown};
  std::uint32_t size = 0;
  std::uint32_t left_count : 28 = 0;
  std::uint32_t kind_code : 3 = 0;
  std::uint32_t needs_search : 1 = 0;  ///< Whether it holds a position whose value is not quick.

  /// The code of braces whose one part is the address of their NamedBraces.
  static constexpr std::uint32_t named_code = 7;

  /// The code of a sum of many Terms, whose parts are two smaller sums.
  static constexpr std::uint32_t halved_code = 6;

  FormKind kind() const {
    if (kind_code < halved_code) return static_cast<FormKind>(kind_code);
    return kind_code == halved_code ? FormKind::sum : FormKind::braces;
  }

  template <typename Part>
  std::span<const Part> parts() const {
    static_assert(sizeof(Part) == Arena::word_bytes);
    return {reinterpret_cast<const Part*>(this + 1), size};
  }
  Form operand(std::size_t index) const { return parts<Form>()[index]; }
};

struct StoredPosition {
  alignas(8) const Position* address = nullptr;
};

struct StoredName {
  alignas(8) const NamedBraces* address = nullptr;
};

inline constexpr FormId form_node_tag = 1U << 31;

inline bool is_pair(Form g) { return g.second != 0; }

/// Null for a sum of two, and for a plain form that needs no storage.
inline const FormNode* node_of(Calculator& calc, Form g) {
  if (is_pair(g) || g.first < form_node_tag) return nullptr;
  return reinterpret_cast<const FormNode*>(calc.store().arena.at(g.first - form_node_tag));
}

/// As `summands`, in an order that no output may depend on.
std::vector<Summand> unsorted_summands(Calculator& calc, Form g);

}  // namespace cgt
