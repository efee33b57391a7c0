#include "workspace/grading/grade.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <system_error>

#include "base/format.h"
#include "base/thread.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/report/gradebook.h"
#include "cli/report/render.h"
#include "cli/session.h"

namespace cgt::cli {
namespace {

[[noreturn]] void refuse_to_grade(Session& session, std::string_view why) {
  session.trouble(why);
  session.leave();
}

grading::Sheet read_sheet(Session& session, const std::string& path) {
  const Loaded loaded = session.files().read(path);
  if (!loaded.source) refuse_to_grade(session, formatted("cannot read {}: {}", path, loaded.problem));
  Workspace& workspace = session.workspace();
  const std::shared_ptr<Check> check = workspace.check(workspace.load(loaded.source));
  session.wait(*check, *loaded.source);
  bool has_fault = false;
  for (const Diagnostic& diagnostic : check->report().diagnostics) {
    if (diagnostic.severity != Severity::error && diagnostic.code != Code::undecided) continue;
    standard_error().write(render(*loaded.source, diagnostic, standard_error().look(session.options().colour)));
    has_fault = true;
  }
  if (has_fault) refuse_to_grade(session, formatted("the sheet {} has a fault, so nothing was graded", path));
  grading::Sheet sheet(check->document());
  if (sheet.questions.empty()) {
    refuse_to_grade(session,
                    formatted("the sheet {} has no question: no hole, and no theorem with an empty proof", path));
  }
  return sheet;
}

std::vector<Input> find_submissions(Session& session) {
  Options options = session.options();
  const std::string sheet = identity_of(options.operands.front());
  options.operands.erase(options.operands.begin());
  std::vector<Input> inputs = find_inputs(options).files;
  std::erase_if(inputs, [&](const Input& input) {
    const bool is_named = std::ranges::count(options.operands, input.path) > 0;
    std::error_code error;
    if (!is_named || input.is_standard_input) return !input.is_standard_input && identity_of(input.path) == sheet;
    if (std::filesystem::exists(input.path, error)) return false;
    session.trouble(formatted("cannot read {}: {}", input.path, input.read(session.files()).problem));
    return true;
  });
  if (inputs.empty()) refuse_to_grade(session, "found no submission");
  return inputs;
}

std::vector<Graded> grade_all(Session& session, const grading::Sheet& sheet, const std::vector<Input>& inputs) {
  std::vector<Graded> rows(inputs.size());
  std::vector<Loaded> to_do_again(inputs.size());
  const auto grade_one = [&](std::size_t index, const Loaded& loaded) {
    rows[index] = {inputs[index].path, loaded.source ? grade(session.workspace(), sheet, loaded.source)
                                                     : all_missing(sheet, "it cannot be read: " + loaded.problem)};
  };
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < inputs.size(); index = next++) {
      const Loaded loaded = inputs[index].read(session.files());
      grade_one(index, loaded);
      if (std::ranges::any_of(rows[index].marks, &grading::Mark::lacked_memory)) to_do_again[index] = loaded;
    }
  };
  std::vector<Thread> helpers;
  try {
    const auto jobs = std::min(static_cast<std::size_t>(session.workspace().settings().jobs), inputs.size());
    while (helpers.size() + 1 < jobs) helpers.emplace_back(work);
  } catch (const std::system_error&) {
    // With fewer threads, this one does more of the work.
  }
  work();
  for (Thread& helper : helpers) helper.join();
  // Memory is shared, so it may have been another student's that ran out.
  for (std::size_t index = 0; index < inputs.size() && !helpers.empty(); ++index) {
    if (to_do_again[index].source) grade_one(index, to_do_again[index]);
  }
  return rows;
}

}  // namespace

void run_grade(const Options& options) {
  Session session(options);
  const grading::Sheet sheet = read_sheet(session, options.operands.front());
  std::vector<Input> inputs = find_submissions(session);
  // The files that the sheet imports may lie among the submissions.
  const std::vector<std::string>& imported = sheet.document->dependencies();
  std::erase_if(inputs, [&](const Input& input) { return std::ranges::count(imported, identity_of(input.path)) > 0; });
  std::vector<Graded> rows;
  session.watch([&] { rows = grade_all(session, sheet, inputs); });
  const auto write = options.format == Format::json  ? gradebook_json
                     : options.format == Format::csv ? gradebook_csv
                                                     : gradebook_text;
  standard_output().write(write(sheet, rows));
  session.leave();
}

}  // namespace cgt::cli
