#include "lsp/client.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lsp/uri.h"

namespace cgt::lsp {
namespace {

std::optional<std::string> path_at(const Json& uri) {
  return uri.is_string() ? path_of_uri(uri.get_ref<const std::string&>()) : std::nullopt;
}

std::vector<std::string> paths_of_folders(const Json& folders) {
  std::vector<std::string> paths;
  for (const Json& folder : folders) {
    if (std::optional<std::string> path = path_at(member(folder, "uri"))) paths.push_back(*std::move(path));
  }
  return paths;
}

}  // namespace

Client::Client(const Json& params) {
  const Json& can = member(params, "capabilities");
  if (lists(can, "general/positionEncodings", "utf-8")) unit = Unit::byte;
  constexpr std::string_view formats = "textDocument/hover/contentFormat";
  markdown = lists(can, formats, "markdown") || !lists(can, formats, "plaintext");
  snippets = is_true(can, "textDocument/completion/completionItem/snippetSupport");
  nested_symbols = is_true(can, "textDocument/documentSymbol/hierarchicalDocumentSymbolSupport");
  resolves_edits = lists(can, "textDocument/codeAction/resolveSupport/properties", "edit");
  // Only a literal can be resolved.
  action_literals = resolves_edits || member(can, "textDocument/codeAction/codeActionLiteralSupport").is_object();
  applies_edits = is_true(can, "workspace/applyEdit");
  prepares_rename = is_true(can, "textDocument/rename/prepareSupport");
  label_offsets =
      is_true(can, "textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport");
  for (const Json& kind : member(can, "textDocument/completion/completionItemKind/valueSet")) {
    if (kind.is_number_integer()) completion_kinds.push_back(kind.get<int>());
  }
  related_places = is_true(can, "textDocument/publishDiagnostics/relatedInformation");
  progress = is_true(can, "window/workDoneProgress");
  refreshes_hints = is_true(can, "workspace/inlayHint/refreshSupport");
  watches_files = is_true(can, "workspace/didChangeWatchedFiles/dynamicRegistration");
  gives_configuration = is_true(can, "workspace/configuration");
  status = is_true(params, "initializationOptions/status");
}

Folders::Folders(const Json& params) : paths(paths_of_folders(member(params, "workspaceFolders"))) {
  const std::optional<std::string> root = path_at(member(params, "rootUri"));
  if (paths.empty() && root) paths.push_back(*root);
}

void Folders::update(const Json& event) {
  for (const std::string& path : paths_of_folders(member(event, "removed"))) std::erase(paths, path);
  for (const std::string& path : paths_of_folders(member(event, "added"))) paths.push_back(path);
}

Preferences::Preferences() {
  settings.timeout = Budget::Seconds(5);
  settings.interactive = true;
}

void Preferences::update(const Json& values) {
  if (const Json& nested = member(values, "cgt"); nested.is_object()) update(nested);
  const auto read_flag = [&](std::string_view path, bool& flag) {
    if (member(values, path).is_boolean()) flag = is_true(values, path);
  };
  read_flag("math", settings.math);
  read_flag("complete", settings.complete);
  read_flag("answers", settings.answers);
  read_flag("pictures", pictures);
  read_flag("inlayHints/values", hints.values);
  read_flag("inlayHints/claims", hints.claims);
  read_flag("inlayHints/holes", hints.holes);
  if (const Json& seconds = member(values, "timeout"); seconds.is_number() && seconds > 0) {
    settings.timeout = Budget::Seconds(seconds.get<double>());
  }
  if (const Json& megabytes = member(values, "memory"); megabytes.is_number() && megabytes >= 0) {
    settings.memory = static_cast<std::size_t>(std::min(megabytes.get<double>(), 1e9)) << 20;
  }
  if (const Json& theme = member(values, "theme"); theme.is_string()) dark = theme == "dark";
  const Json& style = member(values, "style");
  if (style == "ascii") settings.style = Style::ascii;
  if (style == "unicode") settings.style = Style::unicode;
  if (style == "latex") settings.style = Style::latex;
}

bool Preferences::needs_new_workspace(const Preferences& old) const {
  const Settings& was = old.settings;
  return settings.timeout != was.timeout || settings.memory != was.memory || settings.style != was.style ||
         settings.math != was.math || settings.complete != was.complete || settings.answers != was.answers;
}

}  // namespace cgt::lsp
