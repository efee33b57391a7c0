#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/datum.h"
#include "game/form.h"

namespace cgt {

/// Braces that are known by the call that gave them, as `h(11)`: a position of a ruleset that the user defines.
/// Their form is of the kind `braces`, and differs from the bare braces only in its handle and its text.
/// It is shared between threads.
class NamedBraces {
 public:
  NamedBraces() = default;
  NamedBraces(const NamedBraces&) = delete;
  NamedBraces& operator=(const NamedBraces&) = delete;
  virtual ~NamedBraces() = default;

  virtual std::uint64_t hash() const = 0;
  virtual bool equals(const NamedBraces& other) const = 0;

  /// The bare braces. If there is a `quick_value`, they may be made only when they are asked for.
  virtual Form braces(Calculator& calc) const = 0;
  virtual std::optional<Game> quick_value() const = 0;
  /// Whether it is known to be impartial.
  virtual bool is_impartial() const = 0;
  virtual Datum describe(Calculator& calc) const = 0;
};

/// The Engine keeps the name, unless it has an equal one.
Form named_form(Calculator& calc, std::unique_ptr<const NamedBraces> name);
/// Null unless the form is named braces.
const NamedBraces* name_of_braces(Calculator& calc, Form g);
/// The bare braces of named ones, and any other form as it is.
Form without_name(Calculator& calc, Form g);
/// The call that makes a position, or named braces.
std::optional<Datum> description_of(Calculator& calc, Form g);

}  // namespace cgt
