#include "ide/explorer/table.h"

#include <algorithm>

#include "eval/arithmetic.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"
#include "rules/decide.h"
#include "verdict/match.h"

namespace cgt::ide {
namespace {

/// A larger multiple stays one part.
constexpr std::int64_t most_copies = 8;

}  // namespace

bool is_playable(Calculator& calc, const Value& value) {
  return is_match_game(value) || (is_short_game(calc, value) && is_surely_game(value));
}

Table::Table(Calculator& calc, std::span<const Value> terms) : calc_(&calc) {
  Total total(calc, true);
  for (const Value& term : terms) {
    total.add(term);
    lay_out(term);
  }
  sum_ = total.result();
  // An empty game under misère play is no part, but it says who wins.
  if (const std::optional<MisereGame> game = as_misere(sum_)) {
    for (Value& part : parts_)
      part = misere_game({as_misere(part) ? as_misere(part)->form : to_form(calc, part), game->universe});
  }
  if (parts_.empty()) parts_.push_back(sum_);
}

void Table::lay_out(const Value& term) {
  Calculator& calc = *calc_;
  if (const std::optional<loopy::Form> game = as_loopy(term)) {
    const loopy::FormParts& made_of = parts_of(calc, *game);
    const auto is_few = [](const loopy::Summand& each) { return each.count <= most_copies; };
    if (made_of.kind != loopy::FormKind::sum || !std::ranges::all_of(made_of.summands, is_few)) {
      return parts_.push_back(term);
    }
    for (const auto& [form, count] : made_of.summands) {
      for (std::int64_t copy = 0; copy < count.small(); ++copy) lay_out(loopy_game(calc, form));
    }
    return;
  }
  const std::optional<MisereGame> under_misere = as_misere(term);
  for (const auto& [form, count] : summands(calc, under_misere ? under_misere->form : to_form(calc, term))) {
    if (count > most_copies) {
      parts_.push_back(Value::of_form(calc, multiple_form(calc, count, form)));
    } else {
      parts_.insert(parts_.end(), static_cast<std::size_t>(count.small()), Value::of_form(calc, form));
    }
  }
}

std::vector<Table::Move> Table::moves(Player player) const {
  std::vector<Move> all;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    for (Value& option : moves_in(*calc_, parts_[part], player)) all.push_back({part, std::move(option)});
  }
  return all;
}

Table Table::after(const Move& move) const {
  std::vector<Value> terms = parts_;
  terms[move.part] = move.option;
  return {*calc_, terms};
}

loopy::Result Table::result(Player first) const {
  if (is_match_game(sum_)) return result_of(*calc_, sum_, first);
  return loopy::win_for(wins_moving_first(*calc_, to_form(*calc_, sum_), first) ? first : opponent(first));
}

}  // namespace cgt::ide
