#pragma once

// Between the checker's places and messages, and the protocol's.

#include <span>

#include "lsp/client.h"
#include "lsp/open_files.h"

namespace cgt::lsp {

/// These two throw ProtocolError if the JSON is malformed. A place past the end of its line or text means that end.
std::uint32_t offset_from(const Source& source, const Json& position, Unit unit);
Span span_from(const Source& source, const Json& range, Unit unit);

Json position_json(const Source& source, std::uint32_t offset, Unit unit);
Json range_json(const Source& source, Span span, Unit unit);
Json edits_json(const Source& source, std::span<const Edit> edits, Unit unit);

/// As the editor names the file, if it is one of those that it has open.
std::string uri_for(const Source& source, const Snapshots& open);

Json diagnostic_json(const Snapshot& file, const Diagnostic& diagnostic, const Client& client, const Snapshots& open);

}  // namespace cgt::lsp
