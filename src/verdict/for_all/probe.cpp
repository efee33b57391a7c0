#include "verdict/for_all/probe.h"

#include <algorithm>

namespace cgt {
namespace {

const Diagnostic* error_in(const Finding& finding) {
  const auto* error = std::get_if<finding::Error>(&finding.what);
  return error != nullptr ? &error->diagnostic : nullptr;
}

}  // namespace

Probe::Probe(Calculator& outer, Place place, const Settings& settings, StatementCheck check)
    : outer_(outer),
      place_(place),
      settings_(settings),
      check_(check),
      fresh_(outer),
      range_(*place.document, place.clauses()),
      search_(fresh_.interpreter, *place.document, *place.statement, range_,
              [this](const prove::Point& point) { return trial(point); }) {}

bool Probe::try_the_simplest() {
  // Each link of a chain, and each line of a play, may fail first at a point of its own.
  while (keep(search_.among_the_simplest())) {
  }
  return !faulty_.empty();
}

bool Probe::try_further(std::span<const std::vector<prove::Candidate>> models) {
  keep(search_.further(models));
  return !faulty_.empty();
}

prove::Sample Probe::sample() {
  prove::Sample sample{&range_, faulty_.empty() ? held_ : faulty_};
  for (prove::Point& point : sample.points) {
    for (Value& value : point) value = prove::copy_specimen(fresh_.interpreter.calculator(), outer_, value);
  }
  return sample;
}

Ruling Probe::ruling_at(const prove::Point& point) {
  const prove::Sample one{&range_, {point}};
  Ruling ruling;
  Judge judge(fresh_.interpreter, *place_.document, *place_.statement, settings_, ruling);
  judge.sample = &one;
  check_(judge);
  return ruling;
}

std::set<Probe::Fault> Probe::new_faults(const Ruling& ruling) const {
  std::set<Fault> found;
  for (const Finding& finding : ruling.findings) {
    const Diagnostic* error = error_in(finding);
    const bool is_fault = error != nullptr ? error->code != Code::limit : finding.node != no_node;
    if (const Fault fault{finding.span.begin, finding.what.index()}; is_fault && !faults_.contains(fault)) {
      found.insert(fault);
    }
  }
  return found;
}

prove::Trial Probe::trial(const prove::Point& point) {
  constexpr std::size_t rows_of_a_table = 12;
  const Ruling ruling = ruling_at(point);
  if (!new_faults(ruling).empty()) return {prove::Trial::Result::failed};
  if (faulty_.empty() && std::ranges::any_of(ruling.findings, error_in)) return {prove::Trial::Result::too_hard};
  if (ruling.cases > 0 && held_.size() < rows_of_a_table) held_.push_back(point);
  return {prove::Trial::Result::held, ruling.cases};
}

/// Whether there may be more to find.
bool Probe::keep(std::optional<prove::Point> found) {
  if (!found) return false;
  const Ruling ruling = ruling_at(*found);
  std::set<Fault> faults = new_faults(ruling);
  if (faults.empty()) return false;
  faults_.merge(faults);
  faulty_.push_back(std::move(*found));
  const prove::Claim claim = place_.claim();
  const bool has_one_link = claim.body != no_node && !place_.is_play() && place_.reasons().empty() &&
                            (place_.document->tree().kind(claim.body) != NodeKind::chain ||
                             place_.document->tree()[claim.body].child_count == 3);
  return !has_one_link && std::ranges::none_of(ruling.findings, error_in);
}

}  // namespace cgt
