#pragma once

#include <string>

#include "lsp/client.h"

namespace cgt::lsp {

/// The path by which an open text is checked: its ending says what kind of file it is, and its folder where imports are
/// looked for. A text that is not saved anywhere stands in the workspace's first folder.
std::string path_for(const std::string& uri, const Json& language, const Folders& folders);

/// Whether a file or folder that has changed could be, or could hold, what some file imports or inputs.
bool may_be_read(const std::string& uri);

}  // namespace cgt::lsp
