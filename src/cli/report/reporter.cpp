#include "cli/report/reporter.h"

#include <filesystem>

#include "base/file_system.h"
#include "base/format.h"
#include "cli/report/cells.h"
#include "cli/report/summary.h"

namespace cgt::cli {

Region region_of(const Source& source, Span span) {
  const LineColumn begin = source.position(span.begin, Unit::code_point);
  const LineColumn end = source.position(span.end, Unit::code_point);
  return {begin.line + 1, begin.column + 1, end.line + 1, end.column + 1};
}

std::string real_path(const std::string& path) {
  const std::filesystem::path real = identity_of(path);
  if (std::filesystem::path(path).is_absolute()) return real.generic_string();
  return real.lexically_proximate(identity_of(".")).generic_string();
}

std::string place_of(const Source& source, Span span) {
  const LineColumn begin = source.position(span.begin, Unit::code_point);
  return formatted("{}:{}:{}", source.path(), begin.line + 1, begin.column + 1);
}

std::vector<std::string> all_notes(const Source& source, const Diagnostic& diagnostic) {
  std::vector<std::string> notes = diagnostic.notes;
  for (const Related& related : diagnostic.related) {
    notes.push_back(formatted("{} ({})", related.message, place_of(source_of(related, source), related.span)));
  }
  return notes;
}

std::string whole_message(const Source& source, const Diagnostic& diagnostic) {
  std::string text = visible(diagnostic.message);
  for (const std::string& note : all_notes(source, diagnostic)) text += "\nnote: " + visible(note);
  for (const Fix& fix : diagnostic.fixes) text += "\nhelp: " + visible(fix.title);
  return text;
}

std::string text_of(const Source& source, const Edit& edit) {
  std::string text;
  for (const char c : edit.text) text += c == '\n' ? source.line_end() : std::string_view(&c, 1);
  return text;
}

void list_details(Sink& sink, const Source& source, const Report& report) {
  constexpr std::size_t formula_cells = 60;
  for (const StatementReport& result : report.statements) {
    if (result.status != Status::held) continue;
    std::string reach = result.ranged ? ", checked for " + counted(result.cases, "case") : "";
    if (result.proof) {
      reach = formatted(", proved {}, ", result.proof->range);
      for (const std::string& piece : result.proof->method) reach += piece;
    }
    sink.write(formatted("{}: holds{}\n", at_line_start(place_of(source, result.span)), visible(reach)));
  }
  for (const ListedFormula& formula : report.checked) {
    sink.write(formatted("{}: checked {}\n", at_line_start(place_of(source, formula.span)), visible(formula.words)));
  }
  for (const ListedFormula& formula : report.passed_over) {
    sink.write(formatted("{}: passed over `{}`: {}\n", at_line_start(place_of(source, formula.span)),
                         clip_end(source.text(formula.span), formula_cells), visible(formula.words)));
  }
}

}  // namespace cgt::cli
