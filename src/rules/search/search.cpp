#include "rules/search/search.h"

#include <algorithm>
#include <utility>

#include "rules/search/outcome_table.h"
#include "rules/search/remainder.h"
#include "rules/solver/frames.h"
#include "rules/solver/position.h"

namespace cgt::rules {
namespace {

/// A part whose value is not known, as the player to move sees it: that player is always Left.
struct Part {
  const Rules* rules;
  State words;
  Sign sign;
  std::size_t weight;
  Digest digest;
  Estimate estimate;

  Part operator-() const { return {rules, words, -sign, weight, digest, -estimate}; }
};

Estimate operator+(const Estimate& a, const Estimate& b) {
  return {a.low + b.low, a.high + b.high, a.advantage + b.advantage, a.breadth + b.breadth};
}

std::int32_t score_of(const Estimate& after) { return after.advantage - after.breadth; }

struct Move {
  static constexpr std::uint32_t in_remainder = ~std::uint32_t{0};

  std::int32_t score;
  std::uint32_t part;
  std::uint32_t index;
};

/// One position of the search, and the scratch space for its moves.
struct Frame {
  explicit Frame(Calculator& calc) : pieces(calc), results(calc) {}
  std::size_t bytes() const { return sizeof(Frame) + pieces.bytes() + results.bytes(); }

  std::vector<Part> parts;
  Game rest;
  States pieces;  ///< The words of the parts that the last move made.
  States results;
  std::vector<Move> moves;
};

struct Workbench {
  Frames<Frame> frames;
  Remainders remainders;
};

class Searcher {
 public:
  explicit Searcher(Calculator& calc)
      : calc_(calc), table_(calc.engine().slot<OutcomeTable>()), bench_(calc.slot<Workbench>()), scratch_(calc) {}
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher() {
    calc_.budget().count_positions(visited_);
    bench_.frames.trim();
    bench_.remainders.trim();
  }

  Frames<Frame>& frames() { return bench_.frames; }

  /// Adds the pieces to the position, or their values to its remainder.
  void absorb(Frame& frame, const Rules& rules, const States& pieces, bool negated) {
    // An impartial part is best settled by its nimber, so only the largest is left to search.
    std::size_t largest = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) largest = pieces.weight(i) > pieces.weight(largest) ? i : largest;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Sign sign = rules.traits().impartial ? Sign::both : negated ? -pieces.sign(i) : pieces.sign(i);
      const bool is_small =
          pieces.weight(i) <= rules.traits().small_weight || (rules.traits().impartial && i != largest);
      const std::optional<Game> value = is_small                   ? solve_part(calc_, rules, pieces[i])
                                        : rules.traits().impartial ? solved_part(calc_, rules, pieces[i])
                                                                   : rules.by_theorem(calc_, pieces[i]);
      if (value) {
        frame.rest = add(calc_, frame.rest, sign == Sign::minus ? negate(calc_, *value) : *value);
        continue;
      }
      Part part{&rules, pieces[i], sign, pieces.weight(i), Digest::of(pieces[i]), {}};
      part.digest.add(rules.id());
      const auto cancels = [&](const Part& other) { return other.sign == -sign && is_same(other, part); };
      if (const auto other = std::find_if(frame.parts.begin(), frame.parts.end(), cancels);
          other != frame.parts.end()) {
        frame.parts.erase(other);
        continue;
      }
      part.estimate = estimate(rules, part.words, sign);
      frame.parts.push_back(part);
    }
  }

  /// Whether Left wins moving first.
  bool wins(Frame& frame) {
    calc_.poll();
    if (frame.parts.empty()) return !leq(calc_, frame.rest, Game{});
    Remainder& rest = bench_.remainders.of(calc_, frame.rest);
    Estimate parts{0, 0};
    bool all_small = true;
    for (const Part& part : frame.parts) {
      parts = parts + part.estimate;
      all_small = all_small && part.rules->traits().all_small;
    }
    if (parts.low + rest.estimate.high > 0) return true;
    if (parts.high + rest.estimate.high <= 0) return false;
    if (all_small && rest.left_stop_sign != 0) return rest.left_stop_sign > 0;

    const Digest key = key_of(frame);
    if (const std::optional<bool> known = table_.find(key)) return *known;
    const std::uint64_t before = visited_++;
    const bool result = list_moves(frame, rest, parts) || try_moves(frame, rest);
    table_.insert(calc_, key, result, visited_ - before);
    return result;
  }

 private:
  static bool is_same(const Part& a, const Part& b) {
    return a.digest == b.digest && a.rules == b.rules && std::ranges::equal(a.words, b.words);
  }

  Estimate estimate(const Rules& rules, State state, Sign sign) {
    const Estimate found = rules.estimate(state, scratch_);
    return sign == Sign::minus ? -found : found;
  }

  /// The same for every order of the parts. A part and its negative cancel in it, as they do in the sum.
  static Digest key_of(const Frame& frame) {
    Digest key;
    key.add(frame.rest.bits());
    for (const Part& part : frame.parts) {
      const Word factor = part.sign == Sign::minus ? ~Word{0} : 1;
      key.low += factor * part.digest.low;
      key.high += factor * part.digest.high;
    }
    return key;
  }

