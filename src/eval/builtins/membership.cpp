// Looking for members in collections. As with `in`, they are compared by value.

#include <unordered_set>

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "eval/workbench.h"

namespace cgt {
namespace {

/// Two values of one of these sorts are equal only if they are spelled alike.
enum class Spelling : std::uint8_t { free, integer, string, integers };

Spelling spelling_of(const Value& value) {
  if (value.is_small_integer()) return Spelling::integer;
  if (value.is(Value::Kind::string)) return Spelling::string;
  const bool lists_integers =
      value.is(Value::Kind::list) && value.is_stored() && std::ranges::all_of(value.stored(), &Value::is_small_integer);
  return lists_integers ? Spelling::integers : Spelling::free;
}

/// Answers `in` many times over, mostly by hashing.
class MemberIndex {
 public:
  MemberIndex(Calculator& calc, Value collection) : calc_(calc), collection_(std::move(collection)) {
    constexpr std::size_t few = 8;
    constexpr std::size_t few_integers = 32;
    if (!collection_.is_stored() || collection_.size() <= few) return;
    spelling_ = spelling_of(collection_.member(0));
    if (spelling_ == Spelling::integer && collection_.size() <= few_integers) {
      spelling_ = Spelling::free;
      return;
    }
    collection_.each_member(calc.budget(), [&](const Value& member) {
      if (spelling_of(member) != spelling_) spelling_ = Spelling::free;
      return digests_.insert(member.digest()), true;
    });
  }

  bool contains(const Value& value) const {
    if (!digests_.empty() && digests_.contains(value.digest())) return true;
    return (spelling_ == Spelling::free || spelling_of(value) != spelling_) && is_member(calc_, value, collection_);
  }

 private:
  Calculator& calc_;
  Value collection_;
  Spelling spelling_ = Spelling::free;  ///< What all the members share.
  std::unordered_set<Digest, Digest::Hash> digests_;
};

/// The members of the first collection that are in all of the others, or in none.
template <bool Shared>
Value filtered_by_membership(Call& call) {
  Calculator& calc = call.calc();
  const Value first = call.collection(0);
  std::vector<MemberIndex> others;
  for (std::size_t i = 1; i < call.size(); ++i) others.emplace_back(calc, call.collection(i));
  std::vector<Value> members;
  if (first.is_stored()) members.reserve(first.size());
  first.each_member(calc.budget(), [&](const Value& member) {
    const auto agrees = [&](const MemberIndex& other) { return other.contains(member) == Shared; };
    if (std::ranges::all_of(others, agrees)) append_member(calc, members, member);
    return true;
  });
  return Value::of_set(calc, std::move(members));
}

Value is_subset(Call& call) {
  const Value some = call.collection(0);
  const MemberIndex all(call.calc(), call.collection(1));
  return Value::of_truth(some.each_member(call.calc().budget(), [&](const Value& each) { return all.contains(each); }));
}

/// Calls `visit` with each place of argument 1 in argument 0, while it says to go on.
void each_place(Call& call, FunctionRef<bool(std::int64_t)> visit) {
  const Value collection = call.collection(0);
  const Value& sought = call.value(1);
  if (collection.is(Value::Kind::string) && sought.is(Value::Kind::string) && sought.size() != 1) {
    throw DomainError(
        formatted("the members of a string are its letters, and this is {}", describe(call.calc(), sought)), 1);
  }
  std::int64_t place = 0;
  collection.each_member(call.calc().budget(), [&](const Value& member) {
    ++place;
    return !equal_values(call.calc(), member, sought) || visit(place);
  });
}

Value count_of(Call& call) {
  std::int64_t count = 0;
  each_place(call, [&](std::int64_t /*place*/) { return ++count, true; });
  return Value::of_integer(count);
}

void refuse_set(Call& call) {
  if (!call.collection(0).is(Value::Kind::set)) return;
  throw DomainError("the members of a set have no places: write a list, between square brackets", 0);
}

Value first_place(Call& call) {
  refuse_set(call);
  std::int64_t first = 0;
  each_place(call, [&](std::int64_t place) { return first = place, false; });
  if (first != 0) return Value::of_integer(first);
  throw DomainError(
      formatted("{} is not in {}", describe(call.calc(), call.value(1)), describe(call.calc(), call.value(0))), 1);
}

Value updated(Call& call) {
  if (!call.value(0).is(Value::Kind::list) && !call.value(0).is(Value::Kind::string)) refuse_set(call);
  const Value& collection = call.value(0);
  const Integer place = call.integer(1);
  if (place < 1 || place > collection.size()) {
    const std::string places =
        collection.size() == 0 ? "it is empty" : formatted("they are 1 to {}", collection.size());
    throw DomainError(formatted("{} has no place {}: {}", describe(call.calc(), collection), place.to_string(), places),
                      1);
  }
  const auto index = static_cast<std::size_t>(place.small()) - 1;
  const Value& member = call.value(2);
  call.calc().budget().reserve(collection.size() * sizeof(Value));
  if (!collection.is(Value::Kind::string)) {
    return Value::list_making(collection.size(),
                              [&](std::size_t i) { return i == index ? member : collection.member(i); });
  }
  if (!member.is(Value::Kind::string) || member.size() != 1) {
    throw DomainError(formatted("a place in a string holds one letter, not {}", describe(call.calc(), member)), 2);
  }
  Workbench<char32_t> letters(collection.size());
  std::ranges::copy(collection.string(), letters.begin());
  letters[index] = member.string()[0];
  return Value::of_string(std::u32string_view(letters.begin(), collection.size()));
}

}  // namespace

std::vector<Builtin> membership_builtins() {
  return {
      {"intersection", "intersection(A, B, …)", "The set of the members of A that are in all the others.",
       "intersection(1..5, [4, 9]) = {4}", 2, Builtin::any_number, filtered_by_membership<true>},
      {"difference", "difference(A, B)", "The set of the members of A that are not in B.",
       "difference({1, 2, 3}, {1}) = {2, 3}", 2, 2, filtered_by_membership<false>},
      {"is_subset", "is_subset(A, B)", "Whether every member of A is in B. Also written A ⊆ B.",
       "is_subset(day(0), day(1))", 2, 2, is_subset, Builtin::Trait::predicate},
      {"count", "count(xs, x)", "How many of the members equal x.", R"(count("xoxx", "x") = 3)", 2, 2, count_of},
      {"index_of", "index_of(xs, x)", "The first place, from 1, of a member that equals x. There must be one.",
       "index_of([0, *, *2], *) = 2", 2, 2, first_place},
      {"updated", "updated(xs, i, x)", "The list or the string, with x in place i.",
       R"(updated("abc", 1, "x") = "xbc")", 3, 3, updated},
  };
}

}  // namespace cgt
