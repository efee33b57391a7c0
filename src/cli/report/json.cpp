#include <nlohmann/json.hpp>
#include <utility>

#include "cli/report/json_line.h"
#include "cli/report/reporter.h"

namespace cgt::cli {
namespace {

void add_region(Json& object, const Source& source, Span span) {
  const Region region = region_of(source, span);
  object["line"] = region.line;
  object["column"] = region.column;
  object["end_line"] = region.end_line;
  object["end_column"] = region.end_column;
}

Json place_object(const Source& source, Span span) {
  Json object = json_object();
  object["file"] = source.path();
  add_region(object, source, span);
  return object;
}

Json fix_object(const Source& source, const Fix& fix) {
  Json object = json_object();
  object["title"] = fix.title;
  Json& edits = object["edits"] = Json::array();
  for (const Edit& edit : fix.edits) {
    add_region(edits.emplace_back(json_object()), source, edit.span);
    edits.back()["text"] = text_of(source, edit);
  }
  return object;
}

Json diagnostic_object(const Source& source, const Diagnostic& diagnostic) {
  Json object = place_object(source, diagnostic.span);
  object["severity"] = name_of(diagnostic.severity);
  object["code"] = name_of(diagnostic.code);
  object["message"] = diagnostic.message;
  object["notes"] = all_notes(source, diagnostic);
  Json& fixes = object["fixes"] = Json::array();
  for (const Fix& fix : diagnostic.fixes) fixes.push_back(fix_object(source, fix));
  return object;
}

class JsonReporter : public Reporter {
 public:
  explicit JsonReporter(const Setup& setup) : setup_(setup) {
    setup_.out.write("{\"version\": 1,\n \"diagnostics\": [");
  }

  void file(const Source& source, const Report& report) override {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(std::exchange(separator_, ",\n  "));
      setup_.out.write(json_line(diagnostic_object(source, diagnostic)));
    }
    total_ += report.summary;
    if (!setup_.verbose) return;
    const auto list = [&](const std::vector<ListedFormula>& formulas, const char* field, std::string& lines) {
      for (const ListedFormula& formula : formulas) {
        Json object = place_object(source, formula.span);
        object[field] = formula.words;
        lines.append(lines.empty() ? "\n  " : ",\n  ").append(json_line(object));
      }
    };
    list(report.checked, "as", checked_);
    list(report.passed_over, "reason", passed_over_);
  }

  void remark(Severity severity, const std::string& message) override {
    remarks_.push_back({{"severity", name_of(severity)}, {"message", message}});
  }

  void finish() override {
    setup_.out.write("],\n");
    if (setup_.math && setup_.verbose) setup_.out.write(" \"checked\": [" + checked_ + "],\n");
    if (setup_.math && setup_.verbose) setup_.out.write(" \"passed_over\": [" + passed_over_ + "],\n");
    if (!remarks_.empty()) setup_.out.write(" \"remarks\": " + json_line(remarks_) + ",\n");
    Json summary;
    summary["claims"] = total_.claims;
    summary["held"] = total_.held;
    summary["failed"] = total_.failed;
    summary["undecided"] = total_.undecided;
    summary["proved"] = total_.proved;
    summary["unproved"] = total_.unproved;
    if (total_.proofs_complete + total_.proofs_incomplete > 0) {
      summary["proofs_complete"] = total_.proofs_complete;
      summary["proofs_incomplete"] = total_.proofs_incomplete;
    }
    if (setup_.math) {
      summary["formulas_checked"] = total_.formulas_checked;
      summary["formulas_passed_over"] = total_.formulas_passed_over;
    }
    setup_.out.write(" \"summary\": " + json_line(summary) + "}\n");
  }

 private:
  Setup setup_;
  std::string_view separator_ = "\n  ";
  std::string checked_;
  std::string passed_over_;
  Json remarks_;
  Summary total_;
};

}  // namespace

std::unique_ptr<Reporter> make_json_reporter(const Reporter::Setup& setup) {
  return std::make_unique<JsonReporter>(setup);
}

}  // namespace cgt::cli
