#include "syntax/words.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "syntax/layout.h"
#include "syntax/names.h"

namespace cgt {
namespace {

using K = TokenKind;

std::string_view written(std::string_view text, const Token& token) {
  return text.substr(token.span.begin, token.span.size());
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// With `_` for each blank or hyphen.
std::string joined_words(std::string_view text, std::span<const Token> words) {
  std::string name;
  for (const Token& word : words) {
    const bool is_hyphen = word.kind == K::minus || written(text, word) == "-";
    if (!is_hyphen) name.append(name.empty() ? "" : "_").append(normal_name(written(text, word)));
  }
  return name;
}

class KeywordMarker {
 public:
  KeywordMarker(std::string_view text, std::span<Token> tokens, const Taken& taken)
      : text_(text), tokens_(tokens), taken_(taken) {
    past_end_.starts_line = past_end_.starts_block = true;
  }

  void mark() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (tokens_[i].starts_line && at(i - 1).kind != K::comma) in_for_ = in_for_all_ = false;
      in_latex_ |= tokens_[i].after_command;
      const K kind = tokens_[i].kind;
      if (kind == K::kw_let && word(i + 1) == "loopy" && is_name_on_line(i + 2)) tokens_[i + 1].kind = K::kw_loopy;
      if (is_with(i)) tokens_[i].kind = K::kw_with;
      if (kind == K::kw_for) mark_quantifier(i);
      if (kind == K::comma && in_for_) mark_kind(i + 1, in_for_all_);
      if (kind == K::kw_by || kind == K::kw_also) mark_next_reason(end_of_reason(i + 1));
    }
  }

 private:
  const Token& at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : past_end_; }
  std::string_view word(std::size_t index) const { return at(index).kind == K::name ? written(text_, at(index)) : ""; }
  /// No name may be followed by one, but for `Tiny` and `Miny`.
  bool is_name_on_line(std::size_t index) const {
    return at(index).kind == K::name && !at(index).starts_line && !is_among(word(index), {"Tiny", "Miny"});
  }

  bool is_with(std::size_t index) const {
    if (word(index) != "with") return false;
    if (is_name_on_line(index + 1)) return true;
    // At the end of a line it must follow a value, of which it cannot be a factor.
    const K last = at(index - 1).kind;
    const bool follows_value =
        last == K::name ? !is_sentence_word(word(index - 1)) : (is_closer(last) || is_numeral(last)) && !in_latex_;
    return follows_value && at(index).spaced && !at(index).starts_line && at(index + 1).kind == K::name &&
           at(index + 1).starts_line && !at(index + 1).starts_block;
  }

  void mark_quantifier(std::size_t index) {
    in_for_ = true;
    const K after = at(index + 2).kind;
    if (is_among(word(index + 1), {"all", "every", "each", "any"}) && after != K::kw_in && after != K::comma) {
      tokens_[++index].kind = K::kw_all;
    }
    mark_kind(index + 1, true);
  }

  /// Takes the longest kind that has something after it.
  void mark_kind(std::size_t index, bool may_precede_sign) {
    constexpr std::size_t longest = 6;
    std::size_t end = index;
    while (end < index + longest && (at(end).kind == K::name || (end > index && at(end).kind == K::minus))) ++end;
    for (; end > index; --end) {
      const Token& next = at(end);
      const bool starts_members = is_name_on_line(end) || (is_numeral(next.kind) && !next.starts_line) ||
                                  (may_precede_sign && (next.kind == K::minus || next.kind == K::down));
      if (!starts_members || at(end - 1).kind != K::name) continue;
      if (!kind_called(text_, tokens_.subspan(index, end - index))) continue;
      for (Token& token : tokens_.subspan(index, end - index)) token.kind = K::kw_kind;
      in_for_all_ = true;
      return;
    }
  }

  std::size_t end_of_reason(std::size_t index) const {
    if (at(index).kind != K::name) return at(index).kind == K::string ? index + 1 : index;
    for (++index;; ++index) {
      if (at(index).kind == K::minus && !at(index).spaced && is_name_on_line(index + 1)) ++index;
      if (!is_name_on_line(index) || is_with(index)) return index;
    }
  }

