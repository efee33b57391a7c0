#include "eval/collections.h"

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

constexpr std::size_t many_members = 4096;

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

/// The `count` members from `offset`, of a sequence that is no range.
Value part_of(Calculator& calc, const Value& sequence, std::int64_t offset, std::int64_t count) {
  const auto from = static_cast<std::size_t>(offset);
  const auto size = static_cast<std::size_t>(count);
  if (size > many_members) calc.budget().reserve(size * sizeof(Value));
  if (sequence.is(Value::Kind::string)) return Value::of_string(sequence.string().substr(from, size));
  return Value::list_copying(sequence.stored().subspan(from, size));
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

void require_indexes(Calculator& calc, const Value& value) {
  if (value.is(Value::Kind::list) || value.is(Value::Kind::string)) return;
  if (!is_collection(calc, value)) expected(calc, "a list or a string before `[`", value);
  throw Misuse(formatted("{} has no order, and so no indexes", describe(calc, value)),
               "to make a list of it, write [x for x in S]");
}

Value indexed(Calculator& calc, const Value& sequence, const Value& index) {
  return index.is(Value::Kind::list) ? selection(calc, sequence, index)
                                     : member_at(calc, sequence, to_integer(calc, index));
}

Value slice(Calculator& calc, const Value& sequence, const Value& first, const Value& last) {
  if (first.is_small_integer() && last.is_small_integer() && !sequence.is_range()) {
    const std::int64_t from = first.small_integer();
    const std::int64_t to = last.small_integer();
    if (to < from) return part_of(calc, sequence, 0, 0);
    if (from >= 1 && to <= static_cast<std::int64_t>(sequence.size()))
      return part_of(calc, sequence, from - 1, to - from + 1);
  }
  if (last.number() < first.number()) return sequence.is_range() ? Value::of_list({}) : part_of(calc, sequence, 0, 0);
  // Only a range has room for these indexes.
  const Integer begin = offset_in(calc, sequence, to_integer(calc, first));
  const Integer end = offset_in(calc, sequence, to_integer(calc, last));
  const Integer start = sequence.range().value().first;
  return Value::of_range(start + begin, start + end);
}

std::optional<Value> joined(Calculator& calc, const Value& a, const Value& b) {
  const bool are_lists = a.is(Value::Kind::list) && a.is_stored() && b.is(Value::Kind::list) && b.is_stored();
  if (!are_lists && !(a.is(Value::Kind::string) && b.is(Value::Kind::string))) return std::nullopt;
  if (a.size() + b.size() > many_members) {
    check_collection_size(a.size() + b.size());
    calc.budget().check();
    calc.budget().reserve((a.size() + b.size()) * (are_lists ? sizeof(Value) : sizeof(char32_t)));
  }
  return are_lists ? Value::list_copying(a.stored(), b.stored()) : Value::of_string(a.string(), b.string());
}

}  // namespace cgt
