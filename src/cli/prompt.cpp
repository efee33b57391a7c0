#include <algorithm>
#include <atomic>
#include <filesystem>

#include "base/format.h"
#include "base/platform/line_editor.h"
#include "base/platform/process.h"
#include "base/thread.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/evaluator.h"
#include "cli/prompt_help.h"
#include "cli/report/cells.h"
#include "eval/builtins/builtin.h"
#include "syntax/parse.h"

namespace cgt::cli {
namespace {

using platform::LineEditor;

constexpr std::string_view prompt_commands[] = {"draw", "exit", "explain", "help", "quit"};
constexpr std::string_view prompt_blanks = " \t\n";

std::vector<std::string> words_to_complete() {
  std::vector<std::string> words(std::begin(prompt_commands), std::end(prompt_commands));
  for (const Builtin& builtin : builtins()) words.emplace_back(builtin.name);
  std::sort(words.begin(), words.end());
  return words;
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(prompt_blanks), text.size()));
  return text.substr(0, text.find_last_not_of(prompt_blanks) + 1);
}

/// Whether the text is whole, but ends with a play, which may get more lines, or a theorem, which may get a proof.
bool may_go_on(const std::string& text) {
  const Tree tree = parse(Source("", text)).tree;
  if (tree.statements().empty()) return false;
  const NodeId last = tree.statements().back().root;
  if (tree.kind(last) == NodeKind::play) return tree.kind(tree.child(last)) != NodeKind::broken;
  if (tree.kind(last) != NodeKind::theorem) return false;
  const TheoremParts theorem = tree.theorem(last);
  return theorem.proof == no_node && !theorem.is_conjecture && tree.kind(theorem.claim) != NodeKind::broken;
}

/// The first of game.svg, game-2.svg and so on that is not taken.
std::string unused_picture_name() {
  std::string name = "game.svg";
  std::error_code error;
  for (int i = 2; exists(std::filesystem::symlink_status(name, error)); ++i) name = formatted("game-{}.svg", i);
  return name;
}

/// The arguments of `cgt draw` for the rest of a line: an expression, which needs no quotes, and then options.
std::vector<std::string> draw_arguments(std::string_view text) {
  std::vector<std::string> arguments{"draw"};
  while (true) {
    const std::size_t value = text.ends_with('"') ? text.rfind('"', text.size() - 2) : text.find_last_of(' ') + 1;
    const std::string_view before = without_blanks(text.substr(0, value));
    const std::string_view option = before.substr(before.find_last_of(' ') + 1);
    if (value == std::string_view::npos || (option != "-o" && option != "--output" && option != "--as")) break;
    arguments.emplace_back(option);
    std::erase(arguments.emplace_back(text.substr(value)), '"');
    text = without_blanks(before.substr(0, before.size() - option.size()));
  }
  arguments.emplace_back("--");
  if (!text.empty()) arguments.emplace_back(text);
  return arguments;
}

class Prompt {
 public:
  Prompt(Session& session, Evaluator& evaluator) : session_(session), evaluator_(evaluator) {
    evaluator.serve_prompt(interrupted_);
  }

  void converse() {
    Stream& error = standard_error();
    error.write(formatted("cgt {}. Type a game or a claim, or `help`. Ctrl-D leaves.\n", version()));
    for (bool stays = true; stays;) {
      error.flush();
      std::string text;
      const auto event = read_entry(text);
      if (event != LineEditor::Event::line) error.write("\n");
      if (event == LineEditor::Event::interrupted) continue;
      if (event == LineEditor::Event::end && text.empty()) return;
      interrupted_ = false;
      session_.restart_clock();
      run_on_large_stack([&] { stays = obey(text); });
      error.write(interrupted_ ? "stopped\n" : "");
    }
  }

 private:
  struct Entry {
    std::string_view command;  ///< Empty for statements.
    std::string_view rest;
  };

