#include "lsp/commands.h"

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "lsp/convert.h"
#include "lsp/requests.h"

namespace cgt::lsp {
namespace {

void apply_edit(const Json& argument, const OpenFiles& files, const Client& client, Connection& connection) {
  const std::shared_ptr<const Snapshot> file = files.find(string_at(argument, "uri"));
  if (file && member(argument, "version") != file->version)
    throw ProtocolError(ErrorCode::request_failed, "the file has changed since this action was offered");
  if (!client.applies_edits)
    throw ProtocolError(ErrorCode::request_failed, "this editor takes no edits from a server, so make it by hand");
  connection.request("workspace/applyEdit",
                     {{"label", string_at(argument, "label")}, {"edit", member(argument, "edit")}});
}

}  // namespace

void execute_command(const Json& params, OpenFiles& files, const Client& client, Connection& connection) {
  const std::string& command = string_at(params, "command");
  const Json& arguments = member(params, "arguments");
  const Json argument = arguments.is_array() && !arguments.empty() ? arguments[0] : Json();
  if (command == more_time_command) {
    if (const auto file = files.find(string_at(argument, "uri")))
      files.allow_more_time(file->uri, span_from(file->source(), member(argument, "range"), client.unit).begin);
  } else if (command == stop_command) {
    for (const auto& file : files.all()) {
      if (argument.is_null() || string_at(argument, "uri") == file->uri) files.stop_more_time(file->uri);
    }
  } else if (command == edit_command) {
    apply_edit(argument, files, client, connection);
  } else {
    throw ProtocolError(ErrorCode::invalid_params,
                        formatted("the commands are {}, {} and {}", more_time_command, stop_command, edit_command));
  }
}

}  // namespace cgt::lsp
