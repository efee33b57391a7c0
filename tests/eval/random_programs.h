#pragma once

#include <string>

namespace cgt::test {

/// For a RapidCheck property: some recursive functions and rulesets, and then one expression on each line. One part in
/// `oddity` is of a kind that does not belong where it is.
std::string random_program(int oddity);

}  // namespace cgt::test
