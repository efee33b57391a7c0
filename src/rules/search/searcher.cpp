#include "rules/search/searcher.h"

#include <algorithm>
#include <tuple>

#include "game/values.h"
#include "rules/search/nimber_search.h"
#include "rules/search/occupied.h"
#include "rules/search/outcome_table.h"
#include "rules/search/sum.h"
#include "rules/solver/crew.h"
#include "rules/solver/frames.h"

namespace cgt::rules {
namespace {

Estimate operator+(const Estimate& a, const Estimate& b) {
  return {a.low + b.low, a.high + b.high, a.advantage + b.advantage, a.breadth + b.breadth};
}

struct Move {
  std::int32_t score;
  std::uint32_t term;   ///< The parts are numbered first, then the values, then the rest.
  std::uint32_t index;  ///< In the Ply's results, or among the value's moves.
};

/// What is seen of some terms at a glance. Walls count only where every term has them.
struct Glance {
  Estimate estimate{0, 0};
  Walls walls;
};

/// One position of the search, and the scratch space for its moves.
struct Ply {
  explicit Ply(Calculator& calc) : pieces(calc), results(calc) {}
  std::size_t bytes() const { return sizeof(Ply) + pieces.bytes() + results.bytes(); }

  Sum sum;
  States pieces;  ///< The words of the parts that the last move made.
  States results;
  std::vector<Move> moves;
  std::vector<Glance> glances;  ///< For each part and value.
  bool weighs_walls = false;    ///< In listing the moves.
};

struct Workbench {
  Frames<Ply> plies;
  Remainders remainders;
};

class Searcher {
 public:
  explicit Searcher(Calculator& calc)
      : calc_(calc),
        table_(calc.engine().slot<OutcomeTable>()),
        plies_(calc.slot<Workbench>().plies),
        remainders_(calc.slot<Workbench>().remainders),
        scratch_(calc) {
    notice_company();
  }
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher() {
    calc_.budget().count_positions(visited_);
    if (plies_.depth() > 0) return;
    plies_.trim();
    remainders_.trim();
  }

  bool wins(std::span<const SignedState> terms, Game beside, Player player) {
    const Frames<Ply>::Lease root(plies_, calc_);
    root->sum.reset(remainders_.of(calc_, player == Player::left ? beside : negate(calc_, beside)));
    std::vector<std::unique_ptr<States>> pieces;
    for (const SignedState& term : terms) {
      term.rules->split(term.state, *pieces.emplace_back(std::make_unique<States>(calc_)));
      root->sum.add_parts(calc_, remainders_, *term.rules, *pieces.back(),
                          term.is_negated != (player == Player::right));
    }
    has_walls_ = std::ranges::all_of(terms, [](const SignedState& term) { return term.rules->traits().confined; });
    for (const SignedState& term : terms) {
      look_ahead_weight_ = std::min(look_ahead_weight_, term.rules->traits().look_ahead_weight);
    }
    return wins(*root);
  }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  /// Whether Left wins moving first. It means nothing while the search is `leaving`.
  bool wins(Ply& ply) {
    calc_.poll();
    const Sum& sum = ply.sum;
    if (const std::optional<bool> known = wins_by_values(sum)) return *known;
    if (sum.parts.size() == 1 && sum.parts[0].rules->traits().impartial && sum.values.empty() &&
        sum.rest->value.is_small_nimber()) {
      return !has_nim_value(calc_, *sum.parts[0].rules, sum.parts[0].words, sum.rest->value.as_small_nimber());
    }
    const Digest key = sum.key();
    table_.prefetch(key);
    // Walls take longer than a look in the table, and counts less long.
    if (const std::optional<bool> known = has_walls_ ? table_.find(key) : std::nullopt) return *known;
    if (const std::optional<bool> known = wins_by_bounds(ply)) return *known;
    if (const std::optional<bool> known = has_walls_ ? std::nullopt : table_.find(key)) return *known;

    const std::uint64_t before = visited_;
    count_visit();
    const Occupied::Mark mark(occupied_, key);
    path_.push_back(key);
    const bool result = list_moves(ply) || try_moves(ply);
    path_.pop_back();
    if (leaving_to_ == nowhere) {
      table_.insert(calc_, key, result, visited_ - before);
    } else if (leaving_to_ == path_.size()) {
      leaving_to_ = nowhere;
      return found_by_another_;
    }
    return result;
  }

