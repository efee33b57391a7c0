#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

/// Reports are written a diagnostic at a time, since one tree of 100,000 would take more memory than checking them.
namespace cgt::cli {

using Json = nlohmann::ordered_json;

/// An empty object with room for a few members. One that has to grow copies those that it has, deeply.
Json json_object();

/// On one line, all in ASCII, with a blank after each comma and colon. A byte that is not UTF-8 becomes U+FFFD.
std::string json_line(const Json& value);

}  // namespace cgt::cli
