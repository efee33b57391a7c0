#include "rules/heaps/octal_sequence.h"

#include <bit>
#include <map>

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"
#include "rules/arguments.h"

namespace cgt::rules {
namespace {

constexpr std::u32string_view hexadecimal_digits = U"0123456789ABCDEF";

}  // namespace

OctalCode::OctalCode(std::string_view text) : digits_(1) {
  bool after_point = false;
  bool started = false;
  for (std::size_t offset = 0, index = 0; offset < text.size(); ++index) {
    const char32_t c = next_code_point(text, offset);
    if (is_blank(c)) continue;
    const std::size_t digit = hexadecimal_digits.find(to_upper(c));
    if (after_point) {
      if (digit == std::u32string_view::npos) {
        throw DomainError(
            formatted("{} is not a digit: write 0 to 7 after the point, or up to F for moves that leave three heaps",
                      quoted(c)),
            0, index);
      }
      digits_.push_back(static_cast<std::uint8_t>(digit));
    } else if (c == '.' || c == U'·') {
      after_point = true;
    } else if (!started && digit % 4 == 0) {
      digits_[0] = static_cast<std::uint8_t>(digit);
    } else {
      throw DomainError(
          formatted(R"({} is not allowed here: an octal code starts with "0.", "4." or ".", as in "0.137")", quoted(c)),
          0, index);
    }
    started = true;
  }
  if (!after_point) throw DomainError(R"(an octal code has a point, as in "0.137")", 0);
  while (digits_.size() > 1 && digits_.back() == 0) digits_.pop_back();
}

std::string OctalCode::to_string() const {
  std::string text;
  for (const std::uint8_t digit : digits_) text += static_cast<char>(hexadecimal_digits[digit]);
  return text.insert(1, text.size() == 1 ? ".0" : ".");
}

OctalSequence& OctalSequence::of(Calculator& calc, std::string_view code) {
  auto& sequences = calc.slot<std::map<std::string, OctalSequence, std::less<>>>();
  if (const auto known = sequences.find(code); known != sequences.end()) return known->second;
  const OctalCode checked(code);
  return sequences.try_emplace(checked.to_string(), checked).first->second;
}

/// The periodicity theorem of Guy and Smith: past that, the largest heap that a move leaves can lose a period.
std::size_t OctalSequence::repeats_needed(Periodicity guess) const {
  const std::size_t heaps = code_.is_hexadecimal() ? 3 : 2;
  return heaps * std::max<std::size_t>(guess.preperiod, 1) - guess.preperiod + (heaps - 1) * guess.period +
         code_.most_taken();
}

std::uint32_t OctalSequence::next(Calculator& calc) {
  const std::size_t heap = values().size();
  if (heap >= 64 && std::has_single_bit(heap)) choose_mask(calc);
  std::fill(marked_.begin(), marked_.end(), 0);
  mark_moves_with_a_rare_heap(heap);
  if (code_.is_hexadecimal()) mark_moves_to_three_heaps(calc, heap);
  const std::uint32_t value = least_unmarked(heap);
  if (value == marked_.size()) marked_.resize(2 * marked_.size());
  if (heap > 0 && is_rare(value)) rare_heaps_.push_back(heap);
  return value;
}

/// The Walsh-Hadamard transform of the values' counts gives the excess of rare heaps under every mask at once.
void OctalSequence::choose_mask(Calculator& calc) {
  calc.budget().reserve(values().size() * sizeof(std::size_t));
  std::vector<std::int64_t> excess(marked_.size());
  for (const std::uint32_t value : values()) ++excess[value];
  for (std::size_t bit = 1; bit < excess.size(); bit *= 2) {
    for (std::size_t i = 0; i < excess.size(); ++i) {
      if ((i & bit) == 0) excess[i + bit] = std::exchange(excess[i], excess[i] + excess[i + bit]) - excess[i + bit];
    }
  }
  mask_ = static_cast<std::uint32_t>(std::min_element(excess.begin(), excess.end()) - excess.begin());
  rare_heaps_.clear();
  for (std::size_t heap = 1; heap < values().size(); ++heap) {
    if (is_rare(values()[heap])) rare_heaps_.push_back(heap);
  }
}

/// Also the moves that leave one heap or none.
void OctalSequence::mark_moves_with_a_rare_heap(std::size_t heap) {
  const std::uint32_t* grundy = values().data();
  std::uint8_t* marked = marked_.data();
  for (std::size_t taken = 0; taken <= std::min(heap, code_.most_taken()); ++taken) {
    const std::size_t rest = heap - taken;
    if (code_.allows(taken, rest == 0 ? 0 : 1)) marked[rest == 0 ? 0 : grundy[rest]] = 1;
    if (!code_.allows(taken, 2)) continue;
    for (const std::size_t rare : rare_heaps_) {
      if (rare >= rest) break;
      marked[grundy[rare] ^ grundy[rest - rare]] = 1;
    }
  }
}

void OctalSequence::mark_moves_to_three_heaps(Calculator& calc, std::size_t heap) {
  const std::uint32_t* grundy = values().data();
  std::vector<bool> is_pair(marked_.size());
  for (std::size_t part = 1; part <= heap / 2; ++part) is_pair[grundy[part] ^ grundy[heap - part]] = true;
  pairs_.resize(heap);  // An interrupted attempt may have left one more.
  pairs_.emplace_back();
  for (std::uint32_t value = 0; value < is_pair.size(); ++value) {
    if (is_pair[value]) pairs_.back().push_back(value);
  }
  for (std::size_t taken = 0; taken <= std::min(heap, code_.most_taken()); ++taken) {
    for (std::size_t least = 1; code_.allows(taken, 3) && 3 * least <= heap - taken; ++least) {
      calc.poll();
      for (const std::uint32_t pair : pairs_[heap - taken - least]) marked_[grundy[least] ^ pair] = 1;
    }
  }
}

std::uint32_t OctalSequence::least_unmarked(std::size_t heap) {
  const std::uint32_t* grundy = values().data();
  std::uint8_t* marked = marked_.data();
  std::uint32_t value = 0;
  const auto settled = [&] {
    while (value < marked_.size() && marked[value] != 0) ++value;
    return value == marked_.size() || !is_rare(value);
  };
  // In stretches, so that the inner loop has no test and every kind of move gets its turn.
  constexpr std::size_t stretch = 64;
  for (std::size_t begin = 1; !settled() && begin <= heap / 2; begin += stretch) {
    for (std::size_t taken = 0; taken <= std::min(heap, code_.most_taken()); ++taken) {
      if (!code_.allows(taken, 2)) continue;
      const std::size_t rest = heap - taken;
      const std::size_t end = std::min(begin + stretch, rest / 2 + 1);
      for (std::size_t part = begin; part < end; ++part) marked[grundy[part] ^ grundy[rest - part]] = 1;
    }
  }
  return value;
}

}  // namespace cgt::rules

namespace cgt {

Periodicity octal_periodicity(Calculator& calc, std::string_view code) {
  return rules::OctalSequence::of(calc, code).periodicity(calc);
}

}  // namespace cgt
