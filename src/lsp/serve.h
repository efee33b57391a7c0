#pragma once

namespace cgt {

/// Speaks the Language Server Protocol on these descriptors until `exit` or the end of the input.
/// Returns the exit status: 0 after `shutdown`, else 1.
int serve(int input_fd, int output_fd);

}  // namespace cgt
