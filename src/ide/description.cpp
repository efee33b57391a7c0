#include "ide/description.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "draw/draw.h"
#include "eval/builtins/builtin.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/quotation.h"
#include "explain/worked/explain.h"
#include "ide/game_facts.h"
#include "ide/match_facts.h"
#include "ide/vocabulary.h"
#include "syntax/readings.h"
#include "verdict/for_all/place.h"
#include "verdict/match.h"

namespace cgt::ide {
namespace {

constexpr Budget::Seconds patience{0.5};
constexpr std::size_t value_length = 600;
constexpr std::size_t longest_derivation = 20'000;

std::optional<Fact> how_it_was_proved(const Context& context, const BoundStatement& statement) {
  if (!Place{&context.document(), &statement}.is_for_all()) return std::nullopt;
  const auto index = static_cast<std::size_t>(&statement - context.document().statements().data());
  const std::shared_ptr<const ProofSummary> proof = context.check.report().statements[index].proof;
  if (!proof) return std::nullopt;
  Fact fact{"Proved ", proof->range, ", " + proof->method.front()};
  fact.insert(fact.end(), proof->method.begin() + 1, proof->method.end());
  return fact;
}

/// A panel follows the cursor, which must pass over a hole to fill it. So only a hover asks for the answer.
std::optional<Description> answer_to_hole(const Context& context, const BoundStatement& statement, NodeId id) {
  const Document& document = context.document();
  const auto index = static_cast<std::size_t>(&statement - document.statements().data());
  Description description;
  description.span = document.tree().span(id);
  description.source = quotation(document, statement.span);
  const std::string answer = context.check.report().statements[index].value;
  if (answer.empty()) return std::nullopt;
  description.facts.push_back({"The answer is ", shorten(answer, value_length)});
  return description;
}

class Describer {
 public:
  Describer(const Context& context, const Detail& detail)
      : context_(context), document_(context.document()), tree_(document_.tree()), detail_(detail) {}

  Description describe(NodeId id) && {
    result_.span = tree_.span(id);
    result_.source = quotation(document_, result_.span);
    if (tree_.kind(id) == NodeKind::reason) {
      describe_reason(id);
      return std::move(result_);
    }
    const NodeId subject = introduce(id);
    if (subject == no_node) return std::move(result_);
    const std::string reading = reading_of(document_.source(), tree_, subject);
    if (!reading.empty()) result_.facts.push_back({"Read as ", shorten(reading, 100)});
    const Description introduction = result_;
    context_.inspect(6 * patience, [&](Inspector& inspector) {
      // The work starts again if the Engine is replaced.
      result_ = introduction;
      const NodeId shown = position_spelled_by(inspector, subject);
      if (shown != subject) result_.source = quotation(document_, tree_.span(shown));
      tree_.kind(shown) == NodeKind::relation ? describe_link(inspector, shown) : describe_value(inspector, shown);
      if (detail_.for_panel) add_derivation(inspector, shown);
    });
    return std::move(result_);
  }

 private:
  void describe_reason(NodeId id) {
    if (const Definition* theorem = document_.definition(id)) return describe_definition(*theorem);
    result_.facts.push_back({std::string(meaning_of(tree_[id].as<Reason>()))});
  }

  void describe_definition(const Definition& definition) {
    result_.source = heading_of(definition);
    if (std::string remark = remark_on(definition); !remark.empty()) result_.facts.push_back({std::move(remark)});
  }

  /// Says what a name is. Gives the node whose value is wanted: for a function, the call.
  NodeId introduce(NodeId id) {
    const Binding& binding = document_.binding(id);
    const Definition* definition = document_.definition(id);
    if (definition != nullptr) describe_definition(*definition);
    if (binding.kind == Binding::Kind::outcome) {
      result_.facts.push_back({formatted("The outcome in which {}", words_for(static_cast<Outcome>(binding.index)))});
      return no_node;
    }
    if (binding.kind == Binding::Kind::builtin) {
      const Builtin& builtin = builtins()[binding.index];
      result_.source = builtin.signature;
      result_.facts.push_back({std::string(builtin.meaning)});
      result_.facts.push_back({"For example, ", std::string(builtin.example)});
      // A named game, such as `over`, has facts of its own.
      if (builtin.most_arguments == 0 && builtin.group == "loopy games" && builtin.name != "pass") return id;
    } else if (definition == nullptr || definition->kind == Definition::Kind::value) {
      return id;
    }
    const std::vector<NodeId> path = tree_.path_to(tree_.span(id).begin);
    const NodeId above = path[path.size() - 2];
    if (tree_.kind(above) != NodeKind::call || tree_.child(above) != id) return no_node;
    is_call_ = true;
    return above;
  }

  /// For the rows of a board, or the edges of a graph, the call that makes a position of them. Otherwise `id`.
  NodeId position_spelled_by(Inspector& inspector, NodeId id) {
    const std::vector<NodeId> path = tree_.path_to(tree_.span(id).begin);
    auto above = std::find(path.rbegin(), path.rend(), id);
    if (above == path.rend()) return id;
    const bool is_cell = tree_.kind(id) == NodeKind::number && tree_.kind(above[1]) == NodeKind::list;
    if (!is_cell && tree_.kind(id) != NodeKind::string && tree_.kind(id) != NodeKind::list) return id;
    NodeId found = id;
    Calculator& calc = inspector.calculator();
    context_.attempt(calc, patience, [&] {
      for (; above != path.rend() && tree_.kind(*above) >= NodeKind::sum; ++above) {
        if (tree_.kind(*above) != NodeKind::call) continue;
        const Inspector::Sight sight = inspector.value(*above);
        if (!sight) return;
        if (!is_short_game(calc, sight.value)) continue;
        if (has_boards(calc, to_form(calc, sight.value))) found = *above;
        return;
      }
    });
    return found;
  }

