#include "rules/variants.h"

#include <map>
#include <mutex>

#include "game/recursion.h"
#include "rules/editable_board.h"
#include "rules/solver/position.h"

namespace cgt {
namespace {

using rules::Rules;

enum class Variant : std::uint8_t { impartial, dicotic };

Form variant_of(Calculator& calc, Variant variant, Form g);

/// The variant's options, before they become variants themselves.
std::vector<Form> moves_under(Calculator& calc, Variant variant, Form g, Player player) {
  if (variant == Variant::dicotic) {
    return options(calc, g, opponent(player)).empty() ? std::vector<Form>() : options(calc, g, player);
  }
  std::vector<Form> moves = options(calc, g, Player::left);
  const std::vector<Form> rights = options(calc, g, Player::right);
  moves.insert(moves.end(), rights.begin(), rights.end());
  return moves;
}

std::vector<Form> options_under(Calculator& calc, Variant variant, Form g, Player player) {
  std::vector<Form> forms = moves_under(calc, variant, g, player);
  for (Form& form : forms) form = variant_of(calc, variant, form);
  return forms;
}

Form braces_under(Calculator& calc, Variant variant, Form g) {
  const std::vector<Form> left = options_under(calc, variant, g, Player::left);
  return braces_form(calc, left, variant == Variant::impartial ? left : options_under(calc, variant, g, Player::right));
}

/// The variant of a ruleset's position. `Base` is Position or SolvedPosition.
template <typename Base>
class VariantPosition : public Base, public rules::EditableBoard {
 public:
  VariantPosition(Variant variant, Form form, const Position& original)
      : variant_(variant), form_(form), original_(original) {}

  std::uint64_t hash() const override { return combine(original_.hash(), static_cast<std::uint64_t>(variant_)); }
  bool equals(const Position& other) const override {
    const auto* that = dynamic_cast<const VariantPosition*>(&other);
    return that != nullptr && variant_ == that->variant_ && form_ == that->form_;
  }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    return options_under(calc, variant_, form_, player);
  }

  std::optional<bool> is_impartial() const override {
    return variant_ == Variant::impartial ? std::optional(true) : std::nullopt;
  }

  Datum describe() const override {
    return Datum::of_call(variant_ == Variant::impartial ? "impartial" : "dicotic", {original_.describe()});
  }
  std::optional<BoardSize> board_size() const override { return original_.board_size(); }
  Diagram diagram() const override { return original_.diagram(); }

  std::vector<Form> with_other_letters(Calculator& calc, std::size_t cell) const override {
    const auto* board = dynamic_cast<const rules::EditableBoard*>(&original_);
    std::vector<Form> forms = board != nullptr ? board->with_other_letters(calc, cell) : std::vector<Form>();
    for (Form& form : forms) form = variant_of(calc, variant_, form);
    return forms;
  }

 protected:
  Variant variant_;
  Form form_;
  const Position& original_;
};

struct WalkedVariant final : VariantPosition<Position> {
  using VariantPosition::VariantPosition;
  Game value(Calculator& calc) const override { return value_of(calc, braces_under(calc, variant_, form_)); }
};

/// Parts stay independent when the players share their moves, and a part is then the same as its negative.
class SharedMoves final : public Rules {
 public:
  explicit SharedMoves(const Rules& original)
      : Rules({.impartial = true, .all_small = true, .small_weight = original.traits().small_weight}),
        original_(original) {}

  void moves(rules::State state, Player /*player*/, rules::States& results) const override {
    for (const Player player : both_players) original_.moves(state, player, results);
  }
  void split(rules::State state, rules::States& parts) const override { original_.split(state, parts); }
  rules::Estimate estimate(rules::State state, rules::States& scratch) const override {
    return {.breadth = original_.estimate(state, scratch).breadth};
  }

 private:
  const Rules& original_;
};

class SharedMovesTable {
 public:
  const Rules& of(const Rules& original) {
    const std::lock_guard lock(mutex_);
    return all_.try_emplace(original.id(), original).first->second;
  }

 private:
  std::mutex mutex_;
  std::map<std::uint32_t, SharedMoves> all_;
};

class SolvedImpartial final : public VariantPosition<rules::SolvedPosition> {
 public:
  SolvedImpartial(Form form, const SolvedPosition& original, const Rules& rules)
      : VariantPosition(Variant::impartial, form, original), solved_(original), rules_(rules) {}

  const Rules& rules() const override { return rules_; }
  std::vector<rules::Word> state(Calculator& calc) const override { return solved_.state(calc); }

 private:
  const SolvedPosition& solved_;
  const Rules& rules_;
};

Form variant_of_position(Calculator& calc, Variant variant, Form g, const Position& position) {
  if (position.is_impartial() == true) return g;
  const auto* solved = dynamic_cast<const rules::SolvedPosition*>(&position);
  if (variant == Variant::dicotic || solved == nullptr) {
    return rules::make_form<WalkedVariant>(calc, variant, g, position);
  }
  return rules::make_form<SolvedImpartial>(calc, g, *solved,
                                           calc.engine().slot<SharedMovesTable>().of(solved->rules()));
}

struct KnownVariants : Memo<Form, HandlePair> {};

Form variant_of(Calculator& calc, Variant variant, Form g) {
  if (const Position* position = position_of(calc, g)) return variant_of_position(calc, variant, g, *position);
  if (const std::optional<Game> plain = as_plain(calc, g); plain && is_nimber(calc, *plain)) return g;
  if (kind_of(calc, g) == FormKind::negation) {
    const Form positive = variant_of(calc, variant, negated_part(calc, g));
    return variant == Variant::impartial ? positive : negative_form(calc, positive);
  }
  if (variant == Variant::impartial && kind_of(calc, g) == FormKind::sum) {
    std::vector<Summand> terms = summands(calc, g);
    for (Summand& term : terms) term.form = variant_of(calc, variant, term.form);
    return sum_form(calc, terms);
  }
  return calc.slot<KnownVariants>().get(calc, {g.bits(), static_cast<std::uint64_t>(variant)},
                                        [&] { return braces_under(calc, variant, g); });
}

}  // namespace

Form impartial_variant(Calculator& calc, Form g) { return variant_of(calc, Variant::impartial, g); }
Form dicotic_variant(Calculator& calc, Form g) { return variant_of(calc, Variant::dicotic, g); }

}  // namespace cgt
