#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

#include "notation/printed.h"

namespace cgt {

/// The names of a file, which text that is written into it must stay clear of.
class NameScope {
 public:
  /// Notes one of the file's definitions or variables.
  void declare(std::string_view name) { ++declarations_[std::string(name)]; }
  /// Notes a name that occurs there, with or without a meaning.
  void mention(std::string_view name) { declarations_.try_emplace(std::string(name), 0); }

  bool is_taken(std::string_view name) const { return declarations_of(name) > 0; }
  /// A spelling of the built-in that the file does not hide: `Nim` if it defines `nim`.
  std::string builtin(std::string_view name) const;
  /// Whether the name could mean something else in the file.
  bool hides(const Mention& mention) const { return declarations_of(mention.name) != (mention.is_builtin ? 0U : 1U); }
  bool hides_any(const Printed& printed) const;
  /// The first of `g1`, `g2` and so on, past number `count`, that does not occur there. It updates `count`.
  std::string fresh(std::size_t& count) const;

 private:
  std::size_t declarations_of(std::string_view name) const;

  std::unordered_map<std::string, std::size_t> declarations_;
};

}  // namespace cgt
