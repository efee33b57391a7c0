#include "verdict/form_set.h"

#include <algorithm>
#include <unordered_set>

#include "rules/decide.h"

namespace cgt {
namespace {

/// Past this many members, a value for each is cheaper than a comparison with each.
constexpr std::size_t most_compared = 8;

std::optional<std::size_t> look_up(const std::vector<std::pair<std::uint64_t, std::size_t>>& index, std::uint64_t key) {
  const auto found = std::lower_bound(index.begin(), index.end(), std::pair(key, std::size_t{0}));
  if (found == index.end() || found->first != key) return std::nullopt;
  return found->second;
}

}  // namespace

FormSet::FormSet(Calculator& calc, std::vector<Form> forms) : calc_(calc), forms_(std::move(forms)) {
  by_form_.reserve(forms_.size());
  for (std::size_t i = 0; i < forms_.size(); ++i) by_form_.emplace_back(forms_[i].bits(), i);
  std::sort(by_form_.begin(), by_form_.end());
}

void FormSet::index_values() {
  for (std::size_t i = 0; i < forms_.size(); ++i) {
    calc_.poll();
    const std::optional<Game> value =
        forms_.size() > most_compared ? value_of(calc_, forms_[i]) : known_value(calc_, forms_[i]);
    if (value) {
      by_value_.emplace_back(value->bits(), i);
    } else {
      unvalued_.push_back(i);
    }
  }
  std::sort(by_value_.begin(), by_value_.end());
  values_indexed_ = true;
}

std::optional<std::size_t> FormSet::find(Form g) {
  calc_.poll();
  if (const auto place = look_up(by_form_, g.bits())) return place;
  if (!values_indexed_) index_values();
  if (!by_value_.empty()) {
    if (const auto place = look_up(by_value_, value_of(calc_, g).bits())) return place;
  }
  for (const std::size_t place : unvalued_) {
    if (equal(calc_, forms_[place], g)) return place;
  }
  return std::nullopt;
}

std::vector<Form> FormSet::lacking(std::span<const Form> forms) {
  std::vector<Form> result;
  for (const Form g : forms) {
    if (!contains(g)) result.push_back(g);
  }
  return result;
}

std::vector<Form> distinct_values(Calculator& calc, std::span<const Form> forms) {
  if (forms.size() < 2) return {forms.begin(), forms.end()};
  std::unordered_set<Game, Game::Hash> seen;
  std::vector<Form> result;
  for (const Form g : forms) {
    calc.poll();
    if (seen.insert(value_of(calc, g)).second) result.push_back(g);
  }
  return result;
}

std::vector<Form> listed_options(Calculator& calc, Form g, Player player) {
  const FormKind kind = kind_of(calc, g);
  if (kind == FormKind::braces) {
    const std::span<const Form> written = written_options(calc, g, player);
    return {written.begin(), written.end()};
  }
  if (kind != FormKind::negation) return options(calc, g, player);
  std::vector<Form> result = listed_options(calc, negated_part(calc, g), opponent(player));
  for (Form& option : result) option = negative_form(calc, option);
  return result;
}

}  // namespace cgt
