#include "support/paths.h"

namespace cgt::test {

std::string source_dir() { return CGT_SOURCE_DIR; }
std::string binary_dir() { return CGT_BINARY_DIR; }

}  // namespace cgt::test
