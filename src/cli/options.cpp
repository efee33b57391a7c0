#include "cli/options.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/format.h"
#include "base/version.h"

namespace cgt::cli {
namespace {

constexpr const char* main_footer = R"(Examples:
  cgt check notes.cgt                 check every claim in a file
  cgt eval '{0|1} + {0|1}'            print a value
  cgt explain '{0,*|1}'               derive it, one reason a step
  cgt draw 'hackenbush("BRR")' -o a.svg

Exit status: 0 if all is well, 1 if there is an error or an undecided claim,
2 if the command was wrong or a path could not be read.
Run `cgt COMMAND --help` for a command's options.)";

constexpr const char* check_footer = R"(Examples:
  cgt check notes.cgt exercises/      a file, and the .cgt files under a folder
  cgt check --math paper.tex          the formulas of a paper, as they stand
  cgt check --fix sheet.cgt           write the answer into each hole
  cgt check --strict --documents --format github .
  echo '{0|1} = 1/2' | cgt check -)";

constexpr const char* grade_footer =
    R"(The first path is the sheet. Its questions are its holes, and its theorems with an empty proof.

Examples:
  cgt grade questions.cgt handed-in/  a row for each student, and why each mark was lost
  cgt grade --format csv questions.cgt ann.cgt bo.cgt > marks.csv)";

constexpr const char* eval_footer = R"(Examples:
  cgt eval '{-19 | 2}' -1/2           prints 0 and -1/2
  cgt eval '^ > 0'                    prints true
  cgt eval --style unicode '{0|*}'    prints ↑
  cgt eval --load lemmas.cgt 'f(3)'
  cgt eval                            a prompt, or statements from a pipe)";

constexpr const char* explain_footer = R"(Examples:
  cgt explain '{0,*|1}'               a derivation of the value
  cgt explain '{1/4|1} = 1/2'         a strategy that answers every first move)";

constexpr const char* draw_footer = R"(Examples:
  cgt draw 'domineering(3, 4)' -o board.svg
  cgt draw '{3|1||-2}' --as thermograph -o heat.svg)";

constexpr const char* fmt_footer = R"(Examples:
  cgt fmt notes.cgt exercises/
  cgt fmt --check .                   name the untidy files, and change nothing
  cgt fmt - < notes.cgt               write to standard output)";

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

template <typename Value>
void add_choice(CLI::App& command, const std::string& name, Value& target, const Choices<Value>& choices,
                const std::string& meaning) {
  std::string words;
  for (const auto& choice : choices) words += (words.empty() ? "" : "|") + choice.first;
  const auto set = [&target, choices, name, words](const std::string& word) {
    const auto found = std::find_if(choices.begin(), choices.end(), [&](const auto& c) { return c.first == word; });
    if (found == choices.end()) throw CLI::ValidationError(formatted("{} takes {}, not `{}`", name, words, word));
    target = found->second;
  };
  command.add_option_function<std::string>(name, set, formatted("{} (default: {})", meaning, choices[0].first))
      ->type_name(words);
}

double positive_number(const std::string& name, const std::string& word) {
  char* end = nullptr;
  const double number = std::strtod(word.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number) || number <= 0) {
    throw CLI::ValidationError(formatted("{} takes a number above 0, not `{}`", name, word));
  }
  return number;
}

int whole_number(const std::string& name, const std::string& word, int most) {
  int number = 0;
  const auto result = std::from_chars(word.data(), word.data() + word.size(), number);
  if (result.ptr != word.data() + word.size() || number < 1 || number > most) {
    throw CLI::ValidationError(formatted("{} takes a whole number from 1 to {}, not `{}`", name, most, word));
  }
  return number;
}

void add_text(CLI::App& command, const std::string& name, const std::string& kind, const std::string& meaning,
              const std::function<void(const std::string&)>& set) {
  command.add_option_function<std::string>(name, set, meaning)->type_name(kind);
}

