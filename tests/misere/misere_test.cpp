#include "misere/misere.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <set>

#include "misere/parts.h"
#include "rules/catalogue.h"
#include "support/random_games.h"

namespace cgt::misere {
namespace {

constexpr Universe partizan_universes[] = {Universe::partizan, Universe::dicot, Universe::dead_ending};

/// Game trees and their outcomes, straight from the definitions.
class Trees {
 public:
  explicit Trees(Calculator& calc) : calc_(calc) {}

  int of(Form g) {
    if (const auto known = of_forms_.find(g.bits()); known != of_forms_.end()) return known->second;
    Sides sides;
    for (const Player player : players) {
      for (const Form option : options(calc_, g, player)) sides[static_cast<int>(player)].insert(of(option));
    }
    return of_forms_[g.bits()] = intern(sides);
  }

  int of(std::vector<Part> sum) {
    std::sort(sum.begin(), sum.end());
    if (const auto known = of_sums_.find(sum); known != of_sums_.end()) return known->second;
    Sides sides;
    for (const Player player : players) {
      for (std::size_t summand = 0; summand < sum.size(); ++summand) {
        const Parts::Moves& moves = calc_.slot<Parts>().moves(calc_, sum[summand], player);
        for (std::size_t i = 0; i < moves.size(); ++i) {
          std::vector<Part> after = sum;
          after.erase(after.begin() + summand);
          after.insert(after.end(), moves[i].begin(), moves[i].end());
          sides[static_cast<int>(player)].insert(of(after));
        }
      }
    }
    return of_sums_[sum] = intern(sides);
  }

  /// Of G + X, for the player who moves first.
  bool wins(Form g, Form x, Player player) { return wins(of(g), of(x), static_cast<int>(player)); }

  /// Whether the outcome of G + X is at least that of H + X.
  bool at_least_with(Form g, Form h, Form x) {
    return (wins(g, x, Player::left) || !wins(h, x, Player::left)) &&
           (wins(h, x, Player::right) || !wins(g, x, Player::right));
  }

  bool is_in(int g, Universe universe) const {
    const Sides& sides = sides_[g];
    if (universe == Universe::impartial && sides[0] != sides[1]) return false;
    if (universe == Universe::dicot && sides[0].empty() != sides[1].empty()) return false;
    for (const int mover : {0, 1}) {
      for (const int option : sides[mover]) {
        const bool revives = sides[1 - mover].empty() && !sides_[option][1 - mover].empty();
        if ((universe == Universe::dead_ending && revives) || !is_in(option, universe)) return false;
      }
    }
    return true;
  }

 private:
  using Sides = std::array<std::set<int>, 2>;

  int intern(const Sides& sides) {
    const auto [place, is_new] = numbers_.emplace(sides, static_cast<int>(sides_.size()));
    if (is_new) sides_.push_back(sides);
    return place->second;
  }

  bool wins(int g, int x, int mover) {
    const std::uint64_t key = std::uint64_t(g) << 32 | x << 1 | mover;
    if (const bool* known = winners_.find(key)) return *known;
    bool result = sides_[g][mover].empty() && sides_[x][mover].empty();
    for (const int option : sides_[g][mover]) result = result || !wins(option, x, 1 - mover);
    for (const int option : sides_[x][mover]) result = result || !wins(g, option, 1 - mover);
    return *winners_.insert(key, result).first;
  }

  Calculator& calc_;
  std::vector<Sides> sides_;
  std::map<Sides, int> numbers_;
  std::map<std::uint64_t, int> of_forms_;
  std::map<std::vector<Part>, int> of_sums_;
  FlatMap<std::uint64_t, bool> winners_;
};

class Misere : public testing::Test {
 protected:
  template <typename Property>
  static void always(const Property& property) {
    EXPECT_TRUE(rc::check(property));
  }

  Form heap(int size) { return plain_form(calc, make_nimber(calc, size)); }
  Form kayles(int pins) { return position_from(calc, Datum::of_call("kayles", {Datum::of_integer(pins)})); }

