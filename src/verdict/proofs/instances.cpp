#include "verdict/proofs/instances.h"

#include <algorithm>
#include <array>

#include "eval/coerce.h"
#include "eval/domain.h"
#include "verdict/extras.h"
#include "verdict/proofs/cases.h"

namespace cgt::proofs {
namespace {

constexpr std::uint64_t steps_for_a_guess = 20'000;

bool is_whole_number(const Value& value) { return value.is(Value::Kind::number) && value.number().is_integer(); }

/// Whether `g` is an option of `h`, or of one of its options.
bool comes_after(Calculator& calc, Form g, Form h, int moves = 2) {
  return moves > 0 && std::ranges::any_of(std::array{Player::left, Player::right}, [&](Player player) {
           return std::ranges::any_of(options(calc, h, player), [&](Form option) {
             return option == g || comes_after(calc, g, option, moves - 1);
           });
         });
}

bool has_no_variable(const Document& document, NodeId id) {
  return document.variable(id) == nullptr && std::ranges::all_of(document.tree().children(id), [&](NodeId part) {
           return has_no_variable(document, part);
         });
}

/// Whether the members of a finite collection have a bound below, while these variables stay within theirs.
bool has_floor(const Document& document, NodeId source, const std::set<std::uint32_t>& bounded) {
  const Tree& tree = document.tree();
  if (tree.kind(source) == NodeKind::range) return has_floor(document, tree.child(source), bounded);
  const Variable* variable = document.variable(source);
  return variable != nullptr ? bounded.contains(variable->slot)
                             : std::ranges::all_of(tree.children(source),
                                                   [&](NodeId part) { return has_floor(document, part, bounded); });
}

/// Finds the variables that a condition bounds below, by a constant or by a variable that is bounded already.
void add_bounded(const Document& document, NodeId condition, std::set<std::uint32_t>& slots) {
  const Tree& tree = document.tree();
  const std::span<const NodeId> parts = tree.children(condition);
  if (tree.kind(condition) == NodeKind::conjunction || tree.kind(condition) == NodeKind::group) {
    for (const NodeId part : parts) add_bounded(document, part, slots);
  }
  for (std::size_t i = 1; tree.kind(condition) == NodeKind::chain && i < parts.size(); i += 2) {
    const auto relation = tree[parts[i]].as<Relation>();
    if (relation < Relation::less || relation > Relation::greater_equal) continue;
    const bool rises = relation <= Relation::less_equal;
    const NodeId low = parts[rises ? i - 1 : i + 1];
    const Variable* high = document.variable(parts[rises ? i + 1 : i - 1]);
    const bool is_floor = document.variable(low) != nullptr ? slots.contains(document.variable(low)->slot)
                                                            : has_no_variable(document, low);
    if (high != nullptr && is_floor) slots.insert(high->slot);
  }
}

/// The slots of the variables that cannot fall for ever, if they are integers.
std::set<std::uint32_t> bounded_below(const Place& theorem) {
  const Document& document = *theorem.document;
  const Tree& tree = document.tree();
  const std::vector<NodeId> clauses = theorem.clauses();
  std::set<std::uint32_t> bounded;
  std::set<std::uint32_t> dense;
  const bool is_finite = !theorem.is_for_all();
  // A bound may rest on one that is written after it.
  for (std::size_t pass = 0; pass <= clauses.size(); ++pass) {
    for (const NodeId clause : clauses) {
      const std::span<const NodeId> parts = tree.children(clause);
      if (tree.kind(clause) == NodeKind::where_clause) add_bounded(document, parts[0], bounded);
      if (tree.kind(clause) != NodeKind::for_clause) continue;
      const std::optional<Domain> domain = domain_of(document, parts.back());
      if (domain == Domain::integers || (!domain && !is_finite && !has_floor(document, parts.back(), bounded)))
        continue;
      for (const NodeId declared : parts.first(parts.size() - 1)) {
        (!domain || domain == Domain::naturals ? bounded : dense).insert(document.binding(declared).slot);
      }
    }
  }
  std::erase_if(bounded, [&](std::uint32_t slot) { return dense.contains(slot); });
  return bounded;
}

}  // namespace

Instances::Instances(Interpreter& interpreter, Reader& reader, Terms& terms, Place theorem)
    : interpreter_(interpreter),
      reader_(reader),
      terms_(terms),
      theorem_(theorem),
      body_(theorem.claim().body),
      variables_(theorem.document->variables_at(body_)),
      counters_(bounded_below(theorem)) {
  std::erase_if(variables_, [](const Variable& variable) { return variable.is_local; });
}

void Instances::read(std::span<const Value> candidates, std::size_t points) {
  if (is_whole_) return;
  const std::size_t most = values_for_each(theorem_, points);
  const auto choose = [&](Scope& scope, NodeId clause) {
    return members_among(interpreter_, scope, clause, candidates, most);
  };
  Scope scope(*theorem_.document, theorem_.statement->frame_size);
  const bool is_endless = theorem_.is_for_all();
  Extras guesses(terms_.calc(), steps_for_a_guess);
  reader_.each_case(scope, theorem_.clauses(), choose, [&](const Formula& condition) {
    // A guessed point may be far too large.
    is_endless ? void(guesses.confirms([&] { return add(scope, condition), true; })) : add(scope, condition);
    return true;
  });
  is_whole_ = !is_endless;
}

void Instances::add(Scope& scope, const Formula& condition) {
  Instance instance;
  Digest digest;
  for (const Variable& variable : variables_) {
    const Value& value = instance.variables.emplace_back(scope.frame[variable.slot]);
    digest.add(value.digest());
    if (!is_whole_number(value)) counters_.erase(variable.slot);
  }
  if (!cases_read_.insert(digest).second) return;
  instance.fact = Formula::implies(condition, reader_.formula(scope, body_));
  if (instance.fact.is(true)) return;
  instance.fact.collect(terms_, instance.atoms);
  const Instance& kept = instances_.emplace_back(std::move(instance));
  for (const AtomId atom : kept.atoms) by_atom_[atom].push_back(&kept);
}

std::vector<const Instances::Instance*> Instances::about(const std::set<AtomId>& atoms, bool or_any) const {
  constexpr std::size_t few = 200;
  std::vector<std::pair<std::size_t, const Instance*>> found;
  std::unordered_set<const Instance*> seen;
  const auto consider = [&](const Instance* instance) {
    terms_.calc().poll();
    if (!seen.insert(instance).second) return;
    found.emplace_back(std::ranges::count_if(instance->atoms, [&](AtomId atom) { return !atoms.contains(atom); }),
                       instance);
  };
  for (const AtomId atom : atoms) {
    if (const auto entry = by_atom_.find(atom); entry != by_atom_.end()) std::ranges::for_each(entry->second, consider);
  }
  for (std::size_t i = 0; or_any && instances_.size() <= 10 * few && i < instances_.size(); ++i)
    consider(&instances_[i]);
  std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
  std::vector<const Instance*> nearest;
  for (const auto& [strangers, instance] : found) {
    if (strangers <= 1 || nearest.size() < few) nearest.push_back(instance);
  }
  return nearest;
}

bool Instances::is_smaller(const Instance& instance, Frame& frame) const {
  Calculator& calc = terms_.calc();
  bool has_lower_integer = false;
  bool has_option = false;
  bool are_others_no_larger = true;
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const Value& there = instance.variables[i];
    const Value& here = frame[variables_[i].slot];
    if (there.same_as(here)) continue;
    if (counters_.contains(variables_[i].slot)) {
      if (there.number() > here.number()) return false;
      has_lower_integer = true;
      continue;
    }
    const bool is_option = here.is(Value::Kind::string) && there.is(Value::Kind::string)
                               ? there.length() < here.length()
                               : is_short_game(calc, there) && is_short_game(calc, here) &&
                                     comes_after(calc, to_form(calc, there), to_form(calc, here));
    (is_option ? has_option : are_others_no_larger) = is_option;
  }
  return has_lower_integer || (has_option && are_others_no_larger);
}

}  // namespace cgt::proofs
