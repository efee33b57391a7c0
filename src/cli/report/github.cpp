#include "base/format.h"
#include "base/unicode.h"
#include "cli/report/reporter.h"
#include "cli/report/summary.h"

namespace cgt::cli {
namespace {

/// The runner undoes this. A property also ends at a comma or a colon, so those are among its `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      result += c;
    } else {
      result += formatted("%{:02X}", static_cast<int>(c));
    }
  }
  return printable(result);
}

std::string_view command_for(Severity severity) { return severity == Severity::info ? "notice" : name_of(severity); }

std::string annotation(const std::string& file, const Source& source, const Diagnostic& diagnostic) {
  const Region region = region_of(source, diagnostic.span);
  // GitHub takes columns only within one line, and includes the last.
  const std::string columns = region.line == region.end_line ? formatted(",col={},endColumn={}", region.column,
                                                                         std::max(region.column, region.end_column - 1))
                                                             : "";
  return formatted("::{} file={},line={},endLine={}{},title={}::{}\n", command_for(diagnostic.severity), file,
                   region.line, region.end_line, columns, name_of(diagnostic.code),
                   escaped(whole_message(source, diagnostic), "%\r\n"));
}

/// The workflow commands of GitHub Actions.
class GithubReporter : public Reporter {
 public:
  explicit GithubReporter(const Setup& setup) : setup_(setup) {}

  void file(const Source& source, const Report& report) override {
    const std::string path = report.diagnostics.empty() ? "" : escaped(real_path(source.path()), "%\r\n:,");
    for (const Diagnostic& diagnostic : report.diagnostics) setup_.out.write(annotation(path, source, diagnostic));
    if (setup_.verbose) list_details(setup_.aside, source, report);
    total_ += Tally(report);
  }

  void unreadable(const std::string& path, const std::string& problem) override {
    remark(Severity::error, formatted("cannot read {}: {}", path, problem));
  }

  void remark(Severity severity, const std::string& message) override {
    setup_.out.write(formatted("::{} title=cgt::{}\n", command_for(severity), escaped(message, "%\r\n")));
  }

  void finish() override { setup_.aside.write(total_.describe_total(setup_.math)); }

 private:
  Setup setup_;
  Tally total_;
};

}  // namespace

std::unique_ptr<Reporter> make_github_reporter(const Reporter::Setup& setup) {
  return std::make_unique<GithubReporter>(setup);
}

}  // namespace cgt::cli
