#pragma once

#include "lsp/client.h"
#include "lsp/connection.h"
#include "lsp/open_files.h"

namespace cgt::lsp {

/// Carries out `workspace/executeCommand`. Throws ProtocolError.
void execute_command(const Json& params, OpenFiles& files, const Client& client, Connection& connection);

}  // namespace cgt::lsp
