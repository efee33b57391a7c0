#pragma once

// The trusted core. A proof assumes that the claim fails, adds facts that are true in any case, and has the solver find
// them contradictory. So a rule can harm a proof only by stating something false: which facts are stated, and when, is
// a matter of speed alone.

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "prove/rules/schema.h"
#include "prove/terms/families.h"

namespace cgt::prove {

enum class Rule : std::uint8_t {
  assumption,  ///< That the claim fails.
  lemma,       ///< A case of a Schema.
  definition,
  cases,
  unfolding,
  numbers_apart,
  addition,
  option,
  quantifier,
  stops,
  thermograph,
  grundy,
  number_options,
  powers,
  products,
  rounding,
  nim_sums,
};

struct Fact {
  Rule rule;
  Term truth;
  /// Variables that occur in no earlier fact. It is true for some values of these, whatever the others are.
  std::vector<Term> witnesses;
};

/// What is wanted of a truth: what follows from it, or what it follows from.
enum class Need : std::uint8_t { use, show };

constexpr Need reversed(Need need) { return need == Need::use ? Need::show : Need::use; }

/// When the facts about a term are to be stated. Facts come in rounds, and each round must end.
enum class When : std::uint8_t {
  now,
  unfold_later,  ///< Lemmas and the order's laws now, and its moves in the next round.
  later,
};

class Facts {
 public:
  Facts(Term assumption, std::vector<Schema> schemas, bool may_cite_theorems);
  Facts(const Facts&) = delete;
  Facts& operator=(const Facts&) = delete;

  /// States the facts of the next round, or as many as make `most` in all. False if there were none.
  bool grow(std::size_t most);
  const std::vector<Fact>& all() const { return facts_; }
  /// The schemas of which a case was stated.
  const std::set<const Schema*>& schemas_used() const { return schemas_used_; }
  /// The calls that have been met, in order.
  const std::vector<Term>& calls() const { return calls_; }

  // For the rules.

  Terms& terms() const { return assumption_.terms(); }
  Term assumption() const { return assumption_; }
  bool claim_has(Kind kind) const { return claim_kinds_.contains(kind); }
  /// Whether a built-in ruleset may be given its known value.
  bool may_cite_theorems() const { return may_cite_theorems_; }
  int round() const { return round_; }
  const std::vector<Schema>& schemas() const { return schemas_; }

  /// `when` is for the calls and measures of games in it. The truths in it get facts only through `want`.
  void state(Rule rule, Term truth, When when = When::now, const std::vector<Term>& witnesses = {});
  /// Asks for facts about the numbers in it.
  void find_numbers(Term truth, When when);
  /// Asks for facts about the truth, and gives it back.
  Term want(Need need, Term truth, When when = When::now);
  Term used(Term truth, When when = When::now) { return want(Need::use, truth, when); }
  Term shown(Term truth, When when = When::now) { return want(Need::show, truth, when); }
  /// As `used`, for something that the claim, a lemma or an option says: the order's laws combine it with others.
  void give(Term truth, When when);
  void state_given(Rule rule, Term truth, When when);
  void in_next_round(std::function<void()> work) { add_work(1, std::move(work)); }
  void note_use(const Schema& schema) { schemas_used_.insert(&schema); }
  /// True only the first time that it is asked about this term.
  bool is_new(Rule rule, Term term) { return noted_.emplace(rule, term->id).second; }

  /// A list that grows, and tells each listener of all its members, past and to come.
  class Feed {
   public:
    void add(Term term);
    void listen(std::function<void(Term)> listener);
    const std::vector<Term>& members() const { return members_; }

   private:
    std::vector<Term> members_;
    TermSet known_;
    std::deque<std::function<void(Term)>> listeners_;
  };

  std::set<std::string> theorems;  ///< Those that were cited.
  Feed options;                    ///< Truths of kind `is_option`.
  Feed witnesses;                  ///< Integer ones.
  /// The numbers of one kind that have been described, for facts about pairs of them.
  std::map<Kind, std::vector<Term>> described;

  struct Comparison {
    Term atom;
    Need need;
    bool is_given;
  };
  /// Under each component that they have.
  TermMap<std::vector<Comparison>> comparisons;

 private:
  enum class Stage : std::uint8_t { look, unfold, describe };

  void add_work(int delay, std::function<void()> work);
  void schedule(Term term, Need need, Stage stage, int delay);
  void perform(Term term, Need need, Stage stage);
  void each_atom(Need need, Term truth, const std::function<void(Need, Term)>& visit);

  Term assumption_;
  bool may_cite_theorems_;
  std::set<Kind> claim_kinds_;
  std::vector<Schema> schemas_;
  std::set<const Schema*> schemas_used_;
  std::vector<Fact> facts_;
  TermSet stated_;
  std::vector<Term> calls_;
  std::set<std::pair<Rule, std::uint32_t>> noted_;
  /// For each term, need and stage: the first round for which it is scheduled.
  std::unordered_map<std::uint64_t, int> scheduled_;
  TermMap<int> searched_;
  std::deque<std::deque<std::function<void()>>> rounds_;
  int round_ = -1;
};

}  // namespace cgt::prove
