#include "explain/statements/proof_summary.h"

#include <algorithm>

#include "base/format.h"
#include "explain/quotation.h"
#include "verdict/for_all/place.h"

namespace cgt {
namespace {

/// "a, b and c".
std::string in_a_list(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    text.append(i == 0 ? "" : i + 1 == items.size() ? " and " : ", ").append(items[i]);
  }
  return text;
}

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
  const NodeId name = statement.theorem == no_node || statement.is_step ? no_node : tree.theorem(statement.theorem).name;
  if (name != no_node) return formatted("`{}`", tree.name(name));
  return formatted("{}`{}`", statement.is_step ? "the step " : "",
                   quotation(*lemma.document, tree.span(lemma.claim().body)));
}

}  // namespace

ProofSummary summarise(const Wording& wording, const GeneralProof& proof) {
  const prove::Proof& method = proof.method;
  std::vector<std::string> used;
  for (const auto& [document, statement] : proof.lemmas) {
    const std::string name = name_of_lemma({document, statement});
    if (std::ranges::find(used, name) == used.end()) used.push_back(name);
  }
  for (const std::string& guess : method.guesses) used.push_back(formatted("`{}` (guessed, then proved)", guess));
  used.insert(used.end(), method.theorems.begin(), method.theorems.end());

  std::string how = !method.induction.empty() ? "by induction on " + in_a_list(method.induction)
                    : method.assumes_theorem  ? "by induction, from its theorem"
                                              : "by unfolding the definitions";
  if (!used.empty()) how += ", with " + in_a_list(used);
  return {range_of({&wording.document, &wording.statement}), std::move(how), method.queries};
}

}  // namespace cgt
