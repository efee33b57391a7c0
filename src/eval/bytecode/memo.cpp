#include "eval/bytecode/memo.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "game/values_at_hand.h"

namespace cgt::bytecode {
namespace {

/// How many cheap results are kept before it is known whether that pays.
constexpr std::uint64_t on_trial = 256;

/// Spells values out in bytes, so that different values have different spellings, and none starts another.
class KeyWriter {
 public:
  KeyWriter() { std::fill_n(bytes_.begin(), sizeof(CallKey), 0); }

  /// False if it does not fit.
  bool write(const Value& value) {
    if (size_ + longest_step > bytes_.size()) return false;
    if (is_byte(value)) return byte(static_cast<std::size_t>(value.small_integer())), true;
    if (value.is(Value::Kind::list) && value.is_stored() && !value.lists_options() && value.size() <= longest) {
      return write_list(value.stored());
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
    CallKey exact;
    std::memcpy(static_cast<void*>(&exact), bytes_.data(), sizeof exact);
    exact.high |= std::bit_cast<std::uint64_t>(std::array<char, 8>{0, 0, 0, 0, 0, 0, 0, 1});
    return exact;
  }

  static CallKey key_of(const Digest& digest) { return {digest.low, digest.high | std::uint64_t{1} << 63}; }

 private:
  static constexpr std::size_t longest = 64;
  static constexpr std::size_t longest_step = longest + 3;
  static constexpr std::size_t first_tag = 224;
  static constexpr std::size_t list_tag = 254;
  static constexpr std::size_t string_tag = 255;

  void byte(std::size_t n) { bytes_[size_++] = static_cast<char>(n); }
  void word(std::uint64_t n) { std::memcpy(&bytes_[std::exchange(size_, size_ + sizeof n)], &n, sizeof n); }

  static bool is_byte(const Value& value) {
    return value.is_small_integer() && static_cast<std::uint64_t>(value.small_integer()) < first_tag;
  }

  bool write_list(std::span<const Value> members) {
    byte(list_tag), byte(members.size());
    char* const start = &bytes_[size_];
    std::size_t done = 0;
    for (; done < members.size() && is_byte(members[done]); ++done) {
      start[done] = static_cast<char>(members[done].small_integer());
    }
    size_ += done;
    while (done < members.size() && write(members[done])) ++done;
    return done == members.size();
  }

  bool write_ascii(std::u32string_view letters) {
    char32_t all = 0;
    char* next = &bytes_[size_ + 2];
    for (const char32_t letter : letters) all |= letter, *next++ = static_cast<char>(letter);
    if (all > 127) return std::fill_n(&bytes_[size_ + 2], letters.size(), 0), false;
    byte(string_tag), byte(letters.size());
    size_ += letters.size();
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
  if (key.high != 0) {
    Entry& entry = entry_of(key);
    (entry.is_free() ? entries_.add({key, {}}, budget) : entry).cell = cell;
    return;
  }
  Cell* place = grid_.place_of(key.low);
  if (place == nullptr) {
    packed_bits_ |= key.low;
    widen_grid(budget);
    place = grid_.place_of(key.low);
  }
  if (place == nullptr) {
    Page& page = page_of(key);
    place = &(page.is_free() ? pages_.add({Page::key_for(key), {}}, budget) : page).cells[key.low % Page::size];
  }
  if (!place->is_known() && !place->is_running()) ++packed_count_;
  *place = cell;
}

/// Moves all packed keys into one grid, if they would fill enough of it.
void CallMemo::widen_grid(Budget& budget) {
  constexpr std::uint64_t most_cells_for_a_call = 8;
  const std::uint64_t size = std::uint64_t{1} << CallGrid::bits_for(packed_bits_, arity_, width_);
  if (size > (packed_count_ + 8) * most_cells_for_a_call || size > Cell::bound / 4) return;
  budget.reserve(static_cast<std::size_t>(size) * sizeof(Cell));
  CallGrid wider(packed_bits_, arity_, width_);
  wider.copy(grid_, budget);
  for (const Page& page : pages_.slots()) {
    budget.poll();
    for (std::uint64_t i = 0; i < Page::size && !page.is_free(); ++i) {
      const Cell cell = page.cells[i];
      if (cell.is_known() || cell.is_running()) *wider.place_of((page.key - 1) * Page::size + i) = cell;
    }
  }
  pages_ = {};
  grid_ = std::move(wider);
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

bool CallMemo::ventures_a_look_up() {
  constexpr std::uint64_t steps_of_a_look_up = 8;
  const bool pays =
      always_looks_up_ || look_ups_ < 2 * on_trial || hits_ * steps_ > look_ups_ * runs_ * steps_of_a_look_up;
  look_ups_ += pays ? 1 : 0;
  return pays;
}

bool CallMemo::has_room_for_a_cheap_result() {
  constexpr std::uint64_t most = 16'384;
  if (cheap_results_ >= std::min(on_trial + hits_ / 2, most)) return false;
  ++cheap_results_;
  return true;
}

}  // namespace cgt::bytecode
