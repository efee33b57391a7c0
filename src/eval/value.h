#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/function_ref.h"
#include "eval/box.h"
#include "game/datum.h"
#include "game/form.h"

namespace cgt {

/// What an expression comes to. It is immutable and cheap to copy, and must not be used after its Engine has gone.
class Value {
 public:
  /// How it is held. To ask what it can do, see eval/coerce.h and eval/algebra.h.
  /// A plain number is always a `number`, never a `game`; it need not be dyadic. Each further kind is an `object`.
  enum class Kind : std::uint8_t { none, number, game, list, set, string, outcome, truth, graph, object };
  class Object;

  Value() = default;
  Value(const Value& other) : tag_(other.tag_), letter_(other.letter_), bits_(other.bits_) {
    if (is_boxed()) box()->references.fetch_add(1, std::memory_order_relaxed);
  }
  Value(Value&& other) noexcept : tag_(std::exchange(other.tag_, 0)), letter_(other.letter_), bits_(other.bits_) {}
  [[gnu::always_inline]] Value& operator=(Value other) noexcept {
    std::swap(tag_, other.tag_);
    std::swap(letter_, other.letter_);
    std::swap(bits_, other.bits_);
    return *this;
  }
  [[gnu::always_inline]] ~Value() {
    if (is_boxed()) release(box());
  }

  static bool is_small(std::int64_t n) { return n >= -small_bound && n < small_bound; }
  /// For a number that `is_small`.
  static Value of_small_integer(std::int64_t n) { return {Kind::number, static_cast<std::uint64_t>(n)}; }
  static Value of_integer(std::int64_t n) { return is_small(n) ? of_small_integer(n) : of_number(n); }
  static Value of_number(const Rational& x);
  static Value of_form(Calculator& calc, Form form);
  /// For a form that is known not to be a plain number.
  static Value of_compound_form(Form form) { return {Kind::game, form.bits()}; }
  /// Plain.
  static Value of_game(Calculator& calc, Game game);
  static Value of_truth(bool truth) { return {Kind::truth, truth ? 1U : 0U}; }
  static Value of_outcome(Outcome outcome) { return {Kind::outcome, static_cast<std::uint64_t>(outcome)}; }
  static Value of_string(std::u32string_view text, std::u32string_view more = {});
  static Value of_string(std::string_view utf8);
  static Value of_letter(char32_t letter) {
    Value value(Kind::string, letter);
    value.letter_ = letter;
    return value;
  }
  static Value of_list(std::vector<Value> members) { return list_taking(members); }
  /// A list that is not stored, and so may be walked whatever its size.
  static Value of_range(const Integer& first, const Integer& last);
  /// Keeps the first of each form. Only a set that was `braced` can serve as an impartial game.
  static Value of_set(Calculator& calc, std::vector<Value> members, bool braced = false) {
    return set_taking(calc, members, braced, !braced);
  }
  /// These two move the members out of their places. See `lists_options`.
  static Value list_taking(std::span<Value> members, bool lists_options = false);
  static Value set_taking(Calculator& calc, std::span<Value> members, bool braced, bool lists_options);
  static Value list_copying(std::span<const Value> members, std::span<const Value> more = {});
  /// The list of `member(0)` and so on.
  template <typename Member>
  static Value list_making(std::size_t size, const Member& member) {
    Value list = empty_collection(Kind::list, size, false, false);
    for (std::size_t i = 0; i < size; ++i) list.append(member(i));
    return std::move(list).completed_list();
  }
  static Value of_graph(Datum call);
  static Value of_object(std::unique_ptr<const Object> object);

  Kind kind() const { return static_cast<Kind>(tag_ & ~boxed_bit); }
  bool is(Kind kind) const { return this->kind() == kind; }
  bool is_collection() const { return is(Kind::list) || is(Kind::set) || is(Kind::string); }
  /// If not, its kind and its `fingerprint` say all of it.
  bool is_boxed() const { return (tag_ & boxed_bit) != 0; }

  // Each of these is for its own kind.
  bool is_small_integer() const { return tag_ == static_cast<std::uint32_t>(Kind::number); }
  std::int64_t small_integer() const { return static_cast<std::int64_t>(bits_); }
  Rational number() const { return is_boxed() ? *box()->contents<Rational>() : small_integer(); }
  Form form() const { return Form::from_bits(bits_); }
  bool truth() const { return bits_ != 0; }
  Outcome outcome() const { return static_cast<Outcome>(bits_); }
  /// It lasts as long as this very Value.
  std::u32string_view string() const {
    return is_boxed() ? std::u32string_view(box()->contents<char32_t>(), box()->size)
                      : std::u32string_view(&letter_, 1);
  }
  const Datum& graph() const { return *box()->contents<Datum>(); }
  const Object& object() const { return **box()->contents<const Object*>(); }
  /// Null unless it is an object of that class.
  template <typename T>
  const T* as() const {
    return is(Kind::object) ? dynamic_cast<const T*>(&object()) : nullptr;
  }

