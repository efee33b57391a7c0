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

std::size_t bytes_of(const Datum& datum) {
  std::size_t bytes = sizeof(Datum) + datum.text.size() + datum.integer.bit_length() / 8;
  for (const Datum& item : datum.items) bytes += bytes_of(item);
  return bytes;
}

}  // namespace cgt::rules
