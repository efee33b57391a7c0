#include "syntax/roles.h"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <utility>

#include "grammar/roles.h"
#include "syntax/layout.h"
#include "syntax/tree.h"
#include "syntax/words.h"

namespace cgt {
namespace {

using K = TokenKind;
namespace table = grammar::roles;
using Ending = table::Before;

class RoleReader {
 public:
  RoleReader(std::string_view text, std::span<Token> tokens, std::uint32_t begin, Ampersands ampersands, Terminals& out)
      : text_(text), tokens_(tokens), begin_(begin), ampersands_(ampersands), out_(out) {
    past_end_.spaced = past_end_.starts_line = true;
    latex_ = std::any_of(tokens.begin() + begin, tokens.end(), [](const Token& token) { return token.after_command; });
  }

  void read() {
    i_ = begin_;
    mark_short_definition();
    for (; i_ < tokens_.size(); ++i_) read_token();
    out_.origins.push_back({i_, false});
  }

 private:
  struct Bracket {
    std::size_t position;
    Ending ending;   ///< Once it is closed.
    bool may_group;  ///< If it turns out to hold no bar, comma or `for`.
    int fraction_arguments;
  };

  const Token& ahead(std::uint32_t count) const {
    if (i_ + count >= tokens_.size()) return past_end_;
    const bool is_cut_off = count > 0 && (follows_ampersand(tokens_[i_ + count]) || opens_modulus(i_ + count));
    return is_cut_off ? past_end_ : tokens_[i_ + count];
  }
  bool follows_ampersand(const Token& token) const {
    return ampersands_ == Ampersands::join_sides && token.after_ampersand && !token.starts_line &&
           (starts_operand(token) || is_sign(token.kind));
  }
  bool opens_modulus(std::uint32_t index) const {
    return tokens_[index].kind == K::open_paren && index + 1 < tokens_.size() && tokens_[index + 1].kind == K::kw_mod;
  }
  const Token& previous() const { return i_ > begin_ ? tokens_[i_ - 1] : past_end_; }
  std::string_view text(const Token& token) const { return text_.substr(token.span.begin, token.span.size()); }
  bool after_operand() const { return ending_ != Ending::no_value; }
  bool touches(const Token& token) const { return !token.spaced || (latex_ && !token.starts_line); }
  bool is_tiny_word(const Token& token) const {
    return token.kind == K::name && (text(token) == "Tiny" || text(token) == "Miny");
  }
  bool is_caret(const Token& token) const {
    return token.kind == K::up && token.value == 1 && token.script == Script::ascii;
  }
  /// Some of table::Next, from the token alone.
  unsigned traits_of(const Token& token) const {
    using namespace table;
    constexpr unsigned number = value | exponent;
    switch (token.kind) {
      case K::name:
        return is_tiny_word(token) ? value | tiny_word : number | count;
      case K::integer:
        return number | count | integer;
      case K::numeral:
        return number | decimal;
      case K::vulgar:
      case K::frac:
        return number;
      case K::open_paren:
        return number | count | parenthesis;
      case K::open_floor:
      case K::open_ceiling:
        return number | count;
      case K::open_brace:
        return number | brace | (latex_ && token.script == Script::ascii ? count : 0U);
      case K::open_bracket:
        return value | bracket;
      case K::superscript:
        return superscript;
      case K::subscript:
        return subscript;
      default:
        return (starts_operand(token) ? value : 0U) | (is_glyph(token.kind) ? glyph : 0U) |
               (is_caret(token) ? caret : 0U);
    }
  }
  bool has(const Token& token, table::Next trait) const { return (traits_of(token) & trait) != 0; }

  /// All of table::Next, for an infix sign.
  unsigned next_traits() const {
    const Token& next = ahead(1);
    const Token& second = ahead(2);
    unsigned traits = traits_of(next);
    if (is_sign(next.kind) || ((next.kind == K::tiny || next.kind == K::miny) && next.script == Script::ascii)) {
      traits |= second.spaced ? table::loose_sign : table::tight_sign;
    }
    if (next.kind == K::minus && !second.spaced) {
      traits |= table::tight_minus | (has(second, table::exponent) ? table::negative_exponent : 0U);
    }
    return next.kind == K::integer && !product_goes_on() ? traits | table::last_integer : traits;
  }

