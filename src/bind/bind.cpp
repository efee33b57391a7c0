#include "bind/bind.h"

#include <map>
#include <utility>

#include "base/format.h"
#include "bind/binder.h"
#include "syntax/reparse.h"

namespace cgt {
namespace {

std::string folded(std::string_view name) {
  std::string result;
  for (const char c : name) {
    if (c != '_') result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return result;
}

/// Loads one file and what it imports, each once.
class Loader {
 public:
  Loader(const FileSystem& files, const Vocabulary& vocabulary) : files_(files), vocabulary_(vocabulary) {}

  std::shared_ptr<const Document> load(std::shared_ptr<const Source> source, std::shared_ptr<const Document> prelude,
                                       const Document* earlier = nullptr) {
    Parsed parsed = earlier != nullptr ? reparse(*source, earlier->source(), earlier->tree()) : parse(*source);
    if (source->fault()) parsed.diagnostics.push_back(*source->fault());
    const auto document = std::make_shared<Document>(std::move(source), std::move(parsed.tree));
    const auto importer = [&](const std::string& path) { return import(document->source().path(), path); };
    Binder(*document, vocabulary_, importer).bind(std::move(prelude), std::move(parsed.diagnostics));
    return document;
  }

 private:
  static constexpr std::size_t deepest = 1'000;

  Imported import(const std::string& importer, const std::string& path) {
    const Imported in_progress{nullptr, "the imports go round in a circle"};
    if (known_.empty()) known_.emplace(identity_of(importer), in_progress);
    if (depth_ == deepest) return {nullptr, formatted("the imports are more than {} deep", deepest)};
    const auto [entry, is_new] = known_.emplace(identity_of(path), in_progress);
    if (is_new) {
      Loaded loaded = files_.read(path);
      ++depth_;
      entry->second = {loaded.source ? load(std::move(loaded.source), nullptr) : nullptr, loaded.problem};
      --depth_;
    }
    return entry->second;
  }

  const FileSystem& files_;
  const Vocabulary& vocabulary_;
  std::map<std::string, Imported> known_;
  std::size_t depth_ = 0;
};

}  // namespace

Vocabulary::Vocabulary(std::vector<Word> words) : words_(std::move(words)) {
  for (std::uint32_t index = 0; index < words_.size(); ++index) {
    by_folded_name_.emplace(folded(words_[index].name), index);
  }
}

const Vocabulary::Word* Vocabulary::find(std::string_view name) const {
  const auto found = by_folded_name_.find(folded(name));
  return found == by_folded_name_.end() ? nullptr : &words_[found->second];
}

std::shared_ptr<const Document> load_document(std::shared_ptr<const Source> source, const FileSystem& files,
                                              const Vocabulary& vocabulary, std::shared_ptr<const Document> prelude,
                                              const Document* earlier) {
  return Loader(files, vocabulary).load(std::move(source), std::move(prelude), earlier);
}

}  // namespace cgt
