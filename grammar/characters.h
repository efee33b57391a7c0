#pragma once

// The few rules that PEGTL lacks: a choice of spellings, and Unicode's classes of letters.

#include <utf8proc.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <tao/pegtl.hpp>

#include "base/unicode.h"

namespace cgt::grammar {

template <std::size_t N>
struct Text {
  constexpr Text(const char (&literal)[N]) { std::copy_n(literal, N, bytes); }
  char bytes[N] = {};
};

constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Any one of these. As in TeX, a command such as `\le` must not be followed by a letter.
template <Text... Spellings>
struct spelled {
  using rule_t = spelled;
  using subs_t = tao::pegtl::empty_list;

  template <typename Input>
  static bool match(Input& in) {
    if (in.empty()) return false;
    const char first = *in.current();
    return ((first == Spellings.bytes[0] && take(in, Spellings.bytes, sizeof(Spellings.bytes) - 1)) || ...);
  }

 private:
  template <typename Input>
  static bool take(Input& in, const char* bytes, std::size_t size) {
    if (in.size() < size || std::memcmp(in.current(), bytes, size) != 0) return false;
    const bool is_command = bytes[0] == '\\' && is_ascii_letter(bytes[size - 1]);
    if (is_command && in.size() > size && is_ascii_letter(in.current()[size])) return false;
    in.bump_in_this_line(size);
    return true;
  }
};

/// One character, beyond ASCII, that passes the test.
template <bool (*Test)(char32_t)>
struct character {
  using rule_t = character;
  using subs_t = tao::pegtl::empty_list;

  template <typename Input>
  static bool match(Input& in) {
    if (in.empty() || static_cast<unsigned char>(*in.current()) < 0x80) return false;
    std::size_t size = 0;
    if (!Test(next_code_point(std::string_view(in.current(), in.size()), size))) return false;
    in.bump_in_this_line(size);
    return true;
  }
};

inline bool is_letter(char32_t c) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

/// A letter, a digit or an accent.
inline bool continues_name(char32_t c) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  const bool is_variation_selector = c >= 0xfe00 && c <= 0xfe0f;
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND && !is_variation_selector;
}

struct letter : character<is_letter> {};
struct letter_or_mark : character<continues_name> {};

}  // namespace cgt::grammar
