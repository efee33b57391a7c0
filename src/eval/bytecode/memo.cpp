#include "eval/bytecode/memo.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "game/values_at_hand.h"

namespace cgt::bytecode {
namespace {

/// Spells values out in bytes, so that different values have different spellings, and none starts another.
class KeyWriter {
 public:
  /// False if it does not fit.
  bool write(const Value& value) {
    if (size_ + longest_step > bytes_.size()) return false;
    if (value.is_small_integer() && static_cast<std::uint64_t>(value.small_integer()) < first_tag) {
      byte(static_cast<std::size_t>(value.small_integer()));
      return true;
    }
    if (value.is(Value::Kind::list) && value.is_stored() && !value.lists_options() && value.size() <= longest) {
      byte(list_tag), byte(value.size());
      return std::ranges::all_of(value.stored(), [&](const Value& member) { return write(member); });
    }
    if (value.is(Value::Kind::string) && value.size() <= longest && write_ascii(value.string())) return true;
    write_whole(value);
    return true;
  }

  /// In at most `longest_step` bytes, of which there must be room.
  void write_whole(const Value& value) {
    byte(first_tag + static_cast<std::size_t>(value.kind()) * 2 + (value.is_boxed() ? 1 : 0));
    word(value.fingerprint());
    if (value.is_boxed()) word(value.digest().low), word(value.digest().high);
  }

  CallKey key() const {
    if (size_ >= sizeof(CallKey)) {
      Digest digest;
      digest.add(std::string_view(bytes_.data(), size_));
      return key_of(digest);
    }
    std::array<char, sizeof(CallKey)> exact{};
    std::memcpy(exact.data(), bytes_.data(), size_);
    exact.back() = 1;
    return std::bit_cast<CallKey>(exact);
  }

  static CallKey key_of(const Digest& digest) { return {digest.low, digest.high | std::uint64_t{1} << 63}; }

 private:
  static constexpr std::size_t longest = 64;
  static constexpr std::size_t longest_step = longest + 2;
  static constexpr std::size_t first_tag = 224;
  static constexpr std::size_t list_tag = 254;
  static constexpr std::size_t string_tag = 255;

  void byte(std::size_t n) { bytes_[size_++] = static_cast<char>(n); }
  void word(std::uint64_t n) { std::memcpy(&bytes_[std::exchange(size_, size_ + sizeof n)], &n, sizeof n); }

  bool write_ascii(std::u32string_view letters) {
    if (std::ranges::any_of(letters, [](char32_t letter) { return letter > 127; })) return false;
    byte(string_tag), byte(letters.size());
    for (const char32_t letter : letters) byte(letter);
    return true;
  }

  std::array<char, 320> bytes_;
  std::size_t size_ = 0;
};

}  // namespace

std::int32_t grundy_at_hand(Calculator& calc, const Value& value) {
  if (value.is_small_integer()) return value.small_integer() == 0 ? 0 : -1;
  const std::optional<std::uint32_t> grundy =
      value.is(Value::Kind::game) ? cgt::grundy_at_hand(calc, value.form()) : std::nullopt;
  return grundy ? static_cast<std::int32_t>(*grundy) : -1;
}

CallKey CallMemo::general_key_of(const Value* registers, const Register* operands) const {
  const std::span<const Register> arguments(operands, arity_);
  KeyWriter writer;
  if (std::ranges::all_of(arguments, [&](Register each) { return writer.write(registers[each]); })) return writer.key();
  Digest digest;
  for (const Register each : arguments) {
    digest.add(registers[each].digest());
    digest.add(registers[each].fingerprint());
  }
  return KeyWriter::key_of(digest);
}

std::vector<Value> CallMemo::unpacked(std::uint64_t packed, std::uint32_t arity) {
  const std::uint32_t width = 63 / std::max(arity, 1U);
  std::vector<Value> arguments(arity);
  for (auto each = arguments.rbegin(); each != arguments.rend(); ++each, packed >>= width) {
    *each = Value::of_small_integer(static_cast<std::int64_t>(packed & ((std::uint64_t{1} << width) - 1)));
  }
  return arguments;
}

CallMemo::Entry& CallMemo::entry_of(CallKey key) {
  return entries_.probe(Entry::hash_of(key),
                        [=](const Entry& entry) { return entry.key.low == key.low && entry.key.high == key.high; });
}

void CallMemo::set(CallKey key, Cell cell, Budget& budget) {
  if (key.high == 0) {
    Page& page = page_of(key);
    (page.is_free() ? pages_.add({Page::key_for(key), {}}, budget) : page).cells[key.low % Page::size] = cell;
  } else {
    Entry& entry = entry_of(key);
    (entry.is_free() ? entries_.add({key, {}}, budget) : entry).cell = cell;
  }
}

Cell CallMemo::cell_for(Calculator& calc, const Value& result) {
  if (result.is(Value::Kind::truth)) return Cell::of_truth(result.truth());
  if (result.is_small_integer() && static_cast<std::uint64_t>(result.small_integer()) < Cell::bound) {
    return Cell::of_natural(static_cast<std::uint32_t>(result.small_integer()));
  }
  const std::int32_t grundy = grundy_at_hand(calc, result);
  if (results_.size() == results_.capacity()) {
    if (results_.size() >= Cell::bound / 2) throw LimitError("this function has too many results to remember");
    const std::size_t room = std::max<std::size_t>(results_.size() * 2, 1);
    calc.budget().reserve(room * (sizeof(Value) + sizeof grundy));
    grundy_values_.reserve(room);
    results_.reserve(room);
  }
  results_.push_back(result);
  grundy_values_.push_back(grundy);
  return Cell::of_stored(static_cast<std::uint32_t>(results_.size() - 1));
}

bool CallMemo::has_room_for_a_cheap_result() {
  constexpr std::uint64_t on_trial = 256;
  constexpr std::uint64_t most = 16'384;
  if (cheap_results_ >= std::min(on_trial + hits_ / 2, most)) return false;
  ++cheap_results_;
  return true;
}

}  // namespace cgt::bytecode