  /// A command's word is not reserved: it is the user's once it is defined, or being defined.
  Entry split(const std::string& text) const {
    std::string_view line = without_blanks(text);
    const bool is_forced = line.starts_with(':');
    line.remove_prefix(is_forced ? 1 : 0);
    const std::string_view word = line.substr(0, line.find_first_of(" \t\n({"));
    const bool is_command =
        std::find(std::begin(prompt_commands), std::end(prompt_commands), word) != std::end(prompt_commands);
    if (!is_command || (!is_forced && evaluator_.is_defined(word, source_of(text)))) return {"", text};
    return {word, without_blanks(line.substr(word.size()))};
  }

  static std::shared_ptr<const Source> source_of(std::string_view text) {
    return std::make_shared<const Source>("<prompt>", std::string(text));
  }

  /// Reads one entry, of one line or several.
  LineEditor::Event read_entry(std::string& text) {
    for (bool goes_on = true; goes_on;) {
      const std::size_t start = text.size();
      const auto event = editor_.read(text.empty() ? "cgt> " : "...> ", text);
      if (event != LineEditor::Event::line) return event;
      goes_on = text.ends_with("\\\n") && !text.ends_with("\\\\\n");
      if (goes_on) {
        text.erase(text.size() - 2, 1);
      } else {
        run_on_large_stack(
            [&] { goes_on = needs_more(text, without_blanks(std::string_view(text).substr(start)).empty()); });
      }
    }
    return LineEditor::Event::line;
  }

  bool needs_more(const std::string& text, bool after_empty_line) {
    const Entry entry = split(text);
    if (entry.command == "help") return false;
    if (is_unfinished(entry.rest)) return true;
    if (!entry.command.empty() || after_empty_line || !may_go_on(text)) return false;
    if (!std::exchange(has_hinted_, true)) standard_error().write("(an empty line ends it)\n");
    standard_error().flush();
    return true;
  }

  /// False to leave.
  bool obey(const std::string& text) {
    const auto [command, rest] = split(text);
    if ((command == "quit" || command == "exit") && rest.empty()) return false;
    if (command == "help") {
      help(rest);
    } else if ((command == "explain" || command == "draw") && rest.empty()) {
      help(command);
    } else if (command == "explain") {
      explain_text(session_, evaluator_, source_of(rest));
    } else if (command == "draw") {
      draw(rest);
    } else {
      evaluator_.evaluate(source_of(text));
    }
    return true;
  }

  void help(std::string_view name) {
    if (name.empty()) return standard_error().write(general_help());
    const std::shared_ptr<const Document> query = evaluator_.load(source_of(name));
    if (const std::string text = help_on(*query); !text.empty()) return standard_error().write(printable_lines(text));
    const auto& faults = query->diagnostics();
    if (!faults.empty() && faults[0].code == Code::undefined_name) return evaluator_.show(query->source(), faults[0]);
    complain(formatted("there is no help on `{}`; try a name, as in `help temperature`", name));
  }

  void draw(std::string_view text) {
    auto request = parse_arguments(draw_arguments(text));
    if (const auto* misuse = std::get_if<Misuse>(&request)) return complain(misuse->problem);
    const Options& wanted = std::get<Options>(request);
    const std::string output = wanted.output.empty() ? unused_picture_name() : wanted.output;
    if (draw_text(session_, evaluator_, source_of(wanted.operands[0]), wanted.picture, output) && output != "-") {
      standard_error().write(formatted("wrote {}\n", visible(output)));
    }
  }

  Session& session_;
  Evaluator& evaluator_;
  std::atomic<bool>& interrupted_ = platform::catch_interrupts();
  LineEditor editor_{words_to_complete()};
  bool has_hinted_ = false;
};

}  // namespace

void run_prompt(const Options& options) {
  Session session(options);
  std::optional<Evaluator> evaluator;
  run_on_large_stack([&] { evaluator.emplace(session); });
  Prompt(session, *evaluator).converse();
  session.leave(Exit::success);
}

}  // namespace cgt::cli
