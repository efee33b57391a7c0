// Help with what is being typed: completions and signatures.

#include "ide/completion.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "lsp/requests.h"

namespace cgt::lsp {
namespace {

/// The protocol's numbers. Those past `reference` are later additions.
enum class ItemKind {
  text = 1,
  function = 3,
  variable = 6,
  value = 12,
  keyword = 14,
  snippet = 15,
  reference = 18,
  constant = 21,
  sign = 24,
};

ItemKind item_kind(ide::Completion::Kind kind, const Client& client) {
  using Kind = ide::Completion::Kind;
  const auto if_known = [&](ItemKind newer, ItemKind original) {
    const std::vector<int>& known = client.completion_kinds;
    return std::find(known.begin(), known.end(), static_cast<int>(newer)) != known.end() ? newer : original;
  };
  switch (kind) {
    case Kind::variable:
      return ItemKind::variable;
    case Kind::value:
      return if_known(ItemKind::constant, ItemKind::value);
    case Kind::function:
    case Kind::builtin:
      return ItemKind::function;
    case Kind::theorem:
      return ItemKind::reference;
    case Kind::keyword:
      return ItemKind::keyword;
    case Kind::symbol:
      return if_known(ItemKind::sign, ItemKind::text);
    case Kind::pattern:
      return ItemKind::snippet;
  }
  return ItemKind::text;
}

Json parameter_label(const Source& signature, Span parameter, const Client& client) {
  if (!client.label_offsets) return signature.text(parameter);
  return Json::array(
      {signature.position(parameter.begin, client.unit).column, signature.position(parameter.end, client.unit).column});
}

}  // namespace

Json completion(const Request& request) {
  const ide::Completions found = ide::complete(request.file.document(), request.cursor());
  if (member(request.params, "context/triggerCharacter") == " " && !found.are_reasons) return nullptr;
  const Json range = request.range(found.replaced);
  Json items = Json::array();
  for (const ide::Completion& each : found.items) {
    const bool is_snippet = request.client.snippets && !each.snippet.empty();
    if (each.kind == ide::Completion::Kind::pattern && !is_snippet) continue;
    Json item = {{"label", each.label},
                 {"kind", static_cast<int>(item_kind(each.kind, request.client))},
                 {"sortText", formatted("{:06}", items.size())}};
    const std::string& plain = each.text.empty() ? each.label : each.text;
    item["textEdit"] = {{"range", range}, {"newText", is_snippet ? each.snippet : plain}};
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
    for (const Span span : signature.parameters)
      parameters.push_back({{"label", parameter_label(label, span, request.client)}});
    signatures.push_back({{"label", signature.label},
                          {"documentation", signature.documentation},
                          {"parameters", std::move(parameters)}});
  }
  return {{"signatures", std::move(signatures)},
          {"activeSignature", help->active_signature},
          {"activeParameter", help->active_parameter}};
}

}  // namespace cgt::lsp
