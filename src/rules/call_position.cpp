#include "rules/call_position.h"

namespace cgt::rules {

std::uint64_t hash_of(const Datum& datum) {
  Digest digest;
  digest.add(datum.integer.hash());
  digest.add(datum.text);
  for (const Datum& item : datum.items)
    digest.add(item.kind == Datum::Kind::integer ? item.integer.hash() : hash_of(item));
  return digest.low;
}

}  // namespace cgt::rules
