#pragma once

// What cgt uses of C++20, and the libc++ 13 of Debian's Emscripten lacks. cmake/web.cmake puts it before every source.

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace cgt::platform::library {

/// Compares by `<=>`, or failing that by `<`.
struct ThreeWay {
  template <typename A, typename B>
  constexpr auto operator()(const A& a, const B& b) const {
    if constexpr (requires { a <=> b; }) {
      return a <=> b;
    } else {
      return a < b ? std::weak_ordering::less : b < a ? std::weak_ordering::greater : std::weak_ordering::equivalent;
    }
  }
};

/// `function`, of its arguments as `projection` shows them.
template <typename Function, typename Projection>
constexpr auto through(Function& function, Projection& projection) {
  return [&](auto&&... items) -> decltype(auto) { return std::invoke(function, std::invoke(projection, items)...); };
}

}  // namespace cgt::platform::library

namespace std {

template <typename To, typename From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}

constexpr bool is_eq(partial_ordering order) { return order == partial_ordering::equivalent; }
constexpr bool is_neq(partial_ordering order) { return order != partial_ordering::equivalent; }

template <typename A, typename B, typename Compare = cgt::platform::library::ThreeWay>
constexpr auto lexicographical_compare_three_way(A a, A a_end, B b, B b_end, Compare compare = {})
    -> decltype(compare(*a, *b)) {
  for (; a != a_end && b != b_end; ++a, ++b) {
    if (const auto order = compare(*a, *b); order != 0) return order;
  }
  return (a != a_end) <=> (b != b_end);
}

template <typename Char>
strong_ordering operator<=>(const basic_string<Char>& a, const basic_string<Char>& b) {
  return a.compare(b) <=> 0;
}

template <typename Char>
constexpr strong_ordering operator<=>(basic_string_view<Char> a, basic_string_view<Char> b) {
  return a.compare(b) <=> 0;
}

template <typename Item, typename Allocator>
auto operator<=>(const vector<Item, Allocator>& a, const vector<Item, Allocator>& b) {
  return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end());
}

template <typename Item, size_t size>
constexpr auto operator<=>(const array<Item, size>& a, const array<Item, size>& b) {
  return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end());
}

template <typename A, typename B>
constexpr auto operator<=>(const optional<A>& a, const optional<B>& b) -> decltype(*a <=> *b) {
  if (a && b) return *a <=> *b;
  return a.has_value() <=> b.has_value();
}

template <size_t index = 0, typename... A, typename... B>
constexpr auto operator<=>(const tuple<A...>& a, const tuple<B...>& b)
    -> common_comparison_category_t<invoke_result_t<cgt::platform::library::ThreeWay, const A&, const B&>...> {
  if constexpr (index == sizeof...(A)) {
    return strong_ordering::equal;
  } else {
    const auto order = cgt::platform::library::ThreeWay()(get<index>(a), get<index>(b));
    if (order != 0) return order;
    return std::operator<=><index + 1>(a, b);
  }
}

template <typename First, typename Second>
constexpr auto operator<=>(const pair<First, Second>& a, const pair<First, Second>& b) {
  return tie(a.first, a.second) <=> tie(b.first, b.second);
}

}  // namespace std

