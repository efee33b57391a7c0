#include "base/diagnostic.h"

#include <array>

namespace cgt {
namespace {

struct Entry {
  std::string_view name;
  Severity severity;
  std::string_view meaning;
};

/// In the order of Code.
constexpr std::array<Entry, code_count> entries{{
    {"false-claim", Severity::error, "A claim, or one link of a chain, is false."},
    {"wrong-rule", Severity::error, "A link is true, but not for the reason given."},
    {"illegal-move", Severity::error, "A move in a line of play cannot be made."},
    {"losing-move", Severity::error, "A move of the player who should win throws the win away."},
    {"missing-case", Severity::error, "A strategy leaves out a first move."},
    {"syntax", Severity::error, "The text cannot be read."},
    {"ambiguous-notation", Severity::error, "The text has two reasonable readings."},
    {"unsupported", Severity::error, "There is no method for this that is known to be right."},
    {"encoding", Severity::error, "The file is not text."},
    {"undefined-name", Severity::error, "A name has no definition."},
    {"type-error", Severity::error, "A value is of the wrong kind, or outside a function's domain."},
    {"not-short", Severity::error, "A number that is not dyadic is used where only a short game will do."},
    {"cycle", Severity::error, "A definition needs its own result."},
    {"import-error", Severity::error, "An imported file is missing, circular or broken."},
    {"limit", Severity::error, "Something is larger than cgt accepts."},
    {"undecided", Severity::warning, "Time or memory ran out before the statement was decided."},
    {"proof-gap", Severity::warning, "A proof, a strategy or a list of truth values claims nothing."},
    {"empty-range", Severity::warning, "A claim has no case to check."},
    {"hole", Severity::warning, "A question mark stands for an answer."},
    {"value", Severity::info, "The value of an expression."},
    {"left-to-checker", Severity::info, "First moves that a strategy leaves to the checker."},
    {"unread-block", Severity::warning, "Text that looks like a cgt block is not checked."},
    {"unproved", Severity::warning, "A claim for all values is neither proved nor refuted."},
    {"incomplete-proof", Severity::info, "The steps of a proof are true, but do not yet prove its theorem."},
}};

}  // namespace

std::string_view name_of(Code code) { return entries[static_cast<std::size_t>(code)].name; }
std::string_view meaning_of(Code code) { return entries[static_cast<std::size_t>(code)].meaning; }
Severity severity_of(Code code) { return entries[static_cast<std::size_t>(code)].severity; }

std::string_view name_of(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "info";
}

}  // namespace cgt
