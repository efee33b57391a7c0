#include "lsp/json.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "base/unicode.h"

namespace cgt::lsp {
namespace {

/// The unit of a `\uXXXX` at `at`, or 0.
unsigned escaped_unit(std::string_view text, std::size_t at) {
  if (at + 6 > text.size() || text[at] != '\\' || text[at + 1] != 'u') return 0;
  unsigned unit = 0;
  std::from_chars(text.data() + at + 2, text.data() + at + 6, unit, 16);
  return unit;
}

void make_safe(std::string& text) {
  constexpr int deepest = 200;
  if (!is_utf8(text)) text = repair_utf8(text);
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      quoted = !quoted;
    } else if (c == '\\') {
      const unsigned unit = escaped_unit(text, i);
      if (unit >> 10 == 0xd800 >> 10 && escaped_unit(text, i + 6) >> 10 == 0xdc00 >> 10) {
        i += 6;
      } else if (unit >> 11 == 0xd800 >> 11) {
        text.replace(i + 2, 4, "fffd");
      }
      ++i;
    } else if (!quoted) {
      depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
      if (depth > deepest) throw ProtocolError(ErrorCode::parse_error, "the JSON is nested too deeply");
    }
  }
}

}  // namespace

Json parse_json(std::string content) {
  make_safe(content);
  Json value = Json::parse(content, nullptr, false);
  if (value.is_discarded()) throw ProtocolError(ErrorCode::parse_error, "the message is not JSON");
  return value;
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

const Json& member(const Json& value, std::string_view path) {
  static const Json nothing;
  const std::size_t end = path.find('/');
  const auto found = value.find(path.substr(0, end));
  if (found == value.end()) return nothing;
  return end == std::string_view::npos ? *found : member(*found, path.substr(end + 1));
}

bool is_true(const Json& value, std::string_view path) {
  const Json& found = member(value, path);
  return found.is_boolean() && found.get<bool>();
}

bool lists(const Json& value, std::string_view path, std::string_view wanted) {
  const Json& found = member(value, path);
  const auto matches = [&](const Json& item) {
    return item.is_string() && item.get_ref<const std::string&>() == wanted;
  };
  return found.is_array() && std::any_of(found.begin(), found.end(), matches);
}

const std::string& string_at(const Json& value, std::string_view path) {
  const Json& found = member(value, path);
  if (!found.is_string()) throw ProtocolError(ErrorCode::invalid_params, std::string(path) + " must be a string");
  return found.get_ref<const std::string&>();
}

}  // namespace cgt::lsp
