#pragma once

// The marking of one answer, in a statement that means what the sheet's does. Each function may throw Interrupted.

#include "verdict/inspector.h"
#include "verdict/settings.h"
#include "workspace/grading/mark.h"
#include "workspace/grading/sheet.h"

namespace cgt::grading {

/// What is at hand while one question is marked.
struct Marking {
  const Sheet& sheet;
  const Question& question;
  Alignment& alignment;
  Inspector& inspector;  ///< Of the submission.
  const Settings& settings;
};

/// A Mark, and whether it is `wrong` because the answer is false.
struct HoleMark {
  Mark mark;
  bool is_false = false;
};

HoleMark mark_hole(const Marking& marking, const Alignment::Copy& copy);
Mark mark_proof(const Marking& marking, const BoundStatement& theorem);

/// The first error in the statement's text, with its line.
std::string fault_in_text(const Document& submission, const BoundStatement& statement);
/// Likewise for the first diagnostic that keeps the verdict from holding.
std::string fault_among(const Document& submission, const std::vector<Diagnostic>& diagnostics);

}  // namespace cgt::grading
