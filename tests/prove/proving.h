#pragma once

// The prover alone, with no search for counterexamples before it.

#include <memory>
#include <string>
#include <vector>

#include "prove/prover.h"

namespace cgt::test {

/// A file, and an engine for it.
class Proving {
 public:
  explicit Proving(const std::string& text);

  /// The statement, as a claim with all its clauses.
  prove::Claim claim_of(const BoundStatement& statement) const;
  const BoundStatement& last() const { return document->statements().back(); }

  struct Outcome {
    std::size_t line;  ///< From 1.
    prove::Result result;
    std::string formula;  ///< For a hole.
  };

  /// Every claim in turn, link by link, with its reasons. Those that are proved serve the later ones.
  std::vector<Outcome> prove_all(bool keeps_queries = false, const std::function<void(const Outcome&)>& progress = {});

  std::shared_ptr<const Document> document;
  Engine engine;
  SharedDefinitions shared;
  Interpreter interpreter;

 private:
  Outcome prove_statement(const BoundStatement& statement, prove::Problem problem);
};

}  // namespace cgt::test
