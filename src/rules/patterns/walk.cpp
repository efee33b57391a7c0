#include "rules/patterns/walk.h"

#include <set>

#include "rules/solver/value_table.h"

namespace cgt::rules {
namespace {

/// Depth first, with its own stack, as a line of play may be very long.
class EndingWalk {
 public:
  EndingWalk(Calculator& calc, const Rules& rules)
      : calc_(calc), rules_(rules), table_(calc.engine().slot<ValueTable>()), moves_(calc), parts_(calc) {}

  bool ends(State state) {
    push_parts_of(state);
    while (!stack_.empty()) {
      calc_.poll();
      Visit& visit = stack_.back();
      if (visit.is_open) {
        table_.insert(calc_, key_of(visit.part), ending);
        line_.erase(visit.part);
        stack_.pop_back();
      } else if (const std::optional<Game> known = table_.find(key_of(visit.part))) {
        if (*known != ending) return give_up();
        stack_.pop_back();
      } else if (line_.insert(visit.part).second) {
        open(visit);
      } else {
        return give_up();
      }
    }
    return true;
  }

 private:
  static constexpr Game ending = Game::small_nimber(0);
  static constexpr Game endless = Game::small_nimber(1);

  struct Visit {
    std::vector<Word> part;
    bool is_open = false;
  };

  ValueTable::Key key_of(State part) const { return {rules_, part, ValueTable::Fact::ending}; }

  void open(Visit& visit) {
    visit.is_open = true;
    moves_.clear();
    rules_.moves(visit.part, Player::left, moves_);
    if (!rules_.traits().impartial) rules_.moves(visit.part, Player::right, moves_);
    for (std::size_t i = 0; i < moves_.size(); ++i) push_parts_of(moves_[i]);
  }

  void push_parts_of(State state) {
    parts_.clear();
    rules_.split(state, parts_);
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (table_.find(key_of(parts_[i])) != ending) stack_.push_back({{parts_[i].begin(), parts_[i].end()}});
    }
  }

  /// Endless play can be reached from every part of the line.
  bool give_up() {
    for (const std::vector<Word>& part : line_) table_.insert(calc_, key_of(part), endless);
    return false;
  }

  Calculator& calc_;
  const Rules& rules_;
  ValueTable& table_;
  States moves_;
  States parts_;
  std::vector<Visit> stack_;
  std::set<std::vector<Word>> line_;  ///< The open parts.
};

}  // namespace

bool always_ends(Calculator& calc, const Rules& rules, State state) { return EndingWalk(calc, rules).ends(state); }

}  // namespace cgt::rules
