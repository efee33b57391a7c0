#pragma once

#include <string>

namespace cgt::test {

/// The root of the checkout.
std::string source_dir();

/// The folder that holds the built `cgt`.
std::string binary_dir();

}  // namespace cgt::test
