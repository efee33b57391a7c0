#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>

#include "base/budget.h"
#include "base/format.h"
#include "base/platform/paths.h"
#include "base/platform/streams.h"
#include "base/thread.h"
#include "cli/commands.h"
#include "cli/console.h"

namespace cgt::cli {
namespace {

void run(const Options& options) {
  switch (options.command) {
    case Command::check:
      run_check(options);
    case Command::grade:
      run_grade(options);
    case Command::eval:
      run_eval(options);
    case Command::explain:
      run_explain(options);
    case Command::draw:
      run_draw(options);
    case Command::fmt:
      run_fmt(options);
    case Command::lsp:
      run_lsp(options);
  }
}

Exit run(const std::vector<std::string>& arguments) {
  const auto request = parse_arguments(arguments);
  if (const auto* help = std::get_if<Help>(&request)) {
    standard_output().write(help->text);
    return Exit::success;
  }
  if (const auto* misuse = std::get_if<Misuse>(&request)) {
    complain(misuse->problem);
    standard_error().write(formatted("Run `{} --help` for options and examples.\n", misuse->command));
    return Exit::trouble;
  }
  const auto& options = std::get<Options>(request);
  // The prompt stays on the main thread, which is where Ctrl-C arrives.
  if (options.command == Command::eval && options.operands.empty() && platform::is_terminal(platform::standard_input))
    run_prompt(options);
  run_on_large_stack([&] { run(options); });
  return Exit::trouble;
}

}  // namespace
}  // namespace cgt::cli

int main(int argc, char** argv) {
  using namespace cgt::cli;
  handle_signals();
  try {
    leave(run(cgt::platform::program_arguments(argc, argv)));
  } catch (const std::bad_alloc&) {
    complain("memory ran out before everything was checked");
    leave(Exit::findings);
  } catch (const std::exception& error) {
    complain(error.what());
    leave(Exit::trouble);
  }
}

#ifndef CGT_SANITIZED
// Memory is sampled as work goes on, but one large block could leap past the cap between two samples.
void* operator new(std::size_t bytes) {
  constexpr std::size_t large = std::size_t{1} << 20;
  if (const cgt::Budget* budget = bytes >= large ? cgt::Budget::current() : nullptr) {
    if (!budget->has_room_for(bytes)) throw std::bad_alloc();
  }
  if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif
