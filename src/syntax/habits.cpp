#include "syntax/habits.h"

#include <algorithm>
#include <string>

#include "base/format.h"
#include "base/unicode.h"
#include "syntax/layout.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

using K = TokenKind;

struct Habit {
  enum Place { anywhere, at_start, after_for, in_braces };

  /// Choices are parted by `¦`. Letter case does not matter, and a blank stands for any gap or none.
  std::string_view written;
  std::string_view advice;
  std::string_view replacement = keep;  ///< Offered as a fix, if the sentence then parses.
  Place place = anywhere;

  static constexpr std::string_view keep = "\n";
};

// The first that fits is taken. It must cover the token at which the grammar was stuck, or end right before it.
// clang-format off
constexpr Habit habits[] = {
  {"let", "keywords are in lower case: `let`", "let", Habit::at_start},
  {"def¦define¦var¦const¦set¦put¦function", "a definition starts with `let`", "let", Habit::at_start},
  {"assert¦check that¦check¦prove that¦prove¦show that¦show¦verify¦so¦hence¦thus¦therefore¦then¦we have¦clearly¦∴",
   "a claim stands by itself, with no word before it", "", Habit::at_start},
  {"what is¦compute¦evaluate¦find¦print¦simplify", "to see a value, write it alone on a line, or `G = ?`", Habit::keep, Habit::at_start},
  {"left wins¦right wins¦first player wins¦second player wins",
   "say who wins by a relation: `G > 0` (Left), `G < 0` (Right), `G || 0` (the first player), `G = 0` (the second)"},
  {"there exists¦there is¦exists¦∃¦\\exists¦for some", "for \"there is\", write `any(CLAIM for x in …)`"},
  {"for¦∀¦\\forall¦forall", "a `for` comes after its claim: `n >= 0 for n in 0..9`", Habit::keep, Habit::at_start},
  {"forall", "write `for all`, as two words", "for all"},
  {"be", "a definition is written `let G = …`", "="},

  {"is fuzzy with¦is fuzzy to¦is confused with¦is incomparable with¦is incomparable to¦fuzzy with¦confused with¦fuzzy",
   "\"confused with\" is written `||`: `G || 0`", "||"},
  {"is fuzzy", "a fuzzy game is confused with 0: write `G || 0`", "|| 0"},
  {"is positive", "write `G > 0`", "> 0"},
  {"is negative", "write `G < 0`", "< 0"},
  {"is zero", "write `G = 0`", "= 0"},
  {"is an n - position¦is an n position¦is n¦is a first player win¦is a first - player win", "write `G in N`", "in N"},
  {"is a p - position¦is a p position¦is p¦is a second player win¦is a second - player win", "write `G in P`", "in P"},
  {"is greater than¦is more than", "write `>`", ">"},
  {"is less than", "write `<`", "<"},
  {"is equal to¦equals", "write `=`", "="},
  {"is a number¦is not a number", "write `is_number(G)`, or `not is_number(G)`"},
  {"is an integer¦is a nimber¦is a switch¦is hot¦is infinitesimal¦is all small¦is impartial¦is canonical",
   "a property is a function: `is_integer(G)`, `is_nimber(G)`, `is_hot(G)`, `is_infinitesimal(G)`, …"},
  {"is", "a claim needs a relation (=, !=, <, <=, ||, in, …) or a function such as `is_number(G)`"},

  {"&&", "to join claims, write `and`", "and"},
  {"<=>¦<==>¦if and only if", "write `iff`", "iff"},
  {"=>¦==>", "write `>=` for \"at least\", or `implies`"},
  {"=<", "write `<=`", "<="},
  {"=/=¦/=¦!==", "write `!=`", "!="},
  {"!<¦!>¦≮¦≯¦\\nless¦\\ngtr", "to deny it, write `not (G < H)`; \"less or confused\" is `<|`"},
  {"<<¦>>¦≪¦≫¦\\ll¦\\gg", "for \"infinitely smaller\", write `n·G < H for all integers n`"},
  {"⊂¦\\subset", "write `⊆`, or `is_subset(A, B)`"},
  {"∪¦\\cup¦∩¦\\cap¦∖¦\\setminus", "sets have the functions `union(A, B)`, `intersection(A, B)` and `difference(A, B)`"},
  {"xor", "the nim-sum of integers is `a ⊕ b`, or `xor(a, b)`", "⊕"},
  {"∞¦\\infty", "the first infinite number is `ω`, and the game that is above all others is `on`"},
  {"√¦\\sqrt", "a whole square root is `isqrt(n)`"},
  {"∎¦□¦\\qed¦\\square¦\\blacksquare", "a proof ends with `qed`, on a line of its own", "qed", Habit::at_start},
  {"up star", "write `^*`, or `up + star`", "^*"},
  {"down star", "write `v*`, or `down + star`", "v*"},
  {"double up", "write `^^`, or `up + up`", "^^"},
  {"double down", "write `vv`, or `down + down`", "vv"},
  {"_l¦_r", "Left's options are `left(G)`, and Right's are `right(G)`"},

  {"because of¦because¦since¦using", "a reason follows `by`; put one of your own in quotes", "by"},
  {"( by", "a reason has no parentheses: `… = 1/2 by simplicity`"},
  {", by", "no comma comes before `by`", " by"},
  {", for", "no comma comes before `for`", " for"},
  {", where", "no comma comes before `where`", " where"},
  {"if¦such that¦so that¦when¦whenever¦provided that¦provided¦s . t .", "a condition on the cases follows `where`", "where", Habit::after_for},
  {"from", "a range is written `for n in 0..9`", Habit::keep, Habit::after_for},
  {"to¦through¦...¦…", "a range is written with two dots: `0..9`", "..", Habit::after_for},
  {"if¦when¦whenever", "write `CONDITION implies CLAIM`, or `if CONDITION then A else B`"},
  {"so¦hence¦thus¦therefore", "write the next claim on a line of its own, or join the two by `implies`"},
  {"+ ...¦+ …¦+ \\cdots¦+ \\dots", "a long sum is written `sum(f(k) for k in 1..n)`"},
  {"...¦…", "`...` stands between commas, as in `{0, 1, ..., n}`; a range is `0..n`"},
  {"= ??¦= ???¦= _¦= __¦= ___", "a hole is one `?`", "= ?"},
  {";", "a bar parts Left's options from Right's, and commas part each player's", Habit::keep, Habit::in_braces},
};
// clang-format on

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

class HabitFinder {
 public:
  HabitFinder(std::string_view text, std::span<const Token> sentence, std::size_t index)
      : text_(text), tokens_(sentence), index_(index) {
    for (std::size_t i = 0; i < std::min(index, tokens_.size()); ++i) {
      if (is_opener(tokens_[i].kind)) open_.push_back(tokens_[i].kind);
      if (is_closer(tokens_[i].kind) && !open_.empty()) open_.pop_back();
      if (tokens_[i].kind == K::kw_for || tokens_[i].kind == K::kw_with) clause_ = i;
    }
  }

  std::optional<Diagnostic> find() const {
    if (auto diagnostic = about_capital()) return diagnostic;
    for (const Habit& habit : habits) {
      for (std::string_view rest = habit.written; !rest.empty();) {
        const std::string_view choice = rest.substr(0, rest.find("¦"));
        rest.remove_prefix(std::min(rest.size(), choice.size() + std::string_view("¦").size()));
        if (const std::optional<Span> span = place_of(choice, habit.place)) {
          return advise(*span, std::string(habit.advice), habit.replacement);
        }
      }
    }
    if (auto diagnostic = about_clause()) return diagnostic;
    return about_shape();
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  const Token& at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : end_; }
  std::string_view text(Span span) const { return text_.substr(span.begin, span.size()); }
  std::string_view word(std::size_t index) const { return text(at(index).span); }
  bool is_in_braces() const { return !open_.empty() && open_.back() == K::open_brace; }

