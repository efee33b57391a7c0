// Runs each fuzzer on its folder of tests/fuzz/inputs: its seeds, and a small input for each fault that it has found.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz/targets.h"
#include "support/paths.h"

namespace cgt {
namespace {

TEST(Fuzzers, KeepTheirPromisesOnTheStoredInputs) {
  for (const std::string name : {"cgt", "boards", "documents", "framing"}) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_dir() + "/tests/fuzz/inputs/" + name)) {
      std::stringstream bytes;
      bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      fuzz::target_named(name)(bytes.str());
      ++count;
    }
    EXPECT_GT(count, 0) << name;
  }
}

}  // namespace
}  // namespace cgt
