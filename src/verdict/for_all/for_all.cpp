#include "verdict/for_all/for_all.h"

#include <algorithm>
#include <utility>

#include "verdict/for_all/lemmas.h"

namespace cgt {
namespace {

class ForAll {
 public:
  ForAll(Judge& judge, StatementCheck check)
      : judge_(judge),
        ruling_(judge.ruling),
        place_{&judge.document, &judge.statement},
        check_(check),
        probe_(judge.calc, place_, judge.settings, check),
        lemmas_(judge.calc, judge.settings, check) {}

  void run() {
    const bool has_fault = probe_.try_the_simplest();
    lemmas_.note_trial(place_, has_fault);
    if (has_fault || judge_.statement.definition != nullptr) return check_sample();
    if (judge_.settings.defers_proofs) return;
    if (judge_.statement.has_hole) return answer_holes();
    if (!judge_.is_claim) {
      // Only its values tell whether it is a claim. If it is none, its domain is out of place, and says so.
      check_sample();
      if (ruling_.status == Status::done) return judge_.statement.is_step ? void() : check_as_finite();
    }
    settle();
  }

 private:
  using Part = prove::Claim::Part;

  /// Makes the findings, on the statement's own Engine. Some would be true of the sample alone.
  void check_sample() {
    const prove::Sample sample = probe_.sample();
    ruling_ = {};
    Judge sampler(judge_.interpreter, judge_.document, judge_.statement, judge_.settings, ruling_);
    sampler.sample = &sample;
    check_(sampler);
    ruling_.ranged = true;
    std::erase_if(ruling_.findings, [](const Finding& each) {
      return std::holds_alternative<finding::EmptyRange>(each.what) ||
             std::holds_alternative<finding::LeftToChecker>(each.what);
    });
  }

  void check_as_finite() {
    ruling_ = {};
    check_(judge_);
  }

  void settle() {
    std::vector<Attempt> attempts{lemmas_.prove(place_, place_.is_play() ? Part::play : Part::truth)};
    if (attempts[0].is_proved() && !place_.is_play() && place_.gives_a_rule()) {
      attempts.push_back(lemmas_.prove(place_, Part::reasons));
    }
    const prove::Result& last = attempts.back().result;
    const bool is_proved = attempts.back().is_proved();
    const bool is_empty = last.status == prove::Result::Status::no_case && probe_.cases_held() == 0;
    const bool waits = is_proved && waits_for_theorem(attempts);
    if (!is_empty && (!is_proved || waits) && probe_.try_further(last.candidates)) return check_sample();

    check_sample();
    ruling_.rests_on_others = std::ranges::any_of(attempts, &Attempt::looked_around);
    if (is_proved && !waits) {
      // A broken line of a play, say, still keeps it from holding.
      if (ruling_.status == Status::held || probe_.cases_held() == 0) record_proof(attempts);
      return;
    }
    if (ruling_.status == Status::failed) return;
    ruling_.status = Status::undecided;
    ruling_.cases = probe_.cases_held();
    if (is_empty) {
      // A theorem with no case says so once.
      const prove::Claim claim = place_.claim();
      const std::vector<NodeId>& own = judge_.statement.is_step ? claim.clauses : place_.clauses();
      if (!own.empty()) judge_.remark(judge_.tree.span(own.front()), finding::EmptyRange{own.front()});
      return;
    }
    using Gap = finding::Unproved::Gap;
    const Gap gap = waits                 ? Gap::theorem
                    : place_.is_play()    ? Gap::strategy
                    : attempts.size() > 1 ? Gap::reason
                                          : Gap::truth;
    ruling_.generality = Generality::unproved;
    judge_.remark(judge_.statement.span,
                  finding::Unproved{gap, last.obstacle, probe_.cases_held(), unproved_citations()});
  }

  /// A step that assumes its theorem for smaller cases is true only if the theorem is.
  bool waits_for_theorem(const std::vector<Attempt>& attempts) {
    const auto assumes = [](const Attempt& attempt) { return attempt.result.proof.assumes_theorem; };
    return judge_.statement.is_step && std::ranges::any_of(attempts, assumes) && !lemmas_.as_lemma(*place_.theorem());
  }

  std::vector<NodeId> unproved_citations() {
    std::vector<NodeId> reasons = place_.reasons();
    std::erase_if(reasons, [&](NodeId reason) {
      const std::optional<Place> cited = place_.cited_by(reason);
      return !cited || lemmas_.as_lemma(*cited);
    });
    return reasons;
  }

  void record_proof(std::vector<Attempt>& attempts) {
    GeneralProof proof{std::move(attempts[0].result.proof), {}};
    for (const Attempt& attempt : attempts) {
      for (const Place place : attempt.used) proof.lemmas.push_back({place.document, place.statement});
    }
    if (attempts.size() > 1) {
      std::ranges::move(attempts[1].result.proof.queries, std::back_inserter(proof.method.queries));
    }
    ruling_.status = Status::held;
    ruling_.generality = Generality::proved;
    ruling_.cases = 0;
    ruling_.proof = std::move(proof);
  }

  /// A lone `side = ?` gets a formula, if one fits. Any other hole gets a table of its first cases.
  void answer_holes() {
    check_sample();
    ruling_.rests_on_others = true;
    const Tree& tree = judge_.tree;
    const NodeId body = ungrouped(tree, place_.claim().body);
    const std::span<const NodeId> parts = tree.children(body);
    const bool is_lone = tree.kind(body) == NodeKind::chain && parts.size() == 3 &&
                         tree[parts[1]].as<Relation>() == Relation::equal &&
                         (tree.kind(parts[0]) == NodeKind::hole || tree.kind(parts[2]) == NodeKind::hole);
    for (Finding& each : ruling_.findings) {
      auto* answer = std::get_if<finding::Answer>(&each.what);
      if (answer == nullptr) continue;
      answer->is_endless = true;
      if (!is_lone) continue;
      if (auto formula = lemmas_.find_formula(place_, answer->hole == parts[0] ? parts[2] : parts[0])) {
        const bool is_proved = formula->result.status == prove::Result::Status::proved;
        each.what = finding::Formula{std::move(formula->text), is_proved, formula->result.obstacle};
      }
    }
    if (ruling_.findings.empty()) {
      judge_.remark(judge_.statement.span, finding::Unproved{});
    }
  }

  Judge& judge_;
  Ruling& ruling_;
  Place place_;
  StatementCheck check_;
  Probe probe_;
  Lemmas lemmas_;
};

}  // namespace

void check_for_all(Judge& judge, StatementCheck check) { ForAll(judge, check).run(); }

}  // namespace cgt
