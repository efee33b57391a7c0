#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace cgt::platform {

/// What Tab does in a line editor. If both are empty, there is nothing to do.
struct Completion {
  std::string insertion;
  std::string listing;
};

/// Inserts what the words that fit have in common or, if that is nothing new, lists them. Before any word it indents.
inline Completion complete_word(std::string_view before_cursor, const std::vector<std::string>& words) {
  const auto is_in_word = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0 || c == '_'; };
  const std::string typed(std::find_if_not(before_cursor.rbegin(), before_cursor.rend(), is_in_word).base(),
                          before_cursor.end());
  if (typed.empty()) return {"  ", ""};
  std::string common;
  std::string listing;
  for (const std::string& word : words) {
    if (!word.starts_with(typed)) continue;
    if (listing.empty()) common = word;
    common.erase(std::mismatch(common.begin(), common.end(), word.begin(), word.end()).first, common.end());
    listing += word + "  ";
  }
  if (common.size() > typed.size()) return {common.substr(typed.size()), ""};
  return {"", listing == typed + "  " ? "" : listing};
}

}  // namespace cgt::platform
