// The requests that follow a name, which may reach files that are not open.

#include "ide/navigation.h"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "lsp/convert.h"
#include "lsp/requests.h"
#include "syntax/parse.h"

namespace cgt::lsp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries = 50'000;

const FileSystem* formulas_of(const Request& request) {
  return request.preferences.settings.math ? &request.files : nullptr;
}

std::optional<ide::Mention> mention_at(const Request& request) {
  return ide::mention_at(request.file.document(), request.cursor(), formulas_of(request));
}

std::optional<ide::Declaration> declaration_at(const Request& request) {
  const std::optional<ide::Mention> mention = mention_at(request);
  return mention ? mention->declaration : std::nullopt;
}

/// Adds the files under `folder` that import anything. It follows no link to a folder.
void add_importers(const Request& request, const fs::path& folder, bool descend, std::set<std::string>& seen,
                   ide::Documents& documents) {
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (std::size_t count = 0; !error && entry != fs::end(entry) && count < most_entries && !*request.cancelled;
       entry.increment(error), ++count) {
    const std::string name = entry->path().filename().string();
    if (!descend || name.starts_with('.') || name == "node_modules") entry.disable_recursion_pending();
    if (!name.ends_with(".cgt") && file_type_of(name) == FileType::cgt) continue;
    if (!seen.insert(identity_of(entry->path().string())).second) continue;
    const std::shared_ptr<const Source> source = request.files.read(entry->path().string()).source;
    if (source && source->text().find("import") != std::string::npos)
      documents.push_back(request.file.workspace->load(source));
  }
}

/// Every file in which the name could be used.
ide::Scope scope_of(const Request& request, const ide::Declaration& declaration) {
  ide::Documents documents{request.file.check->document()};
  if (declaration.document->variable(declaration.node) != nullptr) return {ide::with_imports(std::move(documents))};
  std::set<std::string> seen;
  for (const auto& file : request.open) {
    documents.push_back(file->check->document());
    seen.insert(identity_of(file->source().path()));
  }
  for (const std::string& folder : request.folders.paths) add_importers(request, folder, true, seen, documents);
  const fs::path home(declaration.document->source().path());
  if (home.is_absolute()) add_importers(request, home.parent_path(), false, seen, documents);
  return {ide::with_imports(std::move(documents)), formulas_of(request)};
}

Json location_json(const Request& request, const Source& source, Span span) {
  return {{"uri", uri_for(source, request.open)}, {"range", range_json(source, span, request.client.unit)}};
}

}  // namespace

Json definition(const Request& request) {
  if (const std::optional<ide::Declaration> found = declaration_at(request)) {
    return location_json(request, found->document->source(), found->document->tree().span(found->node));
  }
  const Document& document = request.file.document();
  for (const Import& import : document.imports()) {
    if (import.document && document.tree().span(import.node).contains(request.cursor())) {
      return location_json(request, import.document->source(), {});
    }
  }
  return nullptr;
}

Json references(const Request& request) {
  const std::optional<ide::Declaration> found = declaration_at(request);
  if (!found) return nullptr;
  Json list = Json::array();
  for (const ide::Occurrence& place : ide::occurrences(*found, scope_of(request, *found))) {
    if (place.is_declaration && member(request.params, "context/includeDeclaration") == false) continue;
    list.push_back(location_json(request, *place.source, place.span));
  }
  return list;
}

Json highlights(const Request& request) {
  const std::optional<ide::Declaration> found = declaration_at(request);
  if (!found) return nullptr;
  Json list = Json::array();
  for (const ide::Occurrence& place :
       ide::occurrences(*found, {{request.file.check->document()}, formulas_of(request)})) {
    list.push_back({{"range", request.range(place.span)}, {"kind", place.is_declaration ? 3 : 2}});
  }
  return list;
}

Json prepare_rename(const Request& request) {
  const std::optional<ide::Mention> mention = mention_at(request);
  if (!mention) return nullptr;
  if (!mention->declaration)
    throw ProtocolError(ErrorCode::request_failed, "only a name that a file defines can be renamed");
  return {{"range", request.range(mention->span)}, {"placeholder", request.file.source().text(mention->span)}};
}

Json rename(const Request& request) {
  const std::string& name = string_at(request.params, "newName");
  if (prepare_rename(request).is_null()) return nullptr;
  const ide::Declaration found = *declaration_at(request);
  Json changes = Json::object();
  try {
    for (const ide::Occurrence& place : ide::rename(found, name, scope_of(request, found))) {
      changes[uri_for(*place.source, request.open)].push_back(
          {{"range", range_json(*place.source, place.span, request.client.unit)}, {"newText", name}});
    }
  } catch (const ide::RenameRefused& refusal) {
    throw ProtocolError(ErrorCode::request_failed, refusal.what());
  }
  return {{"changes", std::move(changes)}};
}

}  // namespace cgt::lsp
