#pragma once

#include "cli/options.h"

/// One function for each subcommand. Each ends the program.
namespace cgt::cli {

[[noreturn]] void run_check(const Options& options);
[[noreturn]] void run_eval(const Options& options);
[[noreturn]] void run_prompt(const Options& options);
[[noreturn]] void run_explain(const Options& options);
[[noreturn]] void run_draw(const Options& options);
[[noreturn]] void run_fmt(const Options& options);
[[noreturn]] void run_lsp(const Options& options);

}  // namespace cgt::cli
