#include "game/naive.h"

#include <algorithm>

namespace cgt::naive {
namespace {

template <typename Range, typename Function>
Options mapped(const Range& range, const Function& f) {
  Options result;
  for (const auto& member : range) result.insert(f(member));
  return result;
}

Options united(Options some, const Options& others) {
  some.insert(others.begin(), others.end());
  return some;
}

template <typename Map, typename Compute>
typename Map::mapped_type remembered(Map& known, const typename Map::key_type& key, const Compute& compute) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known.emplace(key, compute()).first->second;
}

}  // namespace

Tree Forest::make(const Options& left, const Options& right) {
  const auto [place, is_new] = numbers_.emplace(Sides(left, right), static_cast<Tree>(trees_.size()));
  if (is_new) trees_.push_back(&place->first);
  return place->second;
}

Tree Forest::number(const Rational& x) {
  if (x.is_zero()) return 0;
  if (x.is_integer()) return x.sign() > 0 ? make({number(x - 1)}, {}) : make({}, {number(x + 1)});
  const Rational step(1, x.denominator());
  return make({number(x - step)}, {number(x + step)});
}

Tree Forest::nimber(int n) {
  Options smaller;
  for (int k = 0; k < n; ++k) smaller.insert(make(smaller, smaller));
  return make(smaller, smaller);
}

Tree Forest::negative(Tree g) {
  const auto flip = [&](Tree option) { return negative(option); };
  return remembered(negatives_, g, [&] { return make(mapped(right(g), flip), mapped(left(g), flip)); });
}

Tree Forest::sum(Tree g, Tree h) {
  const auto in_g = [&](Tree option) { return sum(option, h); };
  const auto in_h = [&](Tree option) { return sum(g, option); };
  return remembered(sums_, {g, h}, [&] {
    return make(united(mapped(left(g), in_g), mapped(left(h), in_h)),
                united(mapped(right(g), in_g), mapped(right(h), in_h)));
  });
}

Tree Forest::ordinal_sum(Tree base, Tree branch) {
  const auto in_branch = [&](Tree option) { return ordinal_sum(base, option); };
  return remembered(ordinal_sums_, {base, branch}, [&] {
    return make(united(left(base), mapped(left(branch), in_branch)),
                united(right(base), mapped(right(branch), in_branch)));
  });
}

bool Forest::leq(Tree g, Tree h) {
  return remembered(leqs_, {g, h}, [&] {
    return std::ranges::none_of(left(g), [&](Tree option) { return leq(h, option); }) &&
           std::ranges::none_of(right(h), [&](Tree option) { return leq(option, g); });
  });
}

/// Deletes one dominated option or bypasses one reversible option, if there is any.
bool Forest::simplify_left(Options& options, Tree whole) {
  for (const Tree option : options) {
    const auto dominates = [&](Tree other) { return other != option && leq(option, other); };
    const auto reply = std::ranges::find_if(right(option), [&](Tree r) { return leq(r, whole); });
    if (std::ranges::any_of(options, dominates)) return options.erase(option) != 0;
    if (reply == right(option).end()) continue;
    options.erase(option);
    options = united(options, left(*reply));
    return true;
  }
  return false;
}

bool Forest::simplify_right(Options& options, Tree whole) {
  const auto flip = [&](Tree option) { return negative(option); };
  Options flipped = mapped(options, flip);
  if (!simplify_left(flipped, negative(whole))) return false;
  options = mapped(flipped, flip);
  return true;
}

Tree Forest::canonical(Tree g) {
  return remembered(canonicals_, g, [&] {
    const auto simplest = [&](Tree option) { return canonical(option); };
    Options lefts = mapped(left(g), simplest);
    Options rights = mapped(right(g), simplest);
    const Tree whole = make(lefts, rights);
    while (simplify_left(lefts, whole) || simplify_right(rights, whole)) {
    }
    return make(lefts, rights);
  });
}

int Forest::birthday(Tree g) {
  return remembered(birthdays_, g, [&] {
    int day = 0;
    for (const Tree option : united(left(g), right(g))) day = std::max(day, birthday(option) + 1);
    return day;
  });
}

bool Forest::is_impartial(Tree g) {
  return remembered(impartial_, g, [&] {
    return left(g) == right(g) && std::ranges::all_of(left(g), [&](Tree option) { return is_impartial(option); });
  });
}

bool Forest::is_all_small(Tree g) {
  return remembered(all_small_, g, [&] {
    return left(g).empty() == right(g).empty() &&
           std::ranges::all_of(united(left(g), right(g)), [&](Tree option) { return is_all_small(option); });
  });
}

Tree Forest::of_value(Game g) {
  const auto side = [&](Player player) {
    return mapped(options(calc_, g, player), [&](Game option) { return of_value(option); });
  };
  return remembered(values_, g.bits(), [&] { return make(side(Player::left), side(Player::right)); });
}

Tree Forest::of_moves(Form g) {
  const auto side = [&](Player player) {
    return mapped(options(calc_, g, player), [&](Form option) { return of_moves(option); });
  };
  return remembered(moves_, g.bits(), [&] { return make(side(Player::left), side(Player::right)); });
}

Tree Forest::of_expression(Form g) {
  const auto side = [&](Player player) {
    return mapped(written_options(calc_, g, player), [&](Form option) { return of_expression(option); });
  };
  switch (kind_of(calc_, g)) {
    case FormKind::plain:
      return of_value(*as_plain(calc_, g));
    case FormKind::braces:
      return make(side(Player::left), side(Player::right));
    case FormKind::negation:
      return negative(of_expression(negated_part(calc_, g)));
    case FormKind::ordinal_sum:
      return ordinal_sum(of_expression(ordinal_base(calc_, g)), of_expression(ordinal_branch(calc_, g)));
    default:
      break;
  }
  Tree total = 0;
  for (const Summand& summand : summands(calc_, g)) {
    for (Integer i = 0; i < summand.count; ++i) total = sum(total, of_expression(summand.form));
  }
  return total;
}

std::string Forest::text(Tree g) const {
  const auto side = [&](const Options& options) {
    std::string list;
    for (const Tree option : options) list += (list.empty() ? "" : ",") + (list.size() > 2000 ? "…" : text(option));
    return list;
  };
  return g == 0 ? "0" : "{" + side(left(g)) + "|" + side(right(g)) + "}";
}

}  // namespace cgt::naive
