#include "rules/solver/solve.h"

#include <system_error>
#include <utility>

#include "game/values.h"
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

class Crew;

/// One thread's share of the solver.
struct Worker {
  Frames<Frame> frames;
  Crew* crew = nullptr;
  std::uint64_t uncounted = 0;
  /// 0 for the thread that was asked. The others take the options in other orders, and so meet other parts first.
  std::size_t rank = 0;
};

/// The threads that help with one part. Each solves the whole of it, and they share what they finish.
class Crew {
 public:
  Crew(Calculator& calc, const Rules& rules, State root) : calc_(calc), rules_(rules), root_(root) {}
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { stop_.store(true); }

  /// Starts one more thread, if a core is idle.
  void recruit() {
    constexpr std::size_t most_threads = 15;
    if (threads_.size() == most_threads || !calc_.budget().borrow_thread()) return;
    try {
      threads_.emplace_back(
          [this, budget = calc_.budget().fork(&stop_), rank = threads_.size() + 1]() mutable { help(budget, rank); });
    } catch (const std::system_error&) {
      calc_.budget().return_thread();
    }
  }

 private:
  void help(Budget& budget, std::size_t rank) const {
    try {
      Calculator calc(calc_.engine(), budget);
      calc.slot<Worker>().rank = rank;
      solve_part(calc, rules_, root_);
    } catch (const std::exception&) {
      // The thread that was asked meets the same fault, if it matters.
    }
    budget.return_thread();
  }

  Calculator& calc_;
  const Rules& rules_;
  State root_;
  std::atomic<bool> stop_{false};
  std::vector<Thread> threads_;  // Last, so that they are joined first.
};

class Solver {
 public:
  Solver(Calculator& calc, const Rules& rules)
      : calc_(calc), rules_(rules), table_(calc.engine().slot<ValueTable>()), worker_(calc.slot<Worker>()) {}

  Game solve_root(State part) {
    const Key key(rules_, part);
    if (const auto known = table_.find(key)) return *known;
    if (worker_.crew != nullptr) return visit(key);
    Crew crew(calc_, rules_, part);
    const Leading leading(*this, crew);
    return visit(key);
  }

 private:
  /// Marks the outermost call on this thread.
  class Leading {
   public:
    Leading(Solver& solver, Crew& crew) : solver_(solver) { solver.worker_.crew = &crew; }
    Leading(const Leading&) = delete;
    Leading& operator=(const Leading&) = delete;
    ~Leading() {
      solver_.worker_.crew = nullptr;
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
    if (++worker_.uncounted == batch) {
      report_count();
      if (worker_.rank == 0) worker_.crew->recruit();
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
    const std::size_t rank = worker_.rank;
    const std::size_t turn = rank < 2 || count == 0 ? 0 : combine(rank, worker_.frames.depth()) % count;
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t turned = step + turn < count ? step + turn : step + turn - count;
      const std::size_t option = rank % 2 == 0 ? turned : count - 1 - turned;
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

std::optional<Game> solved_part(Calculator& calc, const Rules& rules, State part) {
  if (const auto known = calc.engine().slot<ValueTable>().find(Key(rules, part))) return known;
  return rules.by_theorem(calc, part);
}

}  // namespace cgt::rules
