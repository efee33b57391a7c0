// Names that mean something in a book or in another program, and what is written here instead.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/binder.h"

namespace cgt {
namespace {

struct OtherName {
  std::string_view name;
  std::string_view ours;
};

constexpr OtherName other_functions[] = {{"t", "temperature"},
                                         {"temp", "temperature"},
                                         {"m", "mean"},
                                         {"mean_value", "mean"},
                                         {"b", "birthday"},
                                         {"aw", "atomic_weight"},
                                         {"g", "grundy"},
                                         {"sg", "grundy"},
                                         {"SG", "grundy"},
                                         {"nim_value", "grundy"},
                                         {"grundy_value", "grundy"},
                                         {"nimsum", "xor"},
                                         {"nim_sum", "xor"},
                                         {"winner", "outcome"},
                                         {"outcome_class", "outcome"},
                                         {"simplify", "canonical"},
                                         {"value", "canonical"},
                                         {"val", "canonical"},
                                         {"heap", "nim"},
                                         {"size", "len"},
                                         {"length", "len"},
                                         {"Σ", "sum"},
                                         {"sqrt", "isqrt"},
                                         {"left_options", "left"},
                                         {"right_options", "right"}};

constexpr OtherName other_values[] = {
    {"zero", "0"},      {"upstar", "^*"},    {"up_star", "^*"},    {"downstar", "v*"},    {"down_star", "v*"},
    {"doubleup", "^^"}, {"double_up", "^^"}, {"doubledown", "vv"}, {"double_down", "vv"}, {"True", "true"},
    {"False", "false"}, {"Next", "N"},       {"Previous", "P"},    {"First", "N"},        {"Second", "P"},
    {"Proof", "proof"}, {"QED", "qed"},      {"Qed", "qed"},       {"inf", "ω"},          {"infinity", "ω"}};

bool has_only(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace

bool Binder::offer_our_spelling(NodeId id, Diagnostic& diagnostic) const {
  const std::string_view name = tree_.name(id);
  const Span span = tree_.span(id);
  const std::span<const Token> before = tree_.tokens({document_.statements_[statement_].span.begin, span.begin});
  const std::span<const Token> after = tree_.tokens({span.end, document_.statements_[statement_].span.end});
  const auto last = [&](std::size_t count) {
    return before.size() < count ? TokenKind::end : before[before.size() - count].kind;
  };
  const bool is_called = !after.empty() && after[0].kind == TokenKind::open_paren;
  const auto offer = [&](const std::string& ours) {
    diagnostic.message += formatted("; did you mean `{}`?", shorten(ours, 60));
    diagnostic.fix("write " + shorten(ours, 60), span, ours);
    return true;
  };
  const auto advise = [&](std::string advice) { return diagnostic.note(std::move(advice)), true; };

  for (const auto& [other, ours] : is_called ? std::span<const OtherName>(other_functions) : other_values) {
    if (other == name) return offer(std::string(ours));
  }
  if (is_called) {
    if (name == "print" || name == "show") return advise("a value that stands alone on a line is shown");
    if (name == "nimber") return advise("a nimber is written *n, or *(n + 1)");
    return name == "range" && advise("a range is written `0..n`, and has both its ends");
  }
  if (name.starts_with("star") && has_only(name.substr(4), "0123456789"))
    return offer(formatted("(*{})", name.substr(4)));
  if (last(1) == TokenKind::integer && !tree_.tokens(span)[0].spaced && has_only(name.substr(1), "0123456789")) {
    if (name[0] == 'x') return advise("a board's size is two arguments: domineering(2, 3)");
    if (name[0] == 'e') return advise(formatted("for a power of ten, write * 10^{}", shorten(name.substr(1), 20)));
  }
  if (name.size() < 2 || !has_only(name, "BRGL")) return false;
  if (last(1) == TokenKind::caret || (last(1) == TokenKind::open_brace && last(2) == TokenKind::caret)) {
    return advise("Left's options are `left(G)`, and Right's are `right(G)`; range over them with `for`");
  }
  if (last(1) == TokenKind::open_paren && last(2) == TokenKind::name) return offer(formatted("\"{}\"", name));
  return offer(formatted("hackenbush(\"{}\")", name));
}

/// For a name that a later clause of the statement introduces, or seems to.
bool Binder::point_to_later_clause(NodeId id, Diagnostic& diagnostic) const {
  const std::span<const Token> rest = tree_.tokens({tree_.span(id).end, document_.statements_[statement_].span.end});
  const auto text = [&](const Token& token) { return document_.source().text(token.span); };
  const std::span<const Token> before =
      tree_.tokens({document_.statements_[statement_].span.begin, tree_.span(id).begin});
  if (!before.empty() && before.back().kind == TokenKind::kw_where && !rest.empty() && text(rest[0]) == "=") {
    diagnostic.note(formatted("`where` only tests a condition; to give it a value, write `with {} = …`",
                              shorten(tree_.name(id), 60)));
    return true;
  }
  constexpr std::size_t farthest = 200;
  for (std::size_t i = 0; i + 2 < std::min(rest.size(), farthest); ++i) {
    if (text(rest[i + 1]) != document_.text(id)) continue;
    if (rest[i].kind == TokenKind::kw_for || rest[i].kind == TokenKind::kw_kind || rest[i].kind == TokenKind::kw_with) {
      diagnostic.related.push_back(
          {nullptr, rest[i + 1].span, "this is seen only by its own claim or option, and by the clauses after it"});
      return true;
    }
  }
  return false;
}

}  // namespace cgt
