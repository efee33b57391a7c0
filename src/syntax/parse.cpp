#include "syntax/parse.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "syntax/complaints.h"
#include "syntax/embedded.h"
#include "syntax/layout.h"
#include "syntax/placement.h"
#include "syntax/reducer.h"

namespace cgt {
namespace {

using K = TokenKind;

/// Parses sentence by sentence, and gathers them into plays, proofs and theorems.
class Parser {
 public:
  Parser(std::string_view text, const std::vector<Span>& blocks, Parsed& parsed, const Taken& taken)
      : text_(text),
        diagnostics_(parsed.diagnostics),
        builder_(parsed.tree, lex(text, blocks), blocks, !taken.empty()),
        tree_(parsed.tree),
        tokens_(builder_.tokens()),
        layout_(text, tokens_),
        reducer_(text, builder_, terminals_, taken) {
    mark_keywords(text, tokens_, taken);
  }

  void parse_file() {
    for (advance(); opening() != K::end;) {
      const auto first = static_cast<NodeId>(tree_.size());
      const NodeId root = opening() == K::kw_theorem ? theorem() : statement();
      builder_.add_statement({first, root});
    }
    std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
  }

  /// Whether the text ended inside a bracket or a proof, or after an operator.
  bool is_unfinished() const { return !tokens_.empty() && (ends_open_ || Layout::needs_more(tokens_.back())); }

 private:
  K opening() const { return sentence_.begin < tokens_.size() ? tokens_[sentence_.begin].kind : K::end; }
  Span first_word() const { return tokens_[sentence_.begin].span; }
  std::span<const Token> words() const { return tokens_.subspan(sentence_.begin, sentence_.end - sentence_.begin); }
  std::string_view text(Span span) const { return text_.substr(span.begin, span.size()); }

  void advance() {
    std::uint32_t next = sentence_.next;
    while (next < tokens_.size() && tokens_[next].kind == K::semicolon) ++next;
    sentence_ = next < tokens_.size() ? layout_.sentence_at(next) : Sentence{next, next, next, false, {}};
  }

  NodeId enclose(NodeKind kind, Span start, const std::vector<NodeId>& parts) {
    return builder_.add(kind, parts.empty() ? start : join(start, tree_.span(parts.back())), parts);
  }

  NodeId theorem() {
    const Span word = first_word();
    std::vector<NodeId> parts;
    if (words().size() > 1 && words()[1].kind == K::name) {
      parts.push_back(builder_.add_name(NodeKind::declared, words()[1].span, text(words()[1].span)));
    }
    parts.push_back(sentence());
    if (opening() == K::kw_proof) parts.push_back(proof());
    const NodeId id = enclose(NodeKind::theorem, word, parts);
    builder_[id].op = text(word) == "conjecture" ? 1 : 0;
    return id;
  }

  NodeId proof() {
    const Span word = first_word();
    std::vector<NodeId> steps;
    for (advance(); opening() != K::end && opening() != K::kw_theorem && opening() != K::kw_qed;) {
      steps.push_back(opening() == K::kw_import  ? stray("an import belongs outside any proof", Broken::import)
                      : opening() == K::kw_proof ? stray("this is inside a proof already")
                                                 : statement());
    }
    if (opening() == K::kw_qed) {
      steps.push_back(builder_.add(NodeKind::qed, first_word()));
      advance();
    } else {
      ends_open_ = opening() == K::end;
      // An unclosed bracket may have swallowed it.
      if (!swallowed_qed_) diagnostics_.emplace_back(Code::syntax, word, "this proof has no `qed`");
    }
    swallowed_qed_ = false;
    return enclose(NodeKind::proof, word, steps);
  }

  NodeId statement() {
    switch (opening()) {
      case K::kw_play: {
        const Span word = first_word();
        std::vector<NodeId> parts{sentence()};
        while (opening() == K::kw_player) parts.push_back(sentence());
        return enclose(NodeKind::play, word, parts);
      }
      case K::kw_player:
        return stray(after_fault_ ? "" : "a line of play belongs right after a `play`, or after another such line");
      case K::kw_proof:
        in_stray_proof_ = true;
        return stray(after_fault_ ? "" : "a proof belongs right after its theorem: `theorem NAME: CLAIM`");
      case K::kw_qed:
        return stray(std::exchange(in_stray_proof_, false) ? "" : "this `qed` ends no proof");
      default:
        return sentence();
    }
  }

