#pragma once

#include <memory>
#include <string>

#include "base/source.h"
#include "cli/options.h"

namespace cgt::cli {

/// One function for each subcommand. Each ends the program.
[[noreturn]] void run_check(const Options& options);
[[noreturn]] void run_grade(const Options& options);
[[noreturn]] void run_eval(const Options& options);
[[noreturn]] void run_prompt(const Options& options);
[[noreturn]] void run_explain(const Options& options);
[[noreturn]] void run_draw(const Options& options);
[[noreturn]] void run_fmt(const Options& options);
[[noreturn]] void run_lsp(const Options& options);

class Evaluator;
class Session;

/// What `explain` and `draw` do with one text, on the command line or at the prompt. False if they could not.
bool explain_text(Session& session, Evaluator& evaluator, std::shared_ptr<const Source> source);
bool draw_text(Session& session, Evaluator& evaluator, std::shared_ptr<const Source> source, Picture kind,
               const std::string& output);

}  // namespace cgt::cli
