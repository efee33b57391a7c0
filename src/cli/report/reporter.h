#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/source.h"
#include "cli/report/output.h"
#include "workspace/report.h"

namespace cgt::cli {

/// Writes the results of `cgt check` in one format, a file at a time.
class Reporter {
 public:
  struct Setup {
    Sink& out;
    Sink& aside;  ///< For what a person may want to see, but the format has no place for.
    Look look;
    bool math = false;
    bool verbose = false;
  };

  virtual ~Reporter() = default;
  virtual void file(const Source& source, const Report& report) = 0;
  /// The user has been told already; this is for the formats that keep a record.
  virtual void unreadable(const std::string& /*path*/, const std::string& /*problem*/) {}
  /// Likewise, for a word about the whole run.
  virtual void remark(Severity /*severity*/, const std::string& /*message*/) {}
  virtual void finish() = 0;
};

std::unique_ptr<Reporter> make_text_reporter(const Reporter::Setup& setup);
std::unique_ptr<Reporter> make_concise_reporter(const Reporter::Setup& setup);
std::unique_ptr<Reporter> make_json_reporter(const Reporter::Setup& setup);
std::unique_ptr<Reporter> make_sarif_reporter(const Reporter::Setup& setup);
std::unique_ptr<Reporter> make_github_reporter(const Reporter::Setup& setup);

/// A span as people count: from 1, in code points, with an exclusive end.
struct Region {
  std::uint32_t line;
  std::uint32_t column;
  std::uint32_t end_line;
  std::uint32_t end_column;
};
Region region_of(const Source& source, Span span);

/// With links followed, as a repository knows the file. It is relative if `path` is.
std::string real_path(const std::string& path);

/// "notes.cgt:7:11", as it stands.
std::string place_of(const Source& source, Span span);

inline const Source& source_of(const Related& related, const Source& own) {
  return related.source ? *related.source : own;
}

/// The notes, then each related place as a note.
std::vector<std::string> all_notes(const Source& source, const Diagnostic& diagnostic);

/// The message, notes and fixes, a line each.
std::string whole_message(const Source& source, const Diagnostic& diagnostic);

/// An edit's text with the file's line ends.
std::string text_of(const Source& source, const Edit& edit);

/// What `--verbose` adds: a line for each claim that holds and each formula that was passed over.
void list_details(Sink& sink, const Source& source, const Report& report);

}  // namespace cgt::cli
