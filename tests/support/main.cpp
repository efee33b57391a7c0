#include <gmock/gmock.h>

#include <cstdlib>

#include "base/thread.h"

int main(int argc, char** argv) {
  // Property tests are seeded, so that a failure repeats. RC_PARAMS in the environment overrides this.
  setenv("RC_PARAMS", "seed=1", 0);
  testing::InitGoogleMock(&argc, argv);
  int status = 1;
  cgt::run_on_large_stack([&] { status = RUN_ALL_TESTS(); });
  return status;
}