  Form random_member(Universe universe, int depth) {
    if (depth == 0) return universe == Universe::impartial ? heap(pick(0, 4)) : heap(pick(0, 1));
    std::vector<Form> sides[2];
    for (std::vector<Form>& side : sides) {
      for (int count = pick(0, 3); count > 0; --count) side.push_back(random_member(universe, pick(0, depth - 1)));
    }
    const Form g = braces_form(calc, sides[0], sides[universe == Universe::impartial ? 0 : 1]);
    if (trees.is_in(trees.of(g), universe)) return g;
    sides[sides[0].empty() ? 0 : 1].push_back(Form{});
    return braces_form(calc, sides[0], sides[1]);
  }

  /// The simplest forms of all games in the universe whose options are among these.
  std::vector<Form> next_day(const std::vector<Form>& earlier, Universe universe) {
    const auto subset = [&](unsigned members) {
      std::vector<Form> forms;
      for (std::size_t i = 0; i < earlier.size(); ++i) {
        if ((members >> i & 1) != 0) forms.push_back(earlier[i]);
      }
      return forms;
    };
    // A set with a dominated option gives nothing new.
    std::vector<std::vector<Form>> sets;
    for (unsigned members = 0; members < 1U << earlier.size(); ++members) {
      const std::vector<Form> set = subset(members);
      const auto is_dominated = [&](Form g) {
        return std::ranges::any_of(set, [&](Form h) { return compare(calc, g, h, universe) == Order::less; });
      };
      if (std::ranges::none_of(set, is_dominated)) sets.push_back(set);
    }
    std::vector<Form> born;
    std::set<std::uint64_t> seen;
    for (const std::vector<Form>& left : sets) {
      for (const std::vector<Form>& right : sets) {
        if (universe == Universe::impartial && left != right) continue;
        const Form g = braces_form(calc, left, right);
        if (!is_in(calc, g, universe)) continue;
        const Form simplest = canonical(calc, g, universe);
        if (seen.insert(simplest.bits()).second) born.push_back(simplest);
      }
    }
    return born;
  }

  std::vector<Form> born_by(int day, Universe universe) {
    return day == 0 ? std::vector<Form>{Form{}} : next_day(born_by(day - 1, universe), universe);
  }

  /// Either the games compare and no small game says otherwise, or the distinguishing game does.
  void check_order(Form g, Form h, Universe universe, const std::vector<Form>& small) {
    const Order order = compare(calc, g, h, universe);
    const std::optional<Form> x = distinguishing_game(calc, g, h, universe);
    RC_ASSERT(x.has_value() == (order == Order::less || order == Order::confused));
    if (x) {
      RC_ASSERT(trees.is_in(trees.of(*x), universe));
      RC_ASSERT(!trees.at_least_with(g, h, *x));
      return;
    }
    RC_ASSERT(std::ranges::all_of(small, [&](Form y) { return trees.at_least_with(g, h, y); }));
  }

