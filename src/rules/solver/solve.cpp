#include "rules/solver/solve.h"

#include <utility>

#include "game/values.h"
#include "rules/solver/crew.h"
#include "rules/solver/frames.h"
#include "rules/solver/value_table.h"

namespace cgt::rules {
namespace {

using Key = ValueTable::Key;

/// The options of one part, each as a run of parts.
struct Frame {
  explicit Frame(Calculator& calc) : moves(calc), parts(calc) {}
  std::size_t bytes() const { return sizeof(Frame) + moves.bytes() + parts.bytes(); }

  States moves;
  States parts;
  std::vector<Key> keys;
  std::vector<std::size_t> starts;  ///< Where each option's parts start, and where the last one's end.
  std::vector<Game> values;
  std::vector<bool> excluded;
};

/// One thread's share of the solver.
struct Worker {
  Frames<Frame> frames;
  bool is_at_work = false;
  std::uint64_t uncounted = 0;
};

/// Thrown when a Solver has visited all the parts that it may.
struct AllowanceSpent {};

class Solver {
 public:
  Solver(Calculator& calc, const Rules& rules, std::uint64_t allowance = UINT64_MAX)
      : calc_(calc),
        rules_(rules),
        table_(calc.engine().slot<ValueTable>()),
        worker_(calc.slot<Worker>()),
        allowance_(allowance) {}

  Game solve_root(State part) {
    const Key key(rules_, part);
    if (const auto known = table_.find(key)) return *known;
    rank_ = Crew::rank(calc_);
    if (worker_.is_at_work) return visit(key);
    const Crew crew(calc_, [this, &part](Calculator& helper) { solve_part(helper, rules_, part); });
    const Leading leading(*this);
    return visit(key);
  }

 private:
  /// Marks the outermost call on this thread.
  class Leading {
   public:
    explicit Leading(Solver& solver) : solver_(solver) { solver.worker_.is_at_work = true; }
    Leading(const Leading&) = delete;
    Leading& operator=(const Leading&) = delete;
    ~Leading() {
      solver_.worker_.is_at_work = false;
      solver_.worker_.frames.trim();
      solver_.report_count();
    }

   private:
    Solver& solver_;
  };

  void report_count() { calc_.budget().count_positions(std::exchange(worker_.uncounted, 0)); }

  Game visit(const Key& key) {
    constexpr std::uint64_t batch = 1024;
    calc_.poll();
    if (allowance_-- == 0) throw AllowanceSpent{};
    if (++worker_.uncounted == batch) {
      report_count();
      Crew::recruit(calc_);
    }
    const std::optional<Game> shortcut = rules_.by_theorem(calc_, key.words);
    const Game value = shortcut ? *shortcut : from_options(key.words);
    table_.insert(calc_, key, value);
    return value;
  }

  Game from_options(State part) {
    const Frames<Frame>::Lease lease(worker_.frames, calc_);
    Frame& frame = *lease;
    frame.moves.clear();
    rules_.moves(part, Player::left, frame.moves);
    if (const auto bound = rules_.solitaire_bound(part)) return longest_solitaire(frame, *bound);
    const std::size_t lefts = frame.moves.size();
    if (!rules_.traits().impartial) rules_.moves(part, Player::right, frame.moves);

    const std::size_t count = frame.moves.size();
    split_moves(frame, 0, count);
    frame.values.resize(count);
    // Helpers take the options in other orders, and so meet other parts first.
    const std::size_t turn = rank_ < 2 || count == 0 ? 0 : combine(rank_, worker_.frames.depth()) % count;
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t turned = step + turn < count ? step + turn : step + turn - count;
      const std::size_t option = rank_ % 2 == 0 ? turned : count - 1 - turned;
      frame.values[option] = value_of_option(frame, option);
    }
    if (rules_.traits().impartial) return mex(frame);
    const std::span<const Game> values = frame.values;
    return canonical(calc_, values.first(lefts), values.subspan(lefts));
  }

  /// All the look-ups are started before the first is needed, which hides the wait for memory.
  void split_moves(Frame& frame, std::size_t begin, std::size_t end) {
    frame.parts.clear();
    frame.keys.clear();
    frame.starts.assign(1, 0);
    for (std::size_t i = begin; i < end; ++i) {
      rules_.split(frame.moves[i], frame.parts);
      frame.starts.push_back(frame.parts.size());
    }
    for (std::size_t i = 0; i < frame.parts.size(); ++i) {
      table_.prefetch(frame.keys.emplace_back(rules_, frame.parts[i]));
    }
  }

  Game value_of_option(const Frame& frame, std::size_t option) {
    Game sum;
    for (std::size_t i = frame.starts[option]; i < frame.starts[option + 1]; ++i) {
      const auto known = table_.find(frame.keys[i]);
      Game value = known ? *known : visit(frame.keys[i]);
      if (frame.parts.sign(i) == Sign::minus) value = negate(calc_, value);
      sum = sum.is_zero() ? value : add(calc_, sum, value);
    }
    return sum;
  }

  Game mex(Frame& frame) {
    frame.excluded.assign(frame.values.size() + 1, false);
    for (const Game value : frame.values) {
      if (value.as_small_nimber() < frame.excluded.size()) frame.excluded[value.as_small_nimber()] = true;
    }
    return make_nimber(calc_, std::find(frame.excluded.begin(), frame.excluded.end(), false) - frame.excluded.begin());
  }

  /// A game that only Left can play is worth her longest run of moves, so one that meets the bound ends the search.
  Game longest_solitaire(Frame& frame, std::int64_t bound) {
    const Game most = make_integer(calc_, bound);
    const Game one = make_integer(calc_, 1);
    Game best;
    for (std::size_t i = 0; i < frame.moves.size() && best != most; ++i) {
      split_moves(frame, i, i + 1);
      const Game run = add(calc_, value_of_option(frame, 0), one);
      if (leq(calc_, best, run)) best = run;
    }
    return best;
  }

  Calculator& calc_;
  const Rules& rules_;
  ValueTable& table_;
  Worker& worker_;
  std::uint64_t allowance_;
  std::size_t rank_ = 0;
};

}  // namespace

Game solve(Calculator& calc, const Rules& rules, State state) {
  States parts(calc);
  rules.split(state, parts);
  Game sum;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    calc.poll();
    const Game value = solve_part(calc, rules, parts[i]);
    sum = add(calc, sum, parts.sign(i) == Sign::minus ? negate(calc, value) : value);
  }
  return sum;
}

Game solve_part(Calculator& calc, const Rules& rules, State part) { return Solver(calc, rules).solve_root(part); }

std::optional<Game> solve_part_within(Calculator& calc, const Rules& rules, State part, std::uint64_t allowance) {
  try {
    return Solver(calc, rules, allowance).solve_root(part);
  } catch (const AllowanceSpent&) {
    return std::nullopt;
  }
}

std::optional<Game> solved_part(Calculator& calc, const Rules& rules, State part) {
  if (const auto known = calc.engine().slot<ValueTable>().find(Key(rules, part))) return known;
  return rules.by_theorem(calc, part);
}

}  // namespace cgt::rules
