#include "syntax/format.h"

#include <algorithm>
#include <optional>

#include "base/unicode.h"
#include "syntax/embedded.h"
#include "syntax/layout.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

using K = TokenKind;

bool is_plain_blank(std::string_view text) { return text.find_first_not_of(" \t") == std::string_view::npos; }

bool is_word(const Token& token) { return token.kind >= K::kw_let && token.kind <= K::kw_mod; }
bool stands_apart(const Token& token) {
  return is_relation(token) || token.kind == K::define || token.kind == K::arrow || token.kind == K::ampersand ||
         is_word(token);
}

/// Whether a blank after this star could make it multiply.
bool may_multiply(const Token& before, const Token& star) {
  const bool follows_value =
      is_closer(before.kind) || is_numeral(before.kind) || (starts_operand(before) && !is_opener(before.kind));
  return star.kind == K::star && star.script == Script::ascii && star.spaced && follows_value;
}

/// Tidies the blanks of one file, but for those that bear on the meaning, as beside `*`, `^` or a leading sign.
class Formatter {
 public:
  Formatter(const Source& source, const Tree& tree, const Indentation& layout)
      : source_(source),
        tree_(tree),
        layout_(layout),
        spacings_(tree.tokens().size()),
        is_embedded_(file_type_of(source.path()) != FileType::cgt),
        unquoted_(file_type_of(source.path()) == FileType::markdown ? scan_markdown(source).text : source.text()) {}

  std::vector<Edit> edits() && {
    for (const Statement& statement : tree_.statements()) list_sentences(statement.root, 0);
    space_sums();
    std::vector<std::uint32_t> depths(source_.line_count(), untouched);
    for (const Sentence& sentence : sentences_) format(sentence, depths);
    for (const Span block : tree_.blocks()) tidy_lines(block, depths);
    std::stable_sort(edits_.begin(), edits_.end(),
                     [](const Edit& a, const Edit& b) { return a.span.begin < b.span.begin; });
    return std::move(edits_);
  }

 private:
  static constexpr std::uint32_t untouched = ~std::uint32_t{0};
  static constexpr std::uint32_t frozen = untouched - 1;

  /// What the tree, and not the token alone, says of the blanks around it.
  enum class Spacing : std::uint8_t { usual, around, after };

  struct Sentence {
    Span span;
    std::size_t depth;
    bool is_broken;
  };

  std::size_t index_of(const Token& token) const { return static_cast<std::size_t>(&token - tree_.tokens().data()); }

