#pragma once

namespace cgt {

/// Speaks the Language Server Protocol on these descriptors until `exit`, the end of the input, or the end of
/// `client_process` if that is not 0. Returns the exit status: 0 after `shutdown`, else 1.
int serve(int input_fd, int output_fd, int client_process = 0);

}  // namespace cgt
