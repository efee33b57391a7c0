#include <algorithm>

#include "base/format.h"
#include "eval/arithmetic.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/domain.h"
#include "eval/error.h"
#include "eval/part_finder.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "eval/workbench.h"

namespace cgt {
namespace {

class SumFold : public Fold {
 public:
  bool add(Calculator& calc, const Value& member) override {
    (total_ ? *total_ : total_.emplace(calc)).add(member);
    return true;
  }
  Value result(Calculator& /*calc*/) override { return total_ ? total_->result() : Value::of_integer(0); }

 private:
  std::optional<Total> total_;
};

/// Games are only partly ordered, so all that nothing beats are kept until the end.
template <Order Beats>
class ExtremeFold : public Fold {
 public:
  bool add(Calculator& calc, const Value& member) override {
    if (algebra_of(calc, member).rank() == Algebra::Rank::none) to_form(calc, member);
    const Value candidate = canonical_value(calc, member);
    bool adds_nothing = false;
    std::erase_if(unbeaten_, [&](const Value& rival) {
      const Order order = order_of(calc, candidate, rival);
      adds_nothing = adds_nothing || (order != Beats && order != Order::confused);
      return order == Beats;
    });
    if (!adds_nothing) unbeaten_.push_back(candidate);
    return true;
  }

  Value result(Calculator& calc) override {
    if (unbeaten_.size() == 1) return unbeaten_[0];
    const std::string_view word = Beats == Order::greater ? "greatest" : "least";
    if (unbeaten_.empty()) throw Misuse(formatted("an empty collection has no {} member", word));
    throw Misuse(formatted("there is no {}: {} is confused with {}", word,
                           short_value_text(calc, unbeaten_[0], 40).text,
                           short_value_text(calc, unbeaten_[1], 40).text));
  }

 private:
  std::vector<Value> unbeaten_;
};

template <bool Sought>
class QuantifierFold : public Fold {
 public:
  bool add(Calculator& calc, const Value& member) override {
    found_ = to_truth(calc, member) == Sought;
    return !found_;
  }
  Value result(Calculator& /*calc*/) override { return Value::of_truth(found_ == Sought); }