  // Of a collection. A range past `limits::collection_size` throws LimitError from `size` and `members`.
  Integer length() const;
  std::size_t size() const { return !is_boxed() ? 1 : is_range() ? range_size() : box()->size; }
  /// From 0.
  Value member(std::size_t index) const { return is_stored() ? stored()[index] : unstored_member(index); }
  std::vector<Value> members() const;
  /// Stops, and returns false, when `visit` does.
  bool each_member(Budget& budget, FunctionRef<bool(const Value&)> visit) const;
  bool is_range() const { return is_boxed() && box()->layout == ValueBox::Layout::range; }
  /// The two ends, if it is a range.
  std::optional<std::pair<Integer, Integer>> range() const;
  /// Whether it is a set, or a list but not a range.
  bool is_stored() const { return is_boxed() && box()->layout == ValueBox::Layout::members; }
  std::span<const Value> stored() const { return {box()->contents<Value>(), box()->size}; }

  /// Of a set: whether it was written between braces, and not made by a built-in.
  bool is_braced() const { return box()->is_braced; }
  /// Whether it is a set that a built-in made, or a selection from one. Its positions print as positions.
  bool lists_options() const { return is_boxed() && box()->lists_options; }
  /// The impartial game that this serves as, if it is a braced set of impartial games.
  std::optional<Form> impartial_game(Calculator& calc) const;

  /// Stands for the kind and the form; of a set, whatever the order of its members.
  Digest digest() const;
  /// Whether nothing could tell the two apart, not even the order of a set.
  bool same_as(const Value& other) const {
    return tag_ == other.tag_ && (bits_ == other.bits_ || (is_boxed() && same_box(other)));
  }
  /// Agrees with `same_as`. Its bits are not well mixed.
  std::uint64_t fingerprint() const { return is_boxed() ? box_fingerprint() : bits_; }

 private:
  static constexpr std::int64_t small_bound = std::int64_t{1} << 62;
  static constexpr std::uint32_t boxed_bit = 0x100;

  Value(Kind kind, std::uint64_t bits) : tag_(static_cast<std::uint32_t>(kind)), bits_(bits) {}
  /// With room for contents of that many bytes, which the caller makes without throwing.
  static Value boxed(Kind kind, ValueBox::Layout layout, std::size_t bytes);
  /// With room for that many members, which the caller then puts in with `append`.
  static Value empty_collection(Kind kind, std::size_t room, bool braced, bool lists_options);
  void append(Value member) {
    if (member.is_boxed()) note_boxed_member(member);
    std::construct_at(box()->contents<Value>() + box()->size++, std::move(member));
  }
  void note_boxed_member(const Value& member);
  Value completed_list() &&;
  ValueBox* box() const { return reinterpret_cast<ValueBox*>(bits_); }
  static void release(const ValueBox* box) noexcept;
  std::size_t range_size() const;
  Value unstored_member(std::size_t index) const;
  Digest digest_of_contents() const;
  void keep_digest(const Digest& digest) const;
  bool same_box(const Value& other) const;
  std::uint64_t box_fingerprint() const;

  std::uint32_t tag_ = 0;  ///< The kind, and whether it is boxed.
  char32_t letter_ = 0;    ///< A string of one letter has no box.
  std::uint64_t bits_ = 0;
};

class Algebra;
class ValuePrinter;
struct Printed;

/// A value of a kind that Value does not know. It is immutable, and shared between threads.
class Value::Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  virtual const Algebra& algebra() const = 0;
  /// Equal for two of one class only if they are the same in every way.
  virtual Digest digest() const = 0;
  /// For a message: "the loopy game".
  virtual std::string_view noun() const = 0;
  virtual Printed print(ValuePrinter& printer) const = 0;
  /// Whether it holds a position of a ruleset, which a set of options shows as it is, and not by its value.
  virtual bool is_position(Calculator& /*calc*/) const { return false; }
};

/// The game with these options for both players, if they are all impartial games.
std::optional<Form> impartial_form(Calculator& calc, std::span<const Value> members);

/// Throws LimitError if a collection of this size is not allowed.
void check_collection_size(const Integer& size);

/// Adds to the members of a collection, within that limit and the Budget.
void append_member(Calculator& calc, std::vector<Value>& members, Value member);

}  // namespace cgt
