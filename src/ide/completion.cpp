#include "ide/completion.h"

#include <algorithm>
#include <unordered_set>

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "eval/value_text.h"
#include "ide/context.h"
#include "ide/vocabulary.h"

namespace cgt::ide {
namespace {

using Kind = Completion::Kind;

std::string snippet_for(std::string_view name, std::string_view signature) {
  const Signature first = signatures_in(signature, {}).front();
  std::string text = std::string(name) + '(';
  int count = 0;
  for (const Span parameter : first.parameters) {
    const std::string word = first.label.substr(parameter.begin, parameter.size());
    if (word == "..." || word == "…") break;
    text += formatted("{}${{{}:{}}}", count == 0 ? "" : ", ", count + 1, word);
    ++count;
  }
  return text + ')';
}

std::vector<Completion> symbols() {
  constexpr std::string_view table[][3] = {{"\\up", "↑", "up"},
                                           {"\\down", "↓", "down"},
                                           {"\\Up", "⇑", "double up"},
                                           {"\\Down", "⇓", "double down"},
                                           {"\\star", "∗", "star"},
                                           {"\\tiny", "⧾", "tiny"},
                                           {"\\miny", "⧿", "miny"},
                                           {"\\pm", "±", "switch"},
                                           {"\\cdot", "·", "times"},
                                           {"\\times", "×", "times"},
                                           {"\\oplus", "⊕", "nim-sum"},
                                           {"\\le", "≤", "less or equal"},
                                           {"\\ge", "≥", "greater or equal"},
                                           {"\\ne", "≠", "not equal"},
                                           {"\\fuzzy", "≹", "confused with"},
                                           {"\\lfuzzy", "⧏", "less or confused"},
                                           {"\\gfuzzy", "⧐", "greater or confused"},
                                           {"\\cong", "≅", "identical"},
                                           {"\\in", "∈", "member"},
                                           {"\\notin", "∉", "no member"},
                                           {"\\to", "→", "moves to"},
                                           {"\\half", "½", "one half"}};
  std::vector<Completion> items;
  for (const auto& [command, symbol, meaning] : table) {
    items.push_back(
        {Kind::symbol, std::string(command), std::string(symbol), "", formatted("{}  {}", symbol, meaning), ""});
  }
  return items;
}

struct Pattern {
  std::string_view word;
  std::string_view meaning;
  std::string_view snippet;
  bool starts_statement = true;
};

constexpr Pattern patterns[] = {
    {"let", "a definition", "let ${1:G} = {${2:0} | ${3:1}\\}"},
    {"for", "a range", "for ${1:n} in ${2:0}..${3:10}", false},
    {"for all", "every case, to be proved", "for all ${1|integers,numbers,games|} ${2:n}", false},
    {"theorem", "a theorem with a proof", "theorem ${1:name}: ${2:claim}\nproof\n\t$0\nqed"},
    {"play", "a strategy", "play ${1:G} = ${2:0}\n\tLeft -> ${3:...}\n\tRight -> ${4:...}"},
    {"import", "another file's definitions", "import \"${1:lemmas}.cgt\""},
    {"ruleset", "a ruleset of your own",
     "let ${1:heap}(n) = {${1:heap}(n - k) for k in ${2:[1, 3]} where k <= n"
     " | ${1:heap}(n - k) for k in ${3:[2, 3]} where k <= n\\}"}};

class Completer {
 public:
  Completer(const Document& document, std::uint32_t offset)
      : document_(document), tree_(document.tree()), offset_(offset) {}

  std::vector<Completion> reasons() && {
    for (int i = 0; i <= static_cast<int>(Reason::induction); ++i) {
      const auto reason = static_cast<Reason>(i);
      add({Kind::keyword, std::string(spelling_of(reason)), "", "", "reason", std::string(meaning_of(reason))});
    }
    add_definitions(true);
    return std::move(items_);
  }

  std::vector<Completion> names(bool starts_statement) && {
    add_variables();
    add_definitions(false);
    for (const Builtin& builtin : builtins()) {
      add({Kind::builtin, std::string(builtin.name), "", snippet_for(builtin.name, builtin.signature),
           std::string(builtin.signature), formatted("{}\n\n{}", builtin.meaning, builtin.example)});
    }
    for (const Outcome outcome : {Outcome::L, Outcome::R, Outcome::N, Outcome::P}) {
      add({Kind::value, std::string(letter_of(outcome)), "", "", std::string(words_for(outcome)), ""});
    }
    // Not through `add`: each stands above its bare word, and does not hide it.
    for (const Pattern& pattern : patterns) {
      if (pattern.starts_statement && !starts_statement) continue;
      items_.push_back({Kind::pattern, std::string(pattern.word), "", std::string(pattern.snippet),
                        std::string(pattern.meaning), ""});
    }
    for (const char* word :
         {"let",         "import",    "for",        "in",    "where", "by",  "if",   "then",  "else",    "and",
          "or",          "not",       "implies",    "iff",   "div",   "mod", "true", "false", "theorem", "lemma",
          "proposition", "corollary", "conjecture", "claim", "proof", "qed", "play", "Left",  "Right"}) {
      add({Kind::keyword, word, "", "", "", ""});
    }
    return std::move(items_);
  }

