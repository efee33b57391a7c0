#include "syntax/reparse.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "syntax/layout.h"

namespace cgt {

/// Replaces some statements of a Tree by those of another.
class TreeSplicer {
 public:
  /// `window` is where the statements `first` to `last` of `old` stood. What follows them has moved by `shift`.
  static Tree splice(const Tree& old, std::size_t first, std::size_t last, Span window, const Tree& fresh,
                     std::uint32_t shift) {
    TreeSplicer splicer(old, fresh);
    splicer.append(old, 0, first, {0, window.begin}, 0);
    splicer.append(fresh, 0, fresh.statements_.size(), {0, ~std::uint32_t{0}}, 0);
    splicer.append(old, last, old.statements_.size(), {window.end, ~std::uint32_t{0}}, shift);
    splicer.tree_.blocks_ = {{0, old.blocks_[0].end + shift}};
    return std::move(splicer.tree_);
  }

  /// The names and literals of replaced statements stay behind, until a whole parse clears them away.
  static bool is_cluttered(const Tree& tree) { return tree.splices_ >= 200; }
  /// Such a tree depends on definitions, which an edit anywhere may change.
  static bool has_taken_words(const Tree& tree) { return tree.has_taken_words_; }

 private:
  TreeSplicer(const Tree& old, const Tree& fresh)
      : fresh_(fresh), literal_base_(static_cast<std::uint32_t>(old.literals_.size())) {
    tree_.splices_ = old.splices_ + 1;
    tree_.pool_ = old.pool_ + fresh.pool_;
    tree_.symbols_ = old.symbols_;
    tree_.literals_ = old.literals_;
    const auto pooled = [&](Span span) { return moved(span, static_cast<std::uint32_t>(old.pool_.size())); };
    for (const Span literal : fresh.literals_) tree_.literals_.push_back(pooled(literal));
    std::unordered_map<std::string_view, Symbol> unmatched;
    for (Symbol symbol = 0; symbol < fresh.symbol_count(); ++symbol) unmatched[fresh.spelling(symbol)] = symbol;
    symbols_.resize(fresh.symbol_count());
    for (Symbol symbol = 0; symbol < old.symbol_count() && !unmatched.empty(); ++symbol) {
      if (const auto entry = unmatched.extract(old.spelling(symbol))) symbols_[entry.mapped()] = symbol;
    }
    for (const auto& entry : unmatched) {
      symbols_[entry.second] = static_cast<Symbol>(tree_.symbols_.size());
      tree_.symbols_.push_back(pooled(fresh.symbols_[entry.second]));
    }
    tree_.nodes_.reserve(old.nodes_.size() + fresh.nodes_.size());
    tree_.children_.reserve(old.children_.size() + fresh.children_.size());
    tree_.tokens_.reserve(old.tokens_.size() + fresh.tokens_.size());
  }

  static bool is_worded_reason(const SyntaxNode& node) {
    return node.kind == NodeKind::reason && node.as<Reason>() != Reason::text;
  }
  static Span moved(Span span, std::uint32_t shift) { return {span.begin + shift, span.end + shift}; }

  void append(const Tree& from, std::size_t first, std::size_t last, Span text, std::uint32_t shift) {
    for (const Span comment : from.comments_) {
      if (text.contains(comment.begin)) tree_.comments_.push_back(moved(comment, shift));
    }
    const std::span<const Token> tokens = from.tokens(text);
    const auto copied = tree_.tokens_.insert(tree_.tokens_.end(), tokens.begin(), tokens.end());
    if (!tokens.empty()) copied->starts_block = copied == tree_.tokens_.begin();
    for (auto token = copied; shift != 0 && token != tree_.tokens_.end(); ++token)
      token->span = moved(token->span, shift);
    if (first == last) return;

    const NodeId begin = from.statements_[first].first;
    const NodeId renumber = static_cast<NodeId>(tree_.nodes_.size()) - begin;
    for (std::size_t i = first; i < last; ++i) {
      tree_.statements_.push_back({from.statements_[i].first + renumber, from.statements_[i].root + renumber});
    }
    auto node = tree_.nodes_.insert(tree_.nodes_.end(), from.nodes_.begin() + begin,
                                    from.nodes_.begin() + from.statements_[last - 1].root + 1);
    for (NodeId id = begin; node != tree_.nodes_.end(); ++node, ++id) {
      node->span = moved(node->span, shift);
      if (node->child_count > 0) {
        node->data = static_cast<std::uint32_t>(tree_.children_.size());
        for (const NodeId child : from.children(id)) tree_.children_.push_back(child + renumber);
      } else if (&from == &fresh_ && (has_symbol(*node) || is_worded_reason(*node))) {
        node->data = symbols_[node->data];
      } else if (&from == &fresh_ &&
                 (node->kind == NodeKind::string || (node->kind == NodeKind::number && node->op != 0))) {
        node->data += literal_base_;
      }
    }
  }

