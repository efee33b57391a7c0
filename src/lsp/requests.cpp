#include "lsp/requests.h"

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "ide/actions.h"
#include "ide/completion.h"
#include "ide/description.h"
#include "ide/outline.h"
#include "lsp/convert.h"
#include "syntax/format.h"

namespace cgt::lsp {
namespace {

/// Hints and actions wait this long for the verdicts that they show.
constexpr Budget::Seconds for_verdicts{0.06};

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

Json inspect(const Request& request) {
  const auto found = ide::describe(request.context(), request.selection(), {true, request.preferences.dark, true});
  if (!found) return nullptr;
  Json result = {{"source", found->source},
                 {"value", found->value},
                 {"derivation", found->derivation},
                 {"facts", Json::array()},
                 {"pictures", Json::array()}};
  if (!found->outcome.empty()) result["facts"].push_back("Outcome: " + found->outcome);
  for (const ide::Fact& fact : found->facts) result["facts"].push_back(ide::plain_text(fact));
  for (const ide::Illustration& picture : found->pictures)
    result["pictures"].push_back({{"title", picture.title}, {"svg", picture.svg}});
  return result;
}

Json inlay_hints(const Request& request) {
  request.file.check->wait(for_verdicts);
  Json list = Json::array();
  for (const ide::InlayHint& hint :
       ide::inlay_hints(request.context(), request.selection(), request.preferences.hints)) {
    list.push_back({{"position", position_json(request.file.source(), hint.offset, request.client.unit)},
                    {"label", hint.label},
                    {"paddingLeft", true}});
  }
  return list;
}

Json workspace_edit(const Request& request, std::span<const Edit> edits) {
  Json edit;
  edit["changes"][request.file.uri] = edits_json(request.file.source(), edits, request.client.unit);
  return edit;
}

bool is_wanted(const Request& request, std::string_view kind) {
  const Json& only = member(request.params, "context/only");
  const auto covers = [&](const Json& prefix) {
    return prefix.is_string() && kind.starts_with(prefix.get_ref<const std::string&>());
  };
  return !only.is_array() || std::any_of(only.begin(), only.end(), covers);
}

Json code_actions(const Request& request) {
  using Kind = ide::Action::Kind;
  request.file.check->wait(for_verdicts);
  const Span selection = request.selection();
  Json list = Json::array();
  for (ide::Action& action : ide::actions_at(request.context(), selection)) {
    const std::string_view kind = action.diagnostic ? "quickfix" : "refactor.rewrite";
    if (!is_wanted(request, kind)) continue;
    Json item = {{"title", action.title}, {"kind", kind}};
    if (action.kind == Kind::explain && request.client.resolves_edits) {
      item["data"] = {{"textDocument", {{"uri", request.file.uri}, {"version", request.file.version}}},
                      {"range", request.range(selection)}};
    } else if (action.kind == Kind::explain) {
      const std::optional<Edit> edit = ide::explanation_edit(request.context(), selection, Budget::Seconds(0.5));
      if (!edit) continue;
      action.edits = {*edit};
    } else if (action.kind == Kind::more_time) {
      const Json place = {{"uri", request.file.uri}, {"range", request.range(action.diagnostic->span)}};
      item["command"] = {{"title", action.title}, {"command", more_time_command}, {"arguments", Json::array({place})}};
    }
    if (!action.edits.empty()) item["edit"] = workspace_edit(request, action.edits);
    if (action.is_preferred) item["isPreferred"] = true;
    if (action.diagnostic)
      item["diagnostics"].push_back(diagnostic_json(request.file, *action.diagnostic, request.client, request.open));
    list.push_back(std::move(item));
  }
  return list;
}

Json resolve_action(const Request& request) {
  const Json& data = member(request.params, "data");
  if (member(data, "textDocument/version") != request.file.version) {
    throw ProtocolError(ErrorCode::request_failed, "the file has changed since this action was offered");
  }
  const Span selection = span_from(request.file.source(), member(data, "range"), request.client.unit);
  const std::optional<Edit> edit =
      ide::explanation_edit(request.context(), selection, request.preferences.settings.timeout);
  if (!edit)
    throw ProtocolError(ErrorCode::request_failed, "this could not be explained: it has an error, or takes too long");
  Json action = request.params;
  action["edit"] = workspace_edit(request, {&*edit, 1});
  return action;
}

Json completion(const Request& request) {
  constexpr int kinds[] = {6, 21, 3, 18, 3, 14, 24};
  const ide::Completions found = ide::complete(request.file.document(), request.cursor());
  const Json range = request.range(found.replaced);
  Json items = Json::array();
  for (const ide::Completion& each : found.items) {
    const bool is_snippet = request.client.snippets && !each.snippet.empty();
    Json item = {{"label", each.label},
                 {"kind", kinds[static_cast<int>(each.kind)]},
                 {"sortText", formatted("{:06}", items.size())}};
    item["textEdit"] = {{"range", range},
                        {"newText", is_snippet          ? each.snippet
                                    : each.text.empty() ? each.label
                                                        : each.text}};
    if (is_snippet) item["insertTextFormat"] = 2;
    if (!each.detail.empty()) item["detail"] = each.detail;
    if (!each.documentation.empty()) item["documentation"] = each.documentation;
    items.push_back(std::move(item));
  }
  return {{"isIncomplete", false}, {"items", std::move(items)}};
}

Json signature_help(const Request& request) {
  const std::optional<ide::SignatureHelp> help = ide::signature_help(request.file.document(), request.cursor());
  if (!help) return nullptr;
  Json signatures = Json::array();
  for (const ide::Signature& signature : help->signatures) {
    const Source label("", signature.label);
    Json parameters = Json::array();
    for (const Span span : signature.parameters) {
      parameters.push_back({{"label", Json::array({label.position(span.begin, request.client.unit).column,
                                                   label.position(span.end, request.client.unit).column})}});
    }
    signatures.push_back({{"label", signature.label},
                          {"documentation", signature.documentation},
                          {"parameters", std::move(parameters)}});
  }
  return {{"signatures", std::move(signatures)},
          {"activeSignature", help->active_signature},
          {"activeParameter", help->active_parameter}};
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
  return edits_json(request.file.source(), formatting_edits(request.file.source()), request.client.unit);
}

}  // namespace

std::uint32_t Request::cursor() const { return offset_from(file.source(), member(params, "position"), client.unit); }
Span Request::selection() const { return span_from(file.source(), member(params, "range"), client.unit); }
Json Request::range(Span span) const { return range_json(file.source(), span, client.unit); }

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
    "codeActionProvider": {"codeActionKinds": ["quickfix", "refactor.rewrite"], "resolveProvider": true},
    "completionProvider": {"triggerCharacters": ["\\"]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "definitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "renameProvider": {"prepareProvider": true},
    "documentSymbolProvider": true,
    "foldingRangeProvider": true,
    "documentFormattingProvider": true,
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
  can["executeCommandProvider"]["commands"].push_back(more_time_command);
  return can;
}

}  // namespace cgt::lsp
