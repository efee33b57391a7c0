// Subtraction games: a move takes one of the player's amounts from the heap.

#include <array>
#include <map>

#include "rules/arguments.h"
#include "rules/heaps/heap_position.h"
#include "rules/heaps/sequence.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// Left's and Right's, each rising.
using Amounts = std::array<std::vector<std::size_t>, 2>;

Game from_options(Calculator& calc, const std::vector<Game>& left, const std::vector<Game>& right) {
  return canonical(calc, left, right);
}

Outcome from_options(Calculator& /*calc*/, const std::vector<Outcome>& left, const std::vector<Outcome>& right) {
  const auto has_no_win = [](const std::vector<Outcome>& options, Outcome own) {
    return std::ranges::none_of(options, [&](Outcome option) { return option == own || option == Outcome::P; });
  };
  return outcome_from(order_from(has_no_win(left, Outcome::L), has_no_win(right, Outcome::R)));
}

/// Of values, or of outcomes alone, which become periodic even where the values do not.
template <typename Value>
class SubtractionSequence final : public HeapSequence<Value> {
 public:
  explicit SubtractionSequence(Amounts amounts) : amounts_(std::move(amounts)) {}

 private:
  Value next(Calculator& calc) override {
    const std::size_t heap = this->values().size();
    for (const std::size_t side : {0, 1}) {
      options_[side].clear();
      for (const std::size_t amount : amounts_[side]) {
        if (amount > heap) break;
        options_[side].push_back(this->values()[heap - amount]);
      }
    }
    return from_options(calc, options_[0], options_[1]);
  }

  /// A value depends only on as many before it as the largest amount.
  std::size_t repeats_needed(Periodicity /*guess*/) const override {
    const auto largest = [](const std::vector<std::size_t>& amounts) { return amounts.empty() ? 0 : amounts.back(); };
    return std::max(largest(amounts_[0]), largest(amounts_[1]));
  }

  Amounts amounts_;
  std::array<std::vector<Value>, 2> options_;
};

/// This Calculator's sequence for the amounts.
template <typename Value>
SubtractionSequence<Value>& subtraction_sequence(Calculator& calc, const Amounts& amounts) {
  return calc.slot<std::map<Amounts, SubtractionSequence<Value>>>().try_emplace(amounts, amounts).first->second;
}

/// `subtraction(amounts, n)` or `partizan_subtraction(lefts, rights, n)`.
class SubtractionHeap final : public HeapPosition {
 public:
  explicit SubtractionHeap(const Datum& call) : HeapPosition(call, "Subtraction game", call.items.size() - 1) {}

  std::vector<Form> options(Calculator& calc, Player player) const override {
    std::vector<Form> forms;
    for (const Datum& amount : amounts(player)) {
      if (amount.integer > size()) break;
      forms.push_back(make_form<SubtractionHeap>(calc, with(last(), size() - amount.integer)));
    }
    return forms;
  }

  Game value(Calculator& calc) const override { return from_sequence<Game>(calc); }
  std::optional<Outcome> outcome_by_theorem(Calculator& calc) const override { return from_sequence<Outcome>(calc); }

  std::optional<bool> is_impartial() const override {
    if (amounts(Player::left) == amounts(Player::right)) return true;
    return std::nullopt;
  }

 private:
  template <typename Value>
  Value from_sequence(Calculator& calc) const {
    // Heaps share a sequence, but for amounts so large that they would keep its period from being proved.
    const Integer reach = std::max<Integer>(size(), 1 << 24);
    constexpr std::int64_t beyond_memory = std::int64_t{1} << 60;
    Amounts key;
    for (const Player player : {Player::left, Player::right}) {
      for (const Datum& amount : amounts(player)) {
        if (amount.integer > reach) break;
        key[static_cast<int>(player)].push_back(std::min<Integer>(amount.integer, beyond_memory).small());
      }
    }
    return subtraction_sequence<Value>(calc, key).at(calc, size());
  }

  std::size_t last() const { return call().items.size() - 1; }
  const Integer& size() const { return number(last()); }
  const std::vector<Datum>& amounts(Player player) const {
    return call().items[player == Player::left ? 0 : last() - 1].items;
  }
};

Form subtraction_heap(Calculator& calc, std::string name, Data arguments) {
  Datum call = call_of(std::move(name), arguments);
  const std::size_t last = arguments.size() - 1;
  for (std::size_t i = 0; i < last; ++i) {
    for (const Datum& amount : read_list(arguments[i], i, "a list of the amounts that may be taken")) {
      read_integer(amount, i, "an amount", 1);
    }
    std::vector<Datum>& amounts = call.items[i].items;
    std::ranges::sort(amounts, {}, &Datum::integer);
    amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  }
  read_integer(arguments[last], last, "the size of the heap", 0);
  return make_form<SubtractionHeap>(calc, call);
}

}  // namespace

Form subtraction(Calculator& calc, Data arguments) { return subtraction_heap(calc, "subtraction", arguments); }

Form partizan_subtraction(Calculator& calc, Data arguments) {
  return subtraction_heap(calc, "partizan_subtraction", arguments);
}

}  // namespace cgt::rules

namespace cgt {

Periodicity subtraction_periodicity(Calculator& calc, const Datum& amounts) {
  std::vector<std::size_t> rising;
  for (const Datum& amount :
       rules::read_list(amounts, 0, "an octal code, or a list of the amounts that may be taken")) {
    rising.push_back(rules::within_limit(rules::read_integer(amount, 0, "an amount", 1), "counters in one move"));
  }
  std::ranges::sort(rising);
  rising.erase(std::unique(rising.begin(), rising.end()), rising.end());
  return rules::subtraction_sequence<Game>(calc, {rising, rising}).periodicity(calc);
}

}  // namespace cgt
