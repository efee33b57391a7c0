#include "misere/parts.h"

#include <algorithm>

#include "rules/arguments.h"
#include "rules/solver/position.h"

namespace cgt::misere {

void Parts::Moves::end_move() {
  const std::size_t start = moves_.empty() ? 0 : moves_.back().end;
  SumKey key;
  for (std::size_t i = start; i < parts_.size(); ++i) key = key + SumKey::of(parts_[i]);
  // Repeats do no harm, so a long list is not searched for them.
  constexpr std::size_t short_list = 64;
  if (moves_.size() < short_list && std::ranges::find(moves_, key, &Move::key) != moves_.end()) {
    parts_.resize(start);
  } else {
    moves_.push_back({key, parts_.size()});
  }
}

std::vector<Part> Parts::of(Calculator& calc, Form g) {
  std::vector<Part> parts;
  add_parts(calc, g, parts);
  return parts;
}

void Parts::add_parts(Calculator& calc, Form g, std::vector<Part>& parts) {
  calc.poll();
  if (g.is_zero()) return;
  if (const Part* known = by_form_.find(g.bits())) return parts.push_back(*known);
  if (kind_of(calc, g) == FormKind::sum) {
    for (const Summand& summand : summands(calc, g)) {
      for (std::size_t copies = rules::within_limit(summand.count, "summands"); copies > 0; --copies) {
        add_parts(calc, summand.form, parts);
      }
    }
    return;
  }
  const Position* position = position_of(calc, without_sign(calc, g));
  if (const auto* solved = dynamic_cast<const rules::SolvedPosition*>(position)) {
    rules::States pieces(calc);
    solved->rules().split(solved->state(calc), pieces);
    return add_parts(solved->rules(), pieces, g != without_sign(calc, g), parts);
  }
  if (position != nullptr) {
    if (const Datum call = position->describe(); call.kind == Datum::Kind::call && call.text == "nim") {
      for (const Datum& heap : call.items) add_parts(calc, plain_form(calc, make_nimber(calc, heap.integer)), parts);
      return;
    }
  }
  entries_.push_back({.form = g});
  parts.push_back(*by_form_.insert(g.bits(), static_cast<Part>(entries_.size() - 1)).first);
}

void Parts::add_parts(const rules::Rules& rules, const rules::States& pieces, bool negated, std::vector<Part>& parts) {
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const rules::Sign sign = negated ? -pieces.sign(i) : pieces.sign(i);
    parts.push_back(part_of(rules, pieces[i], sign == rules::Sign::minus && !rules.traits().impartial));
  }
}

Part Parts::part_of(const rules::Rules& rules, rules::State state, bool negated) {
  std::uint64_t hash = 2 * std::uint64_t{rules.id()} + (negated ? 1 : 0);
  for (const rules::Word word : state) hash = combine(hash, word);
  for (;; ++hash) {
    const Part* part = by_state_.find(hash);
    if (part == nullptr) break;
    const Entry& entry = entries_[*part];
    if (entry.rules == &rules && entry.negated == negated && std::ranges::equal(state_of(entry), state)) return *part;
  }
  const std::size_t start = words_.size();
  words_.insert(words_.end(), state.begin(), state.end());
  entries_.push_back(
      {.rules = &rules, .start = start, .length = static_cast<std::uint32_t>(state.size()), .negated = negated});
  return *by_state_.insert(hash, static_cast<Part>(entries_.size() - 1)).first;
}

rules::States& Parts::scratch(Calculator& calc, std::size_t index) {
  while (scratch_.size() <= index) scratch_.emplace_back(calc);
  scratch_[index].clear();
  return scratch_[index];
}

const Parts::Moves& Parts::moves(Calculator& calc, Part part, Player player) {
  if (const Moves* known = entries_[part].moves[static_cast<int>(player)]) return *known;
  const Entry entry = entries_[part];
  listing_.parts_.clear();
  listing_.moves_.clear();
  if (entry.rules == nullptr) {
    for (const Form option : options(calc, entry.form, player)) {
      add_parts(calc, option, listing_.parts_);
      listing_.end_move();
    }
  } else {
    rules::States& results = scratch(calc, 0);
    entry.rules->moves(state_of(entry), entry.negated ? opponent(player) : player, results);
    for (std::size_t i = 0; i < results.size(); ++i) {
      calc.poll();
      rules::States& pieces = scratch(calc, 1);
      entry.rules->split(results[i], pieces);
      add_parts(*entry.rules, pieces, entry.negated, listing_.parts_);
      listing_.end_move();
    }
  }
  const Moves* listed = &moves_.emplace_back(listing_);
  entries_[part].moves[static_cast<int>(player)] = listed;
  if (entry.rules != nullptr && entry.rules->traits().impartial) entries_[part].moves = {listed, listed};
  return *listed;
}

std::optional<Integer> Parts::nim_heap(Calculator& calc, Part part) const {
  const std::optional<Game> plain = is_board(part) ? std::nullopt : as_plain(calc, entries_[part].form);
  return plain ? as_nimber(calc, *plain) : std::nullopt;
}

std::int32_t Parts::advantage(Calculator& calc, Part part) {
  Entry& entry = entries_[part];
  if (entry.rules == nullptr) return 0;
  if (!entry.advantage) entry.advantage = entry.rules->estimate(state_of(entry), scratch(calc, 0)).advantage;
  return entry.negated ? -*entry.advantage : *entry.advantage;
}

}  // namespace cgt::misere
