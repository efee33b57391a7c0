#include <cctype>
#include <utility>

#include "base/format.h"
#include "base/version.h"
#include "cli/report/json_text.h"
#include "cli/report/reporter.h"

namespace cgt::cli {
namespace {

std::string_view level_of(Severity severity) { return severity == Severity::info ? "note" : name_of(severity); }

std::string artifact(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool unreserved =
        (byte < 0x80 && std::isalnum(byte) != 0) || std::string_view("/-._~").find(c) != std::string_view::npos;
    uri += unreserved ? std::string(1, c) : formatted("%{:02X}", byte);
  }
  return formatted(R"({{"uri": "{}"}})", uri);
}

/// In a SARIF message `[text](target)` is a link and `{0}`, which is also a set, is a placeholder.
std::string message(std::string_view plain) {
  const bool could_link = plain.find("](") != std::string_view::npos;
  std::string text;
  for (const char c : plain) {
    if (c == '{' || c == '}') text += c;
    if (could_link && (c == '[' || c == ']' || c == '\\')) text += '\\';
    text += c;
  }
  return formatted(R"({{"text": {}}})", json_string(text));
}

std::string region(const Source& source, Span span) {
  const Region r = region_of(source, span);
  return formatted(R"({{"startLine": {}, "startColumn": {}, "endLine": {}, "endColumn": {}}})", r.line, r.column,
                   r.end_line, r.end_column);
}

std::string location_field(const Source& source, Span span) {
  return formatted(R"("physicalLocation": {{"artifactLocation": {}, "region": {}}})", artifact(source.path()),
                   region(source, span));
}

std::string sarif_fix(const Source& source, const Fix& fix) {
  const auto replacement = [&](const Edit& edit) {
    return formatted(R"({{"deletedRegion": {}, "insertedContent": {{"text": {}}}}})", region(source, edit.span),
                     json_string(text_of(source, edit)));
  };
  return formatted(R"({{"description": {}, "artifactChanges": [{{"artifactLocation": {}, "replacements": {}}}]}})",
                   message(fix.title), artifact(source.path()), json_array(fix.edits, replacement));
}

std::string result(const Source& source, const Diagnostic& diagnostic) {
  std::string text =
      formatted(R"({{"ruleId": "{}", "ruleIndex": {}, "level": "{}", "message": {}, "locations": [{{{}}}])",
                name_of(diagnostic.code), static_cast<int>(diagnostic.code), level_of(diagnostic.severity),
                message(whole_message(source, diagnostic)), location_field(source, diagnostic.span));
  if (!diagnostic.related.empty()) {
    int id = 0;
    text += R"(, "relatedLocations": )" + json_array(diagnostic.related, [&](const Related& related) {
              return formatted(R"({{"id": {}, "message": {}, {}}})", id++, message(related.message),
                               location_field(source_of(related, source), related.span));
            });
  }
  if (!diagnostic.fixes.empty()) {
    text += R"(, "fixes": )" + json_array(diagnostic.fixes, [&](const Fix& fix) { return sarif_fix(source, fix); });
  }
  return text + "}";
}

std::string rules() {
  std::string text;
  for (int i = 0; i < code_count; ++i) {
    const auto code = static_cast<Code>(i);
    text +=
        formatted(R"({}{{"id": "{}", "shortDescription": {}, "defaultConfiguration": {{"level": "{}"}}}})",
                  i == 0 ? "\n   " : ",\n   ", name_of(code), message(meaning_of(code)), level_of(severity_of(code)));
  }
  return text;
}

/// The Static Analysis Results Interchange Format, version 2.1.0.
class SarifReporter : public Reporter {
 public:
  explicit SarifReporter(const Setup& setup) : setup_(setup) {
    setup_.out.write(formatted(R"({{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
 "runs": [{{
  "tool": {{"driver": {{"name": "cgt", "version": "{}", "rules": [{}]}}}},
  "columnKind": "unicodeCodePoints",
  "newlineSequences": ["\r\n", "\n", "\r"],
  "results": [)",
                               version(), rules()));
  }

  void file(const Source& source, const Report& report) override {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(std::exchange(separator_, ",\n   "));
      setup_.out.write(result(source, diagnostic));
    }
    if (setup_.verbose) list_details(setup_.aside, source, report);
  }

  void unreadable(const std::string& path, const std::string& problem) override {
    failures_.push_back(formatted("cannot read {}: {}", path, problem));
  }

  void finish() override {
    const auto notification = [](const std::string& failure) {
      return formatted(R"({{"level": "error", "message": {}}})", message(failure));
    };
    setup_.out.write(formatted(R"(],
  "invocations": [{{"executionSuccessful": {}, "toolExecutionNotifications": {}}}]}}]}}
)",
                               failures_.empty(), json_array(failures_, notification)));
  }

 private:
  Setup setup_;
  std::string_view separator_ = "\n   ";
  std::vector<std::string> failures_;
};

}  // namespace

std::unique_ptr<Reporter> make_sarif_reporter(const Reporter::Setup& setup) {
  return std::make_unique<SarifReporter>(setup);
}

}  // namespace cgt::cli
