// Short games. Forms that are not canonical are among them, since equal games may have different options.

#include <algorithm>
#include <array>
#include <unordered_map>

#include "eval/coerce.h"
#include "prove/search/specimens.h"

namespace cgt::prove {
namespace {

using Forms = std::vector<Form>;
using Sides = std::array<Forms, 2>;

Sides sides_of(Calculator& calc, Form g) { return {options(calc, g, Player::left), options(calc, g, Player::right)}; }

/// Plain if it is canonical, so that it prints as `*` and not as `{0 | 0}`.
Form form_with(Calculator& calc, const Sides& sides) {
  const Form braces = braces_form(calc, sides[0], sides[1]);
  return is_canonical(calc, braces) ? plain_form(calc, value_of(calc, braces)) : braces;
}

Forms subset(const Forms& forms, std::size_t bits) {
  Forms chosen;
  for (std::size_t i = 0; i < forms.size(); ++i) {
    if ((bits >> i & 1) != 0) chosen.push_back(forms[i]);
  }
  return chosen;
}

class GameSpecimens final : public Specimens {
 public:
  GameSpecimens(Calculator& calc, Domain domain, const Landmarks& landmarks) : calc_(calc), domain_(domain) {
    constexpr int latest_birthday = 40;
    for (const Rational& x : landmarks.constants) {
      if (x.is_dyadic() && birthday(x) <= latest_birthday) constants_.push_back(x);
    }
  }

  std::optional<Value> nth(std::size_t rank) override {
    if (listed_.empty()) list_early_forms();
    if (rank >= listed_.size() && !has_day_three_) list_day_three();
    return rank < listed_.size() ? std::optional(value(listed_[rank])) : std::nullopt;
  }

  Value random(Dice& dice, std::span<const Value> others) override {
    if (!others.empty() && dice.one_in(2)) {
      const Value& other = dice.one_of(others);
      if (is_small_member(other)) return value(relative(dice, to_form(calc_, other)));
    }
    return value(random_form(dice, 1 + dice.below(dice.one_in(4) ? 7 : 4)));
  }

  std::vector<Value> simpler(const Value& member) override {
    const Form g = to_form(calc_, member);
    if (listed_.empty()) list_early_forms();
    constexpr std::size_t few = 24;
    Forms found;
    for (std::size_t rank = 0; rank < std::min(few, listed_.size()) && listed_[rank] != g; ++rank) {
      found.push_back(listed_[rank]);
    }
    if (std::ranges::find(listed_, g) == listed_.begin() + static_cast<std::ptrdiff_t>(found.size())) {
      return values(found);
    }
    std::erase_if(found, [&](Form h) { return size_of(h) >= size_of(g); });
    constexpr int deepest_change = 3;
    for (const Form h : prunings(g, deepest_change)) found.push_back(h);
    return values(found);
  }

  std::vector<Value> near(const Rational& x) override {
    constexpr int most_copies = 64;
    std::vector<Value> found;
    if (domain_ == Domain::games && x.is_dyadic()) found.push_back(Value::of_number(x));
    if (!x.is_integer() || x < -most_copies || x > most_copies) return found;
    const auto add = [&](const NumberUpStar& parts) {
      found.push_back(Value::of_game(calc_, make_number_up_star(calc_, parts)));
    };
    if (x > 0) add({.number = 0, .ups = 0, .nimber = x.numerator()});
    if (domain_ != Domain::impartial_games) add({.number = 0, .ups = x.numerator(), .nimber = 0});
    return found;
  }

 private:
  Value value(Form g) const { return Value::of_form(calc_, g); }

  std::vector<Value> values(const Forms& forms) const {
    std::vector<Value> all;
    for (const Form g : forms) all.push_back(value(g));
    return all;
  }

  /// Whether a form with these options, themselves members, is one.
  bool admits(const Sides& sides) const {
    if (domain_ == Domain::impartial_games) return sides[0] == sides[1];
    return domain_ == Domain::games || sides[0].empty() == sides[1].empty();
  }

  bool is_member(Form g) const {
    if (domain_ == Domain::impartial_games) return is_impartial(calc_, g);
    return domain_ == Domain::games ||
           std::ranges::all_of(followers(calc_, g), [&](Form h) { return admits(sides_of(calc_, h)); });
  }

  bool is_small_member(const Value& other) const {
    constexpr int latest_birthday = 12;
    return is_short_game(calc_, other) && birthday(calc_, to_game(calc_, other)) <= latest_birthday &&
           is_member(to_form(calc_, other));
  }

  /// The positions of its tree, with repeats. Only which of two is greater matters.
  double size_of(Form g) {
    if (const auto known = sizes_.find(g); known != sizes_.end()) return known->second;
    calc_.poll();
    double size = 1;
    for (const Forms& side : sides_of(calc_, g)) {
      for (const Form option : side) size += size_of(option);
    }
    return sizes_[g] = size;
  }

  /// Every member that has only these for options.
  Forms forms_over(const Forms& earlier) const {
    Forms born;
    for (std::size_t right = 0; right >> earlier.size() == 0; ++right) {
      for (std::size_t left = 0; left >> earlier.size() == 0; ++left) {
        const Sides sides{subset(earlier, left), subset(earlier, right)};
        if (admits(sides)) born.push_back(form_with(calc_, sides));
      }
    }
    return born;
  }

