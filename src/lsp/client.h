#pragma once

// What the editor can do, and what its user has chosen.

#include <string>
#include <vector>

#include "base/source.h"
#include "ide/inlay_hints.h"
#include "lsp/json.h"
#include "verdict/settings.h"

namespace cgt::lsp {

/// Fixed by `initialize`.
struct Client {
  Client() = default;
  explicit Client(const Json& params);

  Unit unit = Unit::utf16;
  bool markdown = true;
  bool snippets = false;
  bool nested_symbols = false;
  bool action_literals = false;  ///< Otherwise a code action must be a command.
  bool resolves_edits = false;
  bool applies_edits = false;
  bool prepares_rename = false;
  bool label_offsets = false;
  std::vector<int> completion_kinds;  ///< Those that it lists. The first 18 are known to a client that lists none.
  bool related_places = false;
  bool progress = false;
  bool refreshes_hints = false;
  bool watches_files = false;
  bool gives_configuration = false;
  bool status = false;  ///< It wants `cgt/status`.
};

/// The paths of the workspace's folders.
struct Folders {
  Folders() = default;
  /// From `initialize`.
  explicit Folders(const Json& params);
  /// From `workspace/didChangeWorkspaceFolders`.
  void update(const Json& event);

  std::vector<std::string> paths;
};

struct Preferences {
  Preferences();
  /// Takes the settings that `values` has. One that is of the wrong kind is left as it was.
  void update(const Json& values);
  bool needs_new_workspace(const Preferences& old) const;

  Settings settings;
  ide::HintKinds hints;
  bool pictures = false;
  bool dark = false;
};

}  // namespace cgt::lsp
