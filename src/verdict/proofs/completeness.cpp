#include "verdict/proofs/completeness.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "verdict/extras.h"
#include "verdict/proofs/argument.h"
#include "verdict/proofs/cases.h"

namespace cgt {
namespace {

using Why = finding::IncompleteProof::Gap;

/// For a proof that nobody has asked to be complete. Past it, nothing is said either way.
constexpr std::uint64_t steps_unasked = 5'000'000;
/// For one case of an endless range.
constexpr std::uint64_t steps_for_a_sample = 2'000'000;

/// False if the work takes more steps, or meets a limit.
bool within_steps(Calculator& calc, std::uint64_t steps, FunctionRef<void()> work) {
  const bool has_finished = Extras(calc, steps).attempt(work);
  calc.budget().check();
  return has_finished;
}

std::uint32_t largest_frame(const Place& theorem) {
  std::uint32_t size = theorem.statement->frame_size;
  for (const Place& step : theorem.steps()) size = std::max(size, step.statement->frame_size);
  return size;
}

class ProofCheck {
 public:
  ProofCheck(Interpreter& interpreter, const Place& theorem, std::vector<Place> steps)
      : interpreter_(interpreter),
        calc_(interpreter.calculator()),
        theorem_(theorem),
        qed_(theorem.document->tree().span(qed_of(theorem))),
        steps_(std::move(steps)),
        terms_(calc_),
        reader_(interpreter, terms_),
        citations_(interpreter, reader_, terms_, theorem_),
        scope_(*theorem.document, largest_frame(theorem)) {}

  ProofRuling run() && {
    theorem_.is_for_all() ? follow_samples() : follow_every_case();
    first_.completeness = first_.gap ? Completeness::incomplete : Completeness::complete;
    return std::move(first_);
  }

 private:
  bool may_find_an_earlier_gap() const { return !first_.gap || steps_before_gap_ > 0; }

  void follow_every_case() {
    const auto every_value = [](proofs::Scope&, NodeId) { return std::optional<std::vector<Value>>(); };
    reader_.each_case(scope_, theorem_.clauses(), every_value, [&](const proofs::Formula& condition) {
      follow(condition);
      return may_find_an_earlier_gap();
    });
  }

  /// The simplest cases, and then, from among many more, one of each further kind.
  void follow_samples() {
    proofs::CaseKinds kinds(interpreter_, theorem_, steps_);
    std::set<proofs::CaseKinds::Kind> followed;
    std::map<proofs::CaseKinds::Kind, Case> too_large;
    for (const proofs::Reach reach : {proofs::Reach::near, proofs::Reach::far}) {
      const auto choose = [&](proofs::Scope& scope, NodeId clause) {
        return sample_of(interpreter_, theorem_, scope, clause, reach, kinds.landmarks());
      };
      const auto visit = [&](const proofs::Formula& condition) {
        const proofs::CaseKinds::Kind kind = kinds.of(scope_.frame);
        if (reach == proofs::Reach::far && (followed.contains(kind) || too_large.contains(kind))) return true;
        if (within_steps(calc_, steps_for_a_sample, [&] { follow(condition); })) {
          followed.insert(kind);
        } else {
          too_large.try_emplace(kind, this_case());
        }
        return may_find_an_earlier_gap();
      };
      if (first_.gap) return;
      within_steps(calc_, reach == proofs::Reach::near ? ~std::uint64_t{0} >> 1 : 10 * steps_for_a_sample,
                   [&] { reader_.each_case(scope_, theorem_.clauses(), choose, visit); });
    }
    std::erase_if(too_large, [&](const auto& entry) { return followed.contains(entry.first); });
    if (first_.gap || (too_large.empty() && !followed.empty())) return;
    first_.gap = {Why::too_large, qed_, too_large.empty() ? no_node : theorem_.claim().body};
    first_.statement = theorem_.statement;
    if (!too_large.empty()) first_.variables = too_large.begin()->second;
  }

