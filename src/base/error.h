#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace cgt {

/// The sizes past which the answer is a refusal.
namespace limits {
inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t bracket_depth = 1'000;
inline constexpr std::size_t call_depth = 100'000;
inline constexpr std::size_t number_bits = 1'000'000;
inline constexpr std::size_t collection_size = 10'000'000;
}  // namespace limits

/// One of the `limits` was passed. The message says which.
class LimitError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument is outside a function's domain. The message says what is allowed.
class DomainError : public std::runtime_error {
 public:
  explicit DomainError(const std::string& message, std::optional<std::size_t> argument = {},
                       std::optional<std::size_t> character = {})
      : std::runtime_error(message), argument_(argument), character_(character) {}

  /// The argument at fault, from 0.
  std::optional<std::size_t> argument() const { return argument_; }
  /// The code point at fault in that argument, if it is a string; from 0.
  std::optional<std::size_t> character() const { return character_; }

 private:
  std::optional<std::size_t> argument_;
  std::optional<std::size_t> character_;
};

}  // namespace cgt