void add_flag(CLI::App& command, const std::string& name, bool& target, const std::string& meaning) {
  command.add_flag_callback(
      name, [&target] { target = true; }, meaning);
}

void add_colour(CLI::App& command, Options& options) {
  add_choice(command, "--color", options.colour,
             {{"auto", ColourChoice::automatic}, {"always", ColourChoice::always}, {"never", ColourChoice::never}},
             "Colour; auto means on a terminal, unless NO_COLOR is set");
}

/// For every command that computes.
void add_settings(CLI::App& command, Options& options) {
  Settings& settings = options.settings;
  add_text(command, "--timeout", "SECONDS", "Time for one statement (default: 60)",
           [&](const std::string& word) { settings.timeout = Budget::Seconds(positive_number("--timeout", word)); });
  add_text(command, "--memory", "MB", "Memory for the whole run (default: half of the machine's)",
           [&](const std::string& word) {
             settings.memory = static_cast<std::size_t>(whole_number("--memory", word, 1'000'000'000)) << 20;
           });
  add_text(command, "--jobs", "N", "Threads (default: one for each core)",
           [&](const std::string& word) { settings.jobs = whole_number("--jobs", word, 1024); });
  add_choice(command, "--style", settings.style,
             {{"ascii", Style::ascii}, {"unicode", Style::unicode}, {"latex", Style::latex}}, "How values are written");
  add_colour(command, options);
  add_flag(command, "--stats", options.stats, "Print the count of positions visited on standard error");
}

void add_load(CLI::App& command, Options& options) {
  const auto add = [&](const CLI::results_t& paths) {
    options.load = paths;
    return true;
  };
  command.add_option("--load", add, "Use the definitions of a file; may be repeated")->type_name("FILE")->take_all();
}

void add_stdin_filename(CLI::App& command, Options& options) {
  add_text(command, "--stdin-filename", "PATH", "The name of standard input, for messages, imports and its kind",
           [&](const std::string& path) { options.stdin_filename = path; });
}

void add_documents(CLI::App& command, Options& options) {
  add_flag(command, "--documents", options.documents, "In folders, also take Markdown and LaTeX files with cgt blocks");
}

struct Subcommand {
  Command command;
  CLI::App* parser;
  std::string operand;  ///< What it takes: "PATH", "EXPR" or nothing.
  std::size_t least;
  std::size_t most;
};

constexpr std::size_t any_number = SIZE_MAX;

std::vector<Subcommand> describe(CLI::App& app, Options& options) {
  app.set_version_flag("-V,--version", formatted("cgt {}", version()), "Print the version and exit");
  app.footer(main_footer);
  app.option_defaults()->take_last();
  std::vector<Subcommand> all;
  const auto add = [&](Command command, const char* name, const char* meaning, const char* footer, const char* operand,
                       std::size_t least, std::size_t most) -> CLI::App& {
    all.push_back({command, app.add_subcommand(name, meaning)->footer(footer), operand, least, most});
    return *all.back().parser;
  };

  CLI::App& check = add(Command::check, "check", "Check the claims in files, in folders or on standard input (-)",
                        check_footer, "PATH", 1, any_number);
  add_choice(check, "--format", options.format,
             {{"text", Format::text},
              {"concise", Format::concise},
              {"json", Format::json},
              {"sarif", Format::sarif},
              {"github", Format::github}},
             "How findings are reported");
  add_flag(check, "--strict", options.strict, "Fail on warnings too");
  add_flag(check, "--complete", options.settings.complete, "Fail on a proof that is not complete");
  add_flag(check, "--fix", options.fix, "Write the answer into each hole, and change nothing else");
  add_documents(check, options);
  add_flag(check, "--math", options.settings.math, "Also check the formulas of Markdown and LaTeX files");
  add_flag(check, "--verbose", options.verbose, "List the claims that hold and the formulas that were passed over");
  check.add_option("--proofs", options.proofs, "Write the solver's queries for each proved claim here, as SMT-LIB")
      ->type_name("FOLDER")
      ->each([&](const std::string&) { options.settings.keeps_queries = true; });
  check
      .add_flag_callback(
          "--no-answers", [&] { options.settings.answers = false; }, "Say that a step is false, but not what is true")
      ->excludes("--fix")
      ->excludes("--proofs");
  add_stdin_filename(check, options);
  add_settings(check, options);

  CLI::App& grade = add(Command::grade, "grade", "Mark submissions against a sheet of questions", grade_footer, "PATH",
                        2, any_number);
  add_choice(grade, "--format", options.format, {{"text", Format::text}, {"csv", Format::csv}, {"json", Format::json}},
             "How the marks are reported");
  add_documents(grade, options);
  add_settings(grade, options);

  CLI::App& eval = add(Command::eval, "eval", "Print the value of each expression, or start a prompt", eval_footer,
                       "EXPR", 0, any_number);
  CLI::App& explain = add(Command::explain, "explain", "Write out why a value or a relation is what it is",
                          explain_footer, "EXPR", 1, 1);
  CLI::App& draw =
      add(Command::draw, "draw", "Draw a position, a game tree or a thermograph as SVG", draw_footer, "EXPR", 1, 1);
  add_text(draw, "-o,--output", "FILE", "Where to write (default: standard output)",
           [&](const std::string& path) { options.output = path; });
  add_choice(draw, "--as", options.picture,
             {{"auto", Picture::automatic},
              {"position", Picture::position},
              {"tree", Picture::tree},
              {"thermograph", Picture::thermograph}},
             "What to draw; auto means the position if there is one, else the tree");
  for (CLI::App* command : {&eval, &explain, &draw}) {
    add_load(*command, options);
    add_settings(*command, options);
  }

  CLI::App& tidy = add(Command::fmt, "fmt", "Tidy spacing and indentation, keeping comments and meaning", fmt_footer,
                       "PATH", 1, any_number);
  add_flag(tidy, "--check", options.check_only, "Change nothing, and fail if a file is not tidy");
  add_documents(tidy, options);
  add_stdin_filename(tidy, options);
  add_colour(tidy, options);

  CLI::App& server = add(Command::lsp, "lsp", "Run the language server on standard input and output", "", "", 0, 0);
  server.add_flag("--stdio")->description("Accepted for the editors that pass it");
  add_text(server, "--clientProcessId", "ID", "End when the process with this id does", [&](const std::string& word) {
    options.client_process = whole_number("--clientProcessId", word, std::numeric_limits<int>::max());
  });
  return all;
}

class HelpLayout : public CLI::Formatter {
 public:
  explicit HelpLayout(std::string usage) : usage_(std::move(usage)) { column_width(28); }
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "\nUsage: " + usage_ + "\n";
  }
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_items_expected_max() == 0 ? "" : " " + option->get_type_name();
  }

 private:
  std::string usage_;
};

