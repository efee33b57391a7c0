#include "explain/worked/strategy.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/format.h"
#include "explain/methods/methods.h"
#include "explain/phrases.h"
#include "explain/worked/derivation.h"
#include "rules/decide.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

constexpr std::size_t most_lines_of_play = 10'000;
/// A strategy is spelled out to the end if that takes no more lines than this. Otherwise its lines end at values.
constexpr std::size_t most_lines_played_out = 24;
constexpr std::size_t most_lemmas = 400;
/// Past this, the nim-sum says all that the lines would.
constexpr int most_nim_moves = 8;

/// A first move, and the winner's reply if the first player is the loser and the rest is not arithmetic.
struct PlayedLine {
  Player first = Player::left;
  Form move;
  std::optional<Form> reply;
  Player winner = Player::left;

  Form end() const { return reply.value_or(move); }
};

std::string_view plan_for(Relation relation) {
  constexpr std::string_view plans[] = {"Whoever starts loses.",       "One of the players wins going first.",
                                        "Right wins, whoever starts.", "Left loses going first.",
                                        "Left wins, whoever starts.",  "Right loses going first.",
                                        "Whoever starts wins.",        "Right wins going first.",
                                        "Left wins going first."};
  return plans[static_cast<int>(relation)];
}

/// How a position stands to 0 if this player wins it going second.
Relation good_for(Player winner) { return winner == Player::left ? Relation::greater_equal : Relation::less_equal; }

class StrategyWriter {
 public:
  explicit StrategyWriter(Manuscript& script) : script_(script), calc_(script.calc()) {}

  void write(const std::string& head, Form position, Relation relation, const std::string& lead) {
    const std::vector<PlayedLine> lines = lines_of(position, relation);
    std::size_t room = most_lines_played_out;
    plays_out_ = can_play_out(lines, room);
    shown_.clear();
    write_play(head, position, relation, lines, lead + std::string(plan_for(relation)));
  }

 private:
  /// Whether it is a sum of numbers, once each G has cancelled a -G.
  bool is_arithmetic(Form g) {
    const std::vector<Summand> terms = summands(calc_, g);
    return std::ranges::all_of(terms, [&](const Summand& term) {
      if (const std::optional<Game> plain = as_plain(calc_, term.form)) return plain->is_number();
      const Form opposite = negative_form(calc_, term.form);
      return opposite != term.form && std::ranges::any_of(terms, [&](const Summand& other) {
               return other.form == opposite && other.count == term.count;
             });
    });
  }

  bool is_evident(Form g) { return is_arithmetic(g) || heaps_of(calc_, g); }

  std::vector<PlayedLine> lines_of(Form position, Relation relation) {
    std::vector<PlayedLine> lines;
    for (const Player first : both_players) {
      const Prospect prospect = prospect_under(relation, first);
      if (prospect == Prospect::loses) {
        const std::vector<Form> moves = options(calc_, position, first);
        if (moves.size() > most_lines_of_play) throw LimitError("too many moves");
        for (const Form move : moves) {
          const auto reply = is_arithmetic(move) ? std::nullopt : best_move(calc_, move, opponent(first));
          lines.push_back({first, move, reply, opponent(first)});
        }
      } else if (prospect == Prospect::wins || (prospect == Prospect::may_win && lines.empty())) {
        if (const std::optional<Form> move = best_move(calc_, position, first))
          lines.push_back({first, *move, {}, first});
      }
    }
    return lines;
  }

  bool is_new(Form g, Player winner) { return shown_.emplace(g.bits(), winner).second; }

  bool can_play_out(const std::vector<PlayedLine>& lines, std::size_t& room) {
    return std::ranges::all_of(lines, [&](const PlayedLine& line) {
      if (is_evident(line.end()) || !is_new(line.end(), line.winner)) return true;
      const std::size_t cost = 1 + options(calc_, line.end(), opponent(line.winner)).size();
      if (cost > room) return false;
      room -= cost;
      return can_play_out(lines_of(line.end(), good_for(line.winner)), room);
    });
  }

  std::string against_zero(Relation relation) { return formatted(" {} 0", sign_of(relation, script_.style())); }

  /// Writes why the winner wins there going second, and gives what follows the position in its line.
  std::string settle(Form end, Player winner) {
    if (end.is_zero()) return "";
    if (is_arithmetic(end)) return against_zero(relation_to_zero(outcome(calc_, end)));
    if (heaps_of(calc_, end)) return " = 0 by nim_sum";
    if (shown_.size() >= most_lemmas) {
      is_cut_short_ = true;
    } else if (plays_out_ || as_plain(calc_, end)) {
      write_lemma(end, winner);
    } else {
      is_new(end, winner);
      derive_last_step(script_, end);
      const Form value = plain_form(calc_, value_of(calc_, end));
      return formatted(" = {}{}", script_.write(value), settle(value, winner));
    }
    return against_zero(good_for(winner));
  }

  void write_lemma(Form g, Player winner) {
    if (!is_new(g, winner)) return;
    const Relation relation = good_for(winner);
    write_play(script_.write(g) + against_zero(relation), g, relation, lines_of(g, relation), "");
  }

  void write_play(const std::string& head, Form position, Relation relation, const std::vector<PlayedLine>& lines,
                  const std::string& comment) {
    const std::string_view arrow = script_.style() == Style::unicode ? "→" : "->";
    std::vector<std::string> texts;
    for (const PlayedLine& line : lines) {
      std::string text = formatted("  {} {} {}", name_of(line.first), arrow, script_.write(line.move));
      if (line.reply) text += formatted(", {} {} {}", name_of(line.winner), arrow, script_.write(*line.reply));
      texts.push_back(text + settle(line.end(), line.winner));
    }
    script_.paragraph(comment);
    if (is_cut_short_ && !comment.empty()) script_.comment("Some lines end at positions that are left to the checker.");
    script_.line("play " + head);
    for (const Player first : both_players) {
      if (prospect_under(relation, first) == Prospect::loses && options(calc_, position, first).empty()) {
        script_.comment(formatted("{} has no move.", name_of(first)), "  ");
      }
    }
    for (const std::string& text : texts) script_.line(text);
  }

  Manuscript& script_;
  Calculator& calc_;
  bool plays_out_ = false;
  bool is_cut_short_ = false;
  std::set<std::pair<std::uint64_t, Player>> shown_;
};

/// Whether the position is Nim with a nim-sum of 0, and has more moves than anyone would want answered.
bool is_long_nim(Calculator& calc, Form position) {
  const std::optional<std::vector<Integer>> heaps = heaps_of(calc, position);
  Integer moves;
  for (const Integer& heap : heaps.value_or(std::vector<Integer>())) moves += heap;
  return moves > most_nim_moves && value_of(calc, position).is_zero();
}

}  // namespace

void write_strategy(Manuscript& script, const std::string& head, Form position, Relation relation,
                    const std::string& lead) {
  if (is_long_nim(script.calc(), position)) {
    derive(script, position);
    script.paragraph(lead + "The nim-sum is 0, so whoever starts loses: any move changes it, and a reply restores it.");
    return script.line(head);
  }
  try {
    StrategyWriter(script).write(head, position, relation, lead);
  } catch (const LimitError&) {
    script.paragraph(lead + "There are too many moves to list, so this is left to the checker.");
    script.line(head);
  }
}

}  // namespace cgt
