#include "syntax/sentence_reader.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "syntax/complaints.h"
#include "syntax/placement.h"

namespace cgt {

using K = TokenKind;

SentenceReader::SentenceReader(std::string_view text, TreeBuilder& builder, const Taken& taken,
                               std::vector<Diagnostic>& diagnostics)
    : text_(text),
      diagnostics_(diagnostics),
      builder_(builder),
      tree_(builder.tree()),
      tokens_(builder.tokens()),
      layout_(text, tokens_),
      reducer_(text, builder, terminals_, taken) {
  mark_keywords(text, tokens_, taken);
  advance();
}

void SentenceReader::advance() {
  std::uint32_t next = sentence_.next;
  while (next < tokens_.size() && tokens_[next].kind == K::semicolon) ++next;
  sentence_ = next < tokens_.size() ? layout_.sentence_at(next) : Sentence{next, next, next, false, {}};
}

NodeId SentenceReader::refuse(std::string_view message, Broken kind) {
  if (!message.empty()) diagnostics_.emplace_back(Code::syntax, first_word(), std::string(message));
  after_fault_ = true;
  return builder_.add(NodeKind::broken, join(first_word(), words().back().span), {}, static_cast<std::uint8_t>(kind));
}

NodeId SentenceReader::parse() {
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
  return id;
}

std::optional<Diagnostic> SentenceReader::read(NodeId& id) {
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

std::optional<Diagnostic> SentenceReader::read_as(Ampersands ampersands, NodeId& id) {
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

std::optional<Diagnostic> SentenceReader::unclosed_bracket(std::uint32_t stuck_at) {
  const std::optional<std::uint32_t> bracket = layout_.unclosed_bracket(sentence_, stuck_at);
  if (!bracket) return std::nullopt;
  std::copy(untouched_.begin(), untouched_.end(), tokens_.begin() + sentence_.begin);
  swallowed_qed_ |= text(words().back().span) == "qed";
  return complain_of_unclosed(text_, tokens_[*bracket]);
}

NodeId SentenceReader::broken() {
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

}  // namespace cgt
