#include "explain/statements/proof_summary.h"

#include <algorithm>

#include "explain/quotation.h"
#include "verdict/for_all/place.h"

namespace cgt {
namespace {

/// Words, and between them the user's text.
class Sentence {
 public:
  void add_words(std::string_view words) { pieces_.back() += words; }
  void add_text(std::string text) { pieces_.insert(pieces_.end(), {std::move(text), ""}); }
  /// Before the member at `index` of a list.
  void add_joint(std::size_t index, std::size_t count) {
    add_words(index == 0 ? "" : index + 1 == count ? " and " : ", ");
  }
  std::vector<std::string> pieces() && { return std::move(pieces_); }

 private:
  std::vector<std::string> pieces_{""};
};

/// "for all integers m >= 0", in the user's own words.
std::string range_of(const Place& place) {
  const Tree& tree = place.document->tree();
  const prove::Claim claim = place.claim();
  std::string text;
  for (const std::vector<NodeId>& clauses : {claim.theorem_clauses, claim.clauses}) {
    if (clauses.empty()) continue;
    Span whole = tree.span(clauses.front());
    for (const NodeId clause : clauses) whole = join(whole, tree.span(clause));
    text.append(text.empty() ? "" : " ").append(quotation(*place.document, whole));
  }
  return text;
}

std::string name_of_lemma(const Place& lemma) {
  const Tree& tree = lemma.document->tree();
  const BoundStatement& statement = *lemma.statement;
  const NodeId name =
      statement.theorem == no_node || statement.is_step ? no_node : tree.theorem(statement.theorem).name;
  if (name != no_node) return std::string(tree.name(name));
  return quotation(*lemma.document, tree.span(lemma.claim().body));
}

}  // namespace

ProofSummary summarise(const Wording& wording, const GeneralProof& proof) {
  const prove::Proof& method = proof.method;
  Sentence how;
  how.add_words(!method.induction.empty() ? "by induction on "
                : method.assumes_theorem  ? "by induction, with its theorem"
                                          : "by unfolding");
  for (std::size_t i = 0; i < method.induction.size(); ++i) {
    how.add_joint(i, method.induction.size());
    how.add_text(method.induction[i]);
  }

  std::vector<std::string> lemmas;
  for (const auto& [document, statement] : proof.lemmas) {
    const std::string name = name_of_lemma({document, statement});
    if (std::ranges::find(lemmas, name) == lemmas.end()) lemmas.push_back(name);
  }
  const std::size_t count = lemmas.size() + method.guesses.size() + method.theorems.size();
  std::size_t index = 0;
  how.add_words(count > 0 ? ", using " : "");
  for (const std::string& lemma : lemmas) {
    how.add_joint(index++, count);
    how.add_text(lemma);
  }
  for (const std::string& guess : method.guesses) {
    how.add_joint(index++, count);
    how.add_text(guess);
    how.add_words(" (guessed, then proved)");
  }
  for (const std::string& theorem : method.theorems) {
    how.add_joint(index++, count);
    how.add_words(theorem);
  }
  return {range_of({&wording.document, &wording.statement}), std::move(how).pieces(), method.queries};
}

}  // namespace cgt