  void notice_company() { occupied_ = Crew::has_company(calc_) ? &calc_.engine().slot<Occupied>() : nullptr; }

  void count_visit() {
    constexpr std::uint64_t visits_for_a_helper = 1024;
    constexpr std::uint64_t visits_between_looks = 32;
    if (++visited_ % visits_for_a_helper == 0) {
      Crew::recruit(calc_);
      notice_company();
    }
    if (occupied_ == nullptr || visited_ % visits_between_looks != 0) return;
    for (std::size_t depth = 0; depth < path_.size() && leaving_to_ == nowhere; ++depth) {
      if (const std::optional<bool> known = table_.find(path_[depth])) {
        leaving_to_ = depth;
        found_by_another_ = *known;
      }
    }
  }

  /// For a sum of values alone. The atomic weights of all-small games add up, and rise with them.
  std::optional<bool> wins_by_values(const Sum& sum) {
    if (!sum.parts.empty()) return std::nullopt;
    if (sum.values.size() <= 1) {
      return !leq(calc_, sum.values.empty() ? Game{} : sum.values[0]->value,
                  remainders_.negative(calc_, *sum.rest).value);
    }
    if (!sum.rest->is_all_small || !std::ranges::all_of(sum.values, &Remainder::is_all_small)) return std::nullopt;
    Game weight = Remainders::atomic_weight(calc_, *sum.rest);
    for (Remainder* value : sum.values) weight = add(calc_, weight, Remainders::atomic_weight(calc_, *value));
    if (!leq(calc_, weight, Game{})) return true;
    if (leq(calc_, weight, make_integer(calc_, -2))) return false;
    return std::nullopt;
  }

  /// Fills in the Ply's glances.
  std::optional<bool> wins_by_bounds(Ply& ply) {
    const Sum& sum = ply.sum;
    ply.glances.resize(sum.parts.size() + sum.values.size());
    bool all_small = true;
    std::size_t term = 0;
    for (const OpenPart& part : sum.parts) {
      glance_at(*part.rules, part.words, part.sign, ply.glances[term++], has_walls_);
      all_small = all_small && part.rules->traits().all_small;
    }
    for (Remainder* value : sum.values) {
      glance_at(*value, ply.glances[term++]);
      all_small = all_small && value->is_all_small;
    }
    if (all_small && sum.rest->left_stop_sign != 0) return sum.rest->left_stop_sign > 0;
    const Glance terms = all_but(ply, nowhere, has_walls_);
    if (terms.estimate.low + sum.rest->estimate.high > 0) return true;
    if (terms.estimate.high + sum.rest->estimate.high <= 0) return false;
    if (!has_walls_) return std::nullopt;
    const Walls walls = terms.walls + Remainders::walls(calc_, *sum.rest);
    if (walls.left.mean() > 0) return true;
    if (walls.right.floor() >= 0) return false;
    return std::nullopt;
  }

  void glance_at(const Rules& rules, State state, Sign sign, Glance& glance, bool with_walls) {
    const Estimate found = rules.estimate(state, scratch_);
    glance.estimate = sign == Sign::minus ? -found : found;
    if (!with_walls) return;
    if (!rules.confine(calc_, state, glance.walls)) {
      glance.walls.left = glance.walls.right = Guarantee::of_number(Guarantee::nothing);
    }
    if (sign == Sign::minus) glance.walls = -glance.walls;
  }

