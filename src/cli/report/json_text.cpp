#include "cli/report/json_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace cgt::cli {

std::string json_string(std::string_view text) {
  const auto stands_for_itself = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), stands_for_itself)) return std::string(1, '"').append(text) + '"';
  return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace cgt::cli