  Engine engine;
  Calculator calc{engine};
  Trees trees{calc};
};

TEST_F(Misere, OutcomesAreThoseOfTheTree) {
  always([&] {
    const Form g = pick(0, 1) == 0 ? random_form(calc, 1) : sum_form(calc, kayles(pick(0, 6)), heap(pick(0, 3)));
    const Form x = pick(0, 1) == 0 ? random_member(Universe::partizan, 2) : heap(pick(0, 3));
    const Form sum = sum_form(calc, g, x);
    RC_ASSERT(outcome(calc, sum) ==
              outcome_from(order_from(!trees.wins(g, x, Player::left), !trees.wins(g, x, Player::right))));
    const std::optional<Form> move = winning_move(calc, sum, Player::left);
    RC_ASSERT(trees.wins(g, x, Player::left) == (move || options(calc, sum, Player::left).empty()));
    if (move) RC_ASSERT(!trees.wins(*move, {}, Player::right));
  });
}

TEST_F(Misere, SplittingAPositionKeepsItsTree) {
  const auto board = [](std::string_view letters, int rows, int columns) {
    std::string text;
    for (int cell = 0; cell < rows * columns; ++cell) {
      if (cell > 0 && cell % columns == 0) text += '|';
      text += letters[pick(0, static_cast<int>(letters.size()) - 1)];
    }
    return Datum::of_string(text);
  };
  const auto graph = [] {
    std::vector<Datum> edges;
    for (int from = 1; from <= 5; ++from) {
      for (int to = from + 1; to <= 5; ++to) {
        if (pick(0, 2) == 0) edges.push_back(Datum::of_list({Datum::of_integer(from), Datum::of_integer(to)}));
      }
    }
    return Datum::of_call("graph", {Datum::of_integer(5), Datum::of_list(edges)});
  };
  const auto picture = [&] {
    std::vector<Datum> edges;
    for (int top = 1; top <= 5; ++top) {
      const Datum from = Datum::of_integer(pick(0, std::min(top - 1, 3)));
      edges.push_back(Datum::of_list({from, Datum::of_integer(top <= 3 ? top : pick(0, 3)), board("BRG", 1, 1)}));
    }
    return Datum::of_list(edges);
  };
  always([&] {
    const std::pair<const char*, Datum> positions[] = {{"domineering", board("...#", 3, 3)},
                                                       {"cram", board("...#", 2, 4)},
                                                       {"clobber", board("xxoo.", 2, 3)},
                                                       {"amazons", board("..#xo", 1, 5)},
                                                       {"konane", board("xo.", 2, 4)},
                                                       {"nogo", board("..#", 1, 5)},
                                                       {"fission", board("..x", 3, 3)},
                                                       {"toads_and_frogs", board("TF.", 1, 6)},
                                                       {"toppling_dominoes", board("LRG", 1, 5)},
                                                       {"push", board("LRG.", 1, 4)},
                                                       {"shove", board("LRG.", 1, 4)},
                                                       {"col", graph()},
                                                       {"snort", graph()},
                                                       {"node_kayles", graph()},
                                                       {"arc_kayles", graph()},
                                                       {"hackenbush", picture()},
                                                       {"nim", Datum::of_list({Datum::of_integer(pick(0, 3))})}};
    for (const auto& [name, argument] : positions) {
      const Form position = position_from(calc, Datum::of_call(name, {argument}));
      const Form g = pick(0, 1) == 0 ? position : negative_form(calc, position);
      RC_LOG() << name << " " << argument.text << "\n";
      RC_ASSERT(trees.of(calc.slot<Parts>().of(calc, g)) == trees.of(g));
    }
  });
}

TEST_F(Misere, UniversesHoldWhatTheirDefinitionsSay) {
  always([&] {
    const Form g = sum_form(calc, random_member(partizan_universes[pick(0, 2)], 2), heap(pick(0, 1)));
    for (const Universe universe : {Universe::impartial, Universe::dicot, Universe::dead_ending}) {
      RC_ASSERT(is_in(calc, g, universe) == trees.is_in(trees.of(g), universe));
      const std::optional<Form> follower = offending_follower(calc, g, universe);
      RC_ASSERT(is_in(calc, follower.value_or(g), universe) == !follower.has_value());
    }
  });
}

TEST_F(Misere, EachDayHasThePublishedNumberOfValues) {
  EXPECT_EQ(born_by(3, Universe::impartial).size(), 5);
  EXPECT_EQ(born_by(4, Universe::impartial).size(), 22);
  EXPECT_EQ(born_by(2, Universe::partizan).size(), 256);
  EXPECT_EQ(born_by(2, Universe::dead_ending).size(), 196);
  EXPECT_EQ(born_by(2, Universe::dicot).size(), 9);
  EXPECT_EQ(born_by(3, Universe::dicot).size(), 1268);
}

TEST_F(Misere, ImpartialGamesAreEqualUnlessAGameTellsThemApart) {
  const std::vector<Form> small = born_by(4, Universe::impartial);
  always([&] {
    const Form g = sum_form(calc, random_member(Universe::impartial, 3), kayles(pick(0, 5)));
    const Form simplest = canonical(calc, g, Universe::impartial);
    check_order(g, simplest, Universe::impartial, small);
    check_order(g, random_member(Universe::impartial, 3), Universe::impartial, small);
    // A near miss, which no small game is likely to tell apart.
    std::vector<Form> fewer = options(calc, simplest, Player::left);
    if (!fewer.empty()) fewer.erase(fewer.begin() + pick(0, static_cast<int>(fewer.size()) - 1));
    check_order(g, braces_form(calc, fewer, fewer), Universe::impartial, small);
    RC_ASSERT(!trees.wins(g, mate(calc, g), Player::left));
  });
}

TEST_F(Misere, PartizanGamesCompareUnlessAGameTellsThemApart) {
  for (const Universe universe : partizan_universes) {
    const std::vector<Form> small = born_by(2, universe);
    always([&] {
      const Form g = sum_form(calc, random_member(universe, 3), random_member(universe, 1));
      const Form simplest = canonical(calc, g, universe);
      RC_ASSERT(trees.is_in(trees.of(simplest), universe));
      std::vector<Form> more = options(calc, simplest, Player::left);
      more.push_back(random_member(universe, 3));
      const Form near = braces_form(calc, more, options(calc, simplest, Player::right));
      for (const Form h : {simplest, random_member(universe, 2), near}) {
        if (!is_in(calc, h, universe)) continue;
        check_order(g, h, universe, small);
        check_order(h, g, universe, small);
        RC_ASSERT((compare(calc, g, h, universe) == Order::equal) == (canonical(calc, h, universe) == simplest));
      }
    });
  }
}

TEST_F(Misere, TheGenusGivesTheOutcomesWithHeapsOfTwo) {
  always([&] {
    const Form g = sum_form(calc, random_member(Universe::impartial, 3), kayles(pick(0, 7)));
    const Genus found = genus(calc, g);
    RC_ASSERT(make_nimber(calc, found.base) == value_of(calc, g));
    RC_ASSERT(found.digits[0] == nim_value(calc, g));
    std::vector<std::uint32_t> digits = found.digits;
    for (int twos = 0; twos < 6; ++twos) {
      digits.push_back(digits[digits.size() - 2]);
      const Form x = sum_form(calc, multiple_form(calc, twos, heap(2)), heap(static_cast<int>(digits[twos])));
      RC_ASSERT(!trees.wins(g, x, Player::left));
    }
  });
}

TEST_F(Misere, KaylesHasItsPublishedGenera) {
  std::vector<std::string> genera;
  for (const int pins : {3, 5, 7, 9, 11, 16, 20, 27}) genera.push_back(genus(calc, kayles(pins)).to_string());
  EXPECT_THAT(genera, testing::ElementsAre("3", "4^146", "2^2", "4^046", "6^46", "1^13", "1^031", "8^(8,10)"));
  EXPECT_EQ(genus(calc, kayles(5)).tameness, Tameness::restless);
}

TEST_F(Misere, LargeHeapsHaveTheDigitsOfSmallOnes) {
  const Genus found = genus(calc, sum_form(calc, heap(70), heap(2)));
  EXPECT_THAT(found.digits, testing::ElementsAre(68, 70));
  EXPECT_EQ(found.tameness, Tameness::tame);
}

TEST_F(Misere, InterruptedWorkLeavesNothingWrong) {
  const Form row = kayles(20);
  const std::atomic<bool> cancelled = true;
  Budget budget({.cancelled = &cancelled});
  {
    const BudgetScope scope(calc, budget);
    EXPECT_THROW(genus(calc, row), Interrupted);
  }
  EXPECT_EQ(genus(calc, row).to_string(), "1^031");
}

}  // namespace
}  // namespace cgt::misere
