#include "syntax/complaints.h"

#include <optional>
#include <utility>

#include "base/format.h"
#include "base/unicode.h"
#include "syntax/habits.h"
#include "syntax/layout.h"

namespace cgt {
namespace {

using K = TokenKind;

std::string_view closer_for(std::string_view opener) {
  constexpr std::pair<std::string_view, std::string_view> pairs[] = {{"(", ")"},
                                                                     {"[", "]"},
                                                                     {"<", ">"},
                                                                     {"⌊", "⌋"},
                                                                     {"⌈", "⌉"},
                                                                     {"\\{", "\\}"},
                                                                     {"\\lbrace", "\\rbrace"},
                                                                     {"\\lfloor", "\\rfloor"},
                                                                     {"\\lceil", "\\rceil"}};
  for (const auto& [open, close] : pairs) {
    if (open == opener) return close;
  }
  return "}";
}

class Complaint {
 public:
  Complaint(std::string_view text, std::span<const Token> sentence, std::size_t index)
      : text_(text), tokens_(sentence), index_(index), found_(at(index)), last_(at(index - 1)) {
    for (std::size_t i = 0; i < index; ++i) {
      if (is_opener(tokens_[i].kind)) open_.push_back(&tokens_[i]);
      if (is_closer(tokens_[i].kind) && !open_.empty()) open_.pop_back();
    }
  }

  Diagnostic about(Expected expected) const {
    if (auto diagnostic = about_foreign_text()) return *std::move(diagnostic);
    if (expected == Expected::end || expected == Expected::closer) return about_leftover();
    if (expected == Expected::name &&
        (is_keyword(found_.kind) || (found_.kind == K::down && found_.script == Script::ascii))) {
      return error(formatted("{} is reserved{}, and cannot be a name", quoted(found_),
                             found_.kind == K::down ? " for down" : ""));
    }
    constexpr std::string_view wanted[] = {"a value",
                                           "",
                                           "a name",
                                           "`=`",
                                           "`then`",
                                           "`else`",
                                           "`in`",
                                           "`:`",
                                           "a path in quotes",
                                           "a reason",
                                           "a move such as `Right -> …`"};
    const std::string where = index_ == 0 ? "" : formatted(" after {}", quoted(last_));
    Diagnostic diagnostic =
        error(formatted("expected {}{}, but {}", wanted[static_cast<int>(expected)], where, sight()));
    if (expected == Expected::otherwise) diagnostic.note("every `if` needs an `else`; for a claim, use `implies`");
    if (expected == Expected::colon)
      diagnostic.note(
          "a theorem is written `theorem NAME: CLAIM`; its name is optional, and is one word that starts with a "
          "letter");
    if (expected == Expected::reason)
      diagnostic.note("such as `definition`, an earlier theorem, or any text in quotes");
    if (found_.kind == K::relation && last_.kind == K::relation && !found_.spaced) {
      diagnostic.note("the relations are =, !=, <, <=, >, >=, ||, <|, |>, === and in");
    }
    return diagnostic;
  }

 private:
  const Token& at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : none_; }
  std::string_view text(const Token& token) const { return text_.substr(token.span.begin, token.span.size()); }
  std::string quoted(const Token& token) const { return formatted("`{}`", shorten(text(token), 30)); }
  std::string sight() const { return found_.kind == K::end ? "the statement ends" : "found " + quoted(found_); }
  Diagnostic error(std::string message) const {
    return {Code::syntax, (found_.kind == K::end ? last_ : found_).span, std::move(message)};
  }

  /// Characters and habits from other languages.
  std::optional<Diagnostic> about_foreign_text() const {
    const std::string_view written = text(found_);
    const K next = at(index_ + 1).spaced ? K::end : at(index_ + 1).kind;
    const bool has_slashes = found_.kind == K::slash && (next == K::slash || next == K::star || next == K::times);
    if (has_slashes || (found_.kind == K::slash && last_.kind == K::slash && !found_.spaced)) {
      return error("a comment starts with `#`, and whole division is `div`");
    }
    if (found_.kind != K::bad) return std::nullopt;
    std::size_t size = 0;
    const char32_t c = next_code_point(written, size);
    if (c == '"' || c == U'“' || c == U'”' || c == U'„') return error("this string does not end on its line");
    if (c == '\\' && written.size() > 1) return error(quoted(found_) + " is not a LaTeX command that cgt knows");
    if (size < written.size()) return error("this run of signs is too long");
    Diagnostic diagnostic = error(c > ' ' && c < 0x7f ? formatted("`{}` has no meaning here", written)
                                                      : formatted("the character `{}` (U+{:04X}) has no meaning here",
                                                                  printable(written), static_cast<unsigned>(c)));
    if (c == '%') diagnostic.note("a comment starts with `#`, and a remainder is `mod`");
    if (c == '!') diagnostic.note("to deny a claim, write `not`");
    if (c == '~') diagnostic.note("\"confused with\" is `||`, and to deny a claim, write `not`");
    if (c == '\'' || c == U'‘' || c == U'’' || c == '`') diagnostic.note("a string has double quotes: \"BR\"");
    if (c == U'⁻' || c == U'⁺') diagnostic.note("only digits may be raised; write 2^-n or 2^(n + 1)");
    if (c == U'≈') diagnostic.note("every value is exact, and so is every relation");
    if (c == 0x1b) diagnostic.note("it starts a terminal's colour code; copy the text without its colours");
    if (c == 0xfffd) diagnostic.note("it stands for a character that was lost in a change of encoding");
    return diagnostic;
  }