  /// Lists the moves that the bounds leave open. True if they show one to win.
  bool list_moves(Frame& frame, Remainder& rest, const Estimate& parts) {
    frame.moves.clear();
    frame.results.clear();
    const auto consider = [&](const Estimate& after, std::uint32_t part, std::size_t index, const Estimate& remainder) {
      if (after.low + remainder.low >= 0) return true;
      if (after.high + remainder.low >= 0) {
        frame.moves.push_back({score_of(after + remainder), part, static_cast<std::uint32_t>(index)});
      }
      return false;
    };
    for (std::uint32_t i = 0; i < frame.parts.size(); ++i) {
      const Part& part = frame.parts[i];
      const auto is_twin = [&](const Part& other) { return other.sign == part.sign && is_same(other, part); };
      if (std::any_of(frame.parts.begin(), frame.parts.begin() + i, is_twin)) continue;
      const Estimate others{parts.low - part.estimate.low, parts.high - part.estimate.high,
                            parts.advantage - part.estimate.advantage, parts.breadth - part.estimate.breadth};
      std::size_t index = frame.results.size();
      part.rules->moves(part.words, part.sign == Sign::minus ? Player::right : Player::left, frame.results);
      for (; index < frame.results.size(); ++index) {
        calc_.poll();
        if (consider(others + estimate(*part.rules, frame.results[index], part.sign), i, index, rest.estimate))
          return true;
      }
    }
    // Number avoidance does not apply: the other parts may add up to a number too.
    const std::vector<Game>& options = bench_.remainders.left_options(calc_, rest);
    for (std::size_t index = 0; index < options.size(); ++index) {
      if (consider(parts, Move::in_remainder, index, bench_.remainders.of(calc_, options[index]).estimate)) return true;
    }
    return false;
  }

  bool try_moves(Frame& frame, const Remainder& rest) {
    std::sort(frame.moves.begin(), frame.moves.end(), [](const Move& a, const Move& b) {
      return std::tie(b.score, a.part, a.index) < std::tie(a.score, b.part, b.index);
    });
    const Frames<Frame>::Lease lease(bench_.frames, calc_);
    Frame& next = *lease;
    const Game negated_rest = negate(calc_, frame.rest);
    for (const Move& move : frame.moves) {
      next.parts.clear();
      for (std::uint32_t i = 0; i < frame.parts.size(); ++i) {
        if (i != move.part) next.parts.push_back(-frame.parts[i]);
      }
      if (move.part == Move::in_remainder) {
        next.rest = negate(calc_, rest.left_options[move.index]);
      } else {
        const Part& part = frame.parts[move.part];
        next.rest = negated_rest;
        next.pieces.clear();
        part.rules->split(frame.results[move.index], next.pieces);
        absorb(next, *part.rules, next.pieces, part.sign != Sign::minus);
      }
      if (!wins(next)) return true;
    }
    return false;
  }

  Calculator& calc_;
  OutcomeTable& table_;
  Workbench& bench_;
  States scratch_;
  std::uint64_t visited_ = 0;
};

/// The position in a summand, if the solver plays it, and whether it is negated.
std::pair<const SolvedPosition*, bool> playable(Calculator& calc, Form summand) {
  const bool is_negated = kind_of(calc, summand) == FormKind::negation;
  const Position* position = position_of(calc, without_sign(calc, summand));
  const auto* solved = dynamic_cast<const SolvedPosition*>(position);
  return {solved != nullptr && !solved->value_is_quick() ? solved : nullptr, is_negated};
}

}  // namespace

std::unique_ptr<Search> Search::of(Calculator& calc, Form g) {
  constexpr int most_terms = 64;
  constexpr int latest_birthday = 1'000;
  auto search = std::make_unique<Search>();
  std::vector<Summand> others;
  for (Summand& summand : summands(calc, g)) {
    const auto [position, is_negated] = playable(calc, summand.form);
    if (position == nullptr || summand.count + search->terms_.size() > most_terms) {
      others.push_back(std::move(summand));
      continue;
    }
    search->terms_.insert(search->terms_.end(), static_cast<std::size_t>(summand.count.small()),
                          {&position->rules(), position->state(calc), is_negated});
  }
  if (search->terms_.empty()) return nullptr;
  search->rest_ = value_of(calc, sum_form(calc, others));
  return birthday(calc, search->rest_) <= latest_birthday ? std::move(search) : nullptr;
}

bool Search::wins_moving_first(Calculator& calc, Player player) const {
  Searcher searcher(calc);
  const Frames<Frame>::Lease lease(searcher.frames(), calc);
  Frame& root = *lease;
  root.parts.clear();
  root.rest = player == Player::left ? rest_ : negate(calc, rest_);
  std::vector<std::unique_ptr<States>> pieces;
  for (const Term& term : terms_) {
    term.rules->split(term.state, *pieces.emplace_back(std::make_unique<States>(calc)));
    searcher.absorb(root, *term.rules, *pieces.back(), term.is_negated != (player == Player::right));
  }
  return searcher.wins(root);
}

double Search::odds() const {
  const auto favours_search = [](const Term& term) { return term.rules->traits().favours_search; };
  if (!std::all_of(terms_.begin(), terms_.end(), favours_search)) return 0.25;
  // Values take a sum part by part, whereas a search plays all its parts at once.
  return terms_.size() == 1 && rest_.is_number() ? 6 : 1;
}

std::int64_t promise_of(Calculator& calc, Form g, Player mover) {
  States scratch(calc);
  Estimate total{0, 0};
  for (const Summand& summand : summands(calc, g)) {
    const auto [position, is_negated] = playable(calc, summand.form);
    if (position == nullptr) continue;
    const Estimate one = position->rules().estimate(position->state(calc), scratch);
    total = total + (is_negated != (mover == Player::right) ? -one : one);
  }
  return score_of(total);
}

}  // namespace cgt::rules
