#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/file_system.h"
#include "base/function_ref.h"
#include "bind/document.h"

namespace cgt {

/// The built-in functions, as far as names are concerned.
class Vocabulary {
 public:
  struct Word {
    std::string_view name;
    Yields yields = Yields::other;
  };

  explicit Vocabulary(std::vector<Word> words);

  const std::vector<Word>& words() const { return words_; }
  /// In any letter case, unless it has one letter; with or without underscores; or by another of its names. Null if
  /// there is none.
  const Word* find(std::string_view name) const;

 private:
  std::vector<Word> words_;
  std::unordered_map<std::string, std::uint32_t> by_folded_name_;
};

/// "omega" for `ω`, "N" for `\mathcal{N}`; for most names, the name itself.
std::string_view usual_name(std::string_view name);

/// Parses `source` and all that it imports, and resolves their names. Never fails. The definitions of `prelude` are in
/// force from the start. An `earlier` version of the file makes it quicker. It needs a large stack (base/thread.h).
std::shared_ptr<const Document> load_document(const std::shared_ptr<const Source>& source, const FileSystem& files,
                                              const Vocabulary& vocabulary,
                                              const std::shared_ptr<const Document>& prelude = nullptr,
                                              const Document* earlier = nullptr);

/// As `load_document`, for some runs of the lines of a cgt file, as if it had no others. However often it is called,
/// it reads each import once.
using PartLoader = std::function<std::shared_ptr<const Document>(const std::vector<Span>& parts)>;
PartLoader part_loader(std::shared_ptr<const Source> source, const FileSystem& files, const Vocabulary& vocabulary);

/// As `load_document`, but it may import only what `other` does, and gets the very same files wherever it lies.
std::shared_ptr<const Document> load_with_imports_of(const std::shared_ptr<const Source>& source, const Document& other,
                                                     const Vocabulary& vocabulary);

/// What a name means where a fragment stands. Null if it is not defined there.
using Surroundings = FunctionRef<const Definition*(std::string_view name)>;

/// As `load_document`, for a text that stands within something else, such as a formula. It can import nothing.
std::shared_ptr<const Document> load_fragment(std::string text, const Vocabulary& vocabulary,
                                              Surroundings surroundings);

/// A file that is left unread, for this reason.
std::shared_ptr<const Document> unread_document(std::shared_ptr<const Source> source, Diagnostic reason);

/// About how much memory it would take to check a cgt file, apart from its games. This takes little itself.
std::size_t bytes_to_check(const Source& source);

}  // namespace cgt