  /// All the forms of the early days: the canonical ones first, and each lot by size.
  void list_early_forms() {
    constexpr std::size_t most_options = 4;
    Forms forms{Form{}};
    while (forms.size() <= most_options) forms = forms_over(forms);
    const auto key = [&](Form g) { return std::pair(!as_plain(calc_, g), size_of(g)); };
    std::ranges::stable_sort(forms, {}, key);
    listed_ = std::move(forms);
  }

  void list_day_three() {
    Forms forms;
    for (const Game g : born_by_day(calc_, 3)) {
      const Form form = plain_form(calc_, g);
      if (std::ranges::find(listed_, form) == listed_.end() && is_member(form)) forms.push_back(form);
    }
    std::ranges::stable_sort(forms, {}, [&](Form g) { return size_of(g); });
    listed_.insert(listed_.end(), forms.begin(), forms.end());
    has_day_three_ = true;
  }

  Form random_leaf(Dice& dice) const {
    NumberUpStar leaf;
    if (dice.one_in(2)) leaf.nimber = dice.below(dice.one_in(4) ? 9 : 3);
    if (domain_ != Domain::impartial_games && dice.one_in(4)) leaf.ups = dice.between(-3, 3);
    if (domain_ == Domain::games && !dice.one_in(3)) {
      leaf.number = !constants_.empty() && dice.one_in(4) ? dice.one_of(constants_) + dice.between(-1, 1)
                                                          : Rational::dyadic(dice.between(-8, 8), dice.below(3));
    }
    return plain_form(calc_, make_number_up_star(calc_, leaf));
  }

  Form random_form(Dice& dice, std::size_t depth) const {
    if (depth == 0) return random_leaf(dice);
    Sides sides;
    for (Forms& side : sides) {
      const std::size_t count = domain_ == Domain::games && dice.one_in(10) ? 0 : dice.one_in(3) ? 2 : 1;
      for (std::size_t i = 0; i < count; ++i) side.push_back(random_form(dice, dice.below(depth)));
    }
    if (domain_ == Domain::impartial_games) {
      sides[0].insert(sides[0].end(), sides[1].begin(), sides[1].end());
      sides[1] = sides[0];
    }
    const Form g = form_with(calc_, sides);
    return dice.one_in(3) ? plain_form(calc_, value_of(calc_, g)) : g;
  }

  /// A game that is equal or close to `g`, or to its negative.
  Form relative(Dice& dice, Form g) const {
    const Game known = value_of(calc_, g);
    if (dice.one_in(6)) return plain_form(calc_, dice.one_in(2) ? known : negate(calc_, known));
    if (dice.one_in(4)) return plain_form(calc_, add(calc_, known, value_of(calc_, random_leaf(dice))));
    Sides sides = sides_of(calc_, g);
    const std::size_t player = dice.below(2);
    if (!sides[player].empty() && dice.one_in(4)) return dice.one_of(sides[player]);
    sides[player].push_back(random_form(dice, dice.below(3)));
    if (!admits(sides)) sides[1 - player] = sides[player];
    return form_with(calc_, sides);
  }

  /// The canonical form, each option, and the form with one option deleted or itself pruned.
  Forms prunings(Form g, int depth) {
    const Sides sides = sides_of(calc_, g);
    Forms found;
    if (!as_plain(calc_, g)) found.push_back(plain_form(calc_, value_of(calc_, g)));
    for (const Forms& side : sides) found.insert(found.end(), side.begin(), side.end());
    for (std::size_t player = 0; player < 2; ++player) {
      for (std::size_t i = 0; i < sides[player].size(); ++i) {
        const auto keep = [&](Forms side) {
          Sides changed = sides;
          changed[player] = std::move(side);
          if (!admits(changed)) changed[1 - player] = changed[player];
          found.push_back(form_with(calc_, changed));
        };
        Forms side = sides[player];
        side.erase(side.begin() + static_cast<std::ptrdiff_t>(i));
        keep(side);
        for (const Form option : depth > 1 ? prunings(sides[player][i], depth - 1) : Forms{}) {
          side = sides[player];
          side[i] = option;
          keep(side);
        }
      }
    }
    std::erase_if(found, [&](Form h) { return size_of(h) >= size_of(g); });
    return found;
  }

  Calculator& calc_;
  Domain domain_;
  std::vector<Rational> constants_;
  Forms listed_;
  bool has_day_three_ = false;
  std::unordered_map<Form, double, Form::Hash> sizes_;
};

Form copy_form(Calculator& from, Calculator& to, Form g, std::unordered_map<Form, Form, Form::Hash>& copies) {
  if (const auto known = copies.find(g); known != copies.end()) return known->second;
  const std::optional<Game> plain = as_plain(from, g);
  if (const auto parts = plain ? as_number_up_star(from, *plain) : std::nullopt) {
    return plain_form(to, make_number_up_star(to, *parts));
  }
  Sides sides = sides_of(from, g);
  for (Forms& side : sides) {
    for (Form& option : side) option = copy_form(from, to, option, copies);
  }
  return copies[g] = form_with(to, sides);
}

}  // namespace

std::unique_ptr<Specimens> game_specimens(Calculator& calc, Domain domain, const Landmarks& landmarks) {
  return std::make_unique<GameSpecimens>(calc, domain, landmarks);
}

Value copy_specimen(Calculator& from, Calculator& to, const Value& member) {
  if (needs_no_engine(member)) return member;
  std::unordered_map<Form, Form, Form::Hash> copies;
  return Value::of_form(to, copy_form(from, to, to_form(from, member), copies));
}

}  // namespace cgt::prove