  void glance_at(Remainder& value, Glance& glance) {
    glance.estimate = value.estimate;
    if (has_walls_) glance.walls = Remainders::walls(calc_, value);
  }

  static void add_to(Glance& total, const Glance& glance, bool with_walls) {
    total.estimate = total.estimate + glance.estimate;
    if (with_walls) total.walls = total.walls + glance.walls;
  }

  /// Of the parts and values, less one term.
  static Glance all_but(const Ply& ply, std::size_t term, bool with_walls) {
    Glance total;
    for (std::size_t i = 0; i < ply.glances.size(); ++i) {
      if (i != term) add_to(total, ply.glances[i], with_walls);
    }
    return total;
  }

  /// Lists a move unless the bounds decide it. True if they show it to win.
  static bool consider(Ply& ply, const Glance& others, Glance& after, std::size_t term, std::size_t index,
                       std::int64_t slack) {
    add_to(after, others, ply.weighs_walls);
    if (after.estimate.low >= 0) return true;
    if (after.estimate.high - slack < 0) return false;
    std::int32_t score = score_of(after.estimate);
    if (ply.weighs_walls) {
      if (after.walls.left.floor() >= 0) return true;
      if (after.walls.right.mean() > 0) return false;
      score += static_cast<std::int32_t>(score_of(after.walls));
    }
    ply.moves.push_back({score, static_cast<std::uint32_t>(term), static_cast<std::uint32_t>(index)});
    return false;
  }

  /// Lists the moves that the bounds leave open. True if they show one to win.
  bool list_moves(Ply& ply) {
    const Sum& sum = ply.sum;
    // Near the leaves, the walls of every move cost more than a better order saves.
    constexpr std::size_t least_weight_for_walls = 40;
    ply.weighs_walls = has_walls_ && sum.weight() >= least_weight_for_walls;
    ply.moves.clear();
    ply.results.clear();
    Glance rest;
    glance_at(*sum.rest, rest);
    // A whole number plus a game is at least 0 just when it is so with the game's floor.
    const auto slack_of = [](const Remainder& value) { return value.estimate.high - value.estimate.low; };
    const auto others_than = [&](std::size_t term) {
      Glance others = all_but(ply, term, ply.weighs_walls);
      add_to(others, rest, ply.weighs_walls);
      return others;
    };
    Glance after;
    for (std::size_t term = 0; term < sum.parts.size(); ++term) {
      const OpenPart& part = sum.parts[term];
      const auto is_twin = [&](const OpenPart& other) { return other.sign == part.sign && other.is_like(part); };
      if (std::ranges::any_of(std::span(sum.parts).first(term), is_twin)) continue;
      const Glance others = others_than(term);
      std::size_t index = ply.results.size();
      part.rules->moves(part.words, part.sign == Sign::minus ? Player::right : Player::left, ply.results);
      for (; index < ply.results.size(); ++index) {
        calc_.poll();
        glance_at(*part.rules, ply.results[index], part.sign, after, ply.weighs_walls);
        if (consider(ply, others, after, term, index, slack_of(*sum.rest))) return true;
      }
    }
    // Number avoidance does not apply: the other terms may add up to a number too.
    for (std::size_t i = 0; i <= sum.values.size(); ++i) {
      const bool is_rest = i == sum.values.size();
      const std::size_t term = sum.parts.size() + i;
      const std::vector<Remainder*>& moves = remainders_.left_moves(calc_, is_rest ? *sum.rest : *sum.values[i]);
      if (moves.empty()) continue;
      const Glance others = is_rest ? all_but(ply, nowhere, ply.weighs_walls) : others_than(term);
      for (std::size_t index = 0; index < moves.size(); ++index) {
        glance_at(*moves[index], after);
        if (consider(ply, others, after, term, index, slack_of(is_rest ? *moves[index] : *sum.rest))) return true;
      }
    }
    return false;
  }

