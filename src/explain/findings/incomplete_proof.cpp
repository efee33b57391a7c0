// Every step here is true, so nothing is called wrong.

#include "explain/findings/incomplete_proof.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "verdict/logic.h"
#include "verdict/play/line.h"
#include "verdict/reasons/reasons.h"

namespace cgt {
namespace {

class GapWording {
 public:
  GapWording(Wording& wording, const finding::IncompleteProof& found)
      : wording_(wording), tree_(wording.tree), found_(found) {}

  Diagnostic word() {
    using Gap = finding::IncompleteProof::Gap;
    switch (found_.gap) {
      case Gap::step:
        return step();
      case Gap::leap:
        return suggest(say("the simplicity rule needs braces whose options are plain values, and this step has none"),
                       "first write out the options `by definition`, and show the value of each");
      case Gap::computed:
        return say("this rests on a result that is computed, and that the proof has not found")
            .note("show the value of the game first, and then write that value here");
      case Gap::ellipsis:
        return say(formatted("`...` leaves {}'s moves to the checker", name_of(mover_of(tree_, found_.node))))
            .note("write a line for each move that it stands for");
      case Gap::open_line:
        return open_line();
      case Gap::open_reply:
        return open_reply();
      case Gap::conclusion:
        return conclusion();
      case Gap::unsettled:
        return unsettled();
      case Gap::too_large:
        break;
    }
    return say("the proof could not be followed in a case this large")
        .note("give steps that hold alike for all large cases");
  }

 private:
  Diagnostic say(std::string message) const { return {Code::incomplete_proof, found_.span, std::move(message)}; }

  std::string link_text(NodeId left) const {
    const Link& link = *found_.link;
    return formatted("{} {} {}", wording_.quote(left), sign_of(link.relation, wording_.settings.style),
                     wording_.quote(link.right_node));
  }

  Diagnostic step() {
    std::vector<std::string> sources{"the steps before it"};
    bool has_text = false;
    bool has_induction = false;
    for (const NodeId reason : found_.reasons) {
      const auto kind = tree_[reason].as<Reason>();
      has_text = has_text || kind == Reason::text;
      has_induction = has_induction || kind == Reason::induction;
      if (kind == Reason::theorem) sources.push_back(formatted("`{}`", wording_.quote(reason)));
    }
    if (has_induction) sources.emplace_back("smaller cases of the theorem");
    const std::string advice =
        has_induction
            ? "induction gives the theorem only for a lower integer, or an option of a game: reach those first"
        : sources.size() > 1 ? "a theorem gives only its own cases: add the steps that lead to one of them"
        : has_text           ? "a reason in quotes is not checked: name a rule or a lemma, or take smaller steps"
        : found_.link && found_.link->relation != Relation::equal && is_game(wording_.calc, found_.link->left)
            ? "show it with a `play`, or cite a lemma"
            : "give a reason after `by`, cite a lemma, or take smaller steps";
    return suggest(say(formatted("this step is true, but does not follow from {}", listed(sources))), advice);
  }

  Diagnostic suggest(Diagnostic diagnostic, const std::string& otherwise) {
    if (found_.would_do.empty()) return diagnostic.note(otherwise);
    // Domination and reversibility fit many steps that have a plainer reason.
    const auto is_plain = [](Reason reason) { return reason != Reason::domination && reason != Reason::reversibility; };
    const auto plain = std::ranges::find_if(found_.would_do, is_plain);
    const std::string name(spelling_of(plain != found_.would_do.end() ? *plain : found_.would_do.front()));
    // One case does not show that the reason fits the others.
    if (is_ranged(wording_.document, found_.link->left_node)) {
      return diagnostic.note(formatted("in this case `by {}` would justify it", name));
    }
    diagnostic.note(formatted("`by {}` would justify it", name));
    if (found_.reasons.empty()) {
      const std::uint32_t end = tree_.span(found_.link->right_node).end;
      return diagnostic.fix("write by " + name, {end, end}, " by " + name);
    }
    return diagnostic.fix("write by " + name,
                          join(tree_.span(found_.reasons.front()), tree_.span(found_.reasons.back())), name);
  }

  Diagnostic open_line() {
    const std::string position = wording_.quote(found_.node);
    const std::string wanted = found_.wanted
                                   ? formatted("{} {} 0", position, sign_of(*found_.wanted, wording_.settings.style))
                                   : formatted("the outcome of {}", position);
    return say(formatted("this line stops at {}, where the earlier steps do not say who wins", position))
        .note(formatted("play on, or show {} in an earlier step", wanted));
  }

  Diagnostic open_reply() {
    const std::string_view player = name_of(found_.unanswered->player);
    const std::string move = formatted(", such as to {}", position_phrase(wording_, found_.unanswered->form));
    return say(formatted("in place of `{}`, {} has other moves{}", wording_.quote(found_.node), player, move))
        .note(formatted("add a line for each, or show in an earlier step that {} loses from the position before",
                        player));
  }

  Diagnostic conclusion() {
    Diagnostic diagnostic = say("the theorem does not follow from these steps");
    if (!found_.link) return diagnostic.note(formatted("it remains to show that {}", wording_.quote(found_.node)));
    const NodeId start = found_.reached == no_node ? found_.link->left_node : found_.reached;
    return diagnostic.note(formatted("it remains to show that {}", link_text(start)));
  }

  Diagnostic unsettled() {
    if (tree_.kind(found_.node) == NodeKind::reason) {
      return say(formatted("the proof rests on `{}`, which is not known to hold", wording_.quote(found_.node)))
          .note("settle that first");
    }
    if (wording_.statement.has_hole) return say("this step still has a hole").note("write its answer in place of `?`");
    return say(formatted("this {} is not known to hold", wording_.statement.is_step ? "step" : "theorem"))
        .note("a proof is complete only once each of its claims has been confirmed");
  }

  Wording& wording_;
  const Tree& tree_;
  const finding::IncompleteProof& found_;
};

}  // namespace

Diagnostic word(Wording& wording, const finding::IncompleteProof& found) { return GapWording(wording, found).word(); }

}  // namespace cgt
