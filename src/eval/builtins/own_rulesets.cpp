// Making rulesets: from rules on boards, and from other games.

#include "eval/builtins/builtin.h"
#include "eval/builtins/data.h"
#include "eval/error.h"
#include "rules/patterns/board_game.h"
#include "rules/patterns/patterns.h"
#include "rules/variants.h"

namespace cgt {
namespace {

Value own_board_game(Call& call) {
  std::optional<rules::BoardSpelling> spelling;
  if (std::optional<Call::Enclosing> enclosing = call.enclosing_call(0)) {
    spelling = {std::move(enclosing->call), enclosing->index};
  }
  return made_from_data(call, [&](const std::vector<Datum>& data) {
    try {
      return Value::of_form(call.calc(), rules::spelled_board_game(call.calc(), data, spelling));
    } catch (const rules::EndlessPlay& endless) {
      throw Misuse(endless.what(),
                   "a short game must end, even if one player makes several moves in a row; for one that need not, "
                   "write loopy_board_game",
                   Code::cycle);
    }
  });
}

Value turned_rules(Call& call) {
  return made_from_data(call, [](const std::vector<Datum>& data) {
    std::vector<Value> texts;
    for (const rules::Pattern& pattern : rules::with_all_turns(rules::read_patterns(data[0], 0))) {
      texts.push_back(Value::of_string(pattern.to_string()));
    }
    return Value::of_list(std::move(texts));
  });
}

}  // namespace

std::vector<Builtin> own_ruleset_builtins() {
  return {
      {"board_game", "board_game(board, lefts, rights) or board_game(board, rules)",
       "The game on this board whose moves are these rules, such as \"xo -> .x\"; with one list, it is impartial.",
       R"(board_game("..|..", ".|. -> #|#", ".. -> ##") = +-1)", 2, 3, own_board_game},
      {"turned", "turned(rules)", "The list of the rules, with every rotation and reflection of each.",
       R"(turned(".. -> ##") = [".. -> ##", ".|. -> #|#"])", 1, 1, turned_rules},
      {"impartial", "impartial(G)", "The game in which either player may make any move of G.",
       "impartial(domineering(3, 4)) = cram(3, 4)", 1, 1,
       [](Call& call) { return Value::of_form(call.calc(), impartial_variant(call.calc(), call.form(0))); },
       Builtin::Trait::keeps_terms},
      {"dicotic", "dicotic(G)", "G, but play stops as soon as either player has no move.",
       "dicotic(domineering(2, 2)) = *", 1, 1,
       [](Call& call) { return Value::of_form(call.calc(), dicotic_variant(call.calc(), call.form(0))); },
       Builtin::Trait::keeps_terms},
  };
}

}  // namespace cgt
