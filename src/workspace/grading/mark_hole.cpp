#include <algorithm>
#include <unordered_map>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/coerce.h"
#include "eval/error.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/statements/statement.h"
#include "game/values.h"
#include "verdict/logic.h"
#include "verdict/statements/statement.h"
#include "workspace/grading/markers.h"
#include "workspace/grading/simplest.h"

namespace cgt::grading {
namespace {

using Truth = std::variant<Value, Relation>;

/// The sheet's answers, by statement and hole. They are found once, and never from a student's text.
struct AnswerKey {
  std::unordered_map<Digest, std::map<NodeId, Truth>, Digest::Hash> answers;
};

const Truth* truth_for(const Marking& marking) {
  const Document& sheet = *marking.sheet.document;
  const BoundStatement& statement = *marking.question.statement;
  Digest key = statement.key;
  key.add(statement.node);
  auto& known = marking.inspector.calculator().slot<AnswerKey>().answers;
  if (!known.contains(key)) {
    Ruling ruling;
    judge(marking.inspector.interpreter(), sheet, statement, marking.settings, ruling);
    std::map<NodeId, Truth>& answers = known[key];
    for (const Finding& each : ruling.findings) {
      if (const auto* answer = std::get_if<finding::Answer>(&each.what))
        answers.emplace(answer->hole, answer->rows[0].answer);
    }
  }
  const auto found = known[key].find(marking.question.hole);
  return found == known[key].end() ? nullptr : &found->second;
}

class HoleMarker {
 public:
  HoleMarker(const Marking& marking, const Alignment::Copy& copy)
      : marking_(marking),
        inspector_(marking.inspector),
        calc_(inspector_.calculator()),
        document_(inspector_.document()),
        tree_(document_.tree()),
        statement_(*copy.statement),
        answer_(copy.likeness.answers.at(marking.question.hole)) {}

  HoleMark run() {
    const bool is_relation = tree_.kind(answer_) == NodeKind::relation;
    if (is_relation ? tree_[answer_].as<Relation>() == Relation::hole : tree_.kind(answer_) == NodeKind::hole) {
      return {{Result::missing, "it is not answered"}};
    }
    if (is_ranged(document_, answer_)) return of_range(is_relation);
    const Truth* truth = truth_for(marking_);
    if (truth == nullptr) return wrong("the sheet gives this hole no answer");
    return is_relation ? of_relation(std::get<Relation>(*truth)) : of_value(std::get<Value>(*truth));
  }

 private:
  static HoleMark wrong(std::string reason) { return {{Result::wrong, std::move(reason)}}; }
  std::string quoted(NodeId id) const { return formatted("`{}`", shorten(document_.text(id), 60)); }
  HoleMark false_answer(std::string_view truth) const {
    return {{Result::wrong, formatted("the answer is {}, not {}", truth, quoted(answer_))}, true};
  }

  HoleMark of_relation(Relation truth) const {
    const auto given = tree_[answer_].as<Relation>();
    if (given == truth) return {};
    HoleMark mark = false_answer(sign_of(truth, marking_.settings.style));
    mark.is_false = is_exact(given);
    return mark;
  }

  static bool is_exact(Relation relation) {
    return relation == Relation::equal || relation == Relation::less || relation == Relation::greater ||
           relation == Relation::confused;
  }

  std::optional<HoleMark> objection_to_names(const Value& truth) const {
    const NodeId name = first_name_in(inspector_, answer_, truth);
    if (name == no_node) return std::nullopt;
    return wrong(formatted("the answer is to be written out, and {} is a name or a call", quoted(name)));
  }

  /// The side on the other end of the link that has the answer.
  NodeId asked_side() const {
    for (const NodeId id : tree_.path_to(tree_.span(answer_).begin)) {
      if (tree_.kind(id) != NodeKind::chain) continue;
      const std::span<const NodeId> parts = tree_.children(id);
      return tree_.span(parts.front()).contains(tree_.span(answer_)) ? parts.back() : parts.front();
    }
    return answer_;
  }

  HoleMark of_value(const Value& truth) {
    if (std::optional<HoleMark> objection = objection_to_names(truth)) return *objection;
    const Inspector::Sight given = inspector_.value(answer_);
    if (!given) return wrong(given.error ? given.error->message : fault_in_text(document_, statement_));
    const bool is_form = asks_for_a_form(marking_.sheet.document->tree(), marking_.question.hole);
    if (!is_same(given.value, truth, is_form)) {
      const auto text = is_form ? short_written_text : short_value_text;
      return false_answer(text(calc_, truth, 200, marking_.settings.style).text);
    }
    if (is_form) return {};
    if (!is_simplest(inspector_, answer_, truth)) return wrong(quoted(answer_) + " is true, but not in simplest form");
    const bool is_sum_of_atoms = is_short_game(calc_, truth) && as_number_up_star(calc_, to_game(calc_, truth));
    const NodeKind kind = tree_.kind(ungrouped(tree_, answer_));
    if (is_sum_of_atoms && (kind == NodeKind::braces || kind == NodeKind::sum) &&
        read_alike(document_, asked_side(), answer_)) {
      return wrong("the answer only repeats the question");
    }
    return {};
  }

  bool is_same(const Value& given, const Value& truth, bool is_form) const {
    try {
      return holds(calc_, given, is_form ? Relation::identical : Relation::equal, truth);
    } catch (const Misuse&) {
      return false;
    }
  }

  /// One formula, or one relation, has to serve every case.
  HoleMark of_range(bool is_relation) {
    if (is_relation && !is_exact(tree_[answer_].as<Relation>()))
      return wrong("the answer is to be one of <, =, > and ||");
    if (std::optional<HoleMark> objection = objection_to_names({})) return *objection;
    if (!is_relation && read_alike(document_, asked_side(), answer_))
      return wrong("the answer only repeats the question");
    if (statement_.broken) return wrong(fault_in_text(document_, statement_));
    Verdict verdict;
    check_statement(inspector_.interpreter(), document_, statement_, marking_.settings, verdict);
    if (verdict.status == Status::held) return {};
    return {{Result::wrong, fault_among(document_, verdict.diagnostics)}, verdict.status == Status::failed};
  }

  const Marking& marking_;
  Inspector& inspector_;
  Calculator& calc_;
  const Document& document_;
  const Tree& tree_;
  const BoundStatement& statement_;
  NodeId answer_;
};

}  // namespace

HoleMark mark_hole(const Marking& marking, const Alignment::Copy& copy) { return HoleMarker(marking, copy).run(); }

}  // namespace cgt::grading
