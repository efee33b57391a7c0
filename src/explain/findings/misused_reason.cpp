// How the reason of a false link was misused.

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/findings/false_link.h"
#include "explain/findings/origin.h"
#include "explain/phrases.h"
#include "explain/quotation.h"
#include "rules/decide.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

/// For a game that is no number. If it is one, the link's own note says which is simplest.
std::string why_no_number_fits(Wording& wording, Form g) {
  Calculator& calc = wording.calc;
  if (value_of(calc, g).is_number()) return "";
  for (const Form left : options(calc, g, Player::left)) {
    for (const Form right : options(calc, g, Player::right)) {
      if (!leq(calc, right, left) || !value_of(calc, left).is_number() || !value_of(calc, right).is_number()) continue;
      return formatted("it needs a number between the options, but {} is not below {}",
                       option_phrase(wording, Player::left, left), option_phrase(wording, Player::right, right));
    }
  }
  return formatted("it needs a number between the options, and none fits between those of {}",
                   position_phrase(wording, g));
}

/// For the rules whose shape may be right and whose result is wrong.
std::string true_result(Wording& wording, const Link& link, Reason reason) {
  Calculator& calc = wording.calc;
  if (!is_short_game(calc, link.left) || !is_short_game(calc, link.right)) return "";
  const Form left = to_form(calc, link.left);
  const Form right = to_form(calc, link.right);
  const bool is_backwards = as_plain(calc, left) && (!as_plain(calc, right) || is_plain_number(link.left));
  const Form g = is_backwards ? right : left;
  if (reason == Reason::simplicity) return why_no_number_fits(wording, g);
  return reason == Reason::mex ? mex_note(wording, g) : "";
}

std::string misuse_of(Wording& wording, const Link& link, NodeId written) {
  if (const Definition* theorem = wording.document.definition(written)) {
    const Tree& tree = theorem->document->tree();
    return formatted("`{}` says that {}", wording.quote(written),
                     quotation(*theorem->document, tree.span(tree.theorem(theorem->node).claim)));
  }
  const auto reason = wording.tree[written].as<Reason>();
  if (const auto objection = objection_to(wording.interpreter, wording.frame, wording.statement, link, reason)) {
    return complaint_about(wording, link, reason, objection->what);
  }
  const std::string result = true_result(wording, link, reason);
  return result.empty() ? "" : formatted("not by {}: {}", spelling_of(reason), result);
}

}  // namespace

void note_misused_reason(Wording& wording, const Link& link, Diagnostic& diagnostic) {
  const std::span<const NodeId> reasons = wording.tree.children(link.relation_node);
  if (reasons.size() > 1) {
    diagnostic.note("to see which of the reasons is misused, give each a step of its own");
  } else if (reasons.size() == 1) {
    wording.extras.confirms([&] {
      std::string note = misuse_of(wording, link, reasons[0]);
      if (!note.empty()) diagnostic.notes.insert(diagnostic.notes.begin(), std::move(note));
      return true;
    });
  }
}

}  // namespace cgt
