#include "rules/search/nimber_search.h"

#include <tuple>

#include "rules/search/outcome_table.h"
#include "rules/solver/frames.h"
#include "rules/solver/solve.h"
#include "rules/solver/value_table.h"

namespace cgt::rules {
namespace {

/// The result of a move: a run of parts, beside a heap.
struct Couple {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t largest = 0;  ///< Of the parts whose values are not known.
  std::uint32_t heap = 0;   ///< With the known values added in.
  std::int64_t cost = 0;
};

struct NimberFrame {
  explicit NimberFrame(Calculator& calc) : moves(calc), parts(calc) {}
  std::size_t bytes() const { return sizeof(NimberFrame) + moves.bytes() + parts.bytes(); }

  States moves;
  States parts;
  std::vector<bool> is_open;  ///< For each part, whether its value is missing from the heap.
  std::vector<Couple> couples;
};

class NimberSearcher {
 public:
  NimberSearcher(Calculator& calc, const Rules& rules)
      : calc_(calc),
        rules_(rules),
        values_(calc.engine().slot<ValueTable>()),
        refuted_(calc.engine().slot<OutcomeTable>()),
        frames_(calc.slot<Frames<NimberFrame>>()),
        scratch_(calc) {}
  NimberSearcher(const NimberSearcher&) = delete;
  NimberSearcher& operator=(const NimberSearcher&) = delete;
  ~NimberSearcher() {
    calc_.budget().count_positions(visited_);
    frames_.trim();
  }

  std::uint32_t value(State part, std::size_t weight) {
    if (const std::optional<std::uint32_t> known = quick_value(part, weight)) return *known;
    std::uint32_t heap = 0;
    while (!equals(part, heap)) ++heap;
    return heap;
  }

  bool equals(State part, std::uint32_t heap) {
    calc_.poll();
    if (const std::optional<Game> known = values_.find({rules_, part})) return known->as_small_nimber() == heap;
    const Digest key = key_of(part, heap);
    if (refuted_.find(key)) return false;
    const std::uint64_t before = visited_++;
    if (first_player_wins(part, heap)) {
      refuted_.insert(calc_, key, true, visited_ - before);
      return false;
    }
    values_.insert(calc_, {rules_, part}, Game::small_nimber(heap));
    return true;
  }

 private:
  Digest key_of(State part, std::uint32_t heap) const {
    Digest key = Digest::of(part);
    key.add(Word{rules_.id()} << 32 | heap);
    return key;
  }

  std::optional<std::uint32_t> quick_value(State part, std::size_t weight) {
    std::optional<Game> known = values_.find({rules_, part});
    if (!known) known = rules_.by_theorem(calc_, part);
    if (!known && weight <= rules_.traits().small_weight) known = solve_part(calc_, rules_, part);
    return known ? std::optional(known->as_small_nimber()) : std::nullopt;
  }

  bool first_player_wins(State part, std::uint32_t heap) {
    const Frames<NimberFrame>::Lease lease(frames_, calc_);
    NimberFrame& frame = *lease;
    if (list_couples(frame, part, heap)) return true;
    std::ranges::sort(frame.couples, {}, [](const Couple& couple) { return std::pair(couple.cost, couple.begin); });
    for (Couple& couple : frame.couples) {
      for (std::size_t i = couple.begin; i < couple.end; ++i) {
        if (frame.is_open[i] && i != couple.largest) couple.heap ^= value(frame.parts[i], frame.parts.weight(i));
      }
      if (equals(frame.parts[couple.largest], couple.heap)) return true;
    }
    for (std::uint32_t lower = 0; lower < heap; ++lower) {
      if (equals(part, lower)) return true;
    }
    return false;
  }

  /// Lists the moves whose results are not known. True if a known one wins.
  bool list_couples(NimberFrame& frame, State part, std::uint32_t heap) {
    frame.moves.clear();
    frame.parts.clear();
    frame.is_open.clear();
    frame.couples.clear();
    rules_.moves(part, Player::left, frame.moves);
    for (std::size_t move = 0; move < frame.moves.size(); ++move) {
      calc_.poll();
      Couple couple{.begin = frame.parts.size(), .heap = heap};
      rules_.split(frame.moves[move], frame.parts);
      couple.largest = couple.end = frame.parts.size();
      for (std::size_t i = couple.begin; i < couple.end; ++i) {
        const std::optional<std::uint32_t> known = quick_value(frame.parts[i], frame.parts.weight(i));
        frame.is_open.push_back(!known);
        couple.heap ^= known.value_or(0);
        if (!known && (couple.largest == couple.end || frame.parts.weight(i) > frame.parts.weight(couple.largest))) {
          couple.largest = i;
        }
      }
      if (couple.largest == couple.end) {
        if (couple.heap == 0) return true;
        continue;
      }
      const State largest = frame.parts[couple.largest];
      couple.cost = 4 * static_cast<std::int64_t>(frame.parts.weight(couple.largest)) +
                    2 * rules_.estimate(largest, scratch_).breadth + couple.heap;
      frame.couples.push_back(couple);
    }
    return false;
  }

  Calculator& calc_;
  const Rules& rules_;
  ValueTable& values_;
  OutcomeTable& refuted_;
  Frames<NimberFrame>& frames_;
  States scratch_;
  std::uint64_t visited_ = 0;
};

}  // namespace

bool has_nim_value(Calculator& calc, const Rules& rules, State part, std::uint32_t heap) {
  return NimberSearcher(calc, rules).equals(part, heap);
}

Game nim_value(Calculator& calc, const Rules& rules, State part, std::size_t weight) {
  return Game::small_nimber(NimberSearcher(calc, rules).value(part, weight));
}

}  // namespace cgt::rules