  /// A whole expression has been read, and what follows does not go with it.
  Diagnostic about_leftover() const {
    const std::string_view closer = open_.empty() ? "" : closer_for(text(*open_.back()));
    if (found_.kind == K::end) return error(formatted("expected `{}`, but the statement ends", closer));
    if (is_closer(found_.kind) && open_.empty()) return error(formatted("this {} closes nothing", quoted(found_)));
    if (is_closer(found_.kind)) {
      Diagnostic diagnostic = error(formatted("expected `{}`, but found {}", closer, quoted(found_)));
      diagnostic.related.push_back({nullptr, open_.back()->span, "this bracket is still open"});
      return diagnostic;
    }
    if (found_.kind == K::comma) return about_comma();
    if (found_.kind == K::bar) {
      return error("a bar belongs between braces").note("a game is written {Left's options | Right's options}");
    }
    if (found_.kind == K::kw_for || found_.kind == K::kw_where) {
      return error(formatted("{} cannot stand here", quoted(found_)))
          .note("it follows a whole claim, an option or a member; to make a list, write [f(k) for k in …]");
    }
    if (found_.kind == K::kw_with) {
      return error("`with` cannot stand here")
          .note("it follows a function's body, a whole claim, an option or a member");
    }
    if (found_.kind == K::kw_by) return error("a link has one reason, which comes before any `for`");
    if (found_.kind == K::arrow) return error("`->` belongs in a line of a `play`, after `Left` or `Right`");
    if (found_.kind == K::define) return error("only a name, or a function with its parameters, comes before `:=`");
    if (found_.kind == K::relation && last_.kind == K::string) return error("a citation ends its claim");
    if (found_.kind == K::times || found_.kind == K::slash || found_.kind == K::caret || found_.kind == K::kw_div ||
        found_.kind == K::kw_mod || found_.kind == K::superscript) {
      if (is_glyph(last_.kind) || is_glyph(at(index_ - 2).kind) || is_closer(last_.kind)) {
        return error(formatted("{} cannot follow a suffix", quoted(found_)))
            .note("a suffix such as the star of `1*` is added, so put that sum in parentheses");
      }
    }
    if (!starts_operand(found_) || is_operator(last_.kind) || last_.kind == K::comma || is_opener(last_.kind)) {
      const bool wants_value = is_opener(last_.kind) || last_.kind == K::comma || last_.kind == K::bar;
      return error(formatted("expected {} after {}, but {}",
                             wants_value     ? "a value"
                             : open_.empty() ? "an operator or the end of the statement"
                                             : formatted("an operator or `{}`", closer),
                             quoted(last_), sight()));
    }
    Diagnostic diagnostic = error(formatted("expected {} between {} and {}",
                                            open_.empty() ? "an operator or a relation" : "a comma or an operator",
                                            quoted(last_), quoted(found_)));
    if (last_.kind == K::up || last_.kind == K::down) diagnostic.note("n ups are written n·^");
    if (last_.kind == K::name && text(last_).size() > 2)
      diagnostic.note("a function's arguments are in parentheses: f(a, b)");
    if (last_.kind == K::star) diagnostic.note("a nimber has no blank after its star: *2");
    return diagnostic;
  }

  Diagnostic about_comma() const {
    const Token& next = at(index_ + 1);
    if (last_.kind == K::integer && next.kind == K::integer && !found_.spaced && !next.spaced) {
      Diagnostic diagnostic(Code::syntax, join(last_.span, next.span), "a number cannot have a comma in it");
      diagnostic.note("write a decimal comma as a point, and thousands without a separator");
      diagnostic.fix(formatted("write {}.{}", shorten(text(last_), 20), shorten(text(next), 20)), found_.span, ".");
      if (next.span.size() == 3) diagnostic.fix("remove the comma", found_.span, "");
      return diagnostic;
    }
    if (last_.kind == K::comma || is_opener(last_.kind) || last_.kind == K::bar) {
      return error("expected a value before this comma");
    }
    if (!open_.empty()) return error("parentheses hold one value").note("a list is written [a, b]");
    return error("a comma cannot join statements").note("put `;` or `and` between claims");
  }

  std::string_view text_;
  std::span<const Token> tokens_;
  std::size_t index_;
  Token none_;
  const Token& found_;
  const Token& last_;
  std::vector<const Token*> open_;
};

}  // namespace

Diagnostic complain(std::string_view text, std::span<const Token> sentence, std::size_t index, Expected expected) {
  if (std::optional<Diagnostic> habit = about_habit(text, sentence, index)) return *std::move(habit);
  return Complaint(text, sentence, index).about(expected);
}

Diagnostic complain_of_unclosed(std::string_view text, const Token& bracket) {
  const std::string_view opener = text.substr(bracket.span.begin, bracket.span.size());
  return {Code::syntax, bracket.span,
          formatted("this `{}` is never closed: a `{}` is missing", opener, closer_for(opener))};
}

Diagnostic complain_of_signed_line(std::string_view text, const Token& above, const Token& sign) {
  Diagnostic diagnostic(Code::ambiguous_notation, sign.span,
                        "this line could go on from the one above, or be a statement of its own");
  diagnostic.note(formatted("a line goes on from the last if a blank follows its `{}`",
                            text.substr(sign.span.begin, sign.span.size())));
  diagnostic.fix("go on from the line above", {sign.span.end, sign.span.end}, " ");
  diagnostic.fix("end the statement above", {above.span.end, above.span.end}, ";");
  return diagnostic;
}

}  // namespace cgt
