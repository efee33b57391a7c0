#include "eval/interpreter.h"

namespace cgt {

Value SharedDefinitions::find(const Digest& key) {
  const std::lock_guard lock(mutex_);
  const auto found = values_.find(key);
  return found == values_.end() ? Value() : found->second;
}

void SharedDefinitions::keep(const Digest& key, const Value& value) {
  const std::lock_guard lock(mutex_);
  values_.emplace(key, value);
}

}  // namespace cgt