  /// A sentence that is out of place. It has no message if an earlier mistake explains it.
  NodeId stray(const std::string& message, Broken kind = Broken::other) {
    if (!message.empty()) diagnostics_.emplace_back(Code::syntax, first_word(), message);
    const NodeId id =
        builder_.add(NodeKind::broken, join(first_word(), words().back().span), {}, static_cast<std::uint8_t>(kind));
    after_fault_ = true;
    advance();
    return id;
  }

  NodeId sentence() {
    const TreeBuilder::Mark mark = builder_.mark();
    NodeId id = no_node;
    std::optional<Diagnostic> fault = read(id);
    after_fault_ = fault.has_value();
    if (fault) {
      builder_.rewind(mark);
      diagnostics_.push_back(*std::move(fault));
      id = broken();
    }
    ends_open_ = sentence_.is_unclosed && sentence_.end == tokens_.size();
    advance();
    return id;
  }

  std::optional<Diagnostic> read(NodeId& id) {
    if (const std::optional<std::uint32_t> line = sentence_.doubtful_line) {
      return complain_of_signed_line(text_, tokens_[*line - 1], tokens_[*line]);
    }
    std::size_t depth = 0;
    for (const Token& token : words()) {
      if (is_closer(token.kind) && depth > 0) --depth;
      if (is_opener(token.kind) && ++depth > limits::bracket_depth) {
        return Diagnostic(Code::limit, token.span, "brackets are more than 1,000 deep here")
            .note("give the inner parts names with `let`");
      }
    }
    // Roles are assigned again if a bracket turns out to be unclosed, so they must start from the same tokens.
    untouched_.assign(words().begin(), words().end());
    const TreeBuilder::Mark mark = builder_.mark();
    std::optional<Diagnostic> fault = read_as(Ampersands::align, id);
    const bool may_have_sides = fault && fault->code == Code::syntax && !sentence_.is_unclosed &&
                                std::ranges::any_of(words(), [](const Token& token) { return token.after_ampersand; });
    if (!may_have_sides) return fault;
    builder_.rewind(mark);
    std::copy(untouched_.begin(), untouched_.end(), tokens_.begin() + sentence_.begin);
    return read_as(Ampersands::join_sides, id);
  }

  std::optional<Diagnostic> read_as(Ampersands ampersands, NodeId& id) {
    assign_roles(text_, tokens_, sentence_.begin, sentence_.end, ampersands, terminals_);
    const auto first = static_cast<NodeId>(tree_.size());
    try {
      id = reducer_.parse_sentence();
      return misplaced_part(tree_, first, id, opening() == K::kw_play);
    } catch (const Stuck& stuck) {
      const std::uint32_t token = terminals_.origins[stuck.position].token;
      if (auto unclosed = unclosed_bracket(token)) return unclosed;
      return complain(text_, words(), token - sentence_.begin, stuck.expected);
    } catch (Refused& refused) {
      if (auto unclosed = sentence_.is_unclosed ? unclosed_bracket(sentence_.end) : std::nullopt) return unclosed;
      return std::move(refused.diagnostic);
    }
  }

  std::optional<Diagnostic> unclosed_bracket(std::uint32_t stuck_at) {
    const std::optional<std::uint32_t> bracket = layout_.unclosed_bracket(sentence_, stuck_at);
    if (!bracket) return std::nullopt;
    std::copy(untouched_.begin(), untouched_.end(), tokens_.begin() + sentence_.begin);
    swallowed_qed_ |= text(words().back().span) == "qed";
    return complain_of_unclosed(text_, tokens_[*bracket]);
  }

