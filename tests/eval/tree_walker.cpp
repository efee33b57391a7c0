#include "eval/tree_walker.h"

#include "eval/arithmetic.h"
#include "eval/call_site.h"
#include "eval/coerce.h"
#include "eval/collections.h"
#include "eval/operators.h"
#include "eval/relations.h"

namespace cgt::test {

template <typename Work>
auto TreeWalker::at(Span span, const Work& work) {
  try {
    return work();
  } catch (const std::runtime_error& error) {
    throw Fault{diagnostic_of(error, span).code, error.what(), span, span};
  }
}

Value TreeWalker::evaluate(Frame& frame, NodeId id) {
  return at(tree_.span(id), [&] { return compute(frame, id); });
}

Value TreeWalker::compute(Frame& frame, NodeId id) {
  const NodeKind kind = tree_.kind(id);
  const std::span<const NodeId> parts = tree_.children(id);
  const auto truth_of = [&](NodeId part) { return truth(frame, part); };
  if (is_connective(kind)) return Value::of_truth(connect(tree_, id, truth_of));
  std::vector<Value> values;
  switch (kind) {
    case NodeKind::name: {
      const Binding& binding = document_.binding(id);
      if (binding.kind == Binding::Kind::outcome) return Value::of_outcome(static_cast<Outcome>(binding.index));
      return frame[document_.variable(id)->slot];
    }
    case NodeKind::number:
      return tree_.small_number(id) ? Value::of_integer(*tree_.small_number(id)) : apply_node(calc_, tree_, id, {});
    case NodeKind::string:
      return Value::of_string(tree_.string(id));
    case NodeKind::truth:
      return Value::of_truth(tree_[id].as<bool>());
    case NodeKind::group:
      return evaluate(frame, parts[0]);
    case NodeKind::conditional:
      return evaluate(frame, branch_of(tree_, id, truth_of));
    case NodeKind::chain:
      return chain(frame, id);
    case NodeKind::sum:
      return sum(frame, id, false);
    case NodeKind::ordinal:
    case NodeKind::product: {
      Value result = evaluate(frame, parts[0]);
      for (const NodeId part : parts.subspan(1))
        result = operate(calc_, result, tree_[part].joint, evaluate(frame, part));
      return result;
    }
    case NodeKind::ranged:
    case NodeKind::list:
    case NodeKind::set:
      each_item(frame, kind == NodeKind::ranged ? std::span<const NodeId>(&id, 1) : parts,
                [&](NodeId, const Value& member) { return values.push_back(member), true; });
      if (kind == NodeKind::ranged && !Item(tree_, id).has_cases()) return values[0];
      return kind == NodeKind::set ? Value::of_set(calc_, values, true) : Value::of_list(values);
    case NodeKind::braces:
      return braces(frame, id);
    case NodeKind::index:
      return index(frame, id);
    case NodeKind::call:
      return call(frame, id);
    default:
      for (const NodeId part : parts)
        values.push_back(kind == NodeKind::range ? integer(frame, part) : evaluate(frame, part));
      return apply_node(calc_, tree_, id, values);
  }
}

bool TreeWalker::truth(Frame& frame, NodeId id) {
  return at(tree_.span(id), [&] { return to_truth(calc_, evaluate(frame, id)); });
}

Value TreeWalker::integer(Frame& frame, NodeId id) {
  return at(tree_.span(id), [&] { return Value::of_number(to_integer(calc_, evaluate(frame, id))); });
}

Value TreeWalker::sum(Frame& frame, NodeId id, bool keeps_terms) {
  const std::span<const NodeId> parts = tree_.children(id);
  const Value first = evaluate(frame, parts[0]);
  const Value second = evaluate(frame, parts[1]);
  Total total(calc_, keeps_terms);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Value term = i == 0 ? first : i == 1 ? second : evaluate(frame, parts[i]);
    const bool subtracts = i > 0 && tree_[parts[i]].joint == Joint::minus;
    at(join(tree_.span(parts[0]), tree_.span(parts[i])), [&] { total.add(subtracts ? negative(calc_, term) : term); });
  }
  return total.result();
}

Value TreeWalker::terms(Frame& frame, NodeId id) {
  return tree_.kind(id) == NodeKind::sum ? sum(frame, id, true) : evaluate(frame, id);
}

Value TreeWalker::chain(Frame& frame, NodeId id) {
  const std::span<const NodeId> parts = tree_.children(id);
  std::vector<Value> sides;
  for (std::size_t i = 0; i < parts.size(); i += 2) {
    sides.push_back(side_keeps_terms(tree_, id, i) ? terms(frame, parts[i]) : evaluate(frame, parts[i]));
  }
  const bool among_games = Interpreter::among_games(tree_, id, sides);
  for (std::size_t i = 1; i < parts.size(); i += 2) {
    const auto link = [&] {
      return holds(calc_, sides[i / 2], tree_[parts[i]].as<Relation>(), sides[i / 2 + 1], among_games);
    };
    if (!at(link_span(document_, parts[i - 1], parts[i], parts[i + 1]), link)) return Value::of_truth(false);
  }
  return Value::of_truth(true);
}