  /// After a reason, `and` brings another if what follows is no claim.
  void mark_next_reason(std::size_t index) {
    if (at(index).kind != K::kw_and || taken_.contains(at(index).span.begin) || at(index + 1).kind != K::name) return;
    const std::size_t end = end_of_reason(index + 1);
    const Token& next = at(end);
    const bool ends_link = next.starts_line || is_with(end) || next.kind == K::kw_for || next.kind == K::kw_where ||
                           next.kind == K::kw_and || next.kind == K::comma || next.kind == K::semicolon ||
                           next.kind == K::dot;
    const auto is_built_in = [&] {
      return reason_called(name_of_reason(text_, tokens_.subspan(index + 1, end - index - 1))) != Reason::theorem;
    };
    if (ends_link || (next.kind == K::relation && is_built_in())) tokens_[index].kind = K::kw_also;
  }

  std::string_view text_;
  std::span<Token> tokens_;
  const Taken& taken_;
  Token past_end_;
  bool in_for_ = false;
  bool in_for_all_ = false;
  bool in_latex_ = false;
};

}  // namespace

void mark_keywords(std::string_view text, std::span<Token> tokens, const Taken& taken) {
  KeywordMarker(text, tokens, taken).mark();
}

std::optional<KindOfValue> kind_called(std::string_view text, std::span<const Token> words) {
  static constexpr std::pair<std::string_view, Relation> adjectives[] = {
      {"positive_", Relation::greater},          {"negative_", Relation::less},
      {"nonnegative_", Relation::greater_equal}, {"non_negative_", Relation::greater_equal},
      {"nonzero_", Relation::not_equal},         {"non_zero_", Relation::not_equal}};
  static constexpr std::pair<std::string_view, std::string_view> nouns[] = {{"natural", "naturals"},
                                                                            {"natural_number", "naturals"},
                                                                            {"integer", "integers"},
                                                                            {"number", "numbers"},
                                                                            {"dyadic_rational", "numbers"},
                                                                            {"game", "games"},
                                                                            {"short_game", "games"},
                                                                            {"impartial_game", "impartial_games"},
                                                                            {"all_small_game", "all_small_games"},
                                                                            {"dicotic_game", "all_small_games"},
                                                                            {"graph", "graphs"}};
  const std::string name = joined_words(text, words);
  std::string_view noun = name;
  std::optional<Relation> sign;
  for (const auto& [adjective, relation] : adjectives) {
    if (!std::string_view(name).starts_with(adjective)) continue;
    noun.remove_prefix(adjective.size());
    sign = relation;
  }
  if (noun.ends_with('s')) noun.remove_suffix(1);
  for (const auto& [singular, domain] : nouns) {
    if (noun == singular) return KindOfValue{domain, sign};
  }
  return std::nullopt;
}

std::string name_of_reason(std::string_view text, std::span<const Token> words) {
  while (words.size() > 1 && (written(text, words[0]) == "the" || is_theorem_word(written(text, words[0])))) {
    words = words.subspan(1);
  }
  return joined_words(text, words);
}

Reason reason_called(std::string_view name) {
  using enum Reason;
  static constexpr std::pair<std::string_view, Reason> others[] = {{"def", definition},
                                                                   {"dominance", domination},
                                                                   {"dominated_options", domination},
                                                                   {"removing_dominated_options", domination},
                                                                   {"deleting_dominated_options", domination},
                                                                   {"reversal", reversibility},
                                                                   {"reversing", reversibility},
                                                                   {"bypassing", reversibility},
                                                                   {"reversible_options", reversibility},
                                                                   {"bypassing_reversible_options", reversibility},
                                                                   {"simplest_number", simplicity},
                                                                   {"number_translation", translation},
                                                                   {"strong_induction", induction},
                                                                   {"inductive", induction},
                                                                   {"ih", induction},
                                                                   {"nim_addition", nim_sum}};
  std::string lower(name);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  std::string_view core = lower;
  if (core.starts_with("definition_of_")) return definition;
  if (core.starts_with("induction_on_")) return induction;
  for (const std::string_view noun : {"_rule", "_theorem", "_principle", "_lemma", "_hypothesis"}) {
    if (core.ends_with(noun)) core.remove_suffix(noun.size());
  }
  for (int i = 0; i < static_cast<int>(text); ++i) {
    if (core == spelling_of(static_cast<Reason>(i))) return static_cast<Reason>(i);
  }
  for (const auto& [other, reason] : others) {
    if (core == other) return reason;
  }
  return theorem;
}

}  // namespace cgt
