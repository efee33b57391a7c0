#include "rules/patterns/splitter.h"

#include <set>

#include "rules/patterns/matching.h"
#include "rules/patterns/normal_form.h"

namespace cgt::rules {
namespace {

bool has_margin(const PlaneRule& rule) {
  const auto [leftmost, rightmost] = std::ranges::minmax(rule.cells, {}, &PlaneRule::Cell::column);
  return rule.cells.back().row - rule.cells.front().row + 1 < rule.rows ||
         rightmost.column - leftmost.column + 1 < rule.columns;
}

}  // namespace

/// One thread's buffers for boards of one size of plane.
template <typename Bits>
class PatternSplitter::Work {
 public:
  void split(const PatternSplitter& splitter, State state, States& parts) {
    splitter_ = &splitter;
    board_.load(state, splitter.planes_);
    possible_.load(state, splitter.planes_);
    find_places(parts.calc());
    for (Bits seeds = link(); any(seeds);) {
      const Bits component = flood(parts.calc(), first_of(seeds));
      seeds = without(seeds, component);
      add_part(component, parts);
    }
  }

 private:
  static constexpr bool is_wide = std::is_same_v<Bits, WideBits>;

  struct Places {
    Bits unmatched{};
    Bits matched{};
  };

  struct Link {
    Bits from{};
    std::size_t distance = 0;
  };

  void find_places(Calculator& calc) {
    const std::vector<Rule>& rules = splitter_->rules_;
    places_.resize(rules.size());
    for (std::size_t i = 0; i < rules.size(); ++i) places_[i] = {possible_.room_for(rules[i].rule), {}};
    // It goes round the rules until each has been tried since the last news.
    for (std::size_t i = 0, quiet = 0; quiet < rules.size(); i = i + 1 == rules.size() ? 0 : i + 1) {
      ++quiet;
      while (play_everywhere(rules[i], places_[i])) {
        if constexpr (is_wide) calc.poll();
        quiet = 1;
      }
    }
  }

  /// Whether some cell may now hold another letter.
  bool play_everywhere(const Rule& rule, Places& places) {
    const Bits corners = possible_.matches(rule.rule, places.unmatched);
    if (!any(corners)) return false;
    places.unmatched ^= corners;
    places.matched |= corners;
    Bits news{};
    for (const PlaneRule::Cell& cell : rule.puts) {
      const Bits cells = corners << board_.offset(cell);
      news |= without(cells, possible_[cell.after]);
      possible_[cell.after] |= cells;
    }
    return any(news);
  }

  /// Returns a cell of each place.
  Bits link() {
    const auto stride = static_cast<std::int64_t>(board_.shape().stride());
    links_.clear();
    for (const Step& step : splitter_->steps_) {
      links_.push_back({{}, static_cast<std::size_t>(step.rows * stride + step.columns)});
    }
    Bits seeds{};
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Bits& corners = places_[i].matched;
      if (!any(corners)) continue;
      const Rule& rule = splitter_->rules_[i];
      seeds |= corners << board_.offset(rule.rule.cells[0]);
      for (std::size_t j = 0; j < rule.steps.size(); ++j) {
        links_[rule.steps[j]].from |= corners << board_.offset(rule.rule.cells[j]);
      }
    }
    std::erase_if(links_, [](const Link& link) { return !any(link.from); });
    return seeds;
  }

  Bits flood(Calculator& calc, Bits component) const {
    for (Bits before{}; any(component ^ before);) {
      if constexpr (is_wide) calc.poll();
      before = component;
      for (const auto& [from, distance] : links_) {
        if constexpr (!is_wide) {
          // A carry runs the whole way east at once.
          if (distance == 1) component |= ((component & from) + from) ^ from;
        }
        component |= (component & from) << distance | (component >> distance & from);
      }
    }
    return component;
  }

  /// The component, and enough of the board around it for each of its places to have room.
  Bits with_margins(const Bits& component) const {
    Bits cells = component;
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Rule& rule = splitter_->rules_[i];
      if (!rule.has_margin || !any(places_[i].matched)) continue;
      const Bits corners = places_[i].matched & component >> board_.offset(rule.rule.cells[0]);
      cells |= corners | corners << board_.offset({rule.rule.rows - 1, rule.rule.columns - 1});
    }
    return cells;
  }

  void add_part(const Bits& component, States& parts) {
    const Box box = box_around(with_margins(component), board_.shape());
    with_bits_for(box.shape, [&]<typename Narrow>(const Narrow& /*type*/) {
      // A part never takes more words than its board.
      if constexpr (is_wide || (!std::is_same_v<Narrow, WideBits> && sizeof(Narrow) <= sizeof(Bits))) {
        auto& writer = std::get<PartWriter<Narrow>>(writers_);
        Narrow* planes = writer.planes(splitter_->planes_);
        for (std::size_t i = 0; i < splitter_->planes_; ++i) {
          planes[i] = cropped<Narrow, Bits>(board_[i] & component, board_.shape(), box);
        }
        writer.write(box.shape, count(component), splitter_->symmetries_, parts);
      }
    });
  }

  const PatternSplitter* splitter_ = nullptr;
  PlaneSet<Bits> board_;
  PlaneSet<Bits> possible_;
  std::vector<Places> places_;  ///< For each rule, by their corners.
  std::vector<Link> links_;
  std::tuple<PartWriter<Word>, PartWriter<DoubleWord>, PartWriter<WideBits>> writers_;
};

PatternSplitter::PatternSplitter(const CompiledPatterns& patterns)
    : planes_(patterns.planes), symmetries_(symmetries_of(patterns)) {
  std::set<PlaneRule> all;
  for (const std::vector<PlaneRule>& side : patterns.sides) all.insert(side.begin(), side.end());
  for (const PlaneRule& rule : all) {
    Rule& linked = rules_.emplace_back(Rule{rule, {}, {}, has_margin(rule)});
    for (const PlaneRule::Cell& cell : rule.cells) {
      if (cell.after < planes_) linked.puts.push_back(cell);
    }
    for (std::size_t i = 1; i < rule.cells.size(); ++i) {
      const Step step{std::int64_t{rule.cells[i].row} - rule.cells[i - 1].row,
                      std::int64_t{rule.cells[i].column} - rule.cells[i - 1].column};
      linked.steps.push_back(std::find(steps_.begin(), steps_.end(), step) - steps_.begin());
      if (linked.steps.back() == steps_.size()) steps_.push_back(step);
    }
  }
}

void PatternSplitter::split(State state, States& parts) const {
  with_bits_for(Shape::of(state), [&]<typename Bits>(const Bits& /*type*/) {
    parts.calc().slot<Work<Bits>>().split(*this, state, parts);
  });
}

}  // namespace cgt::rules
