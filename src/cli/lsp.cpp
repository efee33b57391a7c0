#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "lsp/serve.h"

namespace cgt::cli {

void run_lsp(const Options& options) {
  if (isatty(STDIN_FILENO) != 0) complain("this is the language server, which an editor starts; Ctrl-C ends it");
  leave(serve(STDIN_FILENO, STDOUT_FILENO, options.client_process) == 0 ? Exit::success : Exit::findings);
}

}  // namespace cgt::cli
