#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "game/caches.h"
#include "game/form.h"

namespace cgt {

/// Forms that are looked up by value. A form that is there itself is found without any game theory.
class FormSet {
 public:
  FormSet(Calculator& calc, std::vector<Form> forms);

  const std::vector<Form>& forms() const { return forms_; }
  /// The place of a member that equals `g`.
  std::optional<std::size_t> find(Form g);
  bool contains(Form g) { return find(g).has_value(); }
  /// Those of `forms` that equal no member.
  std::vector<Form> lacking(std::span<const Form> forms);

 private:
  using Index = std::vector<std::pair<std::uint64_t, std::size_t>>;

  void index_values();

  Calculator& calc_;
  std::vector<Form> forms_;
  Index by_form_;
  Index by_value_;
  std::vector<std::size_t> unvalued_;
  bool values_indexed_ = false;
};

/// The first form of each value.
std::vector<Form> distinct_values(Calculator& calc, std::span<const Form> forms);

/// As `options`, but braces keep their repeats.
std::vector<Form> listed_options(Calculator& calc, Form g, Player player);

/// Whether the player likes `g` at least as much as `h`.
template <typename FormOrGame>
bool is_as_good(Calculator& calc, FormOrGame g, FormOrGame h, Player player) {
  return player == Player::left ? leq(calc, h, g) : leq(calc, g, h);
}

}  // namespace cgt