  NodeId broken() {
    const std::span<const Token> all = words();
    const auto has = [&](K kind) {
      return std::any_of(all.begin(), all.end(), [&](const Token& token) { return token.kind == kind; });
    };
    Span span = join(all.front().span, all.back().span);
    Broken kind = has(K::relation) || has(K::kw_in) ? Broken::claim : Broken::other;
    std::vector<NodeId> name;
    if (opening() == K::kw_let || (opening() == K::name && has(K::define))) {
      kind = Broken::definition;
      const std::size_t place = opening() != K::kw_let ? 0 : has(K::kw_loopy) ? 2 : 1;
      if (place < all.size() && all[place].kind == K::name) {
        name.push_back(builder_.add_name(NodeKind::declared, all[place].span, text(all[place].span)));
      }
    } else if (opening() == K::kw_import) {
      kind = Broken::import;
    } else if (opening() == K::kw_player) {
      kind = text(first_word()).starts_with('L') ? Broken::left_line : Broken::right_line;
    } else if (opening() == K::kw_theorem || opening() == K::kw_play) {
      kind = Broken::claim;
    }
    return builder_.add(NodeKind::broken, span, name, static_cast<std::uint8_t>(kind));
  }

  std::string_view text_;
  std::vector<Diagnostic>& diagnostics_;
  TreeBuilder builder_;
  const Tree& tree_;
  std::span<Token> tokens_;
  Layout layout_;
  Terminals terminals_;
  Reducer reducer_;
  Sentence sentence_;
  std::vector<Token> untouched_;
  bool after_fault_ = false;
  bool in_stray_proof_ = false;
  bool swallowed_qed_ = false;
  bool ends_open_ = false;
};

std::vector<Span> whole(std::string_view text) { return {{0, static_cast<std::uint32_t>(text.size())}}; }

/// One stray byte makes a UTF-8 file read as Windows-1252, and garbles its other signs.
void blame_encoding(const Source& source, std::vector<Diagnostic>& diagnostics) {
  if (source.encoding() != Encoding::windows_1252) return;
  for (Diagnostic& diagnostic : diagnostics) {
    if (!is_ascii(source.text(diagnostic.span)))
      diagnostic.note("this file is not valid UTF-8, so it was read as Windows-1252; save it as UTF-8");
  }
}

}  // namespace

FileType file_type_of(std::string_view path) {
  std::string ending(path.substr(std::min(path.rfind('.'), path.size())));
  for (char& c : ending) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (ending == ".md" || ending == ".markdown" || ending == ".qmd" || ending == ".rmd") return FileType::markdown;
  if (ending == ".tex" || ending == ".ltx") return FileType::tex;
  return ending == ".typ" ? FileType::typst : FileType::cgt;
}

Parsed parse(const Source& source, const Taken& taken) {
  const FileType type = file_type_of(source.path());
  if (type == FileType::cgt) return parse_part(source, whole(source.text())[0], taken);
  if (type == FileType::typst) {
    Parsed refused = parse_part(source, {});
    refused.diagnostics.emplace_back(Code::syntax, Span{}, "this is a Typst file, which cgt does not read")
        .note("keep the claims in a .cgt file, which Typst can show with `raw(read(\"claims.cgt\"))`");
    return refused;
  }
  Embedded embedded = type == FileType::markdown ? scan_markdown(source) : scan_tex(source.text());
  Parsed parsed{{}, std::move(embedded.faults)};
  Parser(embedded.text, embedded.blocks, parsed, taken).parse_file();
  blame_encoding(source, parsed.diagnostics);
  return parsed;
}

Parsed parse_part(const Source& source, Span lines, const Taken& taken) {
  Parsed parsed;
  Parser(source.text(), {lines}, parsed, taken).parse_file();
  blame_encoding(source, parsed.diagnostics);
  return parsed;
}

bool is_unfinished(std::string_view text) {
  Parsed parsed;
  const Taken none;
  Parser parser(text, whole(text), parsed, none);
  parser.parse_file();
  return parser.is_unfinished();
}

bool is_name(std::string_view text) {
  const std::vector<Token> tokens = lex(text, whole(text)).tokens;
  return tokens.size() == 1 && tokens[0].kind == K::name && tokens[0].span.size() == text.size();
}

}  // namespace cgt
