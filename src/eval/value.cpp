// Making values, and taking them apart.

#include "eval/value.h"

#include <algorithm>
#include <new>

#include "base/error.h"
#include "base/unicode.h"

namespace cgt {
namespace {

using Layout = ValueBox::Layout;
using RangeEnds = std::pair<Integer, Integer>;

// A range this short is stored, and so is the very same as the list written out.
constexpr int longest_stored_range = 16;
constexpr int deepest_undigested = 16;

void destroy(const ValueBox* box) {
  switch (box->layout) {
    case Layout::number:
      std::destroy_at(box->contents<Rational>());
      break;
    case Layout::members:
      if (box->holds_boxes) std::destroy_n(box->contents<Value>(), box->size);
      break;
    case Layout::range:
      std::destroy_at(box->contents<RangeEnds>());
      break;
    case Layout::graph:
      std::destroy_at(box->contents<Datum>());
      break;
    case Layout::object:
      delete *box->contents<const Value::Object*>();
      break;
    case Layout::letters:
      break;
  }
  ::operator delete(const_cast<ValueBox*>(box));
}

}  // namespace

void check_collection_size(const Integer& size) {
  if (size > limits::collection_size) throw LimitError("this collection would have more than 10,000,000 members");
}

void append_member(Calculator& calc, std::vector<Value>& members, Value member) {
  if (members.size() >= limits::collection_size) check_collection_size(members.size() + 1);
  if (members.size() == members.capacity()) calc.budget().reserve(members.size() * 2 * sizeof(Value));
  members.push_back(std::move(member));
}

Value Value::boxed(Kind kind, Layout layout, std::size_t bytes) {
  auto* box = new (::operator new(sizeof(ValueBox) + bytes)) ValueBox;
  box->layout = layout;
  Value value(kind, reinterpret_cast<std::uint64_t>(box));
  value.tag_ |= boxed_bit;
  return value;
}

// Boxes that hold others are freed from a queue, since lists may be nested deeper than any stack.
void Value::release(const ValueBox* box) noexcept {
  const bool is_sole = box->references.load(std::memory_order_acquire) == 1;
  if (!is_sole && box->references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  if (!box->holds_boxes) return destroy(box);
  thread_local const ValueBox* queue = nullptr;
  thread_local bool freeing = false;
  box->link.store(reinterpret_cast<std::uint64_t>(std::exchange(queue, box)), std::memory_order_relaxed);
  if (std::exchange(freeing, true)) return;
  while (queue != nullptr) {
    destroy(std::exchange(queue, reinterpret_cast<const ValueBox*>(queue->link.load(std::memory_order_relaxed))));
  }
  freeing = false;
}

Value Value::of_number(const Rational& x) {
  if (x.is_integer() && x.numerator().is_small()) return of_small_integer(x.numerator().small());
  Value value = boxed(Kind::number, Layout::number, sizeof(Rational));
  std::construct_at(value.box()->contents<Rational>(), x);
  return value;
}

Value Value::of_form(Calculator& calc, Form form) {
  const std::optional<Game> plain = as_plain(calc, form);
  return plain && plain->is_number() ? of_game(calc, *plain) : of_compound_form(form);
}

Value Value::of_game(Calculator& calc, Game game) {
  return game.is_number() ? of_number(*as_number(calc, game)) : of_compound_form(plain_form(calc, game));
}

Value Value::of_string(std::u32string_view text, std::u32string_view more) {
  const std::size_t size = text.size() + more.size();
  if (size == 1) return of_letter(text.empty() ? more[0] : text[0]);
  if (size > limits::collection_size) check_collection_size(size);
  Value value = boxed(Kind::string, Layout::letters, size * sizeof(char32_t));
  value.box()->size = static_cast<std::uint32_t>(size);
  std::ranges::copy(more, std::ranges::copy(text, value.box()->contents<char32_t>()).out);
  return value;
}

Value Value::of_string(std::string_view utf8) {
  return utf8.size() == 1 ? of_letter(static_cast<unsigned char>(utf8[0])) : of_string(to_code_points(utf8));
}

Value Value::empty_collection(Kind kind, std::size_t room, bool braced, bool lists_options) {
  if (room > limits::collection_size) check_collection_size(room);
  Value value = boxed(kind, Layout::members, room * sizeof(Value));
  value.box()->is_braced = braced;
  value.box()->lists_options = lists_options;
  return value;
}

void Value::note_boxed_member(const Value& member) {
  ValueBox& whole = *box();
  whole.holds_boxes = true;
  if (!member.box()->has_digest.load(std::memory_order_relaxed)) {
    whole.undigested_depth = std::max<std::uint8_t>(whole.undigested_depth, member.box()->undigested_depth + 1);
  }
}

Value Value::completed_list() && {
  if (box()->undigested_depth > deepest_undigested) digest();
  return std::move(*this);
}

Value Value::list_taking(std::span<Value> members, bool lists_options) {
  Value list = empty_collection(Kind::list, members.size(), false, lists_options);
  for (Value& member : members) list.append(std::move(member));
  return std::move(list).completed_list();
}

Value Value::list_copying(std::span<const Value> members, std::span<const Value> more) {
  Value list = empty_collection(Kind::list, members.size() + more.size(), false, false);
  for (const Value& member : members) list.append(member);
  for (const Value& member : more) list.append(member);
  return std::move(list).completed_list();
}

Value Value::of_range(const Integer& first, const Integer& last) {
  if (last - first < longest_stored_range) {
    std::array<Value, longest_stored_range> members;
    std::size_t count = 0;
    for (Integer n = first; n <= last; ++n) members[count++] = of_number(n);
    return list_taking(std::span(members).first(count));
  }
  Value value = boxed(Kind::list, Layout::range, sizeof(RangeEnds));
  std::construct_at(value.box()->contents<RangeEnds>(), first, last);
  return value;
}

Value Value::of_graph(Datum call) {
  Value value = boxed(Kind::graph, Layout::graph, sizeof(Datum));
  std::construct_at(value.box()->contents<Datum>(), std::move(call));
  return value;
}

Value Value::of_object(std::unique_ptr<const Object> object) {
  Value value = boxed(Kind::object, Layout::object, sizeof(void*));
  value.box()->holds_boxes = true;
  *value.box()->contents<const Object*>() = object.release();
  return value;
}

std::optional<RangeEnds> Value::range() const {
  return is_range() ? std::optional(*box()->contents<RangeEnds>()) : std::nullopt;
}

Integer Value::length() const {
  const auto ends = range();
  return ends ? ends->second - ends->first + 1 : Integer(size());
}

std::size_t Value::range_size() const {
  const Integer count = length();
  check_collection_size(count);
  return static_cast<std::size_t>(count.small());
}

Value Value::unstored_member(std::size_t index) const {
  return is_range() ? of_number(box()->contents<RangeEnds>()->first + index) : of_letter(string()[index]);
}

std::vector<Value> Value::members() const {
  std::vector<Value> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = member(i);
  return all;
}

bool Value::each_member(Budget& budget, FunctionRef<bool(const Value&)> visit) const {
  if (const auto ends = range()) {
    for (Integer n = ends->first; n <= ends->second; ++n) {
      budget.poll();
      if (!visit(n.is_small() ? of_small_integer(n.small()) : of_number(n))) return false;
    }
    return true;
  }
  for (std::size_t i = 0, count = size(); i < count; ++i) {
    budget.poll();
    if (!(is_stored() ? visit(stored()[i]) : visit(member(i)))) return false;
  }
  return true;
}

std::optional<Form> Value::impartial_game(Calculator& calc) const {
  if (!is(Kind::set) || !is_braced()) return std::nullopt;
  std::uint64_t bits = box()->link.load(std::memory_order_acquire);
  if (bits == ValueBox::not_tried) {
    const std::optional<Form> game = impartial_form(calc, stored());
    bits = game ? game->bits() : ValueBox::no_game;
    box()->link.store(bits, std::memory_order_release);
  }
  return bits == ValueBox::no_game ? std::nullopt : std::optional(Form::from_bits(bits));
}

std::optional<Form> impartial_form(Calculator& calc, std::span<const Value> members) {
  std::vector<Form> options;
  for (const Value& member : members) {
    calc.poll();
    std::optional<Form> option = member.impartial_game(calc);
    if (member.is_small_integer() && member.small_integer() == 0) option = Form();
    if (member.is(Value::Kind::game) && is_impartial(calc, member.form())) option = member.form();
    if (!option) return std::nullopt;
    options.push_back(*option);
  }
  return braces_form(calc, options, options);
}

}  // namespace cgt