  /// Whether it does after the integer that follows the sign at hand, as in `3*2^n` or `2*3/4`.
  bool product_goes_on() const {
    const Token& token = ahead(2);
    if (is_caret(token)) return has(ahead(3), table::exponent) || (ahead(3).kind == K::minus && !ahead(3).spaced);
    const bool is_factor = !token.spaced && has(token, table::count);
    return is_factor || (token.kind == K::star && token.script == Script::ascii) || token.kind == K::slash ||
           token.kind == K::times || token.kind == K::superscript || token.kind == K::kw_div || token.kind == K::kw_mod;
  }

  table::Before before() const {
    if (follows(K::star)) return table::bare_star;
    const bool is_lone_one =
        ending_ == Ending::literal && text(previous()) == "1" && !out_.is(out_.kinds.size() - 2, K::slash);
    return is_lone_one ? table::lone_one : ending_;
  }

  /// Reads the sign at hand as an infix, if that is what its rows say.
  template <typename Terminal>
  bool read_infix(std::span<const table::Infix> rows, bool blanks_count, K kind, Terminal terminal) {
    if (!after_operand()) return false;
    const int blanks = blanks_count ? (tokens_[i_].spaced ? 1 : 0) + (ahead(1).spaced ? 1 : 0) : 0;
    const unsigned ending = before();
    const unsigned next = next_traits();
    const auto row = std::ranges::find_if(rows, [&](const table::Infix& each) {
      return (each.before & ending) != 0 && (each.blanks & 1U << blanks) != 0 && (each.next & next) != 0;
    });
    if (row == rows.end() || row->reading == table::Reading::game) return false;
    tokens_[i_].kind = kind;
    put_operator(terminal, true, row->reading == table::Reading::doubtful);
    return true;
  }

  bool is_within(table::Gap gap) const {
    const Token& next = ahead(1);
    const bool allows_blank =
        gap == table::Gap::on_line || (gap == table::Gap::none ? tokens_[i_].script == Script::latex : latex_);
    return !next.spaced || (allows_blank && !next.starts_line);
  }

  /// Lets the token at hand take the next, if a row says so. The text then ends as `ending` says.
  void attach(table::Head head, Ending ending) {
    const unsigned next = traits_of(ahead(1));
    for (const table::Attachment& row : table::attachments) {
      if ((row.head & head) == 0 || (row.next & next) == 0 || !is_within(row.gap)) continue;
      await(row.role, ending);
      if (row.next == table::caret) tokens_[++i_].kind = K::caret;
      return;
    }
  }

  bool follows(Role role) const { return out_.is(out_.kinds.size() - 1, role); }
  bool follows(K kind) const { return out_.is(out_.kinds.size() - 1, kind); }

  template <typename Kind>
  void put(Kind kind, bool is_doubtful = false) {
    out_.kinds += static_cast<char>(kind);
    Terminals::Origin& origin = out_.origins.emplace_back();
    origin.token = i_;
    origin.is_doubtful = is_doubtful;
  }
  /// An operator, after which a new product starts unless `in_product`.
  template <typename Kind>
  void put_operator(Kind kind, bool in_product = false, bool is_doubtful = false) {
    put(kind, is_doubtful);
    ending_ = Ending::no_value;
    awaited_ = in_product ? Ending::other_value : Ending::literal;
  }
  /// The glyph at hand takes the next atom as its operand.
  void await(Role role, Ending glyph) {
    ++i_;
    put(role);
    --i_;
    ending_ = Ending::no_value;
    awaited_ = glyph;
  }
  void await_subscript(Ending glyph) {
    ++i_;
    await(Role::of, glyph);
  }
  Ending ending_of_operand() const { return awaited_ == Ending::literal ? Ending::other_value : awaited_; }

  /// `f(n) := …` is read as `let f(n) := …`.
  void mark_short_definition() {
    std::uint32_t next = 1;
    if (ahead(1).kind == K::open_paren) {
      for (next = 2; ahead(next).kind != K::close_paren && ahead(next).kind != K::end;) ++next;
      ++next;
    }
    if (ahead(0).kind != K::kw_let && ahead(next).kind == K::define) put(K::kw_let);
    awaits_equals_ = ahead(0).kind == K::kw_let;
  }

