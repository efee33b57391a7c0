#pragma once

// The words of the language: text to tokens. Each token rule holds all of its spellings, ASCII, Unicode and LaTeX,
// so positions stay true to the file. grammar/sentences.h goes on from there.

#include <tao/pegtl.hpp>

#include "grammar/characters.h"
#include "grammar/terminals.h"

namespace cgt::grammar::tokens {

using namespace tao::pegtl;
using K = TokenKind;

/// A match of `Rule` is one token.
template <TokenKind Kind, typename Rule, auto Value = 0>
struct token : Rule {};

template <Relation R, Text... Spellings>
using relation = token<K::relation, spelled<Spellings...>, R>;

// Blanks.

struct space
    : sor<plus<one<' ', '\t', '\f', '\v'>>, utf8::one<0xa0, 0x202f, 0x205f, 0x3000>, utf8::range<0x2000, 0x200a>> {};
struct zero_width : sor<utf8::one<0xad, 0xfe0e, 0xfe0f, 0xfeff>, utf8::ranges<0x200b, 0x200f, 0x2060, 0x2064>> {};
struct line_end : plus<one<'\n', '\r'>> {};
struct comment : seq<one<'#'>, star<not_one<'\n', '\r'>>> {};

struct dimension : seq<one<'['>, opt<one<'-'>>, plus<sor<digit, one<'.'>>>, alpha, alpha, one<']'>> {};
struct ampersand : one<'&'> {};
struct latex_space
    : sor<seq<spelled<"\\\\">, opt<dimension>>, ampersand,
          spelled<"$", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;", "\\:", "\\ ", "\\quad", "\\qquad", "\\space",
                  "\\enspace", "\\thinspace", "\\medspace", "\\thickspace", "\\displaystyle", "\\textstyle">> {};
struct latex_size : sor<seq<spelled<"\\left", "\\right">, opt<one<'.'>>>, spelled<"\\middle", "\\!">,
                        seq<one<'\\'>, one<'b', 'B'>, one<'i'>, rep_min_max<1, 2, one<'g'>>, opt<one<'l', 'r', 'm'>>,
                            not_at<alpha>>> {};

// Numbers.

struct minus : spelled<"-", "−", "–", "—", "‐", "‑", "‒"> {};
struct slash : spelled<"/", "⁄", "∕", "÷", "\\div"> {};
struct digits : plus<digit> {};
struct raised_digits : plus<sor<utf8::one<0x2070, 0xb9, 0xb2, 0xb3>, utf8::range<0x2074, 0x2079>>> {};
struct lowered_digits : plus<utf8::range<0x2080, 0x2089>> {};
struct base : sor<seq<one<'_'>, sor<digits, seq<one<'{'>, digits, one<'}'>>>>, lowered_digits> {};

struct number : sor<token<K::numeral, sor<seq<star<digit>, one<'.'>, digits, opt<base>>, seq<digits, base>>>,
                    token<K::integer, digits>> {};
struct small_number
    : sor<token<K::vulgar, sor<utf8::ranges<0xbc, 0xbe, 0x2150, 0x215e>, seq<raised_digits, slash, lowered_digits>>>,
          token<K::superscript, seq<opt<spelled<"⁻">>, raised_digits>>, token<K::subscript, lowered_digits>> {};

// Names and strings. Keywords are found among the names once these are normalised.

struct prime : spelled<"'", "′", "″", "‴", "’"> {};
struct name_part : sor<seq<spelled<"_{">, plus<alnum>, one<'}'>>, identifier_other, letter_or_mark, lowered_digits> {};
struct greek : spelled<"\\alpha", "\\beta", "\\gamma", "\\delta", "\\epsilon", "\\zeta", "\\eta", "\\theta", "\\kappa",
                       "\\lambda", "\\mu", "\\nu", "\\xi", "\\pi", "\\rho", "\\sigma", "\\tau", "\\phi", "\\chi",
                       "\\psi", "\\omega", "\\varepsilon", "\\varphi", "\\Gamma", "\\Delta", "\\Theta", "\\Lambda",
                       "\\Xi", "\\Pi", "\\Sigma", "\\Phi", "\\Psi", "\\Omega"> {};
template <typename Rule>
struct braced : seq<one<'{'>, pad<Rule, one<' '>>, one<'}'>> {};
/// `\mathcal{N}` is another name than `N`.
struct styled_letter : seq<spelled<"\\mathbb", "\\mathcal", "\\mathscr">, sor<braced<alpha>, seq<one<' '>, alpha>>> {};
/// `\operatorname{mex}` and `\mex` are `mex`.
struct upright_word
    : sor<seq<spelled<"\\operatorname", "\\mathrm", "\\mathit", "\\mathsf", "\\text", "\\textrm", "\\textsc">,
              braced<seq<alpha, star<sor<identifier_other, spelled<"\\_">>>>>>,
          spelled<"\\mex", "\\max", "\\min", "\\gcd", "\\lcm">> {};
struct name : token<K::name,
                    seq<sor<alpha, seq<one<'_'>, at<sor<alpha, one<'_'>>>>, letter, greek, styled_letter, upright_word>,
                        star<name_part>, star<prime>>> {};

struct open_quote : spelled<"\"", "“", "”", "„"> {};
struct close_quote : spelled<"\"", "”", "“"> {};
struct string_start : seq<open_quote, star<not_at<close_quote>, not_one<'\n', '\r'>>> {};
struct string_literal : sor<token<K::string, seq<string_start, close_quote>>, token<K::bad, string_start>> {};

// Signs that name games.

struct name_end : not_at<sor<name_part, prime>> {};
struct arrow_sign : sor<token<K::up, spelled<"^", "↑", "\\uparrow", "\\cgup", "\\up">, 1>,
                        token<K::up, spelled<"⇑", "\\Uparrow", "\\cgdoubleup">, 2>,
                        token<K::down, spelled<"↓", "\\downarrow", "\\cgdown", "\\down">, 1>,
                        token<K::down, spelled<"⇓", "\\Downarrow", "\\cgdoubledown">, 2>,
                        seq<at<one<'v'>, sor<digits, star<one<'v'>>>, name_end>, plus<token<K::down, one<'v'>, 1>>>> {};

/// The `<2>` of `^<2>`, as against the comparison in `^<2`.
struct angle_term : plus<sor<identifier_other, letter, one<'(', ')', '*', '/', '\''>>> {};
struct angle_shape : seq<one<'<'>, list<angle_term, one<'+', '-'>, one<' '>>, one<'>'>> {};
struct any_token;
struct arrows : seq<arrow_sign, opt<at<angle_shape>, token<K::open_angle, one<'<'>>,
                                    until<token<K::close_angle, one<'>'>>, sor<space, any_token>>>> {};

struct lowered : at<sor<one<'_'>, lowered_digits>> {};
struct glyph : sor<seq<token<K::star, spelled<"*", "∗", "⋆", "★", "\\ast", "\\star", "\\cgstar">>,
                       opt<at<one<'_'>, sor<digit, one<'{', '('>>>, token<K::underscore, one<'_'>>>>,
                   seq<sor<token<K::tiny, sor<seq<one<'+'>, lowered>, spelled<"⧾", "\\cgtiny">>>,
                           token<K::miny, sor<seq<minus, lowered>, spelled<"⧿", "\\cgminy">>>>,
                       opt<token<K::underscore, one<'_'>>>>> {};

// Everything else. Of two spellings that start alike, the longer comes first.

struct punctuation
    : sor<token<K::open_brace, spelled<"{", "\\{", "\\lbrace">>, token<K::close_brace, spelled<"}", "\\}", "\\rbrace">>,
          token<K::open_paren, one<'('>>, token<K::close_paren, one<')'>>, token<K::comma, one<','>>,
          token<K::open_bracket, one<'['>>, token<K::close_bracket, one<']'>>,
          token<K::open_floor, spelled<"⌊", "\\lfloor">>, token<K::close_floor, spelled<"⌋", "\\rfloor">>,
          token<K::open_ceiling, spelled<"⌈", "\\lceil">>, token<K::close_ceiling, spelled<"⌉", "\\rceil">>,
          token<K::bar, seq<spelled<"|", "∣", "│", "\\mid", "\\vert">, not_at<one<'>'>>>, 1>> {};

struct relations
    : sor<relation<Relation::identical, "===", "≡", "≅", "\\cong", "\\equiv">, relation<Relation::equal, "==", "=">,
          relation<Relation::not_equal, "!=", "≠", "\\ne", "\\neq">,
          relation<Relation::less_equal, "<=", "≤", "⩽", "≦", "\\le", "\\leq", "\\leqslant">,
          relation<Relation::greater_equal, ">=", "≥", "⩾", "≧", "\\ge", "\\geq", "\\geqslant">,
          relation<Relation::confused, "<>", "≹", "≸", "\\cgfuzzy">,
          relation<Relation::less_confused, "<|", "⧏", "◁", "⊲", "≱", "\\ngeq", "\\ngeqslant", "\\cglfuz", "\\lhd">,
          relation<Relation::greater_confused, "|>", "⧐", "▷", "⊳", "≰", "\\nleq", "\\nleqslant", "\\cggfuz", "\\rhd">,
          relation<Relation::less, "<", "\\lt">, relation<Relation::greater, ">", "\\gt">,
          relation<Relation::not_member, "∉", "\\notin">, token<K::subset, spelled<"⊆", "\\subseteq">>,
          token<K::superset, spelled<"⊇", "\\supseteq">>> {};

/// A sign with a stroke through it: after `\not`, or before a combining stroke, as decomposed text writes `≠`.
template <Text... Spellings>
struct struck
    : sor<seq<spelled<"\\not">, star<one<' '>>, spelled<Spellings...>>, seq<spelled<Spellings...>, utf8::one<0x338>>> {
};
struct struck_relations
    : sor<token<K::relation, struck<"=">, Relation::not_equal>,
          token<K::relation, struck<"≥", "\\ge", "\\geq", "\\geqslant">, Relation::less_confused>,
          token<K::relation, struck<"≤", "\\le", "\\leq", "\\leqslant">, Relation::greater_confused>,
          token<K::relation, struck<"∈", "\\in">, Relation::not_member>,
          token<K::incongruent, sor<spelled<"≢">, struck<"≡", "\\equiv">>>,
          relation<Relation::confused, "≷\u0338", "≶\u0338">> {};

struct operators
    : sor<token<K::plus_minus, sor<seq<one<'+'>, minus, not_at<lowered>>, spelled<"±", "\\pm">>>,
          token<K::plus, one<'+'>>, token<K::arrow, sor<seq<minus, one<'>'>>, spelled<"→", "\\to", "\\rightarrow">>>,
          token<K::minus, minus>, token<K::slash, slash>,
          token<K::ellipsis, spelled<"...", "…", "\\dots", "\\ldots", "\\cdots">>, token<K::dots, spelled<"..">>,
          token<K::dot, one<'.'>>, token<K::define, spelled<":=", "≔", "\\coloneqq">>, token<K::colon, one<':'>>,
          token<K::semicolon, one<';'>>, token<K::hole, one<'?'>>,
          token<K::times, spelled<"·", "⋅", "∙", "×", "\\cdot", "\\times">>, token<K::nim_sum, spelled<"⊕", "\\oplus">>,
          token<K::bar, spelled<"‖", "∥", "\\|", "\\Vert", "\\parallel">, 2>, token<K::kw_in, spelled<"∈", "\\in">>,
          token<K::kw_for, spelled<"∀", "\\forall">>, token<K::ampersand, spelled<"\\&">>,
          token<K::kw_mod, spelled<"\\bmod">>, token<K::pmod, spelled<"\\pmod", "\\mod">>,
          token<K::frac, spelled<"\\frac", "\\tfrac", "\\dfrac">>, token<K::combgame, spelled<"\\combgame">>,
          token<K::empty_set, spelled<"∅", "\\emptyset", "\\varnothing">>> {};

struct connectives
    : sor<token<K::kw_and, spelled<"∧", "\\land", "\\wedge">>, token<K::kw_or, spelled<"∨", "\\lor", "\\vee">>,
          token<K::kw_not, spelled<"¬", "\\lnot", "\\neg">>,
          token<K::kw_implies, spelled<"⇒", "⟹", "\\implies", "\\Rightarrow", "\\Longrightarrow">>,
          token<K::kw_iff, spelled<"⇔", "⟺", "\\iff", "\\Leftrightarrow", "\\Longleftrightarrow">>> {};

struct stray : token<K::bad, sor<seq<one<'\\'>, plus<alpha>>, utf8::any, any>> {};

struct any_token : sor<punctuation, number, arrows, name, struck_relations, relations, glyph, operators, string_literal,
                       small_number, connectives, latex_space, latex_size, zero_width, stray> {};

struct text : star<sor<space, line_end, comment, any_token>> {};

}  // namespace cgt::grammar::tokens
