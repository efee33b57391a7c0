#include "notation/name_scope.h"

#include <algorithm>
#include <cctype>

namespace cgt {

std::size_t NameScope::declarations_of(std::string_view name) const {
  const auto found = declarations_.find(std::string(name));
  return found == declarations_.end() ? 0 : found->second;
}

// Built-ins match in any letter case and with any underscores, and a file's own names do not.
std::string NameScope::builtin(std::string_view name) const {
  std::string word(name);
  if (is_taken(word)) word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
  while (is_taken(word)) word += '_';
  return word;
}

bool NameScope::hides_any(const Printed& printed) const {
  return std::ranges::any_of(printed.names, [&](const Mention& mention) { return hides(mention); });
}

std::string NameScope::fresh(std::size_t& count) const {
  while (true) {
    std::string name = "g" + std::to_string(++count);
    if (!declarations_.contains(name)) return name;
  }
}

}  // namespace cgt