  void read_token() {
    Token& token = tokens_[i_];
    if (after_operand() && follows_ampersand(token)) put_operator(K::ampersand);
    switch (token.kind) {
      case K::star:
        if (token.script == Script::ascii && read_infix(table::asterisk, true, K::times, K::times)) return;
        put(K::star);
        ending_ = Ending::nimber;
        if (ahead(1).kind == K::underscore) return await_subscript(ending_);
        return attach(token.script == Script::ascii ? table::ascii_star : table::other_star, ending_);
      case K::up:
      case K::down:
        if (is_caret(token) && read_infix(table::circumflex, !latex_, K::caret, Role::raised)) return;
        put(token.kind);
        ending_ = awaited_ = Ending::arrows;
        if (token.value == 1) attach(token.script == Script::ascii ? table::ascii_arrow : table::other_arrow, ending_);
        return;
      case K::tiny:
      case K::miny:
        put(token.kind);
        ending_ = Ending::other_value;
        if (ahead(1).kind == K::underscore) return await_subscript(Ending::arrows);
        return attach(table::tiny_sign, Ending::arrows);
      case K::integer:
      case K::numeral:
      case K::vulgar:
      case K::subscript:
        return read_number();
      case K::superscript:
        if (after_operand()) put(Role::raised);
        put(K::superscript);
        ending_ = after_operand() ? Ending::other_value : ending_of_operand();
        return;
      case K::name:
        return read_name();
      case K::frac:
        if (after_operand() && fraction_arguments_ == 0) put_operator(Role::beside, true);
        put_operator(K::frac, true);
        fraction_arguments_ = 2;
        return;
      case K::string:
      case K::empty_set:
      case K::kw_true:
      case K::kw_false:
        put(token.kind);
        ending_ = Ending::other_value;
        return;
      default:
        return is_opener(token.kind) ? read_opener() : is_closer(token.kind) ? read_closer() : read_operator();
    }
  }

  void read_operator() {
    Token& token = tokens_[i_];
    const bool in_braces = !open_.empty() && out_.is(open_.back().position, K::open_brace);
    if (token.kind == K::bad && latex_ && text(token) == "~") return;
    if ((token.kind == K::hole && after_operand()) || (token.kind == K::bar && token.value == 2 && !in_braces)) {
      token.value = static_cast<std::uint8_t>(token.kind == K::hole ? Relation::hole : Relation::confused);
      token.kind = K::relation;
    } else if (token.kind == K::hole) {
      put(K::hole);
      ending_ = Ending::other_value;
      return;
    } else if (token.kind == K::dot && after_operand() && !token.spaced && !ahead(1).spaced &&
               starts_operand(ahead(1))) {
      token.kind = K::times;
    }
    if (!open_.empty() && (token.kind == K::bar || token.kind == K::comma || token.kind == K::kw_for)) {
      Bracket& bracket = open_.back();
      bracket.may_group = false;
      if (out_.is(bracket.position, K::open_paren) && out_.is(bracket.position - 1, K::plus_minus)) {
        out_.kinds[bracket.position] = static_cast<char>(Role::open_options);
      }
    }
    if ((token.kind == K::relation || token.kind == K::define) && std::exchange(awaits_equals_, false) &&
        text(token) == "=") {
      return put_operator(K::define);
    }
    if (token.kind == K::kw_with || token.kind == K::kw_for)
      with_depth_ = token.kind == K::kw_with ? open_.size() : none;
    if (token.kind == K::kw_with || (token.kind == K::comma && with_depth_ == open_.size())) {
      awaits_equals_ = ahead(1).kind == K::name && ahead(2).kind == K::relation;
    }
    if (token.kind == K::kw_for && is_quantifier(text(token))) {
      put(K::kw_for);
      return put_operator(K::kw_all);
    }
    if (token.kind == K::slash) return put_operator(K::slash, ending_ != Ending::literal);
    if (is_sign(token.kind) && !after_operand()) return put(token.kind);
    const bool in_product = token.kind == K::times || token.kind == K::kw_div || token.kind == K::kw_mod;
    const bool may_subtract =
        token.kind == K::plus_minus && token.script == Script::ascii && !token.spaced && !ahead(1).spaced;
    put_operator(token.kind, in_product, may_subtract && ahead(1).kind == K::name);
  }

  /// Whether the token at hand is an argument of \frac, and so no factor.
  bool takes_fraction_argument() { return fraction_arguments_ > 0 && fraction_arguments_-- > 0; }

