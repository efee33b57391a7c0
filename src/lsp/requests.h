#pragma once

// The requests about one file. Each is answered from a snapshot, away from the thread that takes edits.

#include <string_view>

#include "ide/context.h"
#include "lsp/client.h"
#include "lsp/open_files.h"

namespace cgt::lsp {

struct Request {
  const Json& params;
  const Snapshot& file;
  const Snapshots& open;
  const Client& client;
  const Preferences& preferences;
  const Folders& folders;
  const FileSystem& files;
  const std::atomic<bool>* cancelled;

  ide::Context context() const { return {*file.workspace, *file.check, cancelled}; }
  std::uint32_t cursor() const;
  Span selection() const;
  Json range(Span span) const;
  /// For what shows verdicts. An open file gets a moment, since its editor asks again when there are more.
  void wait_for_verdicts() const;
};

using Handler = Json (*)(const Request&);

/// Null if there is no such method.
Handler handler_for(std::string_view method);

/// What `initialize` says that the server can do.
Json capabilities(const Client& client);

inline constexpr std::string_view more_time_command = "cgt.checkWithMoreTime";
inline constexpr std::string_view stop_command = "cgt.stopMoreTime";
inline constexpr std::string_view edit_command = "cgt.applyEdit";

// In code_actions.cpp.
Json code_actions(const Request& request);
Json resolve_action(const Request& request);

// In completion.cpp.
Json completion(const Request& request);
Json signature_help(const Request& request);

// In panel.cpp.
Json inspect(const Request& request);
Json explore(const Request& request);

// In navigation.cpp.
Json definition(const Request& request);
Json references(const Request& request);
Json highlights(const Request& request);
Json prepare_rename(const Request& request);
Json rename(const Request& request);

}  // namespace cgt::lsp
