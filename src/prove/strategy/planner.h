#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "prove/strategy/attempt.h"
#include "prove/strategy/guesses.h"
#include "prove/translate/cases.h"

namespace cgt::prove {

/// What a proof rested on.
struct Grounds {
  void add(const Grounds& other);

  std::vector<Term> induction;
  std::set<std::size_t> lemmas;
  std::set<std::size_t> steps;
  std::set<std::string> guesses;
  std::set<std::string> theorems;
  bool assumes_theorem = false;
};

struct Goal {
  Statement statement;
  /// Steps and cited lemmas, which every attempt has.
  std::vector<Schema> given = {};
  /// Tried when those are not enough. It is called at most once.
  std::function<std::vector<Schema>()> find_lemmas = {};
  /// These hold in the goal's own case only: the theorem for smaller cases, and the steps that rest on it. Another
  /// induction, or leaving out cases, cannot be mixed with them.
  std::vector<Schema> hypotheses = {};
};

/// Chooses what to try, cheapest first.
class Planner {
 public:
  explicit Planner(Session& session) : session_(session) {}

  /// With no lemma, and little effort.
  bool proves_simply(Term truth);
  std::optional<Grounds> prove(Translator& translator, const Goal& goal);

  /// Of the attempts that failed.
  const std::vector<Substitution>& models() const { return models_; }

 private:
  class Search;

  struct Row {
    Term call;
    /// Missing while it is being proved, and if it could not be.
    std::optional<Schema> schema = {};
    Grounds grounds = {};
  };

  /// For these calls, and all that were proved before.
  std::vector<Schema> guessed_lemmas(Translator& translator, const std::vector<Term>& calls,
                                     const std::vector<Schema>& lemmas);

  Session& session_;
  std::vector<Substitution> models_;
  std::deque<Row> rows_;
  int guessing_depth_ = 0;
};

}  // namespace cgt::prove
