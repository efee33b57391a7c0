#include "prove/search/landmarks.h"

#include <algorithm>
#include <unordered_set>

#include "base/unicode.h"
#include "eval/coerce.h"

namespace cgt::prove {
namespace {

/// Whether it is arithmetic on numerals and defined values alone, and so the same in every case, and quick.
bool is_constant(const Document& document, NodeId id, int names_left = 3) {
  const Tree& tree = document.tree();
  switch (tree.kind(id)) {
    case NodeKind::number:
      return true;
    case NodeKind::name: {
      const Definition* named = document.definition(id);
      return named != nullptr && named->kind == Definition::Kind::value && names_left > 0 &&
             is_constant(*named->document, named->body, names_left - 1);
    }
    case NodeKind::sum:
    case NodeKind::product:
    case NodeKind::sign:
    case NodeKind::power:
    case NodeKind::fraction:
    case NodeKind::group:
      return std::ranges::all_of(tree.children(id),
                                 [&](NodeId child) { return is_constant(document, child, names_left); });
    default:
      return false;
  }
}

std::optional<Rational> constant_at(Interpreter& interpreter, Frame& frame, NodeId id) {
  if (!is_constant(frame.document, id)) return std::nullopt;
  try {
    const std::optional<Rational> x = number_in(interpreter.calculator(), interpreter.evaluate(frame, id));
    return x && is_modest(*x) ? x : std::nullopt;
  } catch (const EvalError&) {
    // A case that reaches it will report it.
    return std::nullopt;
  }
}

class ConstantFinder {
 public:
  explicit ConstantFinder(Interpreter& interpreter) : interpreter_(interpreter) {}

  void read(Frame& frame, NodeId id) {
    interpreter_.calculator().poll();
    if (const auto x = is_full() ? std::nullopt : constant_at(interpreter_, frame, id)) {
      if (std::ranges::find(found_, *x) == found_.end()) found_.push_back(*x);
    }
    const Definition* used = frame.tree.kind(id) == NodeKind::name ? frame.document.definition(id) : nullptr;
    if (used != nullptr && seen_.insert(used).second) waiting_.push_back(used);
    for (const NodeId child : frame.tree.children(id)) read(frame, child);
  }

  std::vector<Rational> with_those_of_definitions() {
    for (std::size_t next = 0; next < waiting_.size() && !is_full(); ++next) {
      const Definition& definition = *waiting_[next];
      Frame frame(*definition.document, definition.frame_size);
      read(frame, definition.body);
    }
    return std::move(found_);
  }

 private:
  bool is_full() const { return found_.size() >= 40; }

  Interpreter& interpreter_;
  std::vector<Rational> found_;
  std::unordered_set<const Definition*> seen_;
  std::vector<const Definition*> waiting_;
};

/// Takes from a condition such as `0 < x <= y <= 5` the constants below and above the unknown.
void read_bounds(Interpreter& interpreter, Frame& frame, NodeId condition, const Unknown& unknown, Landmarks& marks) {
  const Tree& tree = frame.tree;
  const std::span<const NodeId> parts = tree.children(ungrouped(tree, condition));
  const NodeKind kind = tree.kind(ungrouped(tree, condition));
  if (kind == NodeKind::conjunction) {
    for (const NodeId part : parts) read_bounds(interpreter, frame, part, unknown, marks);
  }
  if (kind != NodeKind::chain) return;
  const auto own = std::ranges::find_if(parts, [&](NodeId side) {
    const Variable* variable = frame.document.variable(side);
    return variable != nullptr && variable->declared == unknown.declared;
  });
  for (const std::ptrdiff_t step : own == parts.end() ? std::vector<int>{} : std::vector{-1, 1}) {
    std::optional<bool> rises;
    bool included = true;
    for (auto at = own - parts.begin() + step; at > 0 && at < std::ssize(parts); at += 2 * step) {
      const auto relation = tree[parts[at]].as<Relation>();
      const bool is_less = relation == Relation::less || relation == Relation::less_equal;
      const bool is_greater = relation == Relation::greater || relation == Relation::greater_equal;
      if ((!is_less && !is_greater) || rises == (is_less != (step > 0))) break;
      rises = is_less == (step > 0);
      included = included && (relation == Relation::less_equal || relation == Relation::greater_equal);
      if (const std::optional<Rational> x = constant_at(interpreter, frame, parts[at + step])) {
        std::optional<Bound>& bound = *rises ? marks.high : marks.low;
        if (!bound || (*rises ? *x < bound->value : *x > bound->value)) bound = Bound{*x, included};
        break;
      }
    }
  }
}

bool has_variable(const Document& document, NodeId id) {
  return document.variable(id) != nullptr ||
         std::ranges::any_of(document.tree().children(id), [&](NodeId child) { return has_variable(document, child); });
}

std::u32string letters_of(Interpreter& interpreter, Frame& frame, const Unknown& unknown) {
  const NodeId argument = frame.tree.child(ungrouped(frame.tree, unknown.source), 1);
  if (has_variable(frame.document, argument)) {
    interpreter.fail(frame, argument,
                     "the letters of a domain must be the same in every case, so they take no variable");
  }
  const Value given = interpreter.evaluate(frame, argument);
  const std::optional<std::u32string> written = letters_in(given);
  if (!written || written->empty()) {
    interpreter.at(frame, argument, [&] { expected(interpreter.calculator(), "some letters, such as \"BR\"", given); });
  }
  std::u32string letters;
  for (const char32_t c : *written) {
    if (c == U'|' && unknown.domain == Domain::boards) {
      interpreter.fail(frame, argument, "`|` stands between the rows of a board, so it cannot be one of its letters");
    }
    if (letters.find(c) == std::u32string::npos) letters += c;
  }
  return letters;
}

}  // namespace

std::vector<Rational> constants_of(Interpreter& interpreter, Frame& frame, const EndlessRange& range,
                                   NodeId statement) {
  ConstantFinder finder(interpreter);
  finder.read(frame, statement);
  for (const NodeId clause : range.clauses()) finder.read(frame, clause);
  return finder.with_those_of_definitions();
}

std::unique_ptr<Specimens> specimens_for(Interpreter& interpreter, Frame& frame, const EndlessRange& range,
                                         const Unknown& unknown, const std::vector<Rational>& constants) {
  Landmarks marks{constants, {}, {}};
  switch (unknown.domain) {
    case Domain::words:
    case Domain::boards:
      return text_specimens(unknown.domain, letters_of(interpreter, frame, unknown));
    case Domain::graphs:
      return graph_specimens();
    case Domain::games:
    case Domain::impartial_games:
    case Domain::all_small_games:
      return game_specimens(interpreter.calculator(), unknown.domain, marks);
    case Domain::naturals:
    case Domain::integers:
    case Domain::numbers:
      break;
  }
  for (const NodeId clause : range.clauses()) {
    if (frame.tree.kind(clause) != NodeKind::where_clause) continue;
    read_bounds(interpreter, frame, frame.tree.child(clause), unknown, marks);
  }
  return number_specimens(unknown.domain, marks);
}

}  // namespace cgt::prove