  /// A sum has blanks, unless it is in small print, as in `2^(m+1)` and `*(n-1)`, or ends a range, as in `1..n-1`.
  void space_sums() {
    std::vector<bool> is_small(tree_.size());
    for (auto id = static_cast<NodeId>(tree_.size()); id-- > 0;) {
      const NodeKind kind = tree_.kind(id);
      const std::span<const NodeId> parts = tree_.children(id);
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool is_script = i > 0 && (kind == NodeKind::power || kind == NodeKind::index);
        is_small[parts[i]] = is_small[id] || is_script || kind == NodeKind::range || kind == NodeKind::nimber ||
                             kind == NodeKind::arrows || kind == NodeKind::tiny;
        if (kind != NodeKind::sum || i == 0 || is_small[id]) continue;
        const std::size_t sign = index_of(tree_.tokens({tree_.span(parts[i - 1]).end, tree_.span(id).end}).front());
        if (sign < 2 || !may_multiply(tree_.tokens()[sign - 2], tree_.tokens()[sign - 1]))
          spacings_[sign] = Spacing::around;
      }
    }
  }

  void list_sentences(NodeId id, std::size_t depth) {
    const NodeKind kind = tree_.kind(id);
    const std::span<const NodeId> parts = tree_.children(id);
    const Span span = tree_.span(id);
    if (kind == NodeKind::theorem || kind == NodeKind::play) {
      const NodeId head = kind == NodeKind::play ? parts[0] : tree_.theorem(id).claim;
      sentences_.push_back({join(span, tree_.span(head)), depth, tree_.kind(head) == NodeKind::broken});
      if (kind == NodeKind::theorem && !sentences_.back().is_broken) {
        spacings_[index_of(tree_.tokens({span.begin, tree_.span(head).begin}).back())] = Spacing::after;
      }
      for (auto part = std::find(parts.begin(), parts.end(), head) + 1; part != parts.end(); ++part) {
        list_sentences(*part, kind == NodeKind::play ? depth + layout_.step : depth);
      }
    } else if (kind == NodeKind::proof) {
      sentences_.push_back({tree_.tokens(span).front().span, depth, false});
      for (const NodeId part : parts)
        list_sentences(part, tree_.kind(part) == NodeKind::qed ? depth : depth + layout_.step);
    } else {
      sentences_.push_back({span, depth, kind == NodeKind::broken});
    }
  }

  std::size_t width_of(std::string_view blanks) const {
    std::size_t width = 0;
    for (const char c : blanks) width += c == '\t' ? layout_.tab_width - width % layout_.tab_width : 1;
    return width;
  }

  std::string blanks_for(std::size_t width) const {
    const std::size_t tabs = layout_.with_tabs ? width / layout_.tab_width : 0;
    return std::string(tabs, '\t') + std::string(width - tabs * layout_.tab_width, ' ');
  }

  Span indentation(std::uint32_t line) const {
    const Span span = source_.line(line);
    const std::size_t size = std::string_view(unquoted_).substr(span.begin, span.size()).find_first_not_of(" \t");
    return {span.begin, size == std::string_view::npos ? span.end : span.begin + static_cast<std::uint32_t>(size)};
  }

  void format(const Sentence& sentence, std::vector<std::uint32_t>& depths) {
    const std::uint32_t first_line = source_.line_of(sentence.span.begin);
    const std::uint32_t last_line = source_.line_of(sentence.span.end - 1);
    if (sentence.is_broken) return std::fill(depths.begin() + first_line, depths.begin() + last_line + 1, frozen);
    if (depths[first_line] == untouched) depths[first_line] = static_cast<std::uint32_t>(sentence.depth);
    const std::size_t old_depth = width_of(source_.text(indentation(first_line)));
    const std::span<const Token> tokens = tree_.tokens(sentence.span);
    const std::size_t first_edit = edits_.size();
    std::size_t edits_of_line = first_edit;
    std::optional<std::size_t> link_inset;
    std::ptrdiff_t shift = 0;  // Of the latest line outside all brackets.
    std::size_t open = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      const Token& token = tokens[i];
      open += is_opener(tokens[i - 1].kind) ? 1 : 0;
      if (token.starts_line) {
        const std::uint32_t line = source_.line_of(token.span.begin);
        const std::size_t old = width_of(source_.text(indentation(line)));
        const auto old_inset = static_cast<std::ptrdiff_t>(old > old_depth ? old - old_depth : 0);
        edits_of_line = edits_.size();
        if (open == 0) shift = 0;
        if (open == 0 && is_relation(token)) {
          if (!link_inset) link_inset = inset_of_links(tokens.first(i), old_inset, first_edit);
          shift = static_cast<std::ptrdiff_t>(*link_inset) - old_inset;
        }
        // Any other line keeps its place, which its author may have chosen with care.
        const auto least = static_cast<std::ptrdiff_t>(is_closer(token.kind) ? 0 : layout_.step);
        const auto inset = static_cast<std::size_t>(std::max(old_inset + shift, least));
        depths[line] = static_cast<std::uint32_t>(sentence.depth + inset);
      } else if (is_in_column(tokens[i - 1], token)) {
        keep_column({tokens[i - 1].span.end, token.span.begin}, edits_of_line);
      } else if (const auto blank = gap_between(tokens[i - 1], token, open > 0 && first_line != last_line)) {
        replace({tokens[i - 1].span.end, token.span.begin}, std::string(*blank));
      }
      open -= is_closer(token.kind) ? 1 : 0;
    }
  }

  /// A clause that stands off from its claim is aligned with others.
  bool is_in_column(const Token& before, const Token& after) const {
    const std::string_view gap = source_.text({before.span.end, after.span.begin});
    return after.kind >= K::kw_for && after.kind <= K::kw_by && gap.size() > 1 && is_plain_blank(gap);
  }

  /// Narrows the gap by the blanks that the edits from `first` on have added before it, and moves `first` on.
  void keep_column(Span gap, std::size_t& first) {
    std::ptrdiff_t width = gap.size();
    for (; first < edits_.size(); ++first) width -= std::ssize(edits_[first].text) - edits_[first].span.size();
    if (source_.text(gap).find('\t') != std::string_view::npos) return;
    replace(gap, std::string(static_cast<std::size_t>(std::max<std::ptrdiff_t>(width, 1)), ' '));
  }

  /// The links of a chain stand one step in, or under a relation of the first line if the first of them does.
  std::size_t inset_of_links(std::span<const Token> above, std::ptrdiff_t old_inset, std::size_t first_edit) const {
    std::uint32_t place = indentation(source_.line_of(above[0].span.begin)).end;
    std::ptrdiff_t column = 0;
    for (const Token& token : above.subspan(1)) {
      if (token.starts_line) break;
      column += static_cast<std::ptrdiff_t>(display_width(source_.text({place, token.span.begin})));
      place = token.span.begin;
      if (column != old_inset || !is_relation(token)) continue;
      for (std::size_t i = first_edit; i < edits_.size() && edits_[i].span.end <= place; ++i) {
        column += std::ssize(edits_[i].text) - static_cast<std::ptrdiff_t>(display_width(source_.text(edits_[i].span)));
      }
      return std::max(static_cast<std::size_t>(column), layout_.step);
    }
    return layout_.step;
  }

  /// Nothing to leave it as it is.
  std::optional<std::string_view> gap_between(const Token& before, const Token& after, bool in_table) const {
    const std::string_view gap = source_.text({before.span.end, after.span.begin});
    if (!is_plain_blank(gap)) return std::nullopt;
    if (after.kind == K::comma || spacings_[index_of(after)] == Spacing::after) return "";
    // The hyphen of `non-negative`.
    if (gap.empty() && before.kind == K::kw_kind && after.kind == K::kw_kind) return "";
    if (in_table && !gap.empty()) return std::nullopt;
    const bool is_inside = before.kind == K::open_paren || before.kind == K::open_bracket ||
                           after.kind == K::close_paren || after.kind == K::close_bracket;
    if (is_inside) return before.script == Script::latex ? std::nullopt : std::optional("");
    if (is_opener(before.kind) || is_closer(after.kind)) return gap.empty() ? "" : " ";
    const bool is_spaced = stands_apart(before) || stands_apart(after) || before.kind == K::comma ||
                           spacings_[index_of(before)] != Spacing::usual ||
                           spacings_[index_of(after)] == Spacing::around || before.kind == K::bar ||
                           after.kind == K::bar;
    return is_spaced || !gap.empty() ? " " : "";
  }

  /// What every line of a block starts with. Nothing if it has no such margin: if it starts inside a proof or on the
  /// line of its \begin, or a later line stands further left.
  std::optional<std::string_view> margin_of(Span block, const std::vector<std::uint32_t>& depths) const {
    if (!is_embedded_) return "";
    std::optional<std::string_view> margin;
    for (std::uint32_t line = source_.line_of(block.begin); line <= source_.line_of(block.end); ++line) {
      if (depths[line] == untouched) continue;
      const std::string_view blanks = source_.text(indentation(line));
      const bool fits = margin ? blanks.starts_with(*margin) : depths[line] == 0 || depths[line] == frozen;
      if (!fits || source_.line(line).begin < block.begin) return std::nullopt;
      margin = margin.value_or(blanks);
    }
    return margin;
  }

  void tidy_lines(Span block, const std::vector<std::uint32_t>& depths) {
    const std::optional<std::string_view> margin = margin_of(block, depths);
    std::uint32_t depth_below = 0;
    const std::uint32_t first = source_.line_of(block.begin);
    const std::uint32_t last = source_.line_of(block.end);
    for (std::uint32_t line = last + 1; margin && line-- > first;) {
      const Span span = source_.line(line);
      if (depths[line] == frozen || !block.contains(span) || (is_embedded_ && span.end == block.end)) continue;
      const Span blanks = indentation(line);
      const bool is_empty = blanks.end == span.end;
      const std::size_t length = source_.text(span).find_last_not_of(" \t") + 1;
      const Span trailing{span.begin + static_cast<std::uint32_t>(length), span.end};
      if (length == 0 || source_.text(span)[length - 1] != '\\') replace(trailing, "");
      if (depths[line] != untouched) depth_below = depths[line];
      // A comment in the margin stays there; an indented one goes with what it is about, unless it is aligned deeper.
      const std::size_t old = width_of(source_.text(blanks));
      const bool stays = depths[line] == untouched && (old <= margin->size() || old > margin->size() + depth_below);
      if (is_empty || stays || !source_.text(blanks).starts_with(*margin)) continue;
      replace({span.begin + static_cast<std::uint32_t>(margin->size()), blanks.end}, blanks_for(depth_below));
    }
    const bool lacks_line_end = indentation(last).end < source_.line(last).end && depths[last] != frozen;
    if (!is_embedded_ && lacks_line_end) replace({block.end, block.end}, "\n");
  }

  void replace(Span span, std::string text) {
    if (source_.text(span) != text) edits_.push_back({span, std::move(text)});
  }

  const Source& source_;
  const Tree& tree_;
  Indentation layout_;
  std::vector<Spacing> spacings_;  ///< By token.
  bool is_embedded_;
  std::string unquoted_;  ///< The text, with blanks for the `>` of block quotes.
  std::vector<Sentence> sentences_;
  std::vector<Edit> edits_;
};

bool have_same_nodes(const Tree& a, const Tree& b) {
  if (a.size() != b.size() || a.comments().size() != b.comments().size()) return false;
  for (NodeId id = 0; id < a.size(); ++id) {
    const SyntaxNode& x = a[id];
    const SyntaxNode& y = b[id];
    if (x.kind != y.kind || x.op != y.op || x.joint != y.joint || x.data != y.data || x.child_count != y.child_count) {
      return false;
    }
  }
  return a.tokens().size() == b.tokens().size();
}

}  // namespace

std::vector<Edit> formatting_edits(const Source& source, const Indentation& indentation) {
  const Parsed before = parse(source);
  std::vector<Edit> edits = Formatter(source, before.tree, indentation).edits();
  // Indentation decides where a broken statement ends, so tidying its neighbours could change the tree.
  if (edits.empty() || have_same_nodes(before.tree, parse(Source(source.path(), source.edited(edits))).tree)) {
    return edits;
  }
  return {};
}

std::string format_source(const Source& source) { return source.edited(formatting_edits(source)); }

}  // namespace cgt