Value TreeWalker::braces(Frame& frame, NodeId id) {
  std::vector<Value> sides[2];
  for (const std::size_t side : {0, 1}) {
    each_item(frame, tree_.children(tree_.child(id, side)), [&](NodeId item, const Value& value) {
      const auto keep = [&](const Value& option) { return sides[side].push_back(option), true; };
      const auto doubt = at(tree_.span(item), [&] { return each_option(calc_, document_, item, value, keep); });
      if (doubt) throw Fault{doubt->code, doubt->message, doubt->span, doubt->span};
      return true;
    });
  }
  return braces_of(calc_, sides[0], sides[1]);
}

Value TreeWalker::index(Frame& frame, NodeId id) {
  Value result = evaluate(frame, tree_.child(id));
  for (const NodeId part : tree_.children(id).subspan(1)) {
    require_indexes(calc_, result);
    if (tree_.kind(part) != NodeKind::range) {
      result = indexed(calc_, result, evaluate(frame, part));
      continue;
    }
    const Value first = integer(frame, tree_.child(part, 0));
    result = slice(calc_, result, first, integer(frame, tree_.child(part, 1)));
  }
  return result;
}

Value TreeWalker::call(Frame& frame, NodeId id) {
  if (const Builtin* builtin = builtin_called(document_, id)) return call_builtin(frame, id, *builtin);
  const Definition& function = *document_.definition(tree_.child(id));
  Frame inner(document_, function.frame_size);
  std::vector<std::uint64_t> key{function.node};
  for (std::uint32_t i = 0; i < function.parameter_count; ++i) {
    inner[i] = evaluate(frame, tree_.child(id, i + 1));
    key.insert(key.end(), {inner[i].digest().low, inner[i].fingerprint()});
  }
  const auto [entry, is_new] = calls_.try_emplace(key);
  if (!is_new && entry->second.is(Value::Kind::none)) throw Misuse("", "", Code::cycle);
  try {
    return is_new ? entry->second = evaluate(inner, function.body) : entry->second;
  } catch (Fault& fault) {
    calls_.erase(entry);
    fault.outer = tree_.span(id);
    throw;
  }
}

Value TreeWalker::call_builtin(Frame& frame, NodeId id, const Builtin& builtin) {
  const std::span<const NodeId> arguments = tree_.children(id).subspan(1);
  if (builtin.fold != nullptr) {
    const std::unique_ptr<Fold> fold = builtin.fold();
    const bool is_lone = arguments.size() == 1 && !Item(tree_, arguments[0]).has_cases();
    each_item(frame, arguments, [&](NodeId item, const Value& value) {
      return at(tree_.span(item), [&] {
        return is_lone ? (fold_lone_argument(calc_, builtin, *fold, value), true) : fold->add(calc_, value);
      });
    });
    return fold->result(calc_);
  }
  std::vector<Value> values;
  for (const NodeId each : arguments) {
    values.push_back(builtin.trait == Builtin::Trait::keeps_terms ? terms(frame, each) : evaluate(frame, each));
  }
  const auto no_site = [](std::size_t) { return std::optional<Call::Enclosing>(); };
  Call call(calc_, builtin, values, no_site);
  try {
    return call.run();
  } catch (const std::runtime_error& error) {
    return at(place_of_fault(document_, id, call, error), []() -> Value { throw; });
  }
}

bool TreeWalker::each_case(Frame& frame, std::span<const NodeId> clauses, FunctionRef<bool()> visit) {
  if (clauses.empty()) return visit();
  const auto further = [&] { return each_case(frame, clauses.subspan(1), visit); };
  const std::span<const NodeId> parts = tree_.children(clauses[0]);
  if (tree_.kind(clauses[0]) == NodeKind::where_clause) return !truth(frame, parts[0]) || further();
  const auto with = [&](const Value& value) { return frame[document_.binding(parts[0]).slot] = value, further(); };
  const Value source = evaluate(frame, parts.back());
  if (tree_.kind(clauses[0]) == NodeKind::with_clause) return with(source);
  return at(tree_.span(parts.back()), [&] { return to_collection(calc_, source); }).each_member(calc_.budget(), with);
}

bool TreeWalker::each_item(Frame& frame, std::span<const NodeId> items, FunctionRef<bool(NodeId, const Value&)> visit) {
  return std::ranges::all_of(items, [&](NodeId id) {
    const Item item(tree_, id);
    return each_case(frame, item.clauses, [&] { return visit(item.body, evaluate(frame, item.body)); });
  });
}

}  // namespace cgt::test
