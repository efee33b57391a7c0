#include "verdict/reasons/half_way.h"

#include <algorithm>
#include <array>

#include "base/function_ref.h"
#include "rules/decide.h"
#include "verdict/form_set.h"

namespace cgt {
namespace {

/// What each rule could make of one side, on the way to the other.
class Approach {
 public:
  Approach(Calculator& calc, Form near, Form far, std::vector<Form>& found)
      : calc_(calc), near_(near), far_(far), found_(found) {}

  void run() {
    add([](Player, std::vector<Form>& /*moves*/, FormSet&) {});
    add([](Player, std::vector<Form>& moves, FormSet& goal) {
      std::erase_if(moves, [&](Form g) { return !goal.contains(g); });
    });
    add([](Player, std::vector<Form>& moves, FormSet& goal) {
      moves.insert(moves.end(), goal.forms().begin(), goal.forms().end());
    });
    for (const bool spares : {false, true}) {
      add([&](Player player, std::vector<Form>& moves, FormSet& goal) {
        drop(player, moves, spares ? &goal : nullptr);
      });
      for (const std::size_t choice : {0U, 1U, 2U}) {
        add([&](Player player, std::vector<Form>& moves, FormSet& goal) {
          bypass(player, moves, spares ? &goal : nullptr, choice);
        });
      }
    }
    add_translate();
  }

 private:
  void add(FunctionRef<void(Player, std::vector<Form>&, FormSet&)> change) { add_from(near_, Form{}, change); }

  void add_from(Form game, Form number, FunctionRef<void(Player, std::vector<Form>&, FormSet&)> change) {
    std::array<std::vector<Form>, 2> sides;
    for (const Player player : both_players) {
      std::vector<Form> moves = options(calc_, game, player);
      for (Form& move : moves) move = sum_form(calc_, move, number);
      FormSet goal(calc_, options(calc_, far_, player));
      change(player, moves, goal);
      sides[static_cast<std::size_t>(player)] = distinct_values(calc_, moves);
    }
    const Form g = braces_form(calc_, sides[0], sides[1]);
    if (std::ranges::find(found_, g) == found_.end() && equal(calc_, g, near_)) found_.push_back(g);
  }

  void drop(Player player, std::vector<Form>& moves, FormSet* spared) {
    const std::vector<Form> all = moves = distinct_values(calc_, moves);
    std::erase_if(moves, [&](Form g) {
      const auto beats = [&](Form rival) { return rival != g && is_as_good(calc_, rival, g, player); };
      return (spared == nullptr || !spared->contains(g)) && std::ranges::any_of(all, beats);
    });
  }

  /// An option may reverse through several replies, of which `choice` picks one.
  void bypass(Player player, std::vector<Form>& moves, FormSet* spared, std::size_t choice) {
    for (const Form g : std::exchange(moves, {})) {
      std::vector<Form> replies = options(calc_, g, opponent(player));
      std::erase_if(replies, [&](Form reply) { return !is_as_good(calc_, near_, reply, player); });
      if (replies.empty() || (spared != nullptr && spared->contains(g))) {
        moves.push_back(g);
      } else {
        std::ranges::copy(options(calc_, replies[choice % replies.size()], player), std::back_inserter(moves));
      }
    }
  }

  void add_translate() {
    std::vector<Summand> number;
    std::vector<Summand> game;
    for (const Summand& term : summands(calc_, near_)) {
      (value_of(calc_, term.form).is_number() ? number : game).push_back(term);
    }
    if (number.empty() || game.empty()) return;
    add_from(sum_form(calc_, game), sum_form(calc_, number), [](Player, std::vector<Form>&, FormSet&) {});
  }

  Calculator& calc_;
  Form near_;
  Form far_;
  std::vector<Form>& found_;
};

}  // namespace

std::vector<Form> games_half_way(Calculator& calc, Form from, Form to) {
  std::vector<Form> found{plain_form(calc, value_of(calc, from))};
  Approach(calc, from, to, found).run();
  Approach(calc, to, from, found).run();
  return found;
}

}  // namespace cgt
