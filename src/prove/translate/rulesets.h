#pragma once

// The built-in rulesets with integer parameters, defined in cgt itself. These definitions, and the theorems that give
// their values, are trusted. Tests hold both to the engine.

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "prove/translate/translator.h"

namespace cgt::prove {

class Rulesets {
 public:
  explicit Rulesets(Translator& translator) : translator_(translator) {}

  static bool knows(std::string_view name);
  Symbolic position(std::string_view name, const std::vector<Symbolic>& arguments);
  /// ^<n>, or else ^[n].
  Term uptimal(bool is_nth, const Symbolic& n);
  /// The sum of a number or a form over one range of integers.
  Term series(Term summand, const std::vector<Term>& binders);

  /// The definitions in a text that is the prover's own. It lasts as long as this object.
  const Document& load(const std::string& text);
  bool owns(const Document& document) const;

 private:
  /// `rules` defines `game`, whose parameters are at least `least`. `spelling` is the built-in's call, with `{}` for
  /// each.
  Function& define(const std::string& rules, const std::string& spelling, int least);
  Symbolic call_on(const Function& function, const std::vector<Symbolic>& arguments, int least);

  Symbolic stalk(const Symbolic& word);
  Symbolic nim(std::vector<Symbolic> heaps);
  Symbolic cutcake(const std::vector<Symbolic>& sides);
  Symbolic subtraction(const std::vector<Symbolic>& arguments);
  Symbolic octal(const std::string& code, const Symbolic& heap);

  Translator& translator_;
  std::map<std::string, std::shared_ptr<const Document>> documents_;
  std::map<std::string, Function*> functions_;
  TermMap<Function*> series_;
  std::map<std::pair<Sort, std::size_t>, Term> placeholders_;
};

/// `spelling` with each `{}` replaced by an argument.
std::string spell_call(std::string spelling, const std::vector<std::string>& arguments);

}  // namespace cgt::prove
