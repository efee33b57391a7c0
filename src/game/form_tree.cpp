// Forms as game trees: their moves, and the questions that only a tree can answer.

#include <algorithm>
#include <array>
#include <unordered_set>

#include "base/error.h"
#include "game/form_store.h"
#include "game/recursion.h"

namespace cgt {
namespace {

/// Forms in the order in which they were first added.
class FormList {
 public:
  explicit FormList(Calculator& calc) : calc_(calc) {}

  void add(Form g) {
    calc_.poll();
    if (forms_.size() < short_list) {
      if (std::find(forms_.begin(), forms_.end(), g) != forms_.end()) return;
    } else {
      if (seen_.empty()) seen_.insert(forms_.begin(), forms_.end());
      if (!seen_.insert(g).second) return;
    }
    if (forms_.size() == limits::collection_size) throw LimitError("this would list more than 10,000,000 positions");
    forms_.push_back(g);
  }

  std::vector<Form>& forms() { return forms_; }

 private:
  static constexpr std::size_t short_list = 32;

  Calculator& calc_;
  std::vector<Form> forms_;
  std::unordered_set<Form, Form::Hash> seen_;
};

void add_moves_of_sum(Calculator& calc, Form g, Player player, FormList& list) {
  std::vector<Summand> terms = summands(calc, g);
  const std::size_t count = terms.size();
  terms.emplace_back();
  for (std::size_t i = 0; i < count; ++i) {
    --terms[i].count;
    for (const Form option : options(calc, terms[i].form, player)) {
      terms.back().form = option;
      list.add(sum_form(calc, terms));
    }
    ++terms[i].count;
  }
}

/// Answers questions about trees, each once.
class Trees {
 public:
  explicit Trees(Calculator& calc) : calc_(calc) {}

  bool identical(Form g, Form h) {
    if (g == h) return true;
    if (g.bits() > h.bits()) std::swap(g, h);
    if (as_plain(calc_, h)) std::swap(g, h);
    if (const auto plain = as_plain(calc_, g)) {
      if (as_plain(calc_, h)) return false;
      if (const auto value = known_value(calc_, h)) return *value == *plain && is_canonical(h);
    }
    return identical_.get(calc_, {g.bits(), h.bits()}, [&] {
      return identical_summands(g, h) || std::ranges::all_of(both_players, [&](Player player) {
               return same_sets(options(calc_, g, player), options(calc_, h, player));
             });
    });
  }

  bool is_canonical(Form g) {
    if (as_plain(calc_, g)) return true;
    if (kind_of(calc_, g) == FormKind::negation) return is_canonical(negated_part(calc_, g));
    if (const auto quick = canonical_sum_of_integers(g)) return *quick;
    return canonical_.get(calc_, g, [&] {
      // Options first: a large position that is not canonical shows it in a small follower.
      std::vector<Game> values[2];
      for (const Player player : both_players) {
        std::vector<Game>& side = values[static_cast<int>(player)];
        for (const Form option : options(calc_, g, player)) {
          if (!is_canonical(option)) return false;
          side.push_back(value_of(calc_, option));
        }
        std::ranges::sort(side, {}, &Game::bits);
        side.erase(std::unique(side.begin(), side.end()), side.end());
      }
      const Game value = canonical(calc_, values[0], values[1]);
      return std::ranges::all_of(both_players, [&](Player player) {
        std::vector<Game> wanted = unsorted_options(calc_, value, player);
        std::ranges::sort(wanted, {}, &Game::bits);
        return wanted == values[static_cast<int>(player)];
      });
    });
  }

