#pragma once

// A function that does not call itself is written out where it is called. One that does becomes a Function, once it has
// been proved to be defined, and to end, on some domain: or else cancelling would prove g(n) = g(n) for g(n) = {g(n) |
// }.

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "prove/translate/termination.h"
#include "prove/translate/translator.h"

namespace cgt::prove {

/// Whether it calls itself inside braces with no bar, so that the engine compares its calls as games.
bool is_impartial_ruleset(const Definition& definition);

/// The result of a definition for concrete arguments. Of kind `none` if that is an error, or takes long.
Value try_call(Interpreter& interpreter, const Definition& definition, const std::vector<Value>& arguments);

class Recursions {
 public:
  Recursions(Translator& translator, std::function<bool(Term)> proves)
      : translator_(translator), proves_(std::move(proves)) {}

  Symbolic apply(const Definition& definition, const std::vector<Symbolic>& arguments);

  /// For a definition of integers that is trusted to end, and to be defined, when none is below `least`.
  Function& trust(const Definition& definition, const Definition& by_engine, int least);

 private:
  /// What the recursive calls are taken to give. It holds by induction if the body then gives it too.
  struct Assumed {
    Symbolic::Type type;
    Sort sort;
    bool is_natural = false;
    bool is_impartial = false;
    bool is_set = false;
  };

  struct Instance {
    const Definition* definition = nullptr;
    /// A variable for each number or game. Anything else is fixed.
    std::vector<Symbolic> slots;
    Assumed result = {};
    Function* function = nullptr;
    std::optional<Obstacle> obstacle = {};
    // While its body is being read.
    std::vector<RecursiveCall> calls = {};
    std::vector<const Definition*> written_out = {};
  };

  struct Reading {
    Term body;
    std::vector<Obligation> obligations;
  };

  /// Thrown when a recursive call passes a wider sort than the first call did.
  struct Wider {
    std::size_t slot;
    Sort sort;
  };

  bool reaches(const Definition& from, const Definition& to);
  Instance& instance_for(const Definition& definition, const std::vector<Symbolic>& arguments);
  Symbolic call_of(Instance& instance, const std::vector<Symbolic>& arguments);
  Symbolic recursive_call(Instance& instance, const std::vector<Symbolic>& arguments);
  void analyse(Instance& instance, std::optional<int> trusted_least);
  std::optional<Reading> read(Instance& instance, const Assumed& assumed);
  void finish(Instance& instance, Term domain, Term body, const Definition& by_engine);

  Translator& translator_;
  std::function<bool(Term)> proves_;
  std::deque<Instance> instances_;
  std::vector<Instance*> unfinished_;
  std::map<const Definition*, std::set<const Definition*>> reached_;
};

}  // namespace cgt::prove