  void read_number() {
    const K kind = tokens_[i_].kind;
    const bool is_argument = takes_fraction_argument();
    put(kind);
    ending_ = awaited_;
    if (kind != K::integer || is_argument || ahead(1).starts_line || awaited_ == Ending::arrows ||
        awaited_ == Ending::nimber || out_.is(out_.kinds.size() - 2, Role::raised)) {
      return;
    }
    const bool has_slash = ahead(1).kind == K::integer && ahead(2).kind == K::slash && ahead(3).kind == K::integer &&
                           !ahead(2).spaced && !ahead(3).spaced;
    if (has_slash || ahead(1).kind == K::vulgar || (ahead(1).kind == K::frac && is_numeric_fraction())) {
      await(Role::mixed, awaited_);
    }
  }

  bool is_numeric_fraction() const {
    std::uint32_t next = 2;
    for (int argument = 0; argument < 2; ++argument) {
      const bool braced = ahead(next).kind == K::open_brace;
      if (ahead(next + (braced ? 1 : 0)).kind != K::integer) return false;
      if (braced && ahead(next + 2).kind != K::close_brace) return false;
      next += braced ? 3 : 1;
    }
    return true;
  }

  bool may_multiply() const {
    if (ending_ != Ending::literal && ending_ != Ending::other_value) return false;
    const K last = previous().kind;
    return touches(tokens_[i_]) && (is_numeral(last) || last == K::close_paren || (latex_ && last == K::close_brace));
  }

  void read_name() {
    Token& token = tokens_[i_];
    const bool is_argument = takes_fraction_argument();
    if (after_operand() && is_tiny_word(token) && !token.starts_line) {
      token.kind = text(token) == "Tiny" ? K::tiny : K::miny;
      put(token.kind);
      ending_ = Ending::other_value;
      return attach(table::tiny_suffix, ending_);
    }
    if (!is_argument && may_multiply()) {
      put_operator(Role::beside, true, text(token) == "tiny" || text(token) == "miny");
    }
    put(K::name);
    ending_ = ending_of_operand();
    if (!is_argument) attach(table::name, ending_);
  }

  void read_opener() {
    const Token& token = tokens_[i_];
    if (opens_modulus(i_)) {
      open_.push_back({out_.kinds.size(), Ending::other_value, false, 0});
      return put_operator(Role::open_modulus);
    }
    const bool is_argument = takes_fraction_argument();
    const bool is_factor = token.kind == K::open_paren || token.kind == K::open_floor || token.kind == K::open_ceiling;
    if (!is_argument && is_factor && may_multiply()) put_operator(Role::beside, true);
    if (token.kind == K::open_bracket && after_operand() && !token.spaced) put_operator(Role::indexed, true);
    const bool may_group = token.kind == K::open_brace && token.script == Script::ascii &&
                           ahead(1).kind != K::close_brace && (latex_ || follows(Role::raised) || follows(Role::of));
    open_.push_back({out_.kinds.size(), ending_of_operand(), may_group, std::exchange(fraction_arguments_, 0)});
    put_operator(token.kind);
  }

  void read_closer() {
    put(tokens_[i_].kind);
    ending_ = Ending::other_value;
    if (open_.empty()) return;
    if (open_.back().may_group) out_.kinds[open_.back().position] = static_cast<char>(Role::open_group);
    ending_ = open_.back().ending;
    fraction_arguments_ = open_.back().fraction_arguments;
    open_.pop_back();
  }

  std::string_view text_;
  std::span<Token> tokens_;
  std::uint32_t begin_;
  Ampersands ampersands_;
  Terminals& out_;
  Token past_end_;
  bool latex_ = false;

  std::uint32_t i_ = 0;
  Ending ending_ = Ending::no_value;
  Ending awaited_ = Ending::literal;  ///< What the ending will be if a number comes next.
  bool awaits_equals_ = false;
  static constexpr std::size_t none = ~std::size_t{0};
  std::size_t with_depth_ = none;
  int fraction_arguments_ = 0;
  boost::container::small_vector<Bracket, 8> open_;
};

}  // namespace

void assign_roles(std::string_view text, std::span<Token> tokens, std::uint32_t begin, std::uint32_t end,
                  Ampersands ampersands, Terminals& terminals) {
  terminals.kinds.clear();
  terminals.origins.clear();
  RoleReader(text, tokens.first(end), begin, ampersands, terminals).read();
}

}  // namespace cgt