  bool admits(const Inspector::Sight& sight) {
    if (!sight.case_text.empty()) result_.facts.push_back({"In the first case, ", sight.case_text});
    if (sight.obstacle == Inspector::Obstacle::parameter)
      result_.facts.push_back({"Its value depends on the function's arguments"});
    if (sight.obstacle == Inspector::Obstacle::no_case) result_.facts.push_back({"Its range has no case"});
    return static_cast<bool>(sight);
  }

  std::string text_of(Calculator& calc, const Value& value) {
    std::string text;
    context_.attempt(calc, patience,
                     [&] { text = short_value_text(calc, value, value_length, context_.style()).text; });
    return text;
  }

  void describe_value(Inspector& inspector, NodeId id) {
    Calculator& calc = inspector.calculator();
    Inspector::Sight sight;
    const bool is_built = context_.attempt(calc, patience, [&] { sight = inspector.value(id); });
    if (is_built && !admits(sight)) return;
    if (is_built) result_.value = text_of(calc, sight.value);
    if (result_.value.empty()) result_.facts.push_back({"Its value takes longer to find than a hover waits"});
    if (is_call_) result_.source = quotation(document_, tree_.span(id)) + "  # " + result_.source;
    if (is_match_game(sight.value)) add_match_facts(context_, calc, sight.value, detail_, result_);
    if (!is_built || !is_short_game(calc, sight.value)) return;
    const Form game = to_form(calc, sight.value);
    add_game_facts(context_, calc, game, result_);
    if (detail_.pictures) add_pictures(context_, calc, game, detail_, result_);
  }

  void describe_link(Inspector& inspector, NodeId id) {
    Calculator& calc = inspector.calculator();
    const Relation relation = tree_[id].as<Relation>();
    result_.facts.push_back({"", result_.source, formatted(" means {}", meaning_of(relation))});
    const std::span<const NodeId> parts = tree_.children(tree_.path_to(tree_.span(id).begin).end()[-2]);
    const auto place = std::find(parts.begin(), parts.end(), id);
    result_.source = quotation(document_, join(tree_.span(place[-1]), tree_.span(place[1])));
    Inspector::Sight sight;
    if (!context_.attempt(calc, patience, [&] { sight = inspector.link(id); }) || !admits(sight)) return;
    result_.value = sight.holds ? "true" : "false";
    const std::string left = shorten(text_of(calc, sight.value), 100);
    const std::string right = shorten(text_of(calc, sight.right), 100);
    if (!left.empty() && !right.empty())
      result_.facts.push_back({"The left side is ", left, ", and the right side ", right});
    if (!is_comparison(relation) || !is_short_game(calc, sight.value) || !is_short_game(calc, sight.right)) return;
    context_.attempt(calc, patience, [&] {
      const Order order = order_of(calc, sight.value, sight.right);
      result_.facts.push_back({"The true relation is ", std::string(sign_of(relation_for(order), context_.style())),
                               formatted(": in the difference, {}", words_for(outcome_from(order)))});
      add_winning_moves(context_, calc, difference_form(calc, to_form(calc, sight.value), to_form(calc, sight.right)),
                        result_);
    });
  }

  void add_derivation(Inspector& inspector, NodeId id) {
    context_.attempt(inspector.calculator(), patience,
                     [&] { result_.derivation = explain(inspector, id, context_.style()).text; });
    if (result_.derivation.size() <= longest_derivation) return;
    result_.derivation.erase(0, result_.derivation.find('\n', result_.derivation.size() - longest_derivation));
    result_.derivation.insert(0, "# … the start is left out here; \"explain this\" writes all of it.");
  }

  const Context& context_;
  const Document& document_;
  const Tree& tree_;
  const Detail& detail_;
  Description result_;
  bool is_call_ = false;
};

}  // namespace

std::optional<Description> describe(const Context& context, Span selection, const Detail& detail) {
  selection = meant_selection(context.document().source(), selection);
  const NodeId id = node_at(context.document(), selection);
  const BoundStatement* statement = context.document().statement_at(selection.begin);
  if (statement != nullptr && statement->has_hole && id != no_node && context.document().text(id) == "?") {
    return detail.for_panel ? std::nullopt : answer_to_hole(context, *statement, id);
  }
  const std::optional<Fact> proof = statement != nullptr ? how_it_was_proved(context, *statement) : std::nullopt;
  if (id == no_node && !proof) return std::nullopt;
  Description description;
  if (id != no_node) {
    description = Describer(context, detail).describe(selection.empty() ? whole_literal(context.document(), id) : id);
  } else {
    description.span = statement->span;
    description.source = quotation(context.document(), statement->span);
  }
  if (proof) description.facts.push_back(*proof);
  const bool is_empty =
      description.value.empty() && description.facts.empty() && context.document().definition(id) == nullptr;
  return is_empty ? std::nullopt : std::optional(std::move(description));
}

}  // namespace cgt::ide
