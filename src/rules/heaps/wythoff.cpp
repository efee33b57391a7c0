// Wythoff's game: a move takes any number from one heap, or the same number from both.

#include <bit>

#include "rules/arguments.h"
#include "rules/heaps/heap_position.h"
#include "rules/rulesets.h"

namespace cgt::rules {
namespace {

/// The Grundy values of a rectangle of positions, which is made anew, and larger, when one lies outside it.
class WythoffTable {
 public:
  std::uint32_t at(Calculator& calc, std::size_t smaller, std::size_t larger) {
    if (smaller >= rows_ || larger >= columns_) {
      const auto grown = [](std::size_t size, std::size_t index) {
        return index < size ? size : std::max(index + 1, size * 3 / 2);
      };
      fill(calc, grown(rows_, smaller), grown(columns_, larger));
    }
    return values_[larger * rows_ + smaller];
  }

 private:
  /// A set of values for each line that a queen may move along.
  class Lines {
   public:
    Lines(std::size_t count, std::size_t words) : words_(words), bits_(count * words) {}
    Word* operator[](std::size_t line) { return &bits_[line * words_]; }

   private:
    std::size_t words_;
    std::vector<Word> bits_;
  };

  void fill(Calculator& calc, std::size_t rows, std::size_t columns) {
    if (std::uint64_t{rows} * columns > UINT32_MAX) throw Interrupted(Interrupted::Cause::memory);
    const std::size_t words = (rows + columns) / 64 + 1;  // No value exceeds the number of counters.
    calc.budget().reserve(rows * columns * sizeof(std::uint32_t) + 2 * rows * words * sizeof(Word));
    std::vector<std::uint32_t> values;
    values.reserve(rows * columns);
    Lines in_row(rows, words);
    Lines in_diagonal(rows, words);  // Each is used again once its diagonal has left the table.
    std::vector<Word> in_column(words);
    std::vector<std::size_t> full_words(rows);
    for (std::size_t column = 0; column < columns; ++column) {
      for (std::size_t row = 0; row < rows; ++row) {
        calc.poll();
        Word* across = in_row[row];
        Word* diagonal = in_diagonal[(column + rows - row) % rows];
        while (across[full_words[row]] == ~Word{0}) ++full_words[row];
        std::size_t word = full_words[row];
        while ((across[word] | diagonal[word] | in_column[word]) == ~Word{0}) ++word;
        const int bit = std::countr_one(across[word] | diagonal[word] | in_column[word]);
        for (Word* line : {across, diagonal, in_column.data()}) line[word] |= Word{1} << bit;
        values.push_back(static_cast<std::uint32_t>(word * 64 + bit));
      }
      Word* finished = in_diagonal[(column + 1) % rows];
      for (std::size_t back = 0; back < rows; ++back) {
        in_column[values[column * rows + back] / 64] = 0;
        if (back <= column) finished[values[(column - back) * rows + rows - 1 - back] / 64] = 0;
      }
    }
    values_ = std::move(values);
    rows_ = rows;
    columns_ = columns;
  }

  std::vector<std::uint32_t> values_;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
};

class Wythoff final : public HeapPosition {
 public:
  explicit Wythoff(Datum call) : HeapPosition(std::move(call), "Wythoff's game", 0) {}

  std::vector<Form> options(Calculator& calc, Player /*player*/) const override {
    within_limit(number(0) + number(1) + smaller(), "options");
    std::vector<Form> forms;
    for (const std::size_t heap : {0, 1}) {
      for (Integer size; size < number(heap); ++size) forms.push_back(make_form<Wythoff>(calc, with(heap, size)));
    }
    for (Integer taken = 1; taken <= smaller(); ++taken) {
      Datum after = with(0, number(0) - taken);
      after.items[1].integer -= taken;
      forms.push_back(make_form<Wythoff>(calc, std::move(after)));
    }
    return forms;
  }

  Game value(Calculator& calc) const override {
    if (is_cold()) return {};
    if (smaller().is_zero()) return make_nimber(calc, larger());
    if (larger() > INT32_MAX) throw Interrupted(Interrupted::Cause::memory);
    return make_nimber(calc, calc.slot<WythoffTable>().at(calc, smaller().small(), larger().small()));
  }

  std::optional<Outcome> outcome_by_theorem(Calculator& /*calc*/) const override {
    return is_cold() ? Outcome::P : Outcome::N;
  }

 private:
  const Integer& smaller() const { return std::min(number(0), number(1)); }
  const Integer& larger() const { return std::max(number(0), number(1)); }

  /// Wythoff's theorem: the second player wins if the smaller heap is the floor of φ times the difference d. And
  /// x <= φd just when x(x - d) <= d².
  bool is_cold() const {
    const Integer d = larger() - smaller();
    const auto within = [&](const Integer& x) { return std::is_lteq(compare_products(x, x - d, d, d)); };
    return within(smaller()) && !within(smaller() + 1);
  }
};

}  // namespace

Form wythoff(Calculator& calc, Data arguments) {
  for (const std::size_t i : {0, 1}) read_integer(arguments[i], i, "the size of a heap", 0);
  return make_form<Wythoff>(calc, call_of("wythoff", arguments));
}

}  // namespace cgt::rules
