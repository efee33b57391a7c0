#include <algorithm>
#include <atomic>

#include "base/format.h"
#include "base/platform/line_editor.h"
#include "base/platform/process.h"
#include "base/thread.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/evaluator.h"
#include "eval/builtins/builtin.h"
#include "syntax/parse.h"

namespace cgt::cli {
namespace {

constexpr std::string_view prompt_help = R"(Type a statement, as in a .cgt file:
  {0 | 1} + {0 | 1}          an expression prints its value
  ^ > 0                      a claim prints true or false
  let g = domineering(3, 3)  a definition lasts until you leave
  g ? 0                      a hole prints its answer
An open bracket or proof, or a last \, goes on to the next line.
Tab completes a built-in. Ctrl-C stops a computation, and Ctrl-D leaves.
)";

using platform::LineEditor;

std::vector<std::string> builtin_names() {
  std::vector<std::string> names;
  for (const Builtin& builtin : builtins()) names.emplace_back(builtin.name);
  std::sort(names.begin(), names.end());
  return names;
}

/// Reads one entry, of one line or several.
LineEditor::Event read_entry(LineEditor& editor, std::string& text) {
  for (bool goes_on = true; goes_on;) {
    const auto event = editor.read(text.empty() ? "cgt> " : "...> ", text);
    if (event != LineEditor::Event::line) return event;
    goes_on = text.ends_with("\\\n") && !text.ends_with("\\\\\n");
    if (goes_on) {
      text.erase(text.size() - 2, 1);
    } else {
      run_on_large_stack([&] { goes_on = is_unfinished(text); });
    }
  }
  return LineEditor::Event::line;
}

void converse(Session& session, Evaluator& evaluator) {
  std::atomic<bool>& interrupted = platform::catch_interrupts();
  LineEditor editor(builtin_names());
  Stream& error = standard_error();
  error.write(formatted("cgt {}. Type a game or a claim, or `help`. Ctrl-D leaves.\n", version()));
  while (true) {
    error.flush();
    std::string text;
    const auto event = read_entry(editor, text);
    if (event != LineEditor::Event::line) error.write("\n");
    if (event == LineEditor::Event::interrupted) continue;
    if ((event == LineEditor::Event::end && text.empty()) || text == "quit\n" || text == "exit\n") return;
    if (text == "help\n") {
      error.write(prompt_help);
      continue;
    }
    interrupted = false;
    session.restart_clock();
    const auto source = std::make_shared<const Source>("<prompt>", std::move(text));
    run_on_large_stack([&] { evaluator.evaluate(source, [&] { return !interrupted; }); });
    error.write(interrupted ? "stopped\n" : "");
  }
}

}  // namespace

void run_prompt(const Options& options) {
  Session session(options);
  std::optional<Evaluator> evaluator;
  run_on_large_stack([&] { evaluator.emplace(session); });
  converse(session, *evaluator);
  session.leave(Exit::success);
}

}  // namespace cgt::cli
