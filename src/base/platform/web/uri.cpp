#include "base/platform/uri.h"

#include "base/platform/web/host.h"

namespace cgt::platform {

std::optional<std::string> path_of_file_uri(const std::string& uri) {
  const host::Answer answer = host::ask("pathOfUri", uri);
  return answer.error == 0 ? std::optional(answer.bytes) : std::nullopt;
}

std::string file_uri_of(const std::string& path) { return host::demand("uriOfPath", path); }

}  // namespace cgt::platform
