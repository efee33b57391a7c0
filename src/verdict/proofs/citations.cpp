#include "verdict/proofs/citations.h"

#include <unordered_set>

#include "eval/coerce.h"

namespace cgt::proofs {

/// For the variables of a theorem about all values: those of this case, what the step mentions, and what is near.
std::vector<Value> Citations::candidates(Frame& frame) {
  std::vector<Value> values;
  std::unordered_set<Digest, Digest::Hash> seen;
  const auto add = [&](const Value& value) {
    if (!value.is(Value::Kind::none) && seen.insert(value.digest()).second) values.push_back(value);
  };
  const auto add_neighbours = [&] {
    for (const Value& value : std::vector(values)) {
      if (!value.is(Value::Kind::number) || !value.number().is_dyadic()) continue;
      const Rational x = value.number();
      for (const Rational& near :
           {x - 1, x + 1, -x, Rational(x.numerator()), Rational(x.exponent()), Rational((x / 2).floor())}) {
        add(Value::of_number(near));
      }
    }
  };
  for (const Variable& variable : frame.document.variables_at(theorem_.claim().body)) add(frame[variable.slot]);
  for (const Value& value : reader_.take_values_met()) add(value);
  add_neighbours();
  add_neighbours();
  return values;
}

bool Citations::show(const Knowledge& known, const Formula& goal, std::span<const NodeId> reasons, Frame& frame,
                     FunctionRef<bool(Knowledge&)> suffices) {
  std::vector<std::pair<Instances*, bool>> cited;
  for (const NodeId reason : reasons) {
    const bool is_induction = frame.tree[reason].as<Reason>() == Reason::induction;
    if (const std::optional<Place> place = is_induction ? theorem_ : theorem_.cited_by(reason)) {
      cited.emplace_back(&instances_.try_emplace(place->statement, interpreter_, reader_, terms_, *place).first->second,
                         is_induction);
    }
  }
  if (cited.empty()) return false;
  const std::vector<Value> values = candidates(frame);
  Knowledge more = known;
  std::set<AtomId> atoms;
  goal.collect(terms_, atoms);
  std::unordered_set<const Instances::Instance*> taken;
  constexpr std::size_t rounds[] = {40, 400, 400, 4000};
  for (const std::size_t& points : rounds) {
    for (const auto& [instances, is_induction] : cited) {
      instances->read(values, points);
      for (const Instances::Instance* instance : instances->about(atoms, &points == std::end(rounds) - 1)) {
        if (taken.insert(instance).second && (!is_induction || instances->is_smaller(*instance, frame)))
          more.assume(instance->fact);
      }
    }
    if (suffices(more)) return true;
    atoms = more.atoms();
  }
  return false;
}

}  // namespace cgt::proofs
