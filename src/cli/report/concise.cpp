#include "base/format.h"
#include "cli/report/render.h"
#include "cli/report/reporter.h"
#include "cli/report/summary.h"

namespace cgt::cli {
namespace {

/// One line for each diagnostic, as compilers write them and editors read them.
class ConciseReporter : public Reporter {
 public:
  explicit ConciseReporter(const Setup& setup) : setup_(setup) {}

  void file(const Source& source, const Report& report) override {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(formatted("{}: {}\n", at_line_start(place_of(source, diagnostic.span)),
                                 render_headline(diagnostic, setup_.look)));
    }
    if (setup_.verbose) list_details(setup_.out, source, report);
    total_ += Tally(report);
  }

  void finish() override { setup_.aside.write(total_.describe_total(setup_.math)); }

 private:
  Setup setup_;
  Tally total_;
};

}  // namespace

std::unique_ptr<Reporter> make_concise_reporter(const Reporter::Setup& setup) {
  return std::make_unique<ConciseReporter>(setup);
}

}  // namespace cgt::cli
