#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "notation/notation.h"

namespace cgt {

/// Where a value that holds short games is being written: what the printers of the other theories need of their caller.
class Page {
 public:
  virtual Calculator& calc() const = 0;
  virtual Notation notation() const = 0;
  /// Whether nothing may be left out. Otherwise a value has about `room` characters, and no `let`.
  virtual bool is_full() const = 0;
  virtual std::size_t room() const = 0;

  /// A short game in this very form.
  virtual Printed print(Form form) = 0;
  /// A name for `define`.
  virtual std::string fresh_name() = 0;
  /// Puts a statement, such as `let loopy c1 = {c1 | 0}`, before a text that `is_full`.
  virtual void define(const std::string& statement) = 0;
  /// Where a text must stand without the user's file: the name that it has given to a loopy form, or an empty one for
  /// the caller to set. Otherwise null.
  virtual std::string* lasting_name(std::uint32_t form) = 0;

 protected:
  ~Page() = default;
};

/// In a text that `is_full`, a part that is longer than this gets a name, as parts may be shared exponentially.
inline constexpr std::size_t longest_unnamed_part = 2'000;

}  // namespace cgt
