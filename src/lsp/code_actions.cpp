// The light bulb: as literals, or as commands for a client that knows none.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "ide/actions.h"
#include "ide/generalisation.h"
#include "lsp/convert.h"
#include "lsp/requests.h"

namespace cgt::lsp {
namespace {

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

Json command_json(std::string_view title, std::string_view command, const Json& argument) {
  return {{"title", title}, {"command", command}, {"arguments", Json::array({argument})}};
}

/// Null if there turns out to be nothing to do.
Json action_json(const Request& request, ide::Action action, std::string_view kind) {
  using Kind = ide::Action::Kind;
  Json item = {{"title", action.title}, {"kind", kind}};
  if (action.kind == Kind::explain && request.client.resolves_edits) {
    item["data"] = {{"textDocument", {{"uri", request.file.uri}, {"version", request.file.version}}},
                    {"range", request.range(request.selection())}};
  } else if (action.kind == Kind::explain) {
    const auto edit = ide::explanation_edit(request.context(), request.selection(), Budget::Seconds(0.5));
    if (!edit) return nullptr;
    action.edits = {*edit};
  } else if (action.kind == Kind::more_time) {
    if (!request.file.is_open) return nullptr;
    item["command"] = command_json(action.title, more_time_command,
                                   {{"uri", request.file.uri}, {"range", request.range(action.diagnostic->span)}});
  }
  if (!action.edits.empty()) item["edit"] = workspace_edit(request, action.edits);
  if (action.is_preferred) item["isPreferred"] = true;
  if (action.diagnostic)
    item["diagnostics"].push_back(diagnostic_json(request.file, *action.diagnostic, request.client, request.open));
  return item;
}

Json as_command(const Request& request, const Json& action) {
  if (action.contains("command")) return action["command"];
  const std::string& title = string_at(action, "title");
  return command_json(
      title, edit_command,
      {{"uri", request.file.uri}, {"version", request.file.version}, {"label", title}, {"edit", action["edit"]}});
}

bool is_taking_more_time(const Request& request) {
  const Span selection = ide::meant_selection(request.file.source(), request.selection());
  const BoundStatement* statement = request.file.document().statement_at(selection.begin);
  if (statement == nullptr || !request.file.is_taking_more_time()) return false;
  const auto index = static_cast<std::size_t>(statement - request.file.document().statements().data());
  return request.file.check->report().statements[index].status == Status::pending;
}

}  // namespace

Json code_actions(const Request& request) {
  request.wait_for_verdicts();
  Json list = Json::array();
  if (is_wanted(request, "quickfix") && is_taking_more_time(request)) {
    constexpr std::string_view title = "Stop checking with more time";
    list.push_back({{"title", title},
                    {"kind", "quickfix"},
                    {"command", command_json(title, stop_command, {{"uri", request.file.uri}})}});
  }
  for (const ide::Action& action : ide::actions_at(request.context(), request.selection())) {
    const std::string_view kind = action.diagnostic ? "quickfix" : "refactor.rewrite";
    if (!is_wanted(request, kind)) continue;
    if (Json item = action_json(request, action, kind); !item.is_null()) list.push_back(std::move(item));
  }
  if (is_wanted(request, "refactor.rewrite")) {
    if (const std::optional<Edit> edit = ide::proved_generalisation(request.context(), request.selection().begin)) {
      const ide::Action action{ide::Action::Kind::prove_for_all, "Prove for all", {*edit}, {}};
      list.push_back(action_json(request, action, "refactor.rewrite"));
    }
  }
  if (!request.client.action_literals) {
    for (Json& item : list) item = as_command(request, item);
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

}  // namespace cgt::lsp
