#include "cli/prompt_help.h"

#include "base/format.h"
#include "eval/builtins/builtin.h"
#include "ide/vocabulary.h"
#include "syntax/parse.h"

namespace cgt::cli {
namespace {

struct Topic {
  std::string_view words;  ///< Each between blanks.
  std::string_view help;
};

constexpr Topic topics[] = {
    {" let ",
     "let NAME = VALUE, or let NAME(PARAMETERS) = VALUE\n  Defines a name for all that follows\n"
     "  let f(n) = {n | -n}\n"},
    {" for where in ",
     "CLAIM for NAME in COLLECTION where CONDITION\n  Checks the claim in every case\n"
     "  {n | n + 2} = n + 1 for n in 0..9 where n != 4\n"},
    {" if then else ", "if CONDITION then VALUE else VALUE\n  let f(n) = if n = 0 then 0 else {f(n - 1) |}\n"},
    {" import ", "import \"FILE.cgt\"\n  Brings the definitions and theorems of a file\n"},
    {" theorem lemma proof qed by ",
     "theorem NAME: CLAIM, then proof, its steps and qed\n"
     "  A step may give its reason after `by`\n"
     "  theorem half: {0 | 1} = 1/2\n  proof\n    {0 | 1} = 1/2 by simplicity\n  qed\n"},
    {" play Left Right ",
     "play CLAIM, then a line for each first move\n  A strategy, which is checked move by move\n"
     "  play * + * = 0\n    Left -> * -> 0\n    Right -> * -> 0\n"},
    {" L R N P ",
     "L, R, N, P\n  The outcomes: Left wins, Right wins, the next player wins, the previous player wins\n"
     "  outcome(*) = N\n"},
    {" ? ", "?\n  A hole, in place of a value or a relation. Its answer is printed\n  {0 | 1} ? 1\n"},
    {" explain ",
     "explain EXPRESSION, or explain CLAIM\n  Derives a value, or gives a strategy for a relation\n"
     "  explain {0, * | 1}\n"},
    {" draw ",
     "draw EXPRESSION [--as position|tree|thermograph] [-o FILE]\n"
     "  Writes an SVG picture: by default to game.svg, or game-2.svg if that is taken\n"
     "  draw domineering(3, 3) -o board.svg\n"},
    {" help ", "help NAME\n  Says what a built-in, a word or a definition of yours means\n  help temperature\n"},
};

std::string help_on_definition(const Definition& definition) {
  const std::string remark = ide::remark_on(definition);
  return ide::heading_of(definition) + "\n" + (remark.empty() ? "" : "  " + remark + "\n");
}

std::string help_on_reason(const std::string& word) {
  const Tree tree = parse(Source("", "0 = 0 by " + word)).tree;
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (tree.kind(id) != NodeKind::reason) continue;
    const auto reason = tree[id].as<Reason>();
    if (reason != Reason::text && reason != Reason::theorem)
      return formatted("LINK by {}\n  {}\n", word, ide::meaning_of(reason));
  }
  return "";
}

}  // namespace

std::string_view general_help() {
  return R"(Type a statement, as in a .cgt file:
  {0 | 1} + {0 | 1}          an expression prints its value
  ^ > 0                      a claim prints true or false
  let g = domineering(3, 3)  a definition lasts until you leave
  g ? 0                      a hole prints its answer
or a command (after a colon, if you have defined that name):
  explain {0, * | 1}         a derivation, or a strategy for a relation
  draw g                     a picture, in an SVG file
  help temperature           what a name means
An open bracket or proof, or a last \, goes on to the next line.
An empty line ends a play, or a theorem that has no proof.
Tab completes a built-in. Ctrl-C stops a computation, and Ctrl-D leaves.
)";
}

std::string help_on(const Document& query) {
  const std::string& word = query.source().text();
  for (const Definition* definition : query.exports()) {
    if (definition->name() == word) return help_on_definition(*definition);
  }
  for (const Topic& topic : topics) {
    if (topic.words.find(" " + word + " ") != std::string_view::npos) return std::string(topic.help);
  }
  for (NodeId id = 0; id < query.tree().size(); ++id) {
    if (const Definition* definition = query.definition(id)) return help_on_definition(*definition);
    if (query.binding(id).kind != Binding::Kind::builtin) continue;
    const Builtin& builtin = builtins()[query.binding(id).index];
    return formatted("{}\n  {}\n  {}\n", builtin.signature, builtin.meaning, builtin.example);
  }
  return help_on_reason(word);
}

}  // namespace cgt::cli
