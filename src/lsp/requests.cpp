#include "lsp/requests.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "ide/description.h"
#include "ide/outline.h"
#include "lsp/convert.h"
#include "syntax/format.h"

namespace cgt::lsp {
namespace {

Json hover(const Request& request) {
  const std::uint32_t offset = request.cursor();
  const ide::Detail detail{request.preferences.pictures && request.client.markdown, request.preferences.dark, false};
  const std::optional<ide::Description> found = ide::describe(request.context(), {offset, offset}, detail);
  if (!found) return nullptr;
  const bool is_rich = request.client.markdown;
  return {{"contents",
           {{"kind", is_rich ? "markdown" : "plaintext"}, {"value", is_rich ? markdown(*found) : plain_text(*found)}}},
          {"range", request.range(found->span)}};
}

Json inlay_hints(const Request& request) {
  request.wait_for_verdicts();
  Json list = Json::array();
  for (const ide::InlayHint& hint :
       ide::inlay_hints(request.context(), request.selection(), request.preferences.hints)) {
    list.push_back({{"position", position_json(request.file.source(), hint.offset, request.client.unit)},
                    {"label", hint.label},
                    {"paddingLeft", true}});
  }
  return list;
}

void add_symbols(const Request& request, const std::vector<ide::OutlineItem>& items, Json& list) {
  constexpr int kinds[] = {14, 12, 5};
  for (const ide::OutlineItem& item : items) {
    Json symbol = {{"name", item.name}, {"kind", kinds[static_cast<int>(item.kind)]}};
    if (request.client.nested_symbols) {
      symbol.update({{"detail", item.detail},
                     {"range", request.range(item.span)},
                     {"selectionRange", request.range(item.name_span)}});
      add_symbols(request, item.children, symbol["children"] = Json::array());
    } else {
      symbol["location"] = {{"uri", request.file.uri}, {"range", request.range(item.span)}};
    }
    list.push_back(std::move(symbol));
    if (!request.client.nested_symbols) add_symbols(request, item.children, list);
  }
}

Json symbols(const Request& request) {
  Json list = Json::array();
  add_symbols(request, ide::outline(request.file.document()), list);
  return list;
}

Json folding(const Request& request) {
  Json list = Json::array();
  for (const ide::Fold& fold : ide::folds(request.file.document())) {
    list.push_back({{"startLine", fold.first_line}, {"endLine", fold.last_line}});
    if (fold.is_comment) list.back()["kind"] = "comment";
  }
  return list;
}

Json semantic_tokens(const Request& request) {
  const Source& source = request.file.source();
  std::vector<std::uint32_t> data;
  LineColumn last;
  for (const ide::Colour& colour : ide::colours(request.file.document())) {
    const LineColumn start = source.position(colour.span.begin, request.client.unit);
    data.insert(data.end(), {start.line - last.line, start.column - (start.line == last.line ? last.column : 0),
                             source.position(colour.span.end, request.client.unit).column - start.column,
                             static_cast<std::uint32_t>(colour.kind),
                             (colour.is_declaration ? 1U : 0U) | (colour.is_builtin ? 2U : 0U)});
    last = start;
  }
  return {{"data", data}};
}

Json formatting(const Request& request) {
  Indentation indentation;
  if (const Json& size = member(request.params, "options/tabSize"); size.is_number() && size >= 1) {
    indentation.step = indentation.tab_width = static_cast<std::size_t>(std::min(size.get<double>(), 64.0));
  }
  indentation.with_tabs = member(request.params, "options/insertSpaces") == false;
  if (indentation.with_tabs) indentation.step = indentation.tab_width;
  return edits_json(request.file.source(), formatting_edits(request.file.source(), indentation), request.client.unit);
}

}  // namespace

std::uint32_t Request::cursor() const { return offset_from(file.source(), member(params, "position"), client.unit); }
Span Request::selection() const { return span_from(file.source(), member(params, "range"), client.unit); }
Json Request::range(Span span) const { return range_json(file.source(), span, client.unit); }

void Request::wait_for_verdicts() const {
  constexpr Budget::Seconds moment{0.06};
  const Budget::Clock::time_point deadline = Budget::after(preferences.settings.timeout);
  while (!file.check->wait(moment) && !file.is_open && !*cancelled && Budget::Clock::now() < deadline) {
  }
}

Handler handler_for(std::string_view method) {
  constexpr std::pair<std::string_view, Handler> handlers[] = {
      {"textDocument/hover", hover},
      {"textDocument/inlayHint", inlay_hints},
      {"textDocument/codeAction", code_actions},
      {"codeAction/resolve", resolve_action},
      {"textDocument/completion", completion},
      {"textDocument/signatureHelp", signature_help},
      {"textDocument/definition", definition},
      {"textDocument/references", references},
      {"textDocument/documentHighlight", highlights},
      {"textDocument/prepareRename", prepare_rename},
      {"textDocument/rename", rename},
      {"textDocument/documentSymbol", symbols},
      {"textDocument/foldingRange", folding},
      {"textDocument/semanticTokens/full", semantic_tokens},
      {"textDocument/formatting", formatting},
      {"cgt/inspect", inspect},
      {"cgt/explore", explore},
  };
  for (const auto& [name, handler] : handlers) {
    if (name == method) return handler;
  }
  return nullptr;
}

Json capabilities(const Client& client) {
  // The token types are in the order of ide::Colour::Kind.
  Json can = parse_json(R"json({
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "hoverProvider": true,
    "inlayHintProvider": true,
    "codeActionProvider": true,
    "completionProvider": {"triggerCharacters": ["\\", " "]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "renameProvider": true,
    "documentSymbolProvider": true,
    "foldingRangeProvider": true,
    "documentFormattingProvider": true,
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
    "semanticTokensProvider": {
      "full": true,
      "legend": {
        "tokenTypes": ["keyword", "function", "variable", "parameter", "class", "enumMember", "number", "string",
                       "operator", "comment"],
        "tokenModifiers": ["declaration", "defaultLibrary"]
      }
    }
  })json");
  can["positionEncoding"] = client.unit == Unit::byte ? "utf-8" : "utf-16";
  if (client.action_literals)
    can["codeActionProvider"] = {{"codeActionKinds", Json::array({"quickfix", "refactor.rewrite"})},
                                 {"resolveProvider", true}};
  if (client.prepares_rename) can["renameProvider"] = {{"prepareProvider", true}};
  can["executeCommandProvider"]["commands"] = Json::array({more_time_command, stop_command, edit_command});
  return can;
}

}  // namespace cgt::lsp