  /// The index after the tokens from `first` on, if they spell the phrase.
  std::size_t end_of_phrase(std::string_view phrase, std::size_t first) const {
    for (std::size_t i = first; i < tokens_.size(); ++i) {
      const bool may_have_gap = i == first || phrase.starts_with(' ');
      if (phrase.starts_with(' ')) phrase.remove_prefix(1);
      if (word(i).size() > phrase.size() || (at(i).spaced && !may_have_gap)) return none;
      if (!phrase.starts_with(lower_case(word(i)))) return none;
      phrase.remove_prefix(word(i).size());
      if (phrase.empty()) return i + 1;
    }
    return none;
  }

  std::optional<Span> place_of(std::string_view phrase, Habit::Place place) const {
    if ((place == Habit::after_for && at(clause_).kind != K::kw_for) ||
        (place == Habit::in_braces && !is_in_braces())) {
      return std::nullopt;
    }
    constexpr std::size_t farthest = 3;
    for (std::size_t first = index_ - std::min(index_, farthest); first <= index_; ++first) {
      const std::size_t end = place == Habit::at_start && first > 0 ? none : end_of_phrase(phrase, first);
      // A first word is taken for a name, and so is `for some`, so the grammar is stuck only after them.
      const bool may_end_before =
          (place == Habit::at_start && at(0).kind == K::name) || phrase == "for some" || phrase == "exists";
      const bool is_used_as_name = end == index_ && !starts_operand(at(index_));
      if (end == none || is_used_as_name || end < index_ + (may_end_before ? 0 : 1)) continue;
      return join(at(first).span, at(end - 1).span);
    }
    return std::nullopt;
  }

  Diagnostic advise(Span span, const std::string& advice, std::string_view replacement = Habit::keep) const {
    Diagnostic diagnostic(Code::syntax, span,
                          formatted("`{}` is not understood here: {}", shorten(text(span), 30), advice));
    if (replacement == Habit::keep) return diagnostic;
    if (replacement.empty())
      span.end = std::max(span.end,
                          static_cast<std::uint32_t>(std::min(text_.find_first_not_of(' ', span.end), text_.size())));
    if (parses_with(span, replacement)) {
      const std::string_view shown =
          replacement.substr(std::min(replacement.find_first_not_of(' '), replacement.size()));
      diagnostic.fix(shown.empty() ? "leave it out" : formatted("write {}", shorten(shown, 50)), span,
                     std::string(replacement));
    }
    return diagnostic;
  }

  bool parses_with(Span span, std::string_view replacement) const {
    constexpr std::size_t longest = 60;
    const Span whole = join(tokens_.front().span, join(span, tokens_.back().span));
    if (tokens_.size() > longest || replacement == "qed") return replacement == "qed";
    const std::string edited =
        formatted("{}{}{}", text({whole.begin, span.begin}), replacement, text({span.end, whole.end}));
    return edited != text(whole) && parse(Source("fix.cgt", edited)).diagnostics.empty();
  }

  /// `Theorem t:` and `AND`.
  std::optional<Diagnostic> about_capital() const {
    for (const std::size_t index : {index_ == 1 ? 0 : none, index_}) {
      const std::string lower = lower_case(word(index));
      const bool is_keyword = index == 0 ? is_sentence_word(lower) || lower == "import" || lower == "not"
                                         : !is_name(lower) && lower[0] != 'v';
      if (at(index).kind == K::name && lower != word(index) && is_keyword) {
        return advise(at(index).span, formatted("keywords are in lower case: `{}`", lower), lower);
      }
    }
    return std::nullopt;
  }

