#include "base/platform/streams.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "lsp/serve.h"

namespace cgt::cli {

void run_lsp(const Options& options) {
  if (platform::is_terminal(platform::standard_input))
    complain("this is the language server, which an editor starts; Ctrl-C ends it");
  leave(serve(platform::standard_input, platform::standard_output, options.client_process) == 0 ? Exit::success
                                                                                                : Exit::findings);
}

}  // namespace cgt::cli
