#include <algorithm>
#include <utility>

#include "base/format.h"
#include "cli/check_queue.h"
#include "cli/commands.h"
#include "cli/proof_files.h"
#include "cli/report/reporter.h"
#include "cli/report/summary.h"
#include "cli/save.h"

namespace cgt::cli {
namespace {

std::unique_ptr<Reporter> make_reporter(Format format, const Reporter::Setup& setup) {
  switch (format) {
    case Format::concise:
      return make_concise_reporter(setup);
    case Format::json:
      return make_json_reporter(setup);
    case Format::sarif:
      return make_sarif_reporter(setup);
    case Format::github:
      return make_github_reporter(setup);
    case Format::text:
    case Format::csv:
      break;
  }
  return make_text_reporter(setup);
}

struct Checked {
  std::shared_ptr<const Source> source;
  std::shared_ptr<Check> check;
  Report report;
};

Checked finish(Session& session, std::shared_ptr<const Source> source, std::shared_ptr<Check> check) {
  session.wait(*check, *source);
  Report report = check->report();
  return {std::move(source), std::move(check), std::move(report)};
}

/// Writes the answers into the holes. The result is about the text as it then stands.
Checked fill_holes(Session& session, const Input& input, Checked before) {
  std::vector<Edit> edits;
  std::uint64_t holes = 0;
  for (const Diagnostic& diagnostic : before.report.diagnostics) {
    if (diagnostic.code != Code::hole || diagnostic.fixes.empty()) continue;
    edits.insert(edits.end(), diagnostic.fixes[0].edits.begin(), diagnostic.fixes[0].edits.end());
    ++holes;
  }
  std::string text = before.source->edited(std::move(edits));
  try {
    if (input.is_standard_input) standard_output().write(encoded_like(*before.source, text));
    if (holes == 0) return before;
    if (!input.is_standard_input) save_over(*before.source, text);
  } catch (const SaveError& error) {
    session.trouble(formatted("cannot write {}: {}", input.path, error.what()));
    return before;
  }
  complain(formatted("filled {} in {}", counted(holes, "hole"), input.path));
  const auto source = std::make_shared<const Source>(input.path, std::move(text));
  Workspace& workspace = session.workspace();
  return finish(session, source, workspace.check_for_report(source, before.check.get()));
}

/// Says what a clean report does not cover.
void remark_on_inputs(Session& session, Reporter& reporter, const Inputs& found) {
  const auto remark = [&](Severity severity, const std::string& message) {
    complain(formatted("{}: {}", severity == Severity::info ? "note" : name_of(severity), message));
    reporter.remark(severity, message);
  };
  for (const std::string& path : found.left_out) {
    remark(Severity::info, formatted("{} has cgt blocks, and was left out; --documents includes it", path));
  }
  if (!found.files.empty()) return;
  remark(Severity::warning, no_file_found(session.options()) + ", so nothing was checked");
  if (session.options().strict) session.record(Exit::findings);
}

}  // namespace

void run_check(const Options& options) {
  const Inputs found = find_inputs(options);
  const std::vector<Input>& inputs = found.files;
  // With `--fix -`, standard output carries the mended text.
  const bool is_filter =
      options.fix && std::any_of(inputs.begin(), inputs.end(), [](const Input& i) { return i.is_standard_input; });
  Stream& stream = is_filter ? standard_error() : standard_output();
  const auto reporter = make_reporter(
      options.format, {stream, standard_error(), stream.look(options.colour), options.settings.math, options.verbose});

  Session session(options);
  CheckQueue queue(session, inputs);
  ProofFiles proof_files(options.proofs);
  Checked checked;  // The last one outlives the loop, and so is never torn down.
  for (const Input& input : inputs) {
    checked = {};
    CheckQueue::Started started = queue.next();
    if (!started.check) {
      session.trouble(formatted("cannot read {}: {}", input.path, started.loaded.problem));
      reporter->unreadable(input.path, started.loaded.problem);
      continue;
    }
    checked = finish(session, std::move(started.loaded.source), std::move(started.check));
    if (options.fix) checked = fill_holes(session, input, std::move(checked));
    for (const Diagnostic& diagnostic : checked.report.diagnostics) session.record(diagnostic);
    reporter->file(*checked.source, checked.report);
    try {
      if (options.settings.keeps_queries) proof_files.write(*checked.source, checked.report);
    } catch (const SaveError& error) {
      session.trouble(formatted("cannot write in {}: {}", options.proofs, error.what()));
    }
  }
  remark_on_inputs(session, *reporter, found);
  reporter->finish();
  session.leave();
}

}  // namespace cgt::cli