  const Tree& fresh_;
  std::uint32_t literal_base_;
  std::vector<Symbol> symbols_;  ///< For each symbol of the fresh tree.
  Tree tree_;
};

namespace {

/// Whether a mistake in these statements could bear on how others are read, as an unclosed bracket does.
bool has_faults(const Tree& tree, std::size_t first, std::size_t last) {
  for (std::size_t i = first; i < last; ++i) {
    const auto [begin, root] = tree.statements()[i];
    const bool has_parts = tree.kind(root) == NodeKind::theorem || tree.kind(root) == NodeKind::play;
    for (NodeId id = has_parts ? begin : root; id <= root; ++id) {
      const bool lacks_qed = tree.kind(id) == NodeKind::proof &&
                             (tree[id].child_count == 0 || tree.kind(tree.children(id).back()) != NodeKind::qed);
      if (lacks_qed || tree.kind(id) == NodeKind::broken) return true;
    }
  }
  return false;
}

/// Defining `play` or `claim` changes how later statements are read.
bool names_a_sentence_word(const Tree& tree) {
  for (Symbol symbol = 0; symbol < tree.symbol_count(); ++symbol) {
    if (is_sentence_word(tree.spelling(symbol))) return true;
  }
  return false;
}

std::optional<Parsed> reparse_window(const Source& source, const Source& earlier, const Tree& old) {
  const std::string_view was = earlier.text();
  const std::string_view is = source.text();
  const auto head =
      static_cast<std::size_t>(std::mismatch(was.begin(), was.end(), is.begin(), is.end()).first - was.begin());
  const auto tail = static_cast<std::size_t>(
      std::mismatch(was.rbegin(), was.rend() - head, is.rbegin(), is.rend() - head).first - was.rbegin());
  const auto shift = static_cast<std::uint32_t>(is.size() - was.size());

  // The window has whole lines, and a few unchanged statements at each end, since a sentence looks past its own end.
  constexpr std::size_t margin = 4;
  const std::vector<Statement>& statements = old.statements();
  const auto start_of = [&](std::size_t index) { return old.span(statements[index].root).begin; };
  const auto line_start = [&](std::size_t index) { return earlier.line(earlier.line_of(start_of(index))).begin; };
  const auto starts_line = [&](std::size_t index) { return old.tokens({line_start(index), start_of(index)}).empty(); };
  const auto first_from = [&](std::size_t offset) {
    const auto is_before = [&](const Statement& statement) { return old.span(statement.root).begin < offset; };
    return static_cast<std::size_t>(std::partition_point(statements.begin(), statements.end(), is_before) -
                                    statements.begin());
  };
  std::size_t first = std::max(first_from(head), margin) - margin;
  std::size_t last = std::min(first_from(was.size() - tail) + margin, statements.size());
  while (first > 0 && !starts_line(first)) --first;
  while (last < statements.size() && !starts_line(last)) ++last;
  const Span window{first == 0 ? 0 : line_start(first),
                    last == statements.size() ? static_cast<std::uint32_t>(was.size()) : line_start(last)};
  if (window.size() > was.size() / 2 || has_faults(old, 0, first) || has_faults(old, last, statements.size()))
    return std::nullopt;

  Parsed parsed = parse_part(source, {window.begin, window.end + shift});
  const Tree& fresh = parsed.tree;
  if (last < statements.size()) {
    const std::size_t count = fresh.statements().size();
    if (count == 0 || has_faults(fresh, count - 1, count) || has_faults(old, last - 1, last)) return std::nullopt;
    const Span ending = old.span(statements[last - 1].root);
    if (fresh.span(fresh.statements().back().root) != Span{ending.begin + shift, ending.end + shift})
      return std::nullopt;
  }
  if (names_a_sentence_word(old) || names_a_sentence_word(fresh)) return std::nullopt;
  parsed.tree = TreeSplicer::splice(old, first, last, window, fresh, shift);
  return parsed;
}

}  // namespace

Parsed reparse(const Source& source, const Source& earlier, const Tree& earlier_tree) {
  const bool may_splice = source.path() == earlier.path() && file_type_of(source.path()) == FileType::cgt &&
                          !TreeSplicer::is_cluttered(earlier_tree) && !TreeSplicer::has_taken_words(earlier_tree);
  std::optional<Parsed> parsed = may_splice ? reparse_window(source, earlier, earlier_tree) : std::nullopt;
  return parsed ? *std::move(parsed) : parse(source);
}

}  // namespace cgt
