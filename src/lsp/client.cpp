#include "lsp/client.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lsp/uri.h"

namespace cgt::lsp {

Client::Client(const Json& params) {
  const Json& can = member(params, "capabilities");
  if (lists(can, "general/positionEncodings", "utf-8")) unit = Unit::byte;
  constexpr std::string_view formats = "textDocument/hover/contentFormat";
  markdown = lists(can, formats, "markdown") || !lists(can, formats, "plaintext");
  snippets = is_true(can, "textDocument/completion/completionItem/snippetSupport");
  nested_symbols = is_true(can, "textDocument/documentSymbol/hierarchicalDocumentSymbolSupport");
  resolves_edits = lists(can, "textDocument/codeAction/resolveSupport/properties", "edit");
  related_places = is_true(can, "textDocument/publishDiagnostics/relatedInformation");
  progress = is_true(can, "window/workDoneProgress");
  refreshes_hints = is_true(can, "workspace/inlayHint/refreshSupport");
  watches_files = is_true(can, "workspace/didChangeWatchedFiles/dynamicRegistration");
  gives_configuration = is_true(can, "workspace/configuration");
  status = is_true(params, "initializationOptions/status");

  const auto add_folder = [&](const Json& uri) {
    if (const auto path = uri.is_string() ? path_of_uri(uri.get_ref<const std::string&>()) : std::nullopt)
      folders.push_back(*path);
  };
  if (const Json& listed = member(params, "workspaceFolders"); listed.is_array()) {
    for (const Json& folder : listed) add_folder(member(folder, "uri"));
  }
  if (folders.empty()) add_folder(member(params, "rootUri"));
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
  read_flag("pictures", pictures);
  read_flag("inlayHints/values", hints.values);
  read_flag("inlayHints/claims", hints.claims);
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
         settings.math != was.math;
}

}  // namespace cgt::lsp
