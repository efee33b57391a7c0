// libFuzzer's way in. CGT_FUZZ names the target.

#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("CGT_FUZZ");
  static const cgt::fuzz::Target target = cgt::fuzz::target_named(name != nullptr ? name : "cgt");
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
