#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/function_ref.h"
#include "game/datum.h"
#include "game/form.h"

namespace cgt {

/// What an expression comes to. It is immutable and cheap to copy, and must not be used after its Engine has gone.
class Value {
 public:
  /// A plain number is always a `number`, never a `game`; it need not be dyadic.
  enum class Kind : std::uint8_t { none, number, game, list, set, string, outcome, truth, graph };

  Value() = default;
  Value(const Value& other) : kind_(other.kind_), boxed_(other.boxed_), letter_(other.letter_), bits_(other.bits_) {
    if (boxed_) box()->references.fetch_add(1, std::memory_order_relaxed);
  }
  Value(Value&& other) noexcept : kind_(other.kind_), boxed_(other.boxed_), letter_(other.letter_), bits_(other.bits_) {
    other.boxed_ = false;
    other.kind_ = Kind::none;
  }
  Value& operator=(Value other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(boxed_, other.boxed_);
    std::swap(letter_, other.letter_);
    std::swap(bits_, other.bits_);
    return *this;
  }
  ~Value() {
    if (boxed_) release(box());
  }

  static Value of_integer(std::int64_t n) {
    return n >= -small_bound && n < small_bound ? Value(Kind::number, static_cast<std::uint64_t>(n)) : of_number(n);
  }
  static Value of_number(const Rational& x);
  static Value of_form(Calculator& calc, Form form);
  /// For a form that is known not to be a plain number.
  static Value of_compound_form(Form form) { return {Kind::game, form.bits()}; }
  /// Plain.
  static Value of_game(Calculator& calc, Game game);
  static Value of_truth(bool truth) { return {Kind::truth, truth ? 1U : 0U}; }
  static Value of_outcome(Outcome outcome) { return {Kind::outcome, static_cast<std::uint64_t>(outcome)}; }
  static Value of_string(std::u32string text);
  static Value of_string(std::string_view utf8);
  static Value of_letter(char32_t letter) {
    Value value(Kind::string, letter);
    value.letter_ = letter;
    return value;
  }
  static Value of_list(std::vector<Value> members);
  /// A list that is not stored, and so may be walked whatever its size.
  static Value of_range(const Integer& first, const Integer& last);
  /// Keeps the first of each form. Only a set that was `braced` can serve as an impartial game.
  static Value of_set(Calculator& calc, std::vector<Value> members, bool braced = false);
  static Value of_graph(Datum call);

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool is_collection() const { return kind_ == Kind::list || kind_ == Kind::set || kind_ == Kind::string; }

  // Each of these is for its own kind.
  bool is_small_integer() const { return kind_ == Kind::number && !boxed_; }
  std::int64_t small_integer() const { return static_cast<std::int64_t>(bits_); }
  Rational number() const;
  Form form() const { return Form::from_bits(bits_); }
  bool truth() const { return bits_ != 0; }
  Outcome outcome() const { return static_cast<Outcome>(bits_); }
  /// It lasts as long as this very Value.
  std::u32string_view string() const;
  const Datum& graph() const;

  // Of a collection. A range past `limits::collection_size` throws LimitError from `size` and `members`.
  Integer length() const;
  std::size_t size() const;
  /// From 0.
  Value member(std::size_t index) const;
  std::vector<Value> members() const;
  /// Stops, and returns false, when `visit` does.
  bool each_member(Budget& budget, FunctionRef<bool(const Value&)> visit) const;
  /// The two ends, if it is a range.
  std::optional<std::pair<Integer, Integer>> range() const;

  /// Of a set: whether it was written between braces, and not made by a built-in.
  bool is_braced() const;
  /// The impartial game that this serves as, if it is a braced set of impartial games.
  std::optional<Form> impartial_game(Calculator& calc) const;

  /// Stands for the kind and the form; of a set, whatever the order of its members.
  Digest digest() const;
  /// Whether nothing could tell the two apart, not even the order of a set.
  bool same_as(const Value& other) const {
    return kind_ == other.kind_ && boxed_ == other.boxed_ && (bits_ == other.bits_ || (boxed_ && same_box(other)));
  }
  /// Agrees with `same_as`. Its bits are not well mixed.
  std::uint64_t fingerprint() const { return boxed_ ? box_fingerprint() : bits_; }

  /// What is kept on the heap. The kinds of it are known only to value.cpp.
  struct Box {
    virtual ~Box() = default;
    mutable std::atomic<std::uint32_t> references{1};
    mutable const Box* next_to_free = nullptr;
  };

 private:
  static constexpr std::int64_t small_bound = std::int64_t{1} << 62;

  Value(Kind kind, std::uint64_t bits) : kind_(kind), bits_(bits) {}
  static Value boxed(Kind kind, const Box* box);
  const Box* box() const { return reinterpret_cast<const Box*>(bits_); }
  static void release(const Box* box) noexcept;
  bool same_box(const Value& other) const;
  std::uint64_t box_fingerprint() const;

  Kind kind_ = Kind::none;
  bool boxed_ = false;
  char32_t letter_ = 0;  ///< A string of one letter has no box.
  std::uint64_t bits_ = 0;
};

/// Throws LimitError if a collection of this size is not allowed.
void check_collection_size(const Integer& size);

/// Adds to the members of a collection, within that limit and the Budget.
void append_member(Calculator& calc, std::vector<Value>& members, Value member);

}  // namespace cgt