  std::optional<Diagnostic> about_clause() const {
    const Token& found = at(index_);
    if (clause_ == none || found.kind == K::end) return std::nullopt;
    if (at(clause_).kind == K::kw_with) {
      if (index_ != clause_ + 2) return std::nullopt;
      if (found.kind == K::open_paren) return advise(found.span, "`with` names a value; define a function with `let`");
      return advise(at(clause_).span, "`with` names a value, as in `with k = n + 1`; a condition follows `where`",
                    "where");
    }
    const bool is_near = index_ <= clause_ + 2;
    if (is_near && word(index_) == "=") {
      return advise(found.span, "write `for n in 0..9` or `for n in [1, 2]`, or for one value, `with n = 1`");
    }
    if (is_near && (found.kind == K::relation || is_numeral(found.kind))) {
      return advise(found.span, "write `for n in 0..9`, or `for all integers n >= 0`");
    }
    if (found.kind == K::comma && open_.empty() && at(index_ - 2).kind == K::kw_in) {
      return advise(found.span, "put the values in brackets: `for n in [0, 1, 2]`");
    }
    return std::nullopt;
  }

  /// Habits that are no fixed phrase.
  std::optional<Diagnostic> about_shape() const {
    const Token& found = at(index_);
    const Token& last = at(index_ - 1);
    if (found.kind == K::end) return std::nullopt;
    const auto ends_side = [](const Token& token) { return token.kind == K::bar || token.kind == K::close_brace; };
    for (const std::size_t index : {index_, index_ - 1}) {
      const bool is_filler =
          word(index) == "." || word(index) == "·" || word(index) == "_" || at(index).kind == K::minus;
      if (is_in_braces() && is_filler && ends_side(at(index + 1)) &&
          (at(index - 1).kind == K::bar || at(index - 1).kind == K::open_brace)) {
        return advise(at(index).span, "where a player has no option, write nothing: `{ | 0}`", "");
      }
    }
    if (found.kind == K::bar && open_.empty()) {
      const bool wants_value = index_ == 0 || is_operator(last.kind);
      return advise(found.span, wants_value
                                    ? "write `abs(x)` for a number, or `len(S)` for a set; a game has braces: {0 | 1}"
                                    : "a bar belongs between braces, as in {0 | 1}; \"confused with\" is `||`");
    }
    if (found.kind == K::comma && open_.empty() && at(0).kind == K::kw_for) {
      return advise(found.span, "a `for` comes after its claim, or before it with a colon: `for n in 0..9: n >= 0`",
                    ":");
    }
    if (found.kind == K::comma && at(index_ - 2).kind == K::kw_by)
      return advise(found.span, "join two reasons by `and`", " and");
    if (found.kind == K::comma && open_.empty() && at(0).kind == K::kw_let) {
      return advise(found.span, "each definition has its own `let`", "; let");
    }
    if (found.kind == K::comma && !open_.empty() && open_.back() == K::open_bracket && last.kind != K::comma &&
        !is_opener(last.kind)) {
      return advise(found.span, "an index is one number; a function's arguments are in parentheses: f(a, b)");
    }
    if (word(index_) == "x" && is_numeral(last.kind) && is_numeral(at(index_ + 1).kind)) {
      return advise(found.span, "a product is `2 * 3`, and a board's size is two arguments: domineering(2, 3)");
    }
    if (word(index_) == "!" && !found.spaced && !starts_operand(at(index_ + 1)) && index_ > 0) {
      return advise(found.span, "there is no factorial; define one: let f(n) = if n = 0 then 1 else n * f(n - 1)");
    }
    return std::nullopt;
  }

  std::string_view text_;
  std::span<const Token> tokens_;
  std::size_t index_;
  Token end_;
  std::vector<K> open_;
  std::size_t clause_ = none;  ///< The latest `for` or `with`.
};

}  // namespace

std::optional<Diagnostic> about_habit(std::string_view text, std::span<const Token> sentence, std::size_t index) {
  return HabitFinder(text, sentence, index).find();
}

}  // namespace cgt
