#include "cli/report/summary.h"

#include <algorithm>
#include <vector>

#include "base/format.h"
#include "cli/report/cells.h"

namespace cgt::cli {
namespace {

bool faults_argument(Code code) {
  return code == Code::wrong_rule || code == Code::illegal_move || code == Code::losing_move ||
         code == Code::missing_case;
}

/// The failed claims that have a faulty argument and no false link.
std::uint64_t count_badly_argued(const Report& report) {
  std::vector<std::uint32_t> starts;
  for (const StatementReport& result : report.statements) {
    if (result.status == Status::failed) starts.push_back(result.span.begin);
  }
  std::sort(starts.begin(), starts.end());
  enum class Fault : std::uint8_t { none, argument, falsehood };
  std::vector<Fault> faults(starts.size());
  for (const Diagnostic& diagnostic : report.diagnostics) {
    const auto next = std::upper_bound(starts.begin(), starts.end(), diagnostic.span.begin);
    if (next == starts.begin()) continue;
    Fault& fault = faults[static_cast<std::size_t>(next - starts.begin() - 1)];
    if (diagnostic.code == Code::false_claim && diagnostic.severity == Severity::error) fault = Fault::falsehood;
    if (faults_argument(diagnostic.code)) fault = std::max(fault, Fault::argument);
  }
  return static_cast<std::uint64_t>(std::count(faults.begin(), faults.end(), Fault::argument));
}

/// The claims that have a mistake, need a definition that has one, or have no case.
std::uint64_t count_unchecked(const Report& report) {
  std::vector<std::uint32_t> ran_out;
  for (const Diagnostic& diagnostic : report.diagnostics) {
    if (diagnostic.code == Code::undecided) ran_out.push_back(diagnostic.span.begin);
  }
  const auto is_unchecked = [&](const StatementReport& result) {
    const auto next = std::lower_bound(ran_out.begin(), ran_out.end(), result.span.begin);
    return result.status == Status::undecided && (next == ran_out.end() || !result.span.contains(*next));
  };
  return static_cast<std::uint64_t>(std::count_if(report.statements.begin(), report.statements.end(), is_unchecked)) -
         report.summary.unproved;
}

std::string describe_claims(const Tally& tally) {
  const Summary& summary = tally.summary;
  std::string text;
  // Only the first part names what is counted.
  const auto add = [&](std::uint64_t count, std::string_view singular, std::string_view plural) {
    if (count == 0) return;
    text += text.empty() ? counted(count, "claim") : formatted(", {}", count);
    text += formatted(" {}", count == 1 ? singular : plural);
  };
  add(summary.held, "holds", "hold");
  std::string reach;
  if (summary.proved > 0) {
    reach = (summary.proved == summary.held ? "" : formatted("{} ", summary.proved)) + "proved for all values";
  }
  if (summary.cases > 0) {
    reach += formatted("{}{}checked for {}", reach.empty() ? "" : ", ", summary.held == 1 ? "" : "ranges ",
                       counted(summary.cases, "case"));
  }
  if (!reach.empty()) text += formatted(" ({})", reach);
  add(summary.failed - tally.badly_argued, "is false", "are false");
  add(tally.badly_argued, "has a faulty argument", "have faulty arguments");
  add(summary.unproved, "is unproved", "are unproved");
  add(summary.undecided - summary.unproved - tally.unchecked, "is undecided", "are undecided");
  add(tally.unchecked, "could not be checked", "could not be checked");
  return text;
}

std::string describe_proofs(const Summary& summary) {
  const auto are = [](std::uint64_t count) { return count == 1 ? "is" : "are"; };
  const std::uint64_t complete = summary.proofs_complete;
  const std::uint64_t incomplete = summary.proofs_incomplete;
  if (complete == 0)
    return incomplete == 0 ? "" : formatted("{} {} incomplete", counted(incomplete, "proof"), are(incomplete));
  const std::string text = formatted("{} {} complete", counted(complete, "proof"), are(complete));
  return incomplete == 0 ? text : formatted("{}, {} {} not", text, incomplete, are(incomplete));
}

}  // namespace

Tally::Tally(const Report& report) : summary(report.summary), files(1) {
  badly_argued = std::min(count_badly_argued(report), summary.failed);
  unchecked = count_unchecked(report);
  for (const Diagnostic& diagnostic : report.diagnostics) {
    const bool fails_claim = diagnostic.code == Code::false_claim || faults_argument(diagnostic.code);
    const bool is_counted = fails_claim || diagnostic.code == Code::incomplete_proof;
    if (diagnostic.severity == Severity::error && !is_counted) ++other_errors;
    if (diagnostic.severity == Severity::warning) ++warnings;
  }
}

Tally& Tally::operator+=(const Tally& other) {
  summary += other.summary;
  files += other.files;
  badly_argued += other.badly_argued;
  unchecked += other.unchecked;
  other_errors += other.other_errors;
  warnings += other.warnings;
  return *this;
}

std::string Tally::describe(bool math) const {
  std::string text = describe_claims(*this);
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : "; ") + part; };
  if (const std::string proofs = describe_proofs(summary); !proofs.empty()) add(proofs);
  if (math) {
    add(formatted("{} checked, {} passed over", counted(summary.formulas_checked, "formula"),
                  summary.formulas_passed_over));
  }
  if (text.empty()) add("no claims");
  if (other_errors > 0) add(counted(other_errors, summary.failed > 0 ? "other error" : "error"));
  if (warnings > 0) add(counted(warnings, "warning"));
  return text;
}

std::string Tally::describe_total(bool math) const {
  return formatted("{}: {}\n", counted(files, "file"), describe(math));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string at_line_start(std::string_view path) {
  const std::string text = visible(path);
  const bool is_usual = text.empty() || text.find("::") == std::string::npos || text[0] == '/' || text[0] == '.';
  return is_usual ? text : "./" + text;
}

}  // namespace cgt::cli
