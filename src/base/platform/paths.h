#pragma once

#include <string>
#include <vector>

namespace cgt::platform {

/// One spelling for all that name the same place: absolute, with links followed as far as the path exists, and with
/// `/` between its parts.
std::string canonical_path(const std::string& path);

/// The files that an argument names. Only on Windows, whose shells leave `*.cgt` to the program, can they be several.
/// A pattern that fits nothing stays as it is.
std::vector<std::string> expand_wildcards(const std::string& argument);

/// The arguments of `main`, as UTF-8 and without the program's name.
std::vector<std::string> program_arguments(int count, char** words);

}  // namespace cgt::platform
