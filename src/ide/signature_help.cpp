#include <algorithm>

#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "ide/completion.h"
#include "ide/vocabulary.h"
#include "syntax/names.h"

namespace cgt::ide {
namespace {

std::vector<Signature> signatures_of(const Document& document, Span name) {
  const std::string word = normal_name(document.source().text(name));
  const auto is_it = [&](const Definition* each) {
    return each->name() == word && each->kind != Definition::Kind::theorem;
  };
  const auto of = [](const Definition& function) {
    return function.kind == Definition::Kind::function ? signatures_in(signature_of(function), remark_on(function))
                                                       : std::vector<Signature>();
  };
  const std::vector<const Definition*> above = document.definitions_at(name.end);
  if (const auto found = std::find_if(above.begin(), above.end(), is_it); found != above.end()) return of(**found);
  if (const Vocabulary::Word* found = vocabulary().find(word)) {
    const Builtin& builtin = builtins()[static_cast<std::size_t>(found - vocabulary().words().data())];
    return signatures_in(builtin.signature, std::string(builtin.meaning));
  }
  const auto below = std::find_if(document.exports().begin(), document.exports().end(), is_it);
  return below == document.exports().end() ? std::vector<Signature>() : of(**below);
}

}  // namespace

std::vector<Signature> signatures_in(std::string_view text, const std::string& documentation) {
  std::vector<Signature> signatures;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(") or "), text.size() - 1) + 1;
    Signature& signature = signatures.emplace_back(Signature{std::string(text.substr(0, end)), documentation, {}});
    for (std::size_t at = std::min(text.find('('), end) + 1; at + 1 < end;) {
      const std::size_t stop = std::min(text.find(", ", at), end - 1);
      signature.parameters.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(stop)});
      at = stop + 2;
    }
    text.remove_prefix(std::min(end + 4, text.size()));
  }
  return signatures;
}

std::optional<SignatureHelp> signature_help(const Document& document, std::uint32_t offset) {
  const std::vector<BoundStatement>& statements = document.statements();
  const auto after = std::partition_point(statements.begin(), statements.end(),
                                          [&](const BoundStatement& each) { return each.span.begin < offset; });
  if (after == statements.begin()) return std::nullopt;
  const Span statement = std::prev(after)->span;
  if (document.source().line_of(offset) > document.source().line_of(statement.end) + 1) return std::nullopt;
  const std::span<const Token> tokens = document.tree().tokens({statement.begin, offset});
  std::size_t depth = 0;
  std::size_t commas = 0;
  for (std::size_t i = tokens.size(); i-- > 1;) {
    const TokenKind kind = tokens[i].kind;
    if (is_closer(kind)) ++depth;
    if (depth == 0 && kind == TokenKind::comma) ++commas;
    if (depth == 0 && kind == TokenKind::kw_for) commas = 0;
    if (!is_opener(kind) || (depth > 0 && depth-- > 0)) continue;
    const bool is_call = kind == TokenKind::open_paren && tokens[i - 1].kind == TokenKind::name;
    SignatureHelp help{is_call ? signatures_of(document, tokens[i - 1].span) : std::vector<Signature>(), 0, commas};
    commas = 0;
    if (help.signatures.empty()) continue;
    const auto has_room = [&](const Signature& signature) {
      return signature.parameters.size() > help.active_parameter;
    };
    const auto fitting = std::find_if(help.signatures.begin(), help.signatures.end(), has_room);
    if (fitting != help.signatures.end())
      help.active_signature = static_cast<std::size_t>(fitting - help.signatures.begin());
    return help;
  }
  return std::nullopt;
}

}  // namespace cgt::ide
