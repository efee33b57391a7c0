#include <set>
#include <utility>

#include "base/format.h"
#include "explain/methods/methods.h"
#include "explain/phrases.h"
#include "explain/worked/lessons.h"

namespace cgt {
namespace {

class StopLesson {
 public:
  explicit StopLesson(Manuscript& script) : script_(script), calc_(script.calc()) {}

  void work_out(Game g, Player first) {
    if (g.is_number() || done_.size() == most_in_a_lesson || !done_.emplace(g.bits(), first).second) return;
    options_to_work(calc_, g, [](Game h) { return h.is_number(); });
    std::vector<std::string> stops;
    std::vector<std::string> numbers;
    for (const Game option : options(calc_, g, first)) {
      work_out(option, opponent(first));
      numbers.push_back(script_.write(stop_of(calc_, option, opponent(first))));
      stops.push_back(option.is_number() ? numbers.back() : stop_call(option, opponent(first)));
    }
    const auto best_of = [&](const std::vector<std::string>& items) {
      return items.size() == 1 ? items[0] : script_.call(first == Player::left ? "max" : "min", with_commas(items));
    };
    const std::string remark =
        formatted("{} moves to {}", name_of(first), script_.write(option_for_stop(calc_, g, first)));
    script_.equation({stop_call(g, first), best_of(stops), best_of(numbers), script_.write(stop_of(calc_, g, first))},
                     remark);
  }

 private:
  std::string stop_call(Game g, Player first) {
    return script_.call(first == Player::left ? "left_stop" : "right_stop", script_.write(g));
  }

  Manuscript& script_;
  Calculator& calc_;
  std::set<std::pair<std::uint64_t, Player>> done_;
};

}  // namespace

void teach_stop(Manuscript& script, Game g, Player first) {
  if (g.is_number())
    return script.paragraph("Play stops as soon as the game is a number, so a number is its own stop.");
  script.paragraph(
      "Play stops as soon as the game is a number. The left stop is the greatest right stop of a Left option, and the "
      "right stop is the least left stop of a Right option.");
  StopLesson(script).work_out(g, first);
}

}  // namespace cgt
