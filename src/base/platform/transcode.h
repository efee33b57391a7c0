#pragma once

#include <string>
#include <string_view>

namespace cgt::platform {

/// Moves as much of `input` to `output` as can be converted. Returns whether that was all.
///
/// One of the character sets is "UTF-8", and the other "UTF-16LE", "UTF-16BE" or "CP1252".
bool transcode(std::string_view& input, const char* from, std::string& output, const char* to);

}  // namespace cgt::platform
