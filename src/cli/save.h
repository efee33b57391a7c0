#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/source.h"

namespace cgt::cli {

/// The message says why; the file is as it was.
class SaveError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Gives the file at `path` these bytes, wholly or not at all. It keeps its permissions, and links to it stay links.
void replace_file(const std::string& path, std::string_view bytes);

/// `text` in the encoding of `original`.
std::string encoded_like(const Source& original, std::string_view text);

/// Replaces the file that `original` was read from, in its encoding, unless it has changed since.
void save_over(const Source& original, std::string_view text);

}  // namespace cgt::cli
