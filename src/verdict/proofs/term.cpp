#include "verdict/proofs/term.h"

#include <algorithm>

#include "eval/coerce.h"
#include "game/named_braces.h"

namespace cgt::proofs {

std::optional<AtomId> Term::atom() const {
  if (!number.is_zero() || parts.size() != 1 || parts.begin()->second != 1) return std::nullopt;
  return parts.begin()->first;
}

Term& Term::add(const Term& other, const Integer& times) {
  number += other.number * times;
  for (const auto& [id, count] : other.parts) {
    if ((parts[id] += count * times).is_zero()) parts.erase(id);
  }
  return *this;
}

Atom::Key Atom::key() const {
  const auto arranged = [&](std::vector<Term> terms) {
    if (kind != Kind::braces && (kind != Kind::list || !value.is(Value::Kind::set))) return terms;
    std::ranges::sort(terms);
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    return terms;
  };
  return {kind, tag.low, tag.high, arranged(left), arranged(right)};
}

Term Terms::of(Atom atom) {
  calc_.poll();
  const AtomId id = static_cast<AtomId>(atoms_.size()) | (atom.kind > Atom::Kind::nimber ? later : 0);
  const auto [entry, is_new] = ids_.emplace(atom.key(), id);
  if (is_new) atoms_.push_back(std::move(atom));
  return Term::of(entry->second);
}

Term Terms::of(const Value& value) {
  constexpr int longest_spelled_out = 10'000;
  if (value.is(Value::Kind::number)) return {value.number(), {}};
  if (value.is(Value::Kind::list) || value.is(Value::Kind::set)) {
    if (value.length() > longest_spelled_out)
      return leaf(value.range() ? Atom::Kind::literal : Atom::Kind::named, value);
    std::vector<Term> members;
    for (const Value& member : value.members()) members.push_back(of(member));
    return of({Atom::Kind::list, {}, std::move(members), {}, value});
  }
  if (is_short_game(calc_, value)) return of(to_form(calc_, value));
  return leaf(is_game(calc_, value) && !is_plain_number(value) ? Atom::Kind::named : Atom::Kind::literal, value);
}

Term Terms::of(Form g) {
  calc_.poll();
  if (const auto known = forms_.find(g); known != forms_.end()) return known->second;
  Term term = spell_out(g);
  return forms_[g] = std::move(term);
}

Term Terms::spell_out(Form g) {
  const auto plain = [&](Game game) { return Value::of_game(calc_, game); };
  const std::optional<Game> value = as_plain(calc_, g);
  if (const std::optional<NumberUpStar> parts = value ? as_number_up_star(calc_, *value) : std::nullopt) {
    Term term{parts->number, {}};
    if (!parts->ups.is_zero()) term.add(leaf(Atom::Kind::named, plain(make_ups(calc_, 1))), parts->ups);
    if (!parts->nimber.is_zero()) term.add(leaf(Atom::Kind::nimber, plain(make_nimber(calc_, parts->nimber))));
    return term;
  }
  const FormKind kind = kind_of(calc_, g);
  if (kind == FormKind::negation) return -of(negated_part(calc_, g));
  if (kind == FormKind::sum) {
    Term term;
    for (const Summand& summand : summands(calc_, g)) term.add(of(summand.form), summand.count);
    return term;
  }
  if (!value && (kind != FormKind::braces || name_of_braces(calc_, g) != nullptr)) {
    return leaf(Atom::Kind::named, Value::of_form(calc_, g));
  }
  Atom braces{Atom::Kind::braces, {}, {}, {}, Value::of_form(calc_, g)};
  for (const Form option : options(calc_, g, Player::left)) braces.left.push_back(of(option));
  for (const Form option : options(calc_, g, Player::right)) braces.right.push_back(of(option));
  return of(std::move(braces));
}

Term Terms::unknown() { return of({Atom::Kind::named, {atoms_.size(), 0}, {}, {}, {}}); }

bool Terms::is_concrete(const Term& term) const {
  const std::optional<AtomId> id = term.atom();
  if (!id) return term.parts.empty();
  const Atom& atom = (*this)[*id];
  return atom.kind == Atom::Kind::literal ||
         (atom.kind == Atom::Kind::list &&
          std::ranges::all_of(atom.left, [&](const Term& t) { return is_concrete(t); }));
}

void Terms::collect(const Term& term, std::set<AtomId>& atoms) const {
  calc_.poll();
  for (const auto& [id, count] : term.parts) {
    if (!atoms.insert(id).second) continue;
    for (const Term& part : (*this)[id].left) collect(part, atoms);
    for (const Term& part : (*this)[id].right) collect(part, atoms);
  }
}

}  // namespace cgt::proofs
