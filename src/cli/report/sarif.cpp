#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/format.h"
#include "base/version.h"
#include "cli/report/json_line.h"
#include "cli/report/manual.h"
#include "cli/report/reporter.h"
#include "lsp/uri.h"

namespace cgt::cli {
namespace {

std::string_view level_of(Severity severity) { return severity == Severity::info ? "note" : name_of(severity); }

/// In a SARIF message `[text](target)` is a link and `{0}`, which is also a set, is a placeholder.
Json sarif_message(std::string_view plain) {
  const bool could_link = plain.find("](") != std::string_view::npos;
  std::string text;
  for (const char c : plain) {
    if (c == '{' || c == '}') text += c;
    if (could_link && (c == '[' || c == ']' || c == '\\')) text += '\\';
    text += c;
  }
  Json message;
  message["text"] = std::move(text);
  return message;
}

Json sarif_region(const Source& source, Span span) {
  const Region place = region_of(source, span);
  Json region = json_object();
  region["startLine"] = place.line;
  region["startColumn"] = place.column;
  region["endLine"] = place.end_line;
  region["endColumn"] = place.end_column;
  return region;
}

Json sarif_tool() {
  Json driver{{"name", "cgt"}, {"version", version()}};
  for (int i = 0; i < code_count; ++i) {
    const auto code = static_cast<Code>(i);
    const std::string entry = manual_entry(code);
    Json& rule = driver["rules"].emplace_back(json_object());
    rule["id"] = name_of(code);
    rule["shortDescription"] = sarif_message(meaning_of(code));
    rule["fullDescription"] = sarif_message(first_paragraph(entry));
    rule["help"] = sarif_message(entry);
    rule["defaultConfiguration"]["level"] = level_of(severity_of(code));
  }
  return {{"driver", std::move(driver)}};
}

/// The Static Analysis Results Interchange Format, version 2.1.0.
class SarifReporter : public Reporter {
 public:
  explicit SarifReporter(const Setup& setup) : setup_(setup) {
    setup_.out.write(R"({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
 "runs": [{
  "tool": )" + json_line(sarif_tool()) +
                     R"(,
  "columnKind": "unicodeCodePoints",
  "newlineSequences": ["\r\n", "\n", "\r"],
  "results": [)");
  }

  void file(const Source& source, const Report& report) override {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      setup_.out.write(std::exchange(separator_, ",\n   "));
      setup_.out.write(json_line(result(source, diagnostic)));
    }
    if (setup_.verbose) list_details(setup_.aside, source, report);
  }

  void unreadable(const std::string& path, const std::string& problem) override {
    notify("error", formatted("cannot read {}: {}", path, problem));
    is_successful_ = false;
  }

  void remark(Severity severity, const std::string& message) override { notify(level_of(severity), message); }

  void finish() override {
    const Json invocation{{"executionSuccessful", is_successful_}, {"toolExecutionNotifications", notifications_}};
    setup_.out.write("],\n  \"invocations\": [" + json_line(invocation) + "]}]}\n");
  }

 private:
  void notify(std::string_view level, const std::string& message) {
    notifications_.push_back({{"level", level}, {"message", sarif_message(message)}});
  }

  const std::string& uri_of(const Source& source) {
    std::string& uri = uris_[source.path()];
    if (uri.empty()) uri = lsp::uri_of_path(real_path(source.path()));
    return uri;
  }

  Json location(const Source& source, Span span) {
    Json place;
    place["physicalLocation"]["artifactLocation"]["uri"] = uri_of(source);
    place["physicalLocation"]["region"] = sarif_region(source, span);
    return place;
  }

  Json fix_of(const Source& source, const Fix& fix) {
    Json object = json_object();
    object["description"] = sarif_message(fix.title);
    Json& change = object["artifactChanges"].emplace_back(json_object());
    change["artifactLocation"]["uri"] = uri_of(source);
    for (const Edit& edit : fix.edits) {
      Json& replacement = change["replacements"].emplace_back(json_object());
      replacement["deletedRegion"] = sarif_region(source, edit.span);
      replacement["insertedContent"]["text"] = text_of(source, edit);
    }
    return object;
  }

  Json result(const Source& source, const Diagnostic& diagnostic) {
    Json object = json_object();
    object["ruleId"] = name_of(diagnostic.code);
    object["ruleIndex"] = static_cast<int>(diagnostic.code);
    object["level"] = level_of(diagnostic.severity);
    object["message"] = sarif_message(whole_message(source, diagnostic));
    object["locations"].push_back(location(source, diagnostic.span));
    int id = 0;
    for (const Related& related : diagnostic.related) {
      Json& place = object["relatedLocations"].emplace_back(location(source_of(related, source), related.span));
      place["id"] = id++;
      place["message"] = sarif_message(related.message);
    }
    for (const Fix& fix : diagnostic.fixes) object["fixes"].push_back(fix_of(source, fix));
    return object;
  }

  Setup setup_;
  std::string_view separator_ = "\n   ";
  std::map<std::string, std::string> uris_;
  Json notifications_ = Json::array();
  bool is_successful_ = true;
};

}  // namespace

std::unique_ptr<Reporter> make_sarif_reporter(const Reporter::Setup& setup) {
  return std::make_unique<SarifReporter>(setup);
}

}  // namespace cgt::cli
