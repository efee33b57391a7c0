#include "explain/names.h"

#include <algorithm>
#include <cctype>

#include "eval/builtins/builtin.h"

namespace cgt {
namespace {

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }
bool is_name_part(char c) { return c == '_' || std::isalnum(static_cast<unsigned char>(c)) != 0; }

}  // namespace

TakenNames::TakenNames(const Document& document) {
  const Tree& tree = document.tree();
  for (Symbol symbol = 0; symbol < tree.symbol_count(); ++symbol) used_.insert(tree.spelling(symbol));
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (tree.kind(id) == NodeKind::declared) names_.emplace(tree.name(id));
  }
  for (const Definition* definition : document.exports()) names_.emplace(definition->name());
}

std::string TakenNames::unhidden(std::string_view source) const {
  std::string result;
  for (std::size_t at = 0; at < source.size();) {
    std::size_t end = at + 1;
    if (source[at] == '"') {
      end = std::min(source.find('"', end), source.size() - 1) + 1;
    } else if (is_letter(source[at]) || source[at] == '\\') {
      while (end < source.size() && is_name_part(source[end])) ++end;
    }
    std::string word(source.substr(at, end - at));
    const auto is_this = [&](const Builtin& builtin) { return builtin.name == word; };
    // Built-ins match in any letter case and with any underscores, and a file's own names do not.
    if (contains(word) &&
        (word == "Tiny" || word == "Miny" || std::any_of(builtins().begin(), builtins().end(), is_this))) {
      word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
      while (contains(word)) word += '_';
    }
    result += word;
    at = end;
  }
  return result;
}

std::string TakenNames::fresh() {
  std::string name;
  do {
    name = "g" + std::to_string(++count_);
  } while (contains(name) || used_.contains(name));
  return name;
}

}  // namespace cgt
