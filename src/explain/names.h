#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "bind/document.h"

namespace cgt {

/// The names that a document and its imports give a meaning, which source written into it must stay clear of.
class TakenNames {
 public:
  explicit TakenNames(const Document& document);

  bool contains(const std::string& name) const { return names_.contains(name); }
  /// `source` with each built-in that the document hides spelled in another way, as `Nim` for `nim`.
  std::string unhidden(std::string_view source) const;
  /// `g1`, `g2` and so on, passing over any that the document uses.
  std::string fresh();

 private:
  std::unordered_set<std::string> names_;
  std::unordered_set<std::string_view> used_;
  std::size_t count_ = 0;
};

}  // namespace cgt
