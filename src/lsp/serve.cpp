#include "lsp/serve.h"
int cgt::serve(int, int) { return 1; }
