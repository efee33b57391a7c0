#include "base/version.h"

namespace cgt {

std::string_view version() { return CGT_VERSION; }

}  // namespace cgt
