// Telling values apart: digests, and the sets that rest on them.

#include <algorithm>
#include <array>
#include <bit>
#include <typeinfo>

#include "eval/value.h"

namespace cgt {
namespace {

/// Digests many words in few steps.
class WordDigester {
 public:
  explicit WordDigester(Value::Kind kind) { add(static_cast<std::uint64_t>(kind)); }

  void add(std::uint64_t word) {
    if (count_ == words_.size()) {
      const Digest so_far = result();
      count_ = 0;
      add(so_far);
    }
    words_[count_++] = word;
  }
  void add(const Digest& digest) { add(digest.low), add(digest.high); }
  void add(const Integer& n) {
    add(std::uint64_t{n.is_small()});
    if (n.is_small()) return add(static_cast<std::uint64_t>(n.small()));
    add(n.hash());
    add(floor_mod(n, (std::int64_t{1} << 61) - 1));
  }
  void add(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    add(digest);
  }
  void add(const Datum& datum) {
    add(std::uint64_t{datum.items.size()} * 8 + static_cast<std::uint64_t>(datum.kind));
    add(datum.integer);
    if (!datum.text.empty()) add(std::string_view(datum.text));
    for (const Datum& item : datum.items) add(item);
  }

  Digest result() const { return Digest::of(std::span(words_).first(count_)); }

 private:
  std::array<std::uint64_t, 30> words_;
  std::size_t count_ = 0;
};

/// What two members of a set share just if they are one form. It spares plain values their digests.
Digest identity_of(const Value& value) {
  return value.is_boxed() ? value.digest() : Digest{value.fingerprint(), static_cast<std::uint64_t>(value.kind())};
}

/// Open addressing in at most one allocation, since a function may make millions of small sets.
class IdentitySet {
 public:
  explicit IdentitySet(std::size_t most) : many_(most * 2 > few ? std::bit_ceil(most * 2) : 0) {}

  /// No identity is the default Digest.
  bool insert(const Digest& identity) {
    const std::span<Digest> places = many_.empty() ? std::span<Digest>(few_) : many_;
    for (std::size_t i = mix(identity.low);; ++i) {
      Digest& place = places[i & (places.size() - 1)];
      if (place == identity) return false;
      if (place == Digest()) return place = identity, true;
    }
  }

 private:
  static constexpr std::size_t few = 16;

  std::array<Digest, few> few_;
  std::vector<Digest> many_;
};

}  // namespace

Value Value::set_taking(Calculator& calc, std::span<Value> members, bool braced, bool lists_options) {
  calc.budget().reserve(members.size() * 4 * sizeof(Digest));
  IdentitySet seen(members.size());
  Digest total;
  std::size_t kept = 0;
  for (Value& member : members) {
    calc.poll();
    const bool is_written = member.is(Kind::game) && kind_of(calc, member.form()) != FormKind::plain;
    const Digest identity = identity_of(is_written ? of_form(calc, normal_spelling(calc, member.form())) : member);
    if (!seen.insert(identity)) continue;
    const Digest share = member.is_boxed() ? identity : Digest::of(std::array{identity.low, identity.high});
    total.low += share.low;
    total.high += share.high;
    std::swap(members[kept++], member);
  }
  Value set = empty_collection(Kind::set, kept, braced, lists_options);
  for (Value& member : members.first(kept)) set.append(std::move(member));
  WordDigester digester(Kind::set);
  digester.add(total);
  set.keep_digest(digester.result());
  return set;
}

Digest Value::digest() const {
  if (!is_boxed()) return Digest::of(std::array{std::uint64_t{tag_} << 32, bits_});
  if (!box()->has_digest.load(std::memory_order_acquire)) keep_digest(digest_of_contents());
  return {box()->digest_low.load(std::memory_order_relaxed), box()->digest_high.load(std::memory_order_relaxed)};
}

Digest Value::digest_of_contents() const {
  WordDigester digester(kind());
  digester.add(static_cast<std::uint64_t>(box()->layout));
  switch (box()->layout) {
    case ValueBox::Layout::number:
      digester.add(number().numerator());
      digester.add(number().denominator());
      break;
    case ValueBox::Layout::letters:
      digester.add(std::string_view(box()->contents<char>(), box()->size * sizeof(char32_t)));
      break;
    case ValueBox::Layout::members:
      for (const Value& member : stored()) digester.add(identity_of(member));
      break;
    case ValueBox::Layout::range:
      digester.add(member(0).number().numerator());
      digester.add(length());
      break;
    case ValueBox::Layout::graph:
      digester.add(graph());
      break;
    case ValueBox::Layout::object: {
      const Object& contents = object();
      digester.add(std::string_view(typeid(contents).name()));
      digester.add(contents.digest());
    }
  }
  return digester.result();
}

// Threads that race here store the same words.
void Value::keep_digest(const Digest& digest) const {
  std::uint64_t order = (is_braced() ? 1 : 0) + (lists_options() ? 2 : 0);
  if (is_stored() && (is(Kind::set) || box()->holds_boxes)) {
    for (const Value& member : stored()) order = combine(order, member.fingerprint());
  }
  box()->digest_low.store(digest.low, std::memory_order_relaxed);
  box()->digest_high.store(digest.high, std::memory_order_relaxed);
  box()->order.store(order, std::memory_order_relaxed);
  box()->has_digest.store(true, std::memory_order_release);
}

bool Value::same_box(const Value& other) const {
  if (is(Kind::number)) return number() == other.number();
  if (box()->size != other.box()->size) return false;
  if (is(Kind::string)) return string() == other.string();
  return digest() == other.digest() && box_fingerprint() == other.box_fingerprint();
}

std::uint64_t Value::box_fingerprint() const {
  const std::uint64_t low = digest().low;
  return low ^ box()->order.load(std::memory_order_relaxed);
}

}  // namespace cgt
