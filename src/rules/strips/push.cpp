// Push and Shove: a piece moves one cell to the left, and so do others. Whatever passes the end falls off.

#include "game/values.h"
#include "rules/rulesets.h"
#include "rules/strips/strip.h"

namespace cgt::rules {
namespace {

class Pushing : public Rules {
 public:
  explicit Pushing(bool across_gaps)
      : Rules({.small_weight = 12, .favours_search = false}), across_gaps_(across_gaps) {}

  void moves(State state, Player player, States& results) const override {
    const std::string_view strip = cells_of(state);
    std::size_t overwritten = 0;
    for (std::size_t i = 0; i < strip.size(); ++i) {
      if (strip[i] == '.' && !across_gaps_) overwritten = i;
      if (!may_move(strip[i], player)) continue;
      char* after = add_strip(results, strip);
      *std::copy(after + overwritten + 1, after + i + 1, after + overwritten) = '.';
    }
  }

  void split(State state, States& parts) const override {
    const std::string_view strip = cells_of(state);
    add_strip_part(parts, strip.substr(0, strip.find_last_not_of('.') + 1), false);
  }

 private:
  bool across_gaps_;
};

struct Push final : Pushing {
  Push() : Pushing(false) {}

  /// Where all the pieces are Left's, she moves the first until it falls, then the second, and never pushes.
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const std::string_view strip = cells_of(part);
    if (strip.find_first_of("RG") != std::string_view::npos) return std::nullopt;
    std::int64_t steps = 0;
    for (std::size_t i = 0; i < strip.size(); ++i) steps += strip[i] == 'L' ? static_cast<std::int64_t>(i) + 1 : 0;
    return make_integer(calc, steps);
  }
};

struct Shove final : Pushing {
  Shove() : Pushing(true) {}

  /// A piece is worth its distance from the edge. That is halved for the last piece before the last change of colour,
  /// and halved again for each piece before that (Lessons in Play, chapter 5).
  std::optional<Game> by_theorem(Calculator& calc, State part) const override {
    const std::string_view strip = cells_of(part);
    if (strip.find('G') != std::string_view::npos) return std::nullopt;
    Integer sum;
    std::size_t halvings = 0;
    for (std::size_t distance = strip.size(); distance > 0; --distance) {
      const char piece = strip[distance - 1];
      if (piece == '.') continue;
      calc.poll();
      if (halvings > 0 || piece != strip.back()) {
        ++halvings;
        sum += sum;
      }
      sum += piece == 'L' ? Integer(distance) : -Integer(distance);
    }
    return make_number(calc, Rational::dyadic(sum, halvings));
  }
};

}  // namespace

Form push(Calculator& calc, Data arguments) {
  static const Push rules;
  static const StripGame game{"push", "Push", rules, Diagram::Piece::stone};
  return strip_form(calc, game, arguments[0]);
}

Form shove(Calculator& calc, Data arguments) {
  static const Shove rules;
  static const StripGame game{"shove", "Shove", rules, Diagram::Piece::stone};
  return strip_form(calc, game, arguments[0]);
}

}  // namespace cgt::rules