 private:
  void add(Completion item) {
    if (seen_.insert(item.label).second) items_.push_back(std::move(item));
  }

  /// From the tokens, since the statement is seldom whole while it is being typed.
  void add_variables() {
    const std::vector<BoundStatement>& statements = document_.statements();
    const auto after = std::partition_point(statements.begin(), statements.end(),
                                            [&](const BoundStatement& each) { return each.span.begin <= offset_; });
    if (after == statements.begin()) return;
    const BoundStatement& statement = *std::prev(after);
    const Source& source = document_.source();
    if (source.line_of(offset_) <= source.line_of(statement.span.end)) add_variables_in(tree_.tokens(statement.span));
    if (statement.theorem != no_node && tree_.span(statement.theorem).end >= offset_) {
      add_variables_in(tree_.tokens(tree_.span(tree_.theorem(statement.theorem).claim)));
    }
  }

  void add_variables_in(std::span<const Token> tokens) {
    const std::size_t open = tokens[0].kind == TokenKind::kw_let ? 2 : 1;
    const bool has_parameters = open < tokens.size() && tokens[open].kind == TokenKind::open_paren &&
                                (open == 2 || std::any_of(tokens.begin(), tokens.end(),
                                                          [](const Token& t) { return t.kind == TokenKind::define; }));
    const auto add_names_from = [&](std::size_t first, TokenKind ending) {
      std::size_t end = first;
      while (end < tokens.size() && (tokens[end].kind == TokenKind::name || tokens[end].kind == TokenKind::comma))
        ++end;
      for (std::size_t i = first; i < end && end < tokens.size() && tokens[end].kind == ending; ++i) {
        if (tokens[i].kind != TokenKind::name) continue;
        add({Kind::variable, std::string(document_.source().text(tokens[i].span)), "", "", "", ""});
      }
      return end;
    };
    if (has_parameters) add_names_from(open + 1, TokenKind::close_paren);
    bool in_for = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      in_for |= tokens[i].kind == TokenKind::kw_for;
      if (tokens[i].kind == TokenKind::kw_for || (in_for && tokens[i].kind == TokenKind::comma))
        i = add_names_from(i + 1, TokenKind::kw_in) - 1;
    }
  }

  void add_definitions(bool theorems) {
    const std::vector<const Definition*> all = document_.definitions_at(offset_);
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
      const Definition& definition = **each;
      if ((definition.kind == Definition::Kind::theorem) != theorems) continue;
      const bool is_function = definition.kind == Definition::Kind::function;
      add({theorems      ? Kind::theorem
           : is_function ? Kind::function
                         : Kind::value,
           std::string(definition.name()), "",
           is_function ? snippet_for(definition.name(), signature_of(definition)) : "", heading_of(definition),
           remark_on(definition)});
    }
  }

  const Document& document_;
  const Tree& tree_;
  std::uint32_t offset_;
  std::vector<Completion> items_;
  std::unordered_set<std::string> seen_;
};

}  // namespace

Completions complete(const Document& document, std::uint32_t offset) {
  const Tree& tree = document.tree();
  const Source& source = document.source();
  Completions result{{offset, offset}, {}};
  const auto holds_cursor = [&](Span comment) { return comment.begin < offset && offset <= comment.end; };
  if (!is_in_code(tree, offset) || std::any_of(tree.comments().begin(), tree.comments().end(), holds_cursor))
    return result;

  std::span<const Token> before = tree.tokens({source.line(source.line_of(offset)).begin, offset});
  if (!before.empty() && before.back().span.end >= offset) {
    const Token& word = before.back();
    const std::string_view text = source.text(word.span);
    if (text.starts_with('\\')) return {{word.span.begin, offset}, symbols()};
    if (text.starts_with('"') && (word.kind == TokenKind::bad || offset < word.span.end)) return result;
    if (word.kind == TokenKind::name || is_keyword(word.kind) || text.starts_with('v')) {
      result.replaced.begin = word.span.begin;
      before = before.first(before.size() - 1);
    }
  }
  const TokenKind last = before.empty() ? TokenKind::end : before.back().kind;
  if (last == TokenKind::kw_let || last == TokenKind::kw_theorem) return result;
  result.are_reasons = last == TokenKind::kw_by;
  result.items = result.are_reasons
                     ? Completer(document, offset).reasons()
                     : Completer(document, offset).names(last == TokenKind::end || last == TokenKind::semicolon);
  return result;
}

}  // namespace cgt::ide