std::string usage_of(const Subcommand& subcommand) {
  const std::string operands = subcommand.operand + (subcommand.most > 1 ? "..." : "");
  std::string start = formatted("cgt {} [OPTIONS]", subcommand.parser->get_name());
  if (subcommand.command == Command::grade) return start + " SHEET SUBMISSION...";
  if (subcommand.most == 0) return start;
  return start + (subcommand.least == 0 ? " [" + operands + "]" : " " + operands);
}

/// `-oout.svg` is an option, and `-omega` an expression. The option ends in `.svg`, or else is one operand too many.
void take_joined_output(std::vector<std::string>& operands, std::vector<std::string>& options) {
  const auto is_candidate = [](const std::string& word) { return word.starts_with("-o") && word.size() > 2; };
  auto found = std::find_if(operands.rbegin(), operands.rend(),
                            [&](const std::string& word) { return is_candidate(word) && word.ends_with(".svg"); });
  if (found == operands.rend() && operands.size() > 1) found = std::find_if(operands.rbegin(), found, is_candidate);
  if (found == operands.rend()) return;
  options.insert(options.begin() + 1, {"-o", found->substr(found->starts_with("-o=") ? 3 : 2)});
  operands.erase(std::next(found).base());
}

/// Moves the operands out of `arguments`, since CLI11 would take `-1/2` for an option and `[1, 2]` for two words.
std::vector<std::string> take_operands(std::vector<std::string>& arguments, const Subcommand& subcommand) {
  std::vector<std::string> operands;
  std::vector<std::string> rest{arguments[0]};
  bool only_operands = false;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const bool dashed = !only_operands && word.size() > 1 && word[0] == '-';
    const CLI::Option* option = dashed ? subcommand.parser->get_option_no_throw(word) : nullptr;
    const bool named = word.starts_with("--") && std::isalpha(static_cast<unsigned char>(word[2])) != 0;
    if (dashed && word == "--") {
      only_operands = true;
    } else if (dashed && (option != nullptr || named || subcommand.operand != "EXPR")) {
      rest.push_back(word);
      const bool takes_value = option != nullptr && option->get_items_expected_max() > 0;
      if (takes_value && i + 1 < arguments.size()) rest.push_back(arguments[++i]);
    } else {
      operands.push_back(word);
    }
  }
  if (subcommand.command == Command::draw) take_joined_output(operands, rest);
  arguments = std::move(rest);
  return operands;
}

