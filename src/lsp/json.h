#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cgt::lsp {

using Json = nlohmann::json;

enum class ErrorCode {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  not_initialized = -32002,
  cancelled = -32800,
  request_failed = -32803,
};

/// Thrown while a request is handled, it becomes the answer.
class ProtocolError : public std::runtime_error {
 public:
  ProtocolError(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

/// Throws ProtocolError. A byte that is not UTF-8 becomes U+FFFD, as it does in a Source.
Json parse_json(std::string content);
std::string json_text(const Json& value);

/// What lies at a path such as "textDocument/uri", or null.
const Json& member(const Json& value, std::string_view path);
bool is_true(const Json& value, std::string_view path);
/// Whether the array at the path has this string.
bool lists(const Json& value, std::string_view path, std::string_view wanted);
/// Throws ProtocolError if it is no string.
const std::string& string_at(const Json& value, std::string_view path);

}  // namespace cgt::lsp
