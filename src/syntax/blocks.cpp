// Ties the rules of grammar/file.h to the nodes that they build.

#include "syntax/blocks.h"

#include <algorithm>
#include <string>
#include <utility>

#include "grammar/file.h"
#include "syntax/sentence_reader.h"

namespace cgt {
namespace {

/// Gathers sentences into plays, proofs and theorems.
class Gatherer {
 public:
  Gatherer(std::string_view text, const std::vector<Span>& blocks, const Taken& taken, Parsed& parsed)
      : diagnostics_(parsed.diagnostics),
        builder_(parsed.tree, lex(text, blocks), blocks, !taken.empty()),
        reader_(text, builder_, taken, diagnostics_),
        openings_(builder_.tokens().size() + 1, static_cast<char>(reader_.opening())) {}

  /// The grammar's input. It looks only one sentence ahead, and each is filled in when the last has been read.
  std::string_view openings() const { return openings_; }
  bool ends_open() const { return reader_.ends_open() || ends_in_proof_; }

  void sentence() { take(reader_.parse()); }
  void play_head() {
    open();
    sentence();
  }
  void theorem_head() {
    open();
    if (const auto words = reader_.words(); words.size() > 1 && words[1].kind == TokenKind::name) {
      parts_.push_back(builder_.add_name(NodeKind::declared, words[1].span, reader_.text(words[1].span)));
    }
    sentence();
  }
  void proof_word() {
    open();
    advance();
  }
  void qed() { take(builder_.add(NodeKind::qed, reader_.first_word())); }

  void play() { close(NodeKind::play); }
  void theorem() { close(NodeKind::theorem, reader_.text(open_.back().word) == "conjecture" ? 1 : 0); }
  void proof() {
    const bool has_qed = parts_.size() > open_.back().base && builder_.tree().kind(parts_.back()) == NodeKind::qed;
    if (!reader_.has_swallowed_qed() && !has_qed) {
      diagnostics_.emplace_back(Code::syntax, open_.back().word, "this proof has no `qed`");
    }
    ends_in_proof_ = !has_qed && reader_.opening() == TokenKind::end;
    close(NodeKind::proof);
  }
  void top_level() {
    builder_.add_statement({std::exchange(first_, parts_.back() + 1), parts_.back()});
    parts_.clear();
  }

  void stray_line() { stray("a line of play belongs right after a `play`, or after another such line"); }
  void stray_proof() {
    in_stray_proof_ = true;
    stray("a proof belongs right after its theorem: `theorem NAME: CLAIM`");
  }
  void stray_qed() { take(reader_.refuse(std::exchange(in_stray_proof_, false) ? "" : "this `qed` ends no proof")); }
  void import_in_proof() { take(reader_.refuse("an import belongs outside any proof", Broken::import)); }
  void proof_in_proof() { take(reader_.refuse("this is inside a proof already")); }

 private:
  struct Block {
    Span word;
    std::size_t base;  ///< Where its parts begin.
  };

  void advance() {
    reader_.advance();
    openings_[++count_] = static_cast<char>(reader_.opening());
  }
  void take(NodeId part) {
    parts_.push_back(part);
    advance();
  }
  void stray(std::string_view message) { take(reader_.refuse(reader_.is_after_fault() ? "" : message)); }
  void open() { open_.push_back({reader_.first_word(), parts_.size()}); }
  void close(NodeKind kind, std::uint8_t op = 0) {
    const auto [word, base] = open_.back();
    open_.pop_back();
    const Span span = parts_.size() == base ? word : join(word, builder_.tree().span(parts_.back()));
    const NodeId block = builder_.add(kind, span, std::span(parts_).subspan(base), op);
    parts_.resize(base);
    parts_.push_back(block);
  }

  std::vector<Diagnostic>& diagnostics_;
  TreeBuilder builder_;
  SentenceReader reader_;
  std::string openings_;
  std::size_t count_ = 0;
  std::vector<Block> open_;
  std::vector<NodeId> parts_;
  NodeId first_ = 0;
  bool in_stray_proof_ = false;
  bool ends_in_proof_ = false;
};

template <void (Gatherer::*Step)()>
struct Do {
  static void apply0(Gatherer& gatherer) { (gatherer.*Step)(); }
};

namespace f = grammar::file;

template <typename Rule>
struct Gather : tao::pegtl::nothing<Rule> {};

// clang-format off
template <> struct Gather<f::plain_statement> : Do<&Gatherer::sentence> {};
template <> struct Gather<f::play_head> : Do<&Gatherer::play_head> {};
template <> struct Gather<f::line_of_play> : Do<&Gatherer::sentence> {};
template <> struct Gather<f::play> : Do<&Gatherer::play> {};
template <> struct Gather<f::stray_line> : Do<&Gatherer::stray_line> {};
template <> struct Gather<f::stray_proof> : Do<&Gatherer::stray_proof> {};
template <> struct Gather<f::stray_qed> : Do<&Gatherer::stray_qed> {};
template <> struct Gather<f::import_in_proof> : Do<&Gatherer::import_in_proof> {};
template <> struct Gather<f::proof_in_proof> : Do<&Gatherer::proof_in_proof> {};
template <> struct Gather<f::proof_word> : Do<&Gatherer::proof_word> {};
template <> struct Gather<f::qed> : Do<&Gatherer::qed> {};
template <> struct Gather<f::proof> : Do<&Gatherer::proof> {};
template <> struct Gather<f::theorem_head> : Do<&Gatherer::theorem_head> {};
template <> struct Gather<f::theorem> : Do<&Gatherer::theorem> {};
template <> struct Gather<f::top_level> : Do<&Gatherer::top_level> {};
// clang-format on

}  // namespace

TextEnd parse_blocks(std::string_view text, const std::vector<Span>& blocks, const Taken& taken, Parsed& parsed) {
  namespace pegtl = tao::pegtl;
  Gatherer gatherer(text, blocks, taken, parsed);
  const std::string_view openings = gatherer.openings();
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*> in(openings.data(), openings.size(), "");
  pegtl::parse<f::file, Gather>(in, gatherer);
  std::stable_sort(parsed.diagnostics.begin(), parsed.diagnostics.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
  const std::vector<Token>& tokens = parsed.tree.tokens();
  return !tokens.empty() && (gatherer.ends_open() || Layout::needs_more(tokens.back())) ? TextEnd::open
                                                                                        : TextEnd::closed;
}

}  // namespace cgt