  bool is_impartial(Form g) {
    if (const auto plain = as_plain(calc_, g)) return is_nimber(calc_, *plain);
    if (const NamedBraces* name = name_of_braces(calc_, g); name != nullptr && name->is_impartial()) return true;
    return impartial_.get(calc_, g, [&] {
      // Each part of a sum is one of its followers, once the others are played out.
      switch (kind_of(calc_, g)) {
        case FormKind::sum:
          return std::ranges::all_of(unsorted_summands(calc_, g),
                                     [&](const Summand& s) { return is_impartial(s.form); });
        case FormKind::negation:
          return is_impartial(negated_part(calc_, g));
        case FormKind::ordinal_sum:
          return is_impartial(ordinal_base(calc_, g)) && is_impartial(ordinal_branch(calc_, g));
        case FormKind::position:
          if (const auto known = position_of(calc_, g)->is_impartial()) return *known;
          break;
        default:
          break;
      }
      const std::vector<Form> left = options(calc_, g, Player::left);
      const std::vector<Form> right = options(calc_, g, Player::right);
      return left.empty() == right.empty() &&
             std::ranges::all_of(left, [&](Form option) { return is_impartial(option); }) && same_sets(left, right);
    });
  }

 private:
  /// A sum of plain integers has the tree of its total if they have one sign, and moves for both players if not.
  std::optional<bool> canonical_sum_of_integers(Form g) {
    if (kind_of(calc_, g) != FormKind::sum) return std::nullopt;
    bool has_sign[2] = {false, false};
    for (const Summand& summand : unsorted_summands(calc_, g)) {
      const auto plain = as_plain(calc_, summand.form);
      if (!plain || !is_integer(calc_, *plain)) return std::nullopt;
      has_sign[leq(calc_, *plain, Game{}) ? 0 : 1] = true;
    }
    return has_sign[0] != has_sign[1];
  }

  /// Whether two sums can be paired off summand by summand, which is enough but is not needed.
  bool identical_summands(Form g, Form h) {
    if (kind_of(calc_, g) != FormKind::sum || kind_of(calc_, h) != FormKind::sum) return false;
    std::vector<Summand> unmatched = unsorted_summands(calc_, h);
    for (const Summand& summand : unsorted_summands(calc_, g)) {
      auto match = std::ranges::find(unmatched, summand.form, &Summand::form);
      if (match == unmatched.end()) {
        match =
            std::ranges::find_if(unmatched, [&](const Summand& other) { return identical(summand.form, other.form); });
      }
      if (match == unmatched.end() || match->count != summand.count) return false;
      unmatched.erase(match);
    }
    return unmatched.empty();
  }

  bool same_sets(const std::vector<Form>& some, const std::vector<Form>& others) {
    return some == others || (some.empty() == others.empty() && includes(some, others) && includes(others, some));
  }

  bool includes(std::vector<Form> all, const std::vector<Form>& some) {
    std::ranges::sort(all, {}, &Form::bits);
    return std::ranges::all_of(some, [&](Form g) {
      return std::ranges::binary_search(all, g.bits(), {}, &Form::bits) || std::ranges::any_of(all, [&](Form h) {
               calc_.poll();
               return !differ_in_value(g, h) && identical(g, h);
             });
    });
  }

  bool differ_in_value(Form g, Form h) {
    const auto a = known_value(calc_, g);
    const auto b = a ? known_value(calc_, h) : std::nullopt;
    return b && *a != *b;
  }

