#pragma once

// The syntax of a file: how sentences make up theorems, proofs and plays. A whole sentence is one terminal here, known
// by its first token; grammar/sentences.h has its inside, and syntax/layout.h says where it ends.
//
// Every sentence has a rule wherever it stands, so a file always matches, and one mistake costs one sentence.

#include <tao/pegtl.hpp>

#include "grammar/terminals.h"

namespace cgt::grammar::file {

using namespace tao::pegtl;
using K = TokenKind;

/// A sentence that starts with one of these.
template <TokenKind... Openings>
struct opens : one<static_cast<char>(Openings)...> {};

/// A definition, an import, a claim or an expression.
struct plain_statement : any {};

struct play_head : opens<K::kw_play> {};
struct line_of_play : opens<K::kw_player> {};
struct play : seq<play_head, star<line_of_play>> {};

struct stray_line : opens<K::kw_player> {};
struct stray_proof : opens<K::kw_proof> {};
struct stray_qed : opens<K::kw_qed> {};
struct statement : sor<play, stray_line, stray_proof, stray_qed, plain_statement> {};

struct import_in_proof : opens<K::kw_import> {};
struct proof_in_proof : opens<K::kw_proof> {};
struct step : seq<not_at<opens<K::kw_qed, K::kw_theorem, K::end>>, sor<import_in_proof, proof_in_proof, statement>> {};

struct proof_word : opens<K::kw_proof> {};
struct qed : opens<K::kw_qed> {};
struct proof : seq<proof_word, star<step>, opt<qed>> {};

struct theorem_head : opens<K::kw_theorem> {};
struct theorem : seq<theorem_head, opt<proof>> {};

struct top_level : sor<theorem, statement> {};
struct file : until<opens<K::end>, top_level> {};

}  // namespace cgt::grammar::file