std::string wrong_count(const Subcommand& subcommand, const std::vector<std::string>& operands) {
  if (operands.size() < subcommand.least) {
    if (subcommand.command == Command::grade) return "name the sheet, and then the submissions or their folder";
    return subcommand.operand == "PATH" ? "name a file, a folder, or - for standard input" : "give an expression";
  }
  if (operands.size() <= subcommand.most) return "";
  if (subcommand.most == 0) return formatted("`{}` was not expected", operands[0]);
  return "give one expression, in quotes if it has blanks";
}

std::string unknown_command(const std::string& word) {
  if (word.starts_with('-')) return formatted("a command comes first, not `{}`", word);
  if (word.find_first_of("./") != std::string::npos) {
    return formatted("`{0}` is not a command; to check it, run `cgt check {0}`", word);
  }
  return formatted("`{}` is not a command: they are check, grade, eval, explain, draw, fmt and lsp", word);
}

}  // namespace

std::variant<Options, Help, Misuse> parse_arguments(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return Misuse{"name a command: check, grade, eval, explain, draw, fmt or lsp", "cgt"};
  Options options;
  CLI::App app("cgt checks games, claims and worked proofs of combinatorial game theory.", "cgt");
  const std::vector<Subcommand> all = describe(app, options);
  app.formatter(std::make_shared<HelpLayout>("cgt COMMAND [OPTIONS] [ARGUMENTS]"));

  std::vector<std::string> words = arguments;
  if (words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const auto chosen =
      std::find_if(all.begin(), all.end(), [&](const auto& s) { return s.parser->check_name(words[0]); });
  if (chosen == all.end()) {
    if (words[0] == "-h" || words[0] == "--help") return Help{app.help()};
    if (words[0] == "-V" || words[0] == "--version") return Help{app.version() + "\n"};
    return Misuse{unknown_command(words[0]), "cgt"};
  }

  const std::string name = "cgt " + words[0];
  chosen->parser->formatter(std::make_shared<HelpLayout>(usage_of(*chosen)))->allow_extras();
  options.command = chosen->command;
  options.operands = take_operands(words, *chosen);
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return Help{app.help()};
  } catch (const CLI::ParseError& error) {
    return Misuse{error.what(), name};
  }
  if (const auto extras = chosen->parser->remaining(); !extras.empty()) {
    return Misuse{formatted("there is no option `{}`", extras[0]), name};
  }
  if (options.operands.empty() && !options.stdin_filename.empty()) options.operands.emplace_back("-");
  if (std::string problem = wrong_count(*chosen, options.operands); !problem.empty()) {
    return Misuse{std::move(problem), name};
  }
  return options;
}

}  // namespace cgt::cli
