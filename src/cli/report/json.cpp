#include <utility>

#include "base/format.h"
#include "cli/report/json_text.h"
#include "cli/report/reporter.h"

namespace cgt::cli {
namespace {

std::string region_fields(const Source& source, Span span) {
  const Region region = region_of(source, span);
  return formatted(R"("line": {}, "column": {}, "end_line": {}, "end_column": {})", region.line, region.column,
                   region.end_line, region.end_column);
}

std::string fix_object(const Source& source, const Fix& fix) {
  const auto edit_object = [&](const Edit& edit) {
    return formatted(R"({{{}, "text": {}}})", region_fields(source, edit.span), json_string(text_of(source, edit)));
  };
  return formatted(R"({{"title": {}, "edits": {}}})", json_string(fix.title), json_array(fix.edits, edit_object));
}

class JsonReporter : public Reporter {
 public:
  explicit JsonReporter(const Setup& setup) : setup_(setup) {
    setup_.out.write("{\"version\": 1,\n \"diagnostics\": [");
  }

  void file(const Source& source, const Report& report) override {
    const std::string path = json_string(source.path());
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(std::exchange(separator_, ",\n  "));
      setup_.out.write(formatted(
          R"({{"file": {}, {}, "severity": "{}", "code": "{}", "message": {}, "notes": {}, "fixes": {}}})", path,
          region_fields(source, diagnostic.span), name_of(diagnostic.severity), name_of(diagnostic.code),
          json_string(diagnostic.message), json_array(all_notes(source, diagnostic), json_string),
          json_array(diagnostic.fixes, [&](const Fix& fix) { return fix_object(source, fix); })));
    }
    total_ += report.summary;
    if (!setup_.verbose) return;
    for (const PassedOver& formula : report.passed_over) {
      passed_over_ += formatted(R"({}{{"file": {}, {}, "reason": {}}})", passed_over_.empty() ? "\n  " : ",\n  ", path,
                                region_fields(source, formula.span), json_string(formula.reason));
    }
  }

  void finish() override {
    setup_.out.write("],\n");
    if (setup_.math && setup_.verbose) setup_.out.write(formatted(" \"passed_over\": [{}],\n", passed_over_));
    setup_.out.write(formatted(R"( "summary": {{"claims": {}, "held": {}, "failed": {}, "undecided": {})",
                               total_.claims, total_.held, total_.failed, total_.undecided));
    if (setup_.math) {
      setup_.out.write(formatted(R"(, "formulas_checked": {}, "formulas_passed_over": {})", total_.formulas_checked,
                                 total_.formulas_passed_over));
    }
    setup_.out.write("}}\n");
  }

 private:
  Setup setup_;
  std::string_view separator_ = "\n  ";
  std::string passed_over_;
  Summary total_;
};

}  // namespace

std::unique_ptr<Reporter> make_json_reporter(const Reporter::Setup& setup) {
  return std::make_unique<JsonReporter>(setup);
}

}  // namespace cgt::cli
