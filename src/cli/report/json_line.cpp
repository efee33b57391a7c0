#include "cli/report/json_line.h"

#include <nlohmann/json.hpp>

namespace cgt::cli {

std::string json_line(const Json& value) {
  // The library sets blanks only where it also breaks lines.
  std::string text = value.dump(0, ' ', true, Json::error_handler_t::replace);
  for (std::size_t at = 0; (at = text.find(",\n", at)) != std::string::npos;) text[++at] = ' ';
  std::erase(text, '\n');
  return text;
}

}  // namespace cgt::cli
