#include "bind/bind.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/format.h"
#include "bind/binder.h"
#include "syntax/lexer.h"
#include "syntax/reparse.h"

namespace cgt {
namespace {

std::string folded(std::string_view name) {
  if (name.size() == 1) return std::string(name);
  std::string result;
  for (const char c : name) {
    if (c != '_') result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return result;
}

/// Binds a parsed text, and if the binder finds words that are taken, parses and binds it again.
std::shared_ptr<const Document> with_taken_words(FunctionRef<Parsed(const Taken&)> read,
                                                 FunctionRef<std::shared_ptr<Document>(Parsed, Taken&)> bind) {
  Taken taken;
  std::shared_ptr<Document> document = bind(read(taken), taken);
  return taken.empty() ? document : bind(read(taken), taken);
}

/// Loads one file and what it imports, each once.
class Loader {
 public:
  Loader(const FileSystem& files, const Vocabulary& vocabulary) : files_(files), vocabulary_(vocabulary) {}

  std::shared_ptr<const Document> load(const std::shared_ptr<const Source>& source,
                                       const std::shared_ptr<const Document>& prelude,
                                       const Document* earlier = nullptr) {
    return load_from(source, prelude, [&](const Taken& taken) {
      return earlier != nullptr && taken.empty() ? reparse(*source, earlier->source(), earlier->tree())
                                                 : parse(*source, taken);
    });
  }

  std::shared_ptr<const Document> load_from(const std::shared_ptr<const Source>& source,
                                            const std::shared_ptr<const Document>& prelude,
                                            FunctionRef<Parsed(const Taken&)> read) {
    const auto importer = [&](const std::string& path) { return import(source->path(), path); };
    return with_taken_words(read, [&](Parsed parsed, Taken& taken) {
      if (source->fault()) parsed.diagnostics.push_back(*source->fault());
      auto document = std::make_shared<Document>(source, std::move(parsed.tree));
      taken = Binder(*document, vocabulary_, importer).bind(prelude, std::move(parsed.diagnostics));
      return document;
    });
  }

 private:
  static constexpr std::size_t deepest = 1'000;

  Imported import(const std::string& importer, const std::string& path) {
    const Imported in_progress{nullptr, "the imports go round in a circle"};
    if (known_.empty()) known_.emplace(identity_of(importer), in_progress);
    if (depth_ == deepest) return {nullptr, "the imports are more than 1,000 deep"};
    const auto [entry, is_new] = known_.emplace(identity_of(path), in_progress);
    if (is_new) {
      Loaded loaded = files_.read(path);
      ++depth_;
      entry->second = {loaded.source ? load(loaded.source, nullptr) : nullptr, loaded.problem};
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

std::string_view usual_name(std::string_view name) {
  static constexpr std::pair<std::string_view, std::string_view> aliases[] = {{"ω", "omega"},
                                                                              {"ℕ", "naturals"},
                                                                              {"ℤ", "integers"},
                                                                              {"LS", "left_stop"},
                                                                              {"RS", "right_stop"},
                                                                              {"ℒ", "L"},
                                                                              {"ℛ", "R"},
                                                                              {"\\mathcal{L}", "L"},
                                                                              {"\\mathcal{R}", "R"},
                                                                              {"\\mathcal{N}", "N"},
                                                                              {"\\mathcal{P}", "P"},
                                                                              {"\\mathcal{D}", "D"},
                                                                              {"\\mathcal{G}", "grundy"}};
  for (const auto& [alias, usual] : aliases) {
    if (alias == name) return usual;
  }
  return name;
}

Vocabulary::Vocabulary(std::vector<Word> words) : words_(std::move(words)) {
  for (std::uint32_t index = 0; index < words_.size(); ++index) {
    by_folded_name_.emplace(folded(words_[index].name), index);
  }
}

const Vocabulary::Word* Vocabulary::find(std::string_view name) const {
  const auto found = by_folded_name_.find(folded(usual_name(name)));
  return found == by_folded_name_.end() ? nullptr : &words_[found->second];
}

std::shared_ptr<const Document> load_document(const std::shared_ptr<const Source>& source, const FileSystem& files,
                                              const Vocabulary& vocabulary,
                                              const std::shared_ptr<const Document>& prelude, const Document* earlier) {
  return Loader(files, vocabulary).load(source, prelude, earlier);
}

PartLoader part_loader(std::shared_ptr<const Source> source, const FileSystem& files, const Vocabulary& vocabulary) {
  return [source = std::move(source),
          loader = std::make_shared<Loader>(files, vocabulary)](const std::vector<Span>& parts) {
    return loader->load_from(source, nullptr, [&](const Taken& taken) { return parse_parts(*source, parts, taken); });
  };
}

std::shared_ptr<const Document> load_with_imports_of(const std::shared_ptr<const Source>& source, const Document& other,
                                                     const Vocabulary& vocabulary) {
  const auto importer = [&](const std::string& path) {
    for (const Import& each : other.imports()) {
      const std::string written(other.tree().string(other.tree().child(each.node)));
      if (beside(source->path(), written) == path || each.identity == identity_of(path))
        return Imported{each.document, ""};
    }
    return Imported{nullptr, formatted("{} does not import it", other.source().path())};
  };
  const auto read = [&](const Taken& taken) { return parse(*source, taken); };
  return with_taken_words(read, [&](Parsed parsed, Taken& taken) {
    auto document = std::make_shared<Document>(source, std::move(parsed.tree));
    taken = Binder(*document, vocabulary, importer).bind(nullptr, std::move(parsed.diagnostics));
    return document;
  });
}

std::shared_ptr<const Document> load_fragment(std::string text, const Vocabulary& vocabulary,
                                              Surroundings surroundings) {
  const auto source = std::make_shared<const Source>("fragment.cgt", std::move(text));
  const auto no_imports = [](const std::string&) { return Imported{nullptr, "an import cannot stand here"}; };
  const auto read = [&](const Taken& taken) { return parse(*source, taken); };
  return with_taken_words(read, [&](Parsed parsed, Taken& taken) {
    auto document = std::make_shared<Document>(source, std::move(parsed.tree));
    Binder binder(*document, vocabulary, no_imports);
    binder.surround(surroundings);
    taken = binder.bind(nullptr, std::move(parsed.diagnostics));
    return document;
  });
}

std::shared_ptr<const Document> unread_document(std::shared_ptr<const Source> source, Diagnostic reason) {
  const auto document = std::make_shared<Document>(std::move(source), Tree());
  Binder(*document, Vocabulary({}), [](const std::string&) { return Imported(); }).bind(nullptr, {std::move(reason)});
  return document;
}

std::size_t bytes_to_check(const Source& source) {
  // Measured on files of short claims, which cost the most.
  constexpr std::size_t for_a_token = 80;
  constexpr std::size_t for_a_statement = 420;
  constexpr std::uint32_t piece = 1 << 16;
  const auto size = static_cast<std::uint32_t>(source.text().size());
  std::size_t bytes = 0;
  for (Span part; part.end < size; part.begin = part.end) {
    part.end = std::min(source.line(source.line_of(std::min(part.begin + piece, size))).end, part.begin + 2 * piece);
    part.end = std::max(part.end, std::min(part.begin + piece, size));
    for (const Token& token : lex(source.text(), {&part, 1}).tokens) {
      bytes += for_a_token + (token.starts_line || token.kind == TokenKind::semicolon ? for_a_statement : 0);
    }
  }
  return bytes;
}

}  // namespace cgt