  static void sort_moves(Ply& ply) {
    std::ranges::sort(ply.moves, [](const Move& a, const Move& b) {
      return std::tie(b.score, a.term, a.index) < std::tie(a.score, b.term, b.index);
    });
  }

  bool try_moves(Ply& ply) {
    const Frames<Ply>::Lease lease(plies_, calc_);
    Ply& next = *lease;
    if (ply.sum.weight() + 8 * ply.sum.values.size() >= look_ahead_weight_ && look_ahead(ply, next)) return true;
    sort_moves(ply);
    const std::size_t first_round = ply.moves.size();
    for (std::size_t i = 0; i < ply.moves.size() && leaving_to_ == nowhere; ++i) {
      const Move move = ply.moves[i];
      play(ply, move, next);
      if (occupied_ != nullptr && i > 0 && i < first_round && occupied_->contains(next.sum.key())) {
        ply.moves.push_back(move);
      } else if (!wins(next)) {
        return true;
      }
    }
    return false;
  }

  /// Makes every move before it searches any, and drops those that are known to lose. True if one is known to win.
  bool look_ahead(Ply& ply, Ply& next) {
    std::size_t kept = 0;
    for (Move move : ply.moves) {
      calc_.poll();
      play(ply, move, next);
      std::optional<bool> reply_wins = wins_by_values(next.sum);
      if (!reply_wins) reply_wins = table_.find(next.sum.key());
      if (!reply_wins && !has_walls_) {
        reply_wins = wins_by_bounds(next);
        move.score = score_of(-(all_but(next, nowhere, false).estimate + next.sum.rest->estimate));
      }
      if (reply_wins == false) return true;
      if (!reply_wins) ply.moves[kept++] = move;
    }
    ply.moves.resize(kept);
    return false;
  }

  /// Sets up the position after a move, as the other player sees it.
  void play(const Ply& ply, const Move& move, Ply& next) {
    const Sum& sum = ply.sum;
    const std::size_t parts = sum.parts.size();
    const auto negative = [&](Remainder* value) -> Remainder& { return remainders_.negative(calc_, *value); };
    const bool is_in_rest = move.term == parts + sum.values.size();
    next.sum.reset(negative(is_in_rest ? sum.rest->left_moves[move.index] : sum.rest));
    for (std::size_t i = 0; i < parts; ++i) {
      if (i != move.term) next.sum.parts.push_back(-sum.parts[i]);
    }
    for (std::size_t i = 0; i < sum.values.size(); ++i) {
      if (parts + i != move.term) next.sum.values.push_back(&negative(sum.values[i]));
    }
    if (move.term < parts) {
      const OpenPart& part = sum.parts[move.term];
      next.pieces.clear();
      part.rules->split(ply.results[move.index], next.pieces);
      next.sum.add_parts(calc_, remainders_, *part.rules, next.pieces, part.sign != Sign::minus);
    } else if (!is_in_rest) {
      next.sum.add_value(calc_, remainders_, negative(sum.values[move.term - parts]->left_moves[move.index]));
    }
  }

  Calculator& calc_;
  OutcomeTable& table_;
  Frames<Ply>& plies_;
  Remainders& remainders_;
  States scratch_;
  std::uint64_t visited_ = 0;
  bool has_walls_ = false;
  std::size_t look_ahead_weight_ = SIZE_MAX;

  Occupied* occupied_ = nullptr;  ///< Null while this thread works alone.
  std::vector<Digest> path_;      ///< The positions that are being searched, from the root.
  /// Once another thread has decided a position on the path, its depth and its result.
  std::size_t leaving_to_ = nowhere;
  bool found_by_another_ = false;
};

}  // namespace

bool wins_sum(Calculator& calc, std::span<const SignedState> terms, Game beside, Player player) {
  const Crew crew(calc, [&](Calculator& helper) { wins_sum(helper, terms, beside, player); });
  return Searcher(calc).wins(terms, beside, player);
}

}  // namespace cgt::rules