 private:
  bool found_ = false;
};

std::vector<Value> stored_members(Call& call, std::size_t index) {
  const Value collection = call.collection(index);
  call.calc().budget().reserve(collection.size() * sizeof(Value));
  return collection.members();
}

Value reversed(Call& call) {
  if (call.value(0).is(Value::Kind::string)) {
    const std::u32string_view letters = call.value(0).string();
    Workbench<char32_t> backwards(letters.size());
    std::ranges::reverse_copy(letters, backwards.begin());
    return Value::of_string(std::u32string_view(backwards.begin(), letters.size()));
  }
  std::vector<Value> members = stored_members(call, 0);
  std::reverse(members.begin(), members.end());
  return Value::of_list(std::move(members));
}

Value sorted_integers(std::span<const Value> members) {
  Workbench<std::int64_t> numbers(members.size());
  std::ranges::transform(members, numbers.begin(), [](const Value& member) { return member.small_integer(); });
  std::sort(numbers.begin(), numbers.end());
  return Value::list_making(members.size(), [&](std::size_t i) { return Value::of_small_integer(numbers[i]); });
}

Value sorted(Call& call) {
  constexpr std::size_t most_sorted_at_once = 10'000;
  Calculator& calc = call.calc();
  const Value& argument = call.value(0);
  if (argument.is_stored() && argument.size() < most_sorted_at_once &&
      std::ranges::all_of(argument.stored(), [](const Value& member) { return member.is_small_integer(); })) {
    return sorted_integers(argument.stored());
  }
  std::vector<Value> members = stored_members(call, 0);
  for (Value& member : members) {
    if (!is_plain_number(member)) member = Value::of_number(to_number(calc, member));
  }
  std::sort(members.begin(), members.end(), [&](const Value& a, const Value& b) {
    calc.poll();
    return order_of(calc, a, b) == Order::less;
  });
  return Value::of_list(std::move(members));
}

Value union_of(Call& call) {
  std::vector<Value> members;
  for (std::size_t i = 0; i < call.size(); ++i) {
    for (Value& member : stored_members(call, i)) append_member(call.calc(), members, std::move(member));
  }
  return Value::of_set(call.calc(), std::move(members));
}

Value replaced(Call& call) {
  const Value strings[] = {call.converted(0, to_string), call.converted(1, to_string), call.converted(2, to_string)};
  const std::u32string_view text = strings[0].string();
  const std::u32string_view old = strings[1].string();
  if (old.empty()) throw DomainError("the string to be replaced must not be empty", 1);
  if (old.size() == 1 && strings[2].size() == 1) {
    Workbench<char32_t> letters(text.size());
    std::ranges::replace_copy(text, letters.begin(), old[0], strings[2].string()[0]);
    return Value::of_string(std::u32string_view(letters.begin(), text.size()));
  }
  const PartFinder finder(old);
  std::u32string result;
  result.reserve(text.size());
  std::size_t done = 0;
  while (const std::optional<std::size_t> found = finder.find_in(call.calc(), text, done)) {
    result.append(text, done, *found - done).append(strings[2].string());
    done = *found + old.size();
    check_collection_size(result.size());
  }
  return Value::of_string(result.append(text, done));
}

Value words(Call& call) {
  if (call.size() == 1) return refuse_endless(call);
  Calculator& calc = call.calc();
  const std::vector<Value> alphabet = stored_members(call, 0);
  const Integer length = call.natural(1);
  if (alphabet.empty() && !length.is_zero()) return Value::of_list({});
  check_collection_size(length);
  // Two letters pass the limit long before this length.
  const Integer count = pow(Integer(alphabet.size()), std::min<Integer>(length, 64));
  check_collection_size(count);

  const bool spells = call.value(0).is(Value::Kind::string);
  std::vector<Value> all;
  calc.budget().reserve(static_cast<std::size_t>(length.small()) * 2 * sizeof(Value));
  std::vector<Value> word(static_cast<std::size_t>(length.small()));
  for (std::size_t index = 0; index < static_cast<std::size_t>(count.small()); ++index) {
    calc.poll();
    std::size_t rest = index;
    for (auto letter = word.rbegin(); letter != word.rend(); ++letter, rest /= alphabet.size()) {
      *letter = alphabet[rest % alphabet.size()];
    }
    std::u32string letters;
    for (std::size_t i = 0; spells && i < word.size(); ++i) letters += word[i].string();
    append_member(calc, all, spells ? Value::of_string(letters) : Value::of_list(word));
  }
  return Value::of_list(std::move(all));
}

}  // namespace

std::vector<Builtin> collection_builtins() {
  using Role = Builtin::Role;
  using Trait = Builtin::Trait;
  constexpr std::size_t any_number = Builtin::any_number;
  return {
      Builtin{"len", "len(xs)", "The number of members.", R"(len("BRR") = len(1..3) = 3)", 1, 1,
              [](Call& call) { return Value::of_number(call.collection(0).length()); }}
          .as(Role::length),
      Builtin{"sum", "sum(xs)", "The members joined by +, or 0 if there are none.", "sum(*k for k in 1..3) = 0", 1, 1}
          .folding<SumFold>()
          .as(Role::sum),
      Builtin{"min", "min(xs) or min(a, b, …)", "The member that is at most every other.", "min(1, ^, 1/2) = ^", 1,
              any_number}
          .folding<ExtremeFold<Order::less>>()
          .as(Role::minimum),
      Builtin{"max", "max(xs) or max(a, b, …)", "The member that is at least every other.", "max(day(1)) = 1", 1,
              any_number}
          .folding<ExtremeFold<Order::greater>>()
          .as(Role::maximum),
      Builtin{"any", "any(xs)", "Whether some member is true. It stops at the first.", "any(G || 0 for G in day(1))", 1,
              1, nullptr, Trait::predicate}
          .folding<QuantifierFold<true>>()
          .as(Role::any),
      Builtin{"all", "all(xs)", "Whether every member is true. It stops at the first that is not.",
              "all(G < 2 for G in day(1))", 1, 1, nullptr, Trait::predicate}
          .folding<QuantifierFold<false>>()
          .as(Role::all),
      {"reverse", "reverse(xs)", "A list or a string, backwards.", R"(reverse("BRR") = "RRB")", 1, 1, reversed},
      {"sorted", "sorted(xs)", "A list of numbers in rising order.", "sorted([2, 1/2]) = [1/2, 2]", 1, 1, sorted},
      {"union", "union(A, B, …)", "The set of the members of all the collections.",
       "union(left(1/2), right(1/2)) = {0, 1}", 1, any_number, union_of},
      {"replace", "replace(s, old, new)", "The string with each `old` replaced by `new`, from left to right.",
       R"(replace("B.R.", ".", "") = "BR")", 3, 3, replaced},
      Builtin{"words", "words(letters, n)",
              "Every string, or every list, of n of these members. Without n, the endless domain of all strings of "
              "these letters.",
              R"(words("BR", 2) = ["BB", "BR", "RB", "RR"])", 1, 2, words}
          .naming(Domain::words),
  };
}

}  // namespace cgt