  /// Keeps the gap that is first in the text, whatever its case.
  void follow(const proofs::Formula& condition) {
    proofs::Argument argument(interpreter_, reader_, terms_, citations_, scope_, condition);
    proofs::Gap gap;
    std::size_t index = 0;
    while (index < steps_.size() && index <= steps_before_gap_ && !(gap = argument.take(steps_[index]))) ++index;
    if (!gap && !first_.gap && (gap = argument.conclude(theorem_.claim().body))) gap->span = qed_;
    if (!gap || (first_.gap && first_.gap->span.begin <= gap->span.begin)) return;
    steps_before_gap_ = index;
    first_ = {Completeness::incomplete, gap, this_case(), (index < steps_.size() ? steps_[index] : theorem_).statement};
  }

  Case this_case() { return {scope_.frame.variables().begin(), scope_.frame.variables().end()}; }

  Interpreter& interpreter_;
  Calculator& calc_;
  Place theorem_;
  Span qed_;
  std::vector<Place> steps_;
  proofs::Terms terms_;
  proofs::Reader reader_;
  proofs::Citations citations_;
  proofs::Scope scope_;
  ProofRuling first_;
  std::size_t steps_before_gap_ = ~std::size_t{0};
};

/// The steps that claim something, and the first premise that is not known to hold.
struct Premises {
  std::vector<Place> steps;
  ProofRuling unsettled;
  bool have_a_fault = false;
};

Premises sort_premises(const Place& theorem, FunctionRef<Status(const Place&)> status_of) {
  Premises found;
  const Tree& tree = theorem.document->tree();
  const auto weigh = [&](const Place& part, Status status, NodeId node) {
    found.have_a_fault = found.have_a_fault || status == Status::broken || part.statement->broken;
    if (status == Status::held || found.unsettled.gap) return;
    found.unsettled = {Completeness::incomplete, {{Why::unsettled, tree.span(node), node}}, {}, part.statement};
  };
  std::vector<Place> parts = theorem.steps();
  parts.push_back(theorem);
  for (const Place& part : parts) {
    const Status status = status_of(part);
    if (status == Status::done && !part.statement->has_hole) continue;
    found.have_a_fault = found.have_a_fault || status == Status::failed;
    weigh(part, status, part.statement->node);
    if (part.statement->is_step) found.steps.push_back(part);
    for (const NodeId reason : part.reasons()) {
      const std::optional<Place> cited = part.cited_by(reason);
      if (cited) weigh(part, status_of(*cited) == Status::held ? Status::held : Status::undecided, reason);
    }
  }
  return found;
}

}  // namespace

NodeId qed_of(const Place& theorem) {
  if (theorem.statement->theorem == no_node || theorem.statement->is_step) return no_node;
  const Tree& tree = theorem.document->tree();
  const NodeId proof = tree.theorem(theorem.statement->theorem).proof;
  if (proof == no_node || tree.children(proof).empty()) return no_node;
  const NodeId last = tree.children(proof).back();
  return tree.kind(last) == NodeKind::qed ? last : no_node;
}

std::vector<Place> premises_of(const Place& theorem) {
  std::vector<Place> premises = theorem.steps();
  premises.push_back(theorem);
  for (const Place& part : std::vector(premises)) {
    for (const NodeId reason : part.reasons()) {
      if (const std::optional<Place> cited = part.cited_by(reason)) premises.push_back(*cited);
    }
  }
  return premises;
}

ProofRuling judge_proof(Interpreter& interpreter, const Place& theorem, const Settings& settings,
                        FunctionRef<Status(const Place&)> status_of) {
  // An empty proof has a `proof-gap` already, and whatever is unsettled has a warning of its own.
  if (!settings.complete && theorem.document->tree().theorem(theorem.statement->theorem).has_empty_proof) return {};
  Premises premises = sort_premises(theorem, status_of);
  if (premises.have_a_fault) return {};
  const bool is_open = std::ranges::any_of(premises.steps, [](const Place& step) { return step.statement->has_hole; });
  ProofRuling ruling;
  const auto follow = [&] {
    Frame frame(*theorem.document, largest_frame(theorem));
    ruling =
        interpreter.at(frame, qed_of(theorem), [&] { return ProofCheck(interpreter, theorem, premises.steps).run(); });
  };
  try {
    if (!is_open) settings.complete ? follow() : void(within_steps(interpreter.calculator(), steps_unasked, follow));
  } catch (const EvalError&) {
    if (!premises.unsettled.gap && settings.complete) throw;
  }
  if (ruling.gap || !premises.unsettled.gap) return ruling;
  return settings.complete ? premises.unsettled : ProofRuling{};
}

}  // namespace cgt