  Calculator& calc_;
  Memo<bool, HandlePair> identical_;
  Memo<bool, Form> canonical_;
  Memo<bool, Form> impartial_;
};

/// The plain form whose options are just these, if there is one. Each side is in the order of its bits.
std::optional<Form> plain_with_options(Calculator& calc, const std::array<std::vector<Form>, 2>& sides) {
  std::vector<Game> values[2];
  for (const std::size_t side : {0, 1}) {
    for (const Form option : sides[side]) {
      const std::optional<Game> plain = as_plain(calc, option);
      if (!plain) return std::nullopt;
      values[side].push_back(*plain);
    }
    std::ranges::sort(values[side], {}, &Game::bits);
  }
  const Game value = canonical(calc, values[0], values[1]);
  for (const Player player : both_players) {
    const std::vector<Game>& given = values[static_cast<int>(player)];
    if (option_count(calc, value, player) != given.size()) return std::nullopt;
    std::vector<Game> wanted = unsorted_options(calc, value, player);
    std::ranges::sort(wanted, {}, &Game::bits);
    if (wanted != given) return std::nullopt;
  }
  return plain_form(calc, value);
}

struct NormalSpellings : Memo<Form, Form> {};

/// For braces, or their negative.
Form normal_braces(Calculator& calc, Form g) {
  std::array<std::vector<Form>, 2> sides = {options(calc, g, Player::left), options(calc, g, Player::right)};
  for (std::vector<Form>& side : sides) {
    for (Form& option : side) option = normal_spelling(calc, option);
    std::ranges::sort(side, {}, &Form::bits);
    side.erase(std::unique(side.begin(), side.end()), side.end());
  }
  const std::optional<Form> plain = plain_with_options(calc, sides);
  return plain ? *plain : braces_form(calc, sides[0], sides[1]);
}

}  // namespace

Form normal_spelling(Calculator& calc, Form g) {
  const FormKind kind = kind_of(calc, g);
  if (kind == FormKind::plain || kind == FormKind::position) return g;
  if (kind == FormKind::sum) {
    std::vector<Summand> terms = unsorted_summands(calc, g);
    for (Summand& term : terms) term.form = normal_spelling(calc, term.form);
    return sum_form(calc, terms);
  }
  return calc.slot<NormalSpellings>().get(calc, g, [&] {
    if (kind == FormKind::ordinal_sum) {
      const Form base = normal_spelling(calc, ordinal_base(calc, g));
      return ordinal_sum_form(calc, base, normal_spelling(calc, ordinal_branch(calc, g)));
    }
    if (kind == FormKind::braces || kind_of(calc, negated_part(calc, g)) == FormKind::braces) {
      return normal_braces(calc, g);
    }
    return negative_form(calc, normal_spelling(calc, negated_part(calc, g)));
  });
}

std::vector<Form> options(Calculator& calc, Form g, Player player) {
  FormList list(calc);
  switch (kind_of(calc, g)) {
    case FormKind::plain:
      for (const Game option : options(calc, *as_plain(calc, g), player)) {
        calc.poll();
        list.forms().push_back(plain_form(calc, option));
      }
      break;
    case FormKind::braces:
      for (const Form option : written_options(calc, g, player)) list.add(option);
      break;
    case FormKind::sum:
      add_moves_of_sum(calc, g, player, list);
      break;
    case FormKind::negation:
      for (const Form option : options(calc, negated_part(calc, g), opponent(player))) {
        list.add(negative_form(calc, option));
      }
      break;
    case FormKind::ordinal_sum:
      calc.poll();
      for (const Form option : options(calc, ordinal_base(calc, g), player)) list.add(option);
      for (const Form option : options(calc, ordinal_branch(calc, g), player)) {
        list.add(ordinal_sum_form(calc, ordinal_base(calc, g), option));
      }
      break;
    case FormKind::position:
      for (const Form option : position_of(calc, g)->options(calc, player)) list.add(option);
      break;
  }
  return std::move(list.forms());
}

std::vector<Form> followers(Calculator& calc, Form g) {
  // A game has a follower for each day up to its birthday.
  if (const auto plain = as_plain(calc, g); plain && birthday(calc, *plain) >= limits::collection_size) {
    throw LimitError("this game has more than 10,000,000 followers");
  }
  FormList list(calc);
  list.add(g);
  for (std::size_t i = 0; i < list.forms().size(); ++i) {
    for (const Player player : both_players) {
      for (const Form option : options(calc, list.forms()[i], player)) list.add(option);
    }
  }
  return std::move(list.forms());
}

bool identical(Calculator& calc, Form g, Form h) { return Trees(calc).identical(g, h); }
bool is_canonical(Calculator& calc, Form g) { return Trees(calc).is_canonical(g); }
bool is_impartial(Calculator& calc, Form g) { return Trees(calc).is_impartial(g); }

}  // namespace cgt
