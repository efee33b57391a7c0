// If Right can answer Left's option with a game that is no better for Left than the whole game, Left's option may be
// bypassed: it gives way to all of Left's options from that answer. Likewise for Right.

#include <algorithm>

#include "rules/decide.h"
#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {
namespace {

/// What may become of one option.
struct Fate {
  bool bypasses = false;
  std::vector<std::size_t> gives;  ///< Places among the options of the other side.
};

/// Chooses one fate for each option, so that together they give every option of the other side.
class FateSearch {
 public:
  FateSearch(Calculator& calc, const std::vector<std::vector<Fate>>& fates, std::size_t wanted)
      : calc_(calc), fates_(fates), givers_(wanted), given_(wanted), chosen_(fates.size()) {
    for (std::size_t option = 0; option < fates.size(); ++option) {
      for (const Fate& fate : fates[option]) {
        for (const std::size_t place : fate.gives) givers_[place].emplace_back(option, &fate);
      }
    }
    for (std::size_t place = 0; place < wanted; ++place) order_.push_back(place);
    std::stable_sort(order_.begin(), order_.end(),
                     [&](std::size_t a, std::size_t b) { return givers_[a].size() < givers_[b].size(); });
  }

  /// An option of the other side that no fate gives.
  std::optional<std::size_t> ungiven() const {
    if (order_.empty() || !givers_[order_.front()].empty()) return std::nullopt;
    return order_.front();
  }

  bool succeeds(bool must_bypass) { return extend(0, must_bypass); }

 private:
  bool extend(std::size_t next, bool must_bypass) {
    calc_.poll();
    while (next < order_.size() && given_[order_[next]] > 0) ++next;
    if (next == order_.size()) return !must_bypass || a_free_option_can_be_bypassed();
    for (const auto& [option, fate] : givers_[order_[next]]) {
      if (chosen_[option]) continue;
      choose(option, *fate, 1);
      const bool found = extend(next + 1, must_bypass && !fate->bypasses);
      choose(option, *fate, -1);
      if (found) return true;
    }
    return false;
  }

  void choose(std::size_t option, const Fate& fate, int change) {
    chosen_[option] = change > 0;
    for (const std::size_t place : fate.gives) given_[place] += change;
  }

  bool a_free_option_can_be_bypassed() const {
    for (std::size_t option = 0; option < fates_.size(); ++option) {
      if (!chosen_[option] && fates_[option].back().bypasses) return true;
    }
    return false;
  }

  Calculator& calc_;
  const std::vector<std::vector<Fate>>& fates_;
  std::vector<std::vector<std::pair<std::size_t, const Fate*>>> givers_;
  std::vector<std::size_t> order_;  ///< Those that few fates give come first.
  std::vector<int> given_;
  std::vector<bool> chosen_;
};

bool reverses(Calculator& calc, Form reply, Form whole, Player player) {
  return is_as_good(calc, whole, reply, player);
}

/// The fates that give nothing but members of `after`. Staying comes first.
std::vector<Fate> fates_of(Calculator& calc, Form option, Form whole, Player player, FormSet& after) {
  std::vector<Fate> fates;
  if (const auto place = after.find(option)) fates.push_back({false, {*place}});
  for (const Form reply : options(calc, option, opponent(player))) {
    if (!reverses(calc, reply, whole, player)) continue;
    Fate fate{true, {}};
    const std::vector<Form> replacements = options(calc, reply, player);
    for (const Form replacement : replacements) {
      const auto place = after.find(replacement);
      if (!place) break;
      fate.gives.push_back(*place);
    }
    if (fate.gives.size() == replacements.size()) fates.push_back(std::move(fate));
  }
  return fates;
}

}  // namespace

std::optional<Objection> by_reversibility(Calculator& calc, const Side& from, const Side& to) {
  std::optional<Objection> found;
  const auto object = [&](std::size_t distance, objection::Any what) {
    if (!found) found = {0, std::move(what)};
    found->distance += distance;
  };
  bool bypasses = false;
  for (const Player player : both_players) {
    FormSet after(calc, distinct_values(calc, options(calc, to.form, player)));
    std::vector<std::vector<Fate>> fates;
    for (const Form option : listed_options(calc, from.form, player)) {
      fates.push_back(fates_of(calc, option, from.form, player, after));
      if (!fates.back().empty()) continue;
      object(1, objection::NotBypassed{{player, option}, from, to});
    }
    FateSearch search(calc, fates, after.forms().size());
    if (const auto place = search.ungiven()) {
      object(2, objection::OptionFromNowhere{{player, after.forms()[*place]}, to});
    }
    if (found) continue;
    if (search.succeeds(true)) {
      bypasses = true;
    } else if (!search.succeeds(false)) {
      object(1, objection::TooManyGains{player, from, to});
    }
  }
  if (found || bypasses) return found;
  return Objection{0, objection::NothingBypassed{}};
}

}  // namespace cgt
