#include "lsp/convert.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "base/platform/process.h"
#include "base/unicode.h"
#include "lsp/uri.h"

namespace cgt::lsp {
namespace {

std::uint32_t count_at(const Json& position, std::string_view name) {
  const Json& value = member(position, name);
  if (!value.is_number()) throw ProtocolError(ErrorCode::invalid_params, formatted("a position needs a {}", name));
  return static_cast<std::uint32_t>(std::clamp(value.get<double>(), 0.0, 2e9));
}

/// The manual's page on diagnostics, where the program is installed or was built. Empty if it is not there.
const std::string& manual_uri() {
  static const std::string uri = [] {
    std::error_code error;
    const std::filesystem::path folder = platform::program_folder();
    for (const char* place : {"../share/doc/cgt/docs", "../../docs"}) {
      const std::filesystem::path page = (folder / place / "diagnostics.md").lexically_normal();
      if (page.is_absolute() && std::filesystem::is_regular_file(page, error)) return uri_of_path(page.string());
    }
    return std::string();
  }();
  return uri;
}

}  // namespace

std::uint32_t offset_from(const Source& source, const Json& position, Unit unit) {
  return source.offset({count_at(position, "line"), count_at(position, "character")}, unit);
}

Span span_from(const Source& source, const Json& range, Unit unit) {
  const std::uint32_t start = offset_from(source, member(range, "start"), unit);
  const std::uint32_t end = offset_from(source, member(range, "end"), unit);
  return {std::min(start, end), std::max(start, end)};
}

Json position_json(const Source& source, std::uint32_t offset, Unit unit) {
  const LineColumn place = source.position(offset, unit);
  Json position;
  position["line"] = place.line;
  position["character"] = place.column;
  return position;
}

Json range_json(const Source& source, Span span, Unit unit) {
  Json range;
  range["start"] = position_json(source, span.begin, unit);
  range["end"] = position_json(source, span.end, unit);
  return range;
}

Json edits_json(const Source& source, std::span<const Edit> edits, Unit unit) {
  Json list = Json::array();
  for (const Edit& edit : edits) {
    std::string text;
    for (const char c : edit.text) text += c == '\n' ? source.line_end() : std::string_view(&c, 1);
    list.push_back({{"range", range_json(source, edit.span, unit)}, {"newText", std::move(text)}});
  }
  return list;
}

std::string uri_for(const Source& source, const Snapshots& open) {
  const std::string identity = identity_of(source.path());
  for (const auto& file : open) {
    if (identity_of(file->source().path()) == identity) return file->uri;
  }
  // The normal form of `//host/share` would lose its host.
  if (source.path().starts_with("//")) return uri_of_path(identity);
  return uri_of_path(std::filesystem::path(source.path()).lexically_normal().string());
}

Json diagnostic_json(const Snapshot& file, const Diagnostic& diagnostic, const Client& client, const Snapshots& open) {
  std::string message = printable(diagnostic.message);
  for (const std::string& note : diagnostic.notes) message += "\n" + printable(note);
  Json result;
  for (const Related& related : diagnostic.related) {
    const Source& source = related.source ? *related.source : file.source();
    const Json location = {{"uri", related.source ? uri_for(source, open) : file.uri},
                           {"range", range_json(source, related.span, client.unit)}};
    result["relatedInformation"].push_back({{"location", location}, {"message", printable(related.message)}});
    if (!client.related_places)
      message += formatted("\nline {}: {}", source.line_of(related.span.begin) + 1, printable(related.message));
  }
  result["range"] = range_json(file.source(), diagnostic.span, client.unit);
  result["severity"] = static_cast<int>(diagnostic.severity) + 1;
  result["code"] = name_of(diagnostic.code);
  result["source"] = "cgt";
  result["message"] = std::move(message);
  if (!manual_uri().empty())
    result["codeDescription"]["href"] = formatted("{}#{}", manual_uri(), name_of(diagnostic.code));
  return result;
}

}  // namespace cgt::lsp
