#pragma once

// The JavaScript that runs this program, in a browser or in Node. editors/web/src/host/host.ts is the other side.

#include <string>
#include <string_view>
#include <system_error>

namespace cgt::platform::host {

struct Answer {
  std::string bytes;
  int error = 0;  ///< As errno.

  std::error_code code() const { return {error, std::generic_category()}; }
};

/// Calls the host's method of this name. Numbers travel as decimal text.
Answer ask(std::string_view method, std::string_view first = {}, std::string_view second = {});

/// Likewise, but throws std::system_error.
std::string demand(std::string_view method, std::string_view first = {}, std::string_view second = {});

}  // namespace cgt::platform::host
