#include "rules/solver/states.h"

namespace cgt::rules {

void States::make_room(std::size_t length) {
  constexpr std::size_t slow_length = 1024;
  if (length >= slow_length) {
    calc_.budget().check();
  } else {
    calc_.poll();
  }
  if (used_ + length <= capacity_) return;
  const std::size_t capacity = std::max<std::size_t>(64, (used_ + length) * 3 / 2);
  calc_.budget().reserve((capacity - capacity_) * sizeof(Word));
  // realloc moves a large block by remapping it, so growth never stalls a cancellation.
  void* words = std::realloc(words_, capacity * sizeof(Word));
  if (words == nullptr) throw Interrupted(Interrupted::Cause::memory);
  words_ = static_cast<Word*>(words);
  capacity_ = capacity;
}

}  // namespace cgt::rules
