#include "syntax/fences.h"

#include <algorithm>
#include <string>
#include <vector>

namespace cgt {
namespace {

char lower_ascii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool is_tag_character(char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_'; }

/// The first few words, in lower case, each with the `.` or `#` that it has in a list of attributes.
std::vector<std::string> tag_words(std::string_view info) {
  std::vector<std::string> words(1);
  for (const char original : info.substr(0, 200)) {
    const char c = lower_ascii(original);
    if (is_tag_character(c) || c == '.' || (c == '#' && words.back().empty())) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

bool starts_with_brace(std::string_view info) {
  return info.substr(std::min(info.find_first_not_of(" \t"), info.size())).starts_with('{');
}

bool is_code_directive(std::string_view word) {
  return word == "code" || word == "code-block" || word == "code-cell" || word == "sourcecode";
}

/// As `cgt-example`, `language-cgt` and `{r, engine="cgt"}` do.
bool hints_at_cgt(std::string_view info) {
  const std::vector<std::string> words = tag_words(info);
  const auto names_language = [](const std::string& key, const std::string& value) {
    return (key == "engine" || key == "lang" || key == "language") && value == "cgt";
  };
  return words[0].find("cgt") != std::string::npos || is_cgt_tag(info) ||
         std::adjacent_find(words.begin(), words.end(), names_language) != words.end();
}

}  // namespace

Fence fence_at(std::string_view text) {
  if (!text.starts_with("```") && !text.starts_with("~~~")) return {};
  const std::size_t length = std::min(text.find_first_not_of(text[0]), text.size());
  return {text.substr(0, length), text.substr(length)};
}

Fence first_fence_in(std::string_view line) {
  return fence_at(line.substr(std::min(line.find_first_of("`~"), line.size())));
}

bool is_cgt_tag(std::string_view info) {
  const std::vector<std::string> words = tag_words(info);
  if (words[0] == "cgt" || words[0] == ".cgt") return true;
  if (!starts_with_brace(info)) return false;
  return std::find(words.begin(), words.end(), ".cgt") != words.end() ||
         (is_code_directive(words[0]) && words.size() > 1 && words[1] == "cgt");
}

bool has_statement(std::string_view info) {
  if (starts_with_brace(info) || info.find_first_of("\"'") != std::string_view::npos) return false;
  constexpr std::string_view relations[] = {" = ", " < ", " > ", " <= ", " >= ", " != ", " || "};
  return std::any_of(std::begin(relations), std::end(relations),
                     [&](std::string_view relation) { return info.find(relation) != std::string_view::npos; });
}

bool is_directive(std::string_view info) {
  const std::string word = tag_words(info)[0];
  return starts_with_brace(info) && !is_code_directive(word) && !word.starts_with('.') && word != "verbatim";
}

bool seems_to_open_cgt(std::string_view line) {
  const std::string_view start = line.substr(std::min(line.find_first_not_of(" \t>-+*.)0123456789"), line.size()));
  if (start.starts_with("\\begin{cgt}")) return true;
  if (const Fence fence = first_fence_in(line); !fence.marks.empty()) {
    // Within a sentence, marks that are closed again are a quotation, as are marks that hold more marks.
    const bool is_closed = fence.info.find('`') != std::string_view::npos;
    const bool is_quotation = is_closed && (!start.starts_with(fence.marks) || !has_statement(fence.info));
    return !is_quotation && hints_at_cgt(fence.info);
  }
  constexpr std::string_view near_misses[] = {"``", "~~", "'''", "´´´", "‘‘‘", "’’’", ":::"};
  return std::any_of(std::begin(near_misses), std::end(near_misses), [&](std::string_view marks) {
    return start.starts_with(marks) && start.find(marks, marks.size()) == std::string_view::npos && is_cgt_tag(start);
  });
}

}  // namespace cgt
