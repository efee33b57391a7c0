#include <algorithm>

#include "base/format.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/report/render.h"
#include "cli/report/summary.h"
#include "cli/save.h"
#include "syntax/format.h"
#include "syntax/parse.h"

namespace cgt::cli {
namespace {

Exit tidy(const Options& options, const Input& input, const Source& source) {
  if (source.fault()) {
    standard_error().write(render(source, *source.fault(), standard_error().look(options.colour)));
    return Exit::findings;
  }
  if (file_type_of(source.path()) == FileType::typst) {
    standard_error().write(render(source, parse(source).diagnostics[0], standard_error().look(options.colour)));
    return Exit::findings;
  }
  const std::string text = format_source(source);
  const bool changes = text != source.text();
  if (options.check_only && changes) {
    const auto first = std::mismatch(text.begin(), text.end(), source.text().begin(), source.text().end()).second;
    const std::uint32_t line = source.line_of(static_cast<std::uint32_t>(first - source.text().begin()));
    standard_output().write(formatted("{}:{}: not tidy\n", at_line_start(input.path), line + 1));
    return Exit::findings;
  }
  if (input.is_standard_input) {
    if (!options.check_only) standard_output().write(encoded_like(source, text));
  } else if (changes) {
    save_over(source, text);
    complain(formatted("tidied {}", input.path));
  }
  return Exit::success;
}

}  // namespace

void run_fmt(const Options& options) {
  const FileSystem files;
  Exit status = Exit::success;
  const std::vector<Input> inputs = find_inputs(options).files;
  if (inputs.empty()) complain("warning: " + no_file_found(options));
  for (const Input& input : inputs) {
    try {
      const Loaded loaded = input.read(files);
      if (!loaded.source) complain(formatted("cannot read {}: {}", input.path, loaded.problem));
      status = std::max(status, loaded.source ? tidy(options, input, *loaded.source) : Exit::trouble);
    } catch (const SaveError& error) {
      complain(formatted("cannot write {}: {}", input.path, error.what()));
      status = Exit::trouble;
    }
  }
  leave(status);
}

}  // namespace cgt::cli
