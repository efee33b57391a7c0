#pragma once

#include <string>
#include <string_view>

/// Reports are written piece by piece, since a tree of 100,000 diagnostics would cost more than checking them.
namespace cgt::cli {

/// A JSON string, all in ASCII. A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

/// A JSON array of what `write` makes of each item.
template <typename Items, typename Write>
std::string json_array(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? ", " : "").append(write(item));
  return text + "]";
}

}  // namespace cgt::cli
