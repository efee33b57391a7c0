#include "base/format.h"
#include "cli/report/render.h"
#include "cli/report/reporter.h"
#include "cli/report/summary.h"

namespace cgt::cli {
namespace {

class TextReporter : public Reporter {
 public:
  explicit TextReporter(const Setup& setup) : setup_(setup) {}

  void file(const Source& source, const Report& report) override {
    if (total_.files > 0 && !report.diagnostics.empty()) setup_.out.write("\n");
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(render(source, diagnostic, setup_.look));
      setup_.out.write("\n");
    }
    if (setup_.verbose) list_details(setup_.out, source, report);
    const Tally tally(report);
    setup_.out.write(formatted("{}: {}\n", at_line_start(source.path()), tally.describe(setup_.math)));
    total_ += tally;
  }

  void finish() override {
    if (total_.files > 1) setup_.out.write("\n" + total_.describe_total(setup_.math));
  }

 private:
  Setup setup_;
  Tally total_;
};

}  // namespace

std::unique_ptr<Reporter> make_text_reporter(const Reporter::Setup& setup) {
  return std::make_unique<TextReporter>(setup);
}

}  // namespace cgt::cli
