#include <algorithm>

#include "base/format.h"
#include "eval/arithmetic.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/relations.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

Value plain_value(Calculator& calc, const Value& value) {
  const bool is_plain = value.is(Value::Kind::number) || value.is(Value::Kind::outcome);
  return is_plain ? value : Value::of_game(calc, to_game(calc, value));
}

Value sum_of_members(Call& call) {
  Total total(call.calc());
  call.each_member([&](const Value& member) { return total.add(member), true; });
  return total.result();
}

/// Games are only partly ordered, so all that nothing beats are kept until the end.
template <Order Beats>
Value extreme(Call& call) {
  Calculator& calc = call.calc();
  std::vector<Value> unbeaten;
  call.each_member([&](const Value& member) {
    const Value candidate = plain_value(calc, member);
    bool adds_nothing = false;
    std::erase_if(unbeaten, [&](const Value& rival) {
      const Order order = order_of(calc, candidate, rival);
      adds_nothing = adds_nothing || (order != Beats && order != Order::confused);
      return order == Beats;
    });
    if (!adds_nothing) unbeaten.push_back(candidate);
    return true;
  });
  if (unbeaten.size() == 1) return unbeaten[0];
  const std::string_view word = Beats == Order::greater ? "greatest" : "least";
  if (unbeaten.empty()) throw Misuse(formatted("an empty collection has no {} member", word));
  throw Misuse(formatted("there is no {}: {} is confused with {}", word, short_value_text(calc, unbeaten[0], 40).text,
                         short_value_text(calc, unbeaten[1], 40).text));
}

template <bool Sought>
Value quantify(Call& call) {
  const bool found = !call.each_member([&](const Value& member) { return to_truth(call.calc(), member) != Sought; });
  return Value::of_truth(found == Sought);
}

std::vector<Value> stored_members(Call& call, std::size_t index) {
  const Value& collection = call.collection(index);
  call.calc().budget().reserve(collection.size() * sizeof(Value));
  return collection.members();
}

Value reversed(Call& call) {
  if (call.value(0).is(Value::Kind::string)) {
    const std::u32string_view letters = call.value(0).string();
    return Value::of_string(std::u32string(letters.rbegin(), letters.rend()));
  }
  std::vector<Value> members = stored_members(call, 0);
  std::reverse(members.begin(), members.end());
  return Value::of_list(std::move(members));
}

Value sorted(Call& call) {
  Calculator& calc = call.calc();
  std::vector<Value> members = stored_members(call, 0);
  for (Value& member : members) member = Value::of_number(to_number(calc, member));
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
  const std::string text = call.text(0);
  const std::string old = call.text(1);
  const std::string fresh = call.text(2);
  if (old.empty()) throw DomainError("the string to be replaced must not be empty", 1);
  std::string result;
  std::size_t done = 0;
  for (std::size_t found = text.find(old); found != std::string::npos; found = text.find(old, done)) {
    call.calc().poll();
    result.append(text, done, found - done).append(fresh);
    done = found + old.size();
    check_collection_size(result.size() / sizeof(char32_t));
  }
  return Value::of_string(result.append(text, done));
}

Value words(Call& call) {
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
    append_member(calc, all, spells ? Value::of_string(std::move(letters)) : Value::of_list(word));
  }
  return Value::of_list(std::move(all));
}

}  // namespace

std::vector<Builtin> collection_builtins() {
  using Trait = Builtin::Trait;
  constexpr std::size_t any_number = Builtin::any_number;
  return {
      {"len", "len(xs)", "The number of members.", R"(len("BRR") = len(1..3) = 3)", 1, 1,
       [](Call& call) { return Value::of_number(call.collection(0).length()); }},
      {"sum", "sum(xs)", "The members joined by +, or 0 if there are none.", "sum(*k for k in 1..3) = 0", 1, 1,
       sum_of_members, Trait::walks},
      {"min", "min(xs) or min(a, b, …)", "The member that is at most every other.", "min(1, ^, 1/2) = ^", 1, any_number,
       extreme<Order::less>, Trait::walks},
      {"max", "max(xs) or max(a, b, …)", "The member that is at least every other.", "max(day(1)) = 1", 1, any_number,
       extreme<Order::greater>, Trait::walks},
      {"any", "any(xs)", "Whether some member is true. It stops at the first.", "any(G || 0 for G in day(1))", 1, 1,
       quantify<true>, Trait::walking_predicate},
      {"all", "all(xs)", "Whether every member is true. It stops at the first that is not.",
       "all(G < 2 for G in day(1))", 1, 1, quantify<false>, Trait::walking_predicate},
      {"reverse", "reverse(xs)", "A list or a string, backwards.", R"(reverse("BRR") = "RRB")", 1, 1, reversed},
      {"sorted", "sorted(xs)", "A list of numbers in rising order.", "sorted([2, 1/2]) = [1/2, 2]", 1, 1, sorted},
      {"union", "union(A, B, …)", "The set of the members of all the collections.",
       "union(left(1/2), right(1/2)) = {0, 1}", 1, any_number, union_of},
      {"replace", "replace(s, old, new)", "The string with each `old` replaced by `new`, from left to right.",
       R"(replace("B.R.", ".", "") = "BR")", 3, 3, replaced},
      {"words", "words(letters, n)", "Every string, or every list, of n of these members.",
       R"(words("BR", 2) = ["BB", "BR", "RB", "RR"])", 2, 2, words},
  };
}

}  // namespace cgt
