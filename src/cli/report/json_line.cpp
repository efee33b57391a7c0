#include "cli/report/json_line.h"

#include <nlohmann/json.hpp>

namespace cgt::cli {

Json json_object() {
  Json object(Json::value_t::object);
  object.get_ref<Json::object_t&>().reserve(12);
  return object;
}

std::string json_line(const Json& value) {
  // The library sets blanks only where it also breaks lines.
  const std::string lines = value.dump(0, ' ', true, Json::error_handler_t::replace);
  std::string text;
  text.reserve(lines.size());
  for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
    end = lines.find('\n', begin);
    text.append(lines, begin, end - begin);
    if (text.back() == ',') text += ' ';
  }
  return text;
}

}  // namespace cgt::cli
