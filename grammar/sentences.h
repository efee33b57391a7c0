#pragma once

// The syntax of one sentence: a statement, a line of a proof or a line of play. It reads terminals, which are tokens
// after syntax/layout.h has found where the sentence ends and grammar/roles.h has said what each `*` and `^` is.
//
// No rule builds anything and then fails, so nothing is parsed twice: once a rule has begun, the rest is `need`ed.

#include <tao/pegtl.hpp>

#include "grammar/terminals.h"

namespace cgt::grammar::sentences {

using namespace tao::pegtl;
using K = TokenKind;

/// Any one of these terminals.
template <auto... Terminals>
struct is : one<static_cast<char>(Terminals)...> {};

template <Expected What>
struct missing : success {};
template <Expected What, typename Rule>
struct need : sor<Rule, missing<What>> {};
template <typename Rule>
struct operand : need<Expected::value, Rule> {};
template <TokenKind Closer>
struct close : need<Expected::closer, is<Closer>> {};
/// `Rule`s with `Joint`s between them.
template <typename Rule, typename Joint>
struct joined : seq<Rule, star<Joint, operand<Rule>>> {};

struct expression;
struct item;
struct atom;
struct factor;
struct product;

// Atoms.

struct name : is<K::name> {};
struct declared : is<K::name> {};
struct number : is<K::integer, K::numeral, K::superscript, K::subscript> {};
struct string_literal : is<K::string> {};
struct truth : is<K::kw_true, K::kw_false> {};
struct hole : is<K::hole> {};

/// The `...` of `{0, 1, ..., n}`.
struct and_so_on : is<K::ellipsis> {};
struct items : opt<list_tail<sor<item, and_so_on>, is<K::comma>>> {};
struct group
    : sor<seq<is<K::open_paren>, operand<expression>, close<K::close_paren>>,
          seq<is<Role::open_group>, operand<expression>, close<K::close_brace>>, seq<is<K::combgame>, operand<atom>>> {
};
struct rounded : sor<seq<is<K::open_floor>, operand<expression>, close<K::close_floor>>,
                     seq<is<K::open_ceiling>, operand<expression>, close<K::close_ceiling>>> {};
struct list_literal : seq<is<K::open_bracket>, items, close<K::close_bracket>> {};
struct empty_set : is<K::empty_set> {};
struct options : sor<seq<is<K::empty_set>, at<is<K::bar, K::close_brace>>>, items> {};
/// A set, or a game: its bars tell which, afterwards.
struct braces : seq<is<K::open_brace>, options, star<is<K::bar>, options>, close<K::close_brace>> {};

struct arguments
    : seq<is<Role::applied>, sor<seq<is<K::open_paren>, items, close<K::close_paren>>, braces, operand<group>>> {};
struct call : seq<name, opt<arguments>> {};

struct fraction
    : sor<is<K::vulgar>, seq<is<K::frac>, operand<sor<number, name, group>>, operand<sor<number, name, group>>>> {};
/// 1½, 1\frac12, 1 1/2.
struct mixed_number
    : seq<at<is<K::integer>, is<Role::mixed>>, number, any, sor<fraction, seq<number, is<K::slash>, number>>> {};

struct count : seq<is<Role::of>, operand<atom>> {};
struct nimber : seq<is<K::star>, opt<count>> {};
struct tiny : seq<is<K::tiny, K::miny>, opt<count>> {};
struct arrows
    : seq<is<K::up, K::down>,
          opt<sor<count, seq<is<Role::raised>, operand<atom>>,
                  seq<is<K::open_angle>, operand<struct sum>, close<K::close_angle>>,
                  seq<is<Role::indexed>, is<K::open_bracket>, operand<expression>, close<K::close_bracket>>>>> {};
struct glyph : sor<nimber, arrows, tiny> {};

struct conditional : seq<is<K::kw_if>, operand<expression>, need<Expected::then, is<K::kw_then>>, operand<expression>,
                         need<Expected::otherwise, is<K::kw_else>>,
                         star<is<K::kw_if>, operand<expression>, need<Expected::then, is<K::kw_then>>,
                              operand<expression>, need<Expected::otherwise, is<K::kw_else>>>,
                         operand<expression>> {};

struct atom : sor<mixed_number, number, call, braces, glyph, group, list_literal, string_literal, fraction, truth, hole,
                  empty_set, rounded, conditional> {};

// Operators, from the tightest to the loosest.

struct indexed : seq<atom, star<is<Role::indexed>, is<K::open_bracket>, operand<expression>, close<K::close_bracket>>> {
};
struct power : seq<indexed, opt<is<Role::raised>, operand<factor>>> {};
struct switch_options : seq<is<Role::open_options>, items, close<K::close_paren>> {};
struct plus_minus : seq<is<K::plus_minus>, operand<sor<switch_options, product>>> {};
struct signs : seq<plus<is<K::plus, K::minus>>, operand<sor<plus_minus, power>>> {};
struct factor : sor<power, signs, plus_minus> {};
struct product : joined<factor, is<K::times, K::slash, K::kw_div, K::kw_mod, Role::beside>> {};
struct suffixed : seq<product, star<glyph>> {};
struct ordinal : joined<suffixed, is<K::colon, K::nim_sum>> {};
struct sum : joined<ordinal, sor<is<K::plus, K::minus>, at<is<K::plus_minus>>>> {};
struct sides : seq<sum, opt<is<K::ampersand>, operand<sum>>> {};
struct interval : seq<sides, opt<is<K::dots>, operand<sum>>> {};

/// A text, a theorem's name, or words such as `the gift-horse principle`.
struct reason : need<Expected::reason, sor<is<K::string>, list<is<K::name>, opt<is<K::minus>>>>> {};
struct by : seq<is<K::kw_by>, list<reason, is<K::kw_also>>> {};
struct modulus : sor<seq<is<Role::open_modulus>, is<K::kw_mod>, operand<expression>, close<K::close_paren>>,
                     seq<is<K::pmod>, operand<atom>>> {};
struct relation
    : sor<is<K::relation, K::kw_in, K::subset, K::superset, K::incongruent>, seq<is<K::kw_not>, is<K::kw_in>>> {};
struct link : seq<relation, operand<interval>, opt<modulus>, opt<by>> {};
struct chain : seq<interval, sor<by, star<link>>> {};

struct comparison;
struct negation : seq<is<K::kw_not>, operand<comparison>> {};
struct comparison : sor<chain, negation> {};
struct conjunction : joined<comparison, is<K::kw_and>> {};
struct disjunction : joined<conjunction, is<K::kw_or>> {};
struct expression : joined<disjunction, is<K::kw_implies, K::kw_iff>> {};

// Ranges.

struct variables : list<need<Expected::name, declared>, is<K::comma>> {};
struct source : seq<variables, need<Expected::in, is<K::kw_in>>, operand<expression>> {};
struct at_source : at<list<is<K::name>, is<K::comma>>, is<K::kw_in>> {};

/// `a, b >= 0`, or `x > y >= 0`.
struct bound : seq<is<K::relation>, operand<sum>> {};
struct bounded
    : seq<star<at<is<K::name>, is<K::comma>, is<K::name>>, name, any>, need<Expected::name, sum>, star<bound>> {};
struct kind : plus<is<K::kw_kind>> {};
struct source_of_a_kind : source {};
struct members : sor<seq<at_source, source_of_a_kind>, bounded> {};
struct of_a_kind : seq<kind, members, star<is<K::comma>, at<is<K::name, K::integer, K::minus>>, members>> {};
struct of_no_kind : seq<is<K::kw_all>, not_at<sor<is<K::kw_kind>, at_source>>> {};

struct for_clauses : seq<is<K::kw_for>, opt<sor<of_no_kind, is<K::kw_all>>>, sor<of_a_kind, source>> {};
struct further_clauses : seq<is<K::comma>, sor<of_a_kind, seq<at_source, source>>> {};
struct where_clause : seq<is<K::kw_where>, operand<expression>> {};
struct local : seq<need<Expected::name, declared>, need<Expected::equals, is<K::define>>, operand<expression>> {};
struct with_clauses : seq<is<K::kw_with>, local, star<is<K::comma>, at<is<K::name>, is<K::define>>, local>> {};
struct clauses : seq<star<sor<where_clause, with_clauses>>,
                     opt<for_clauses, star<sor<for_clauses, where_clause, with_clauses, further_clauses>>>> {};
struct item : seq<expression, clauses> {};

// Sentences.

struct parameters
    : seq<is<Role::applied>, is<K::open_paren>,
          opt<not_at<is<K::close_paren>>, need<Expected::name, declared>,
              star<is<K::comma>, not_at<is<K::close_paren>>, need<Expected::name, declared>>, opt<is<K::comma>>>,
          close<K::close_paren>> {};
struct body : seq<operand<expression>, star<with_clauses>> {};
struct definition : seq<is<K::kw_let>, opt<is<K::kw_loopy>>, need<Expected::name, declared>, opt<parameters>,
                        need<Expected::equals, is<K::define>>, body> {};
struct import_file : seq<is<K::kw_import>, need<Expected::path, string_literal>> {};
struct claim : operand<item> {};
struct theorem : seq<is<K::kw_theorem>, opt<is<K::name>>, need<Expected::colon, is<K::colon>>, claim> {};
struct play : seq<is<K::kw_play>, claim> {};

struct ellipsis : is<K::ellipsis> {};
struct move : seq<is<K::kw_player>, is<K::arrow>, operand<sor<ellipsis, expression>>> {};
struct moves : seq<move, star<is<K::comma>, need<Expected::move, move>>> {};
struct ranged_moves : seq<moves, clauses> {};
struct line : seq<ranged_moves> {};

struct sentence : seq<sor<definition, import_file, theorem, play, line, claim>, need<Expected::end, eof>> {};

}  // namespace cgt::grammar::sentences