// The algorithms on whole ranges. Those that should return a pair of iterators or a subrange return nothing, so that a
// use of the result is an error and not a difference.
namespace std::ranges {

#define CGT_ALL(items) std::begin(items), std::end(items)
#define CGT_THROUGH(function) cgt::platform::library::through(function, projection)

#define CGT_WITH_PREDICATE(name)                                                        \
  template <typename Items, typename Predicate, typename Projection = identity>         \
  constexpr auto name(Items&& items, Predicate predicate, Projection projection = {}) { \
    return std::name(CGT_ALL(items), CGT_THROUGH(predicate));                           \
  }
CGT_WITH_PREDICATE(all_of)
CGT_WITH_PREDICATE(any_of)
CGT_WITH_PREDICATE(none_of)
CGT_WITH_PREDICATE(count_if)
CGT_WITH_PREDICATE(find_if)
CGT_WITH_PREDICATE(find_if_not)
CGT_WITH_PREDICATE(partition_point)

#define CGT_WITH_VALUE(name)                                                           \
  template <typename Items, typename Value, typename Projection = identity>            \
  constexpr auto name(Items&& items, const Value& value, Projection projection = {}) { \
    const auto is_it = [&](const auto& item) { return item == value; };                \
    return std::name##_if(CGT_ALL(items), CGT_THROUGH(is_it));                         \
  }
CGT_WITH_VALUE(count)
CGT_WITH_VALUE(find)

// NOLINTBEGIN(bugprone-macro-parentheses): `Usual` is a type.
#define CGT_WITH_RELATION(name, Usual)                                                     \
  template <typename Items, typename Relation = Usual, typename Projection = identity>     \
  constexpr auto name(Items&& items, Relation relation = {}, Projection projection = {}) { \
    return std::name(CGT_ALL(items), CGT_THROUGH(relation));                               \
  }
CGT_WITH_RELATION(adjacent_find, std::equal_to<>)
CGT_WITH_RELATION(is_sorted, std::less<>)
CGT_WITH_RELATION(max_element, std::less<>)
CGT_WITH_RELATION(min_element, std::less<>)
CGT_WITH_RELATION(sort, std::less<>)
CGT_WITH_RELATION(stable_sort, std::less<>)

#define CGT_OF_TWO(name, Usual)                                    \
  template <typename A, typename B, typename Relation = Usual>     \
  constexpr bool name(A&& a, B&& b, Relation relation = {}) {      \
    return std::name(CGT_ALL(a), CGT_ALL(b), std::move(relation)); \
  }
CGT_OF_TWO(includes, std::less<>)
CGT_OF_TWO(is_permutation, std::equal_to<>)
CGT_OF_TWO(lexicographical_compare, std::less<>)
// NOLINTEND(bugprone-macro-parentheses)

#define CGT_FOR_EFFECT(name)                                \
  template <typename Items, typename... Rest>               \
  constexpr void name(Items&& items, Rest&&... rest) {      \
    std::name(CGT_ALL(items), std::forward<Rest>(rest)...); \
  }
CGT_FOR_EFFECT(fill)
CGT_FOR_EFFECT(move)
CGT_FOR_EFFECT(replace)
CGT_FOR_EFFECT(replace_copy)
CGT_FOR_EFFECT(replace_if)
CGT_FOR_EFFECT(reverse)
CGT_FOR_EFFECT(reverse_copy)

template <typename A, typename B, typename Relation = std::equal_to<>, typename Projection = identity>
constexpr bool equal(A&& a, B&& b, Relation relation = {}, Projection projection = {}, Projection = {}) {
  return std::equal(CGT_ALL(a), CGT_ALL(b), CGT_THROUGH(relation));
}

template <typename Items, typename Out>
constexpr auto copy(Items&& items, Out out) {
  struct {
    Out out;
  } result{std::copy(CGT_ALL(items), out)};
  return result;
}

template <typename Items, typename Function>
constexpr void for_each(Items&& items, Function function) {
  for (auto&& item : items) std::invoke(function, item);
}

template <typename Items, typename Out, typename Predicate, typename Projection = identity>
constexpr void copy_if(Items&& items, Out out, Predicate predicate, Projection projection = {}) {
  std::copy_if(CGT_ALL(items), out, CGT_THROUGH(predicate));
}

template <typename Items, typename Out, typename Function, typename Projection = identity>
constexpr void transform(Items&& items, Out out, Function function, Projection projection = {}) {
  std::transform(CGT_ALL(items), out, CGT_THROUGH(function));
}

template <typename A, typename B, typename Out, typename Less = std::less<>, typename Projection = identity>
constexpr void merge(A&& a, B&& b, Out out, Less less = {}, Projection projection = {}, Projection = {}) {
  std::merge(CGT_ALL(a), CGT_ALL(b), out, CGT_THROUGH(less));
}

template <typename Items, typename Place, typename Less = std::less<>, typename Projection = identity>
void inplace_merge(Items&& items, Place middle, Less less = {}, Projection projection = {}) {
  std::inplace_merge(std::begin(items), middle, std::end(items), CGT_THROUGH(less));
}

template <typename Items, typename Value, typename Less = std::less<>, typename Projection = identity>
constexpr auto lower_bound(Items&& items, const Value& value, Less less = {}, Projection projection = {}) {
  return ranges::partition_point(
      items, [&](const auto& item) { return std::invoke(less, item, value); }, projection);
}

template <typename Items, typename Value, typename Less = std::less<>, typename Projection = identity>
constexpr auto upper_bound(Items&& items, const Value& value, Less less = {}, Projection projection = {}) {
  return ranges::partition_point(
      items, [&](const auto& item) { return !std::invoke(less, value, item); }, projection);
}

template <typename Items, typename Value, typename Less = std::less<>, typename Projection = identity>
constexpr bool binary_search(Items&& items, const Value& value, Less less = {}, Projection projection = {}) {
  const auto found = ranges::lower_bound(items, value, less, projection);
  return found != std::end(items) && !std::invoke(less, value, std::invoke(projection, *found));
}

template <typename Items, typename Less = std::less<>, typename Projection = identity>
constexpr auto max(Items&& items, Less less = {}, Projection projection = {}) {
  return *ranges::max_element(items, less, projection);
}

template <typename Items, typename Less = std::less<>, typename Projection = identity>
constexpr auto min(Items&& items, Less less = {}, Projection projection = {}) {
  return *ranges::min_element(items, less, projection);
}

template <typename Items, typename Less = std::less<>, typename Projection = identity>
constexpr auto minmax(Items&& items, Less less = {}, Projection projection = {}) {
  const auto ends = std::minmax_element(CGT_ALL(items), CGT_THROUGH(less));
  struct {
    decay_t<decltype(*ends.first)> min, max;
  } result{*ends.first, *ends.second};
  return result;
}

template <typename A, typename B>
constexpr auto mismatch(A&& a, B&& b) {
  const auto places = std::mismatch(CGT_ALL(a), CGT_ALL(b));
  struct {
    decltype(places.first) in1;
    decltype(places.second) in2;
  } result{places.first, places.second};
  return result;
}

template <typename Items, typename Less = std::less<>>
constexpr auto next_permutation(Items&& items, Less less = {}) {
  struct {
    bool found;
  } result{std::next_permutation(CGT_ALL(items), less)};
  return result;
}

#undef CGT_ALL
#undef CGT_THROUGH
#undef CGT_WITH_PREDICATE
#undef CGT_WITH_VALUE
#undef CGT_WITH_RELATION
#undef CGT_OF_TWO
#undef CGT_FOR_EFFECT

}  // namespace std::ranges
