// Ranges, lists and sets, and picking members from them.

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/interpreter.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

/// From 0, if the list or string has a member at this index from 1.
Integer offset_in(Calculator& calc, const Value& sequence, const Integer& index) {
  const Integer length = sequence.length();
  if (index >= 1 && index <= length) return index - 1;
  const std::string has = length.is_zero() ? "is empty" : "has indexes from 1 to " + short_number_text(length, 30).text;
  throw Misuse(
      formatted("index {} is out of range: {} {}", short_number_text(index, 30).text, describe(calc, sequence), has));
}

Value member_at(Calculator& calc, const Value& sequence, const Integer& index) {
  const Integer offset = offset_in(calc, sequence, index);
  if (const auto ends = sequence.range()) return Value::of_number(ends->first + offset);
  return sequence.member(static_cast<std::size_t>(offset.small()));
}

Value slice(Calculator& calc, const Value& sequence, const Integer& first, const Integer& last) {
  const bool is_string = sequence.is(Value::Kind::string);
  if (last < first) return is_string ? Value::of_string(std::u32string()) : Value::of_list({});
  const Integer begin = offset_in(calc, sequence, first);
  const Integer end = offset_in(calc, sequence, last) + 1;
  if (const auto ends = sequence.range()) return Value::of_range(ends->first + begin, ends->first + end - 1);
  const auto offset = static_cast<std::size_t>(begin.small());
  const auto count = static_cast<std::size_t>((end - begin).small());
  calc.budget().reserve(count * (is_string ? sizeof(char32_t) : sizeof(Value)));
  if (is_string) return Value::of_string(std::u32string(sequence.string().substr(offset, count)));
  std::vector<Value> members(count);
  for (std::size_t i = 0; i < count; ++i) members[i] = sequence.member(offset + i);
  return Value::of_list(std::move(members));
}

/// The members at a list of indexes, such as a range that has a name.
Value selection(Calculator& calc, const Value& sequence, const Value& indexes) {
  std::vector<Value> members;
  indexes.each_member(calc.budget(), [&](const Value& index) {
    append_member(calc, members, member_at(calc, sequence, to_integer(calc, index)));
    return true;
  });
  Value list = Value::of_list(std::move(members));
  if (!sequence.is(Value::Kind::string)) return list;
  return Value::of_string(letters_in(list).value_or(U""));
}

}  // namespace

Value Interpreter::range(Frame& frame, NodeId id) {
  const Integer first = integer(frame, frame.tree.child(id, 0));
  return Value::of_range(first, integer(frame, frame.tree.child(id, 1)));
}

Value Interpreter::collection(Frame& frame, NodeId id) {
  const NodeKind kind = frame.tree.kind(id);
  const std::span<const NodeId> items = kind == NodeKind::ranged ? std::span(&id, 1) : frame.tree.children(id);
  std::vector<Value> members;
  members.reserve(items.size());
  each_item(frame, items, [&](NodeId, Value& value) {
    append_member(calc_, members, std::move(value));
    return true;
  });
  if (kind == NodeKind::ranged && !Item(frame.tree, id).has_cases()) return members[0];
  if (kind != NodeKind::set) return Value::of_list(std::move(members));
  return Value::of_set(calc_, std::move(members), true);
}

Value Interpreter::index(Frame& frame, NodeId id) {
  const std::span<const NodeId> parts = frame.tree.children(id);
  Value result = evaluate(frame, parts[0]);
  for (const NodeId part : parts.subspan(1)) {
    if (result.is(Value::Kind::set)) {
      throw Misuse(formatted("{} has no order, and so no indexes", describe(calc_, result)),
                   "to make a list of it, write [x for x in S]");
    }
    if (!result.is_collection()) expected(calc_, "a list or a string before `[`", result);
    if (frame.tree.kind(part) == NodeKind::range) {
      const Integer first = integer(frame, frame.tree.child(part, 0));
      result = slice(calc_, result, first, integer(frame, frame.tree.child(part, 1)));
      continue;
    }
    const Value index = evaluate(frame, part);
    result = index.is(Value::Kind::list) ? selection(calc_, result, index)
                                         : member_at(calc_, result, to_integer(calc_, index));
  }
  return result;
}

}  // namespace cgt
