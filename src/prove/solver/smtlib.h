#pragma once

#include <string>
#include <vector>

#include "prove/terms/term.h"

namespace cgt::prove {

/// Declares and asserts truths in standard SMT-LIB, as linear arithmetic. Any other term becomes an unknown, or a value
/// of an unknown function. Every name is made up here, so none of a user's text reaches the solver.
class SmtText {
 public:
  void add(Term truth);
  const std::string& text() const { return text_; }
  /// Empty unless it has been declared.
  std::string name_of(Term variable) const;

  /// A whole script, with a first comment.
  std::string script(const std::string& comment) const;

 private:
  const std::string& expression(Term term);
  std::string write(Term term);
  std::string as_sort(Term number, bool is_whole);
  std::string comparison(const char* sign, Term x);
  std::string applied(const std::string& function, Term term);
  std::string declare(Term term);
  std::string define(Term term, const std::string& meaning);

  std::string text_;
  TermMap<std::string> written_;
  std::vector<const Function*> functions_;
  std::vector<std::string> declared_;
};

}  // namespace cgt::prove
