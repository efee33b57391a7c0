#include "lsp/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/unicode.h"

namespace cgt::lsp {
namespace {

/// Copying and writing a value recurse, though parsing does not.
bool is_deeper_than(const Json& value, int depth) {
  const auto is_too_deep = [&](const Json& part) { return is_deeper_than(part, depth - 1); };
  return value.is_structured() && (depth == 0 || std::any_of(value.begin(), value.end(), is_too_deep));
}

}  // namespace

Json parse_json(std::string content) {
  if (!is_utf8(content)) content = repair_utf8(content);
  Json value = Json::parse(content, nullptr, false);
  if (is_deeper_than(value, 200)) throw ProtocolError(ErrorCode::parse_error, "the JSON is nested too deeply");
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
