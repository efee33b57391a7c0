#pragma once

#include <cstdint>
#include <vector>

#include "base/source.h"

namespace cgt {

/// Runs of whole lines of a cgt file, in order and each of at most about `longest` bytes, that hold only *loose
/// claims*: those on which nothing else in the file depends, neither for its meaning nor for how it is read. So the
/// rest of the file may be parsed with any of the runs, or with none. It takes little memory, and may miss some.
std::vector<Span> loose_claims(const Source& source, std::uint32_t longest);

}  // namespace cgt
