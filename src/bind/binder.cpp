#include "bind/binder.h"

#include <algorithm>
#include <utility>

#include "base/format.h"

namespace cgt {

Binder::Binder(Document& document, const Vocabulary& vocabulary, Importer importer)
    : document_(document),
      tree_(document.tree()),
      vocabulary_(vocabulary),
      importer_(importer),
      meanings_(tree_.symbol_count()),
      theorems_(tree_.symbol_count()),
      complained_in_(tree_.symbol_count(), none) {}

Taken Binder::bind(std::shared_ptr<const Document> prelude, std::vector<Diagnostic> diagnostics) {
  document_.diagnostics_ = std::move(diagnostics);
  if (prelude) {
    bring(*prelude, none);
    document_.key_.add(prelude->key_);
    document_.prelude_ = std::move(prelude);
  }
  list_statements();
  for (std::uint32_t index = 0; index < document_.statements_.size();) {
    if (document_.statements_[index].theorem != no_node) {
      index = bind_theorem(index);
    } else {
      progress_.digest = {};
      progress_.uses.clear();
      progress_.frame_size = 0;
      progress_.broken = progress_.has_hole = false;
      bind_statement(index++);
    }
  }
  check_misere_sums();
  spread_breakage();
  settle_keys();
  settle_needs();
  std::stable_sort(document_.diagnostics_.begin(), document_.diagnostics_.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
  return std::move(taken_);
}

// Definitions are listed before any name is resolved, since a function may call one that is further down.
void Binder::list_statements() {
  document_.statements_.reserve(tree_.statements().size());
  for (const Statement& statement : tree_.statements()) {
    if (tree_.kind(statement.root) != NodeKind::theorem) {
      list_statement(statement.root, no_node, false);
      continue;
    }
    const TheoremParts parts = tree_.theorem(statement.root);
    list_statement(parts.claim, statement.root, false);
    if (parts.name != no_node) add_definition(Definition::Kind::theorem, statement.root, parts.name);
    if (parts.proof == no_node) continue;
    for (const NodeId step : tree_.children(parts.proof)) {
      if (tree_.kind(step) != NodeKind::qed) list_statement(step, statement.root, true);
    }
  }
}

void Binder::list_statement(NodeId node, NodeId theorem, bool is_step) {
  BoundStatement& statement = document_.statements_.emplace_back();
  statement.node = node;
  statement.theorem = theorem;
  statement.is_step = is_step;
  statement.span = theorem == no_node || is_step ? tree_.span(node) : join(tree_.span(theorem), tree_.span(node));
  defined_by_.push_back(nullptr);

  const NodeKind kind = tree_.kind(node);
  const std::span<const NodeId> children = tree_.children(node);
  const bool is_broken = kind == NodeKind::broken;
  if (kind != NodeKind::let && kind != NodeKind::function && (!is_broken || children.empty())) return;
  bool is_function = kind == NodeKind::function;
  if (is_broken) {
    const std::span<const Token> rest = tree_.tokens({tree_.span(children[0]).end, statement.span.end});
    is_function = !rest.empty() && rest[0].kind == TokenKind::open_paren;
  }
  Definition& definition =
      add_definition(is_function ? Definition::Kind::function : Definition::Kind::value, node, children[0]);
  definition.theorem = theorem;
  if (!is_broken) {
    definition.body = children.back();
    definition.parameter_count = static_cast<std::uint32_t>(children.size() - 2);
  }
  statement.definition = &definition;
  definitions_by_symbol_[tree_.symbol(children[0])].push_back(&definition);
  const std::span<const Token> before = tree_.tokens({tree_.span(node).begin, tree_.span(children[0]).begin});
  if (!before.empty() && before.back().kind == TokenKind::kw_loopy) join_loopy_run(definition);
}

void Binder::join_loopy_run(Definition& definition) {
  const Definition* above = definition.statement == 0 ? nullptr : defined_by_[definition.statement - 1];
  const Symbol symbol = tree_.symbol(definition.declared);
  const bool goes_on =
      above != nullptr && above->is_loopy && above->theorem == definition.theorem && !loopy_names_.contains(symbol);
  if (!goes_on) loopy_names_ = {};
  loopy_names_.insert(symbol);
  definition.is_loopy = true;
  definition.loopy_run = goes_on ? above->loopy_run : definition.statement;
}

Definition& Binder::add_definition(Definition::Kind kind, NodeId node, NodeId declared) {
  Definition& definition = document_.definitions_.emplace_back();
  definition.document = &document_;
  definition.kind = kind;
  definition.node = node;
  definition.declared = declared;
  definition.statement = static_cast<std::uint32_t>(document_.statements_.size() - 1);
  defined_by_.back() = &definition;
  refer(declared, definition);
  return definition;
}

void Binder::bind_statement(std::uint32_t index) {
  statement_ = index;
  BoundStatement& statement = document_.statements_[index];
  const SyntaxNode& node = tree_[statement.node];
  note(statement.node);
  if (statement.definition != nullptr) {
    bind_definition(statement);
  } else if (node.kind == NodeKind::import) {
    bind_import(statement);
  } else if (node.kind == NodeKind::play) {
    bind_play(statement.node);
    statement.is_claim = true;
  } else if (node.kind == NodeKind::claim) {
    walk(tree_.child(statement.node));
    statement.is_claim = yields(tree_.child(statement.node)) == Yields::truth;
  } else {
    progress_.broken = true;
    statement.is_claim = node.as<Broken>() == Broken::claim;
    if (node.as<Broken>() == Broken::import) document_.names_unknown_ = true;
  }
  close_statement(statement);
}

void Binder::close_statement(BoundStatement& statement) {
  statement.broken = progress_.broken;
  statement.has_hole = progress_.has_hole;
  if (statement.has_hole && tree_.kind(statement.node) != NodeKind::play) statement.is_claim = false;
  statement.frame_size = progress_.frame_size;
  statement.key = progress_.digest;
  uses_.insert(uses_.end(), progress_.uses.begin(), progress_.uses.end());
  use_ends_.push_back(static_cast<std::uint32_t>(uses_.size()));
}

/// Binds the claim and the steps, and returns the index of the statement after them.
std::uint32_t Binder::bind_theorem(std::uint32_t index) {
  statement_ = index;
  BoundStatement& head = document_.statements_[index];
  const TheoremParts parts = tree_.theorem(head.theorem);
  const Mark outside = mark();
  progress_ = {};
  note(head.theorem);
  const bool is_broken = tree_.kind(head.node) == NodeKind::broken;
  const Item item(tree_, is_broken ? no_node : tree_.child(head.node));
  bind_clauses(item.clauses);
  const Progress clauses = progress_;
  if (is_broken) {
    progress_.broken = true;
    doubt_variables_of(head.node);
  } else {
    walk(item.body);
  }
  head.is_claim = true;
  close_statement(head);

  bool claims_something = false;
  std::uint32_t next = index + 1;
  for (; next < document_.statements_.size() && document_.statements_[next].is_step; ++next) {
    BoundStatement& step = document_.statements_[next];
    if (!item.clauses.empty()) step.outer = tree_.child(head.node);
    progress_ = clauses;
    bind_statement(next);
    const NodeKind kind = tree_.kind(step.node);
    claims_something |= kind == NodeKind::play || kind == NodeKind::broken ||
                        (kind == NodeKind::claim && yields(tree_.child(step.node)) != Yields::other);
  }
  restore(outside);
  doubted_.clear();
  if (parts.name != no_node) theorems_[tree_.symbol(parts.name)] = defined_by_[index];

  const std::span<const NodeId> steps =
      parts.proof == no_node ? std::span<const NodeId>() : tree_.children(parts.proof);
  if (!claims_something && !steps.empty() && tree_.kind(steps.back()) == NodeKind::qed) {
    document_.diagnostics_.emplace_back(Code::proof_gap, tree_.span(steps.back()), "this proof claims nothing")
        .note("write its steps between `proof` and `qed`, or leave both out: the theorem is checked either way");
  }
  return next;
}

void Binder::bind_definition(BoundStatement& statement) {
  Definition& definition = *defined_by_[statement_];
  const Symbol symbol = tree_.symbol(definition.declared);
  const Meaning meaning{{&definition, statement_}};
  progress_.digest.add(definition.name());
  document_.bindings_[definition.declared].scope = scope_;
  definition.captured = depth_;
  in_function_ = definition.kind == Definition::Kind::function;
  if (in_function_) set_meaning(symbol, meaning);
  if (definition.is_loopy && definition.loopy_run == statement_) {
    for (const Definition* each : document_.loopy_group(definition)) {
      set_meaning(tree_.symbol(each->declared), {{each, each->statement}});
    }
  }
  if (tree_.kind(statement.node) == NodeKind::broken) {
    progress_.broken = true;
  } else {
    const Mark outside = mark();
    declare(definition.parameters(), NodeKind::function);
    walk(definition.body);
    restore(outside);
    definition.yields = yields(definition.body);
  }
  if (!in_function_) set_meaning(symbol, meaning);
  in_function_ = false;
  definition.frame_size = progress_.frame_size;
}

void Binder::bind_play(NodeId play) {
  const Mark outside = mark();
  const std::size_t doubted = doubted_.size();
  const NodeId head = tree_.child(play);
  note(head);
  if (tree_.kind(head) == NodeKind::broken) {
    progress_.broken = true;
    doubt_variables_of(head);
  } else {
    const Item item(tree_, tree_.child(head));
    document_.bindings_[tree_.child(head)].scope = scope_;
    bind_clauses(item.clauses);
    walk(item.body);
  }
  for (const NodeId line : tree_.children(play).subspan(1)) walk(line);
  restore(outside);
  doubted_.resize(doubted);
}

void Binder::doubt_variables_of(NodeId broken) {
  const std::span<const Token> tokens = tree_.tokens(tree_.span(broken));
  const auto is_for = [](const Token& token) { return token.kind == TokenKind::kw_for; };
  for (auto token = std::find_if(tokens.begin(), tokens.end(), is_for); token != tokens.end(); ++token) {
    if (token->kind == TokenKind::name) doubted_.push_back(document_.source().text(token->span));
  }
}

/// Records what the node can see, and adds the node itself to the statement's key.
void Binder::note(NodeId id) {
  const SyntaxNode& node = tree_[id];
  document_.bindings_[id].scope = scope_;
  progress_.digest.add(std::uint64_t{node.child_count} << 32 | static_cast<unsigned>(node.convention) << 24 |
                       static_cast<unsigned>(node.joint) << 16 | static_cast<unsigned>(node.op) << 8 |
                       static_cast<unsigned>(node.kind));
}

void Binder::walk(NodeId id) {
  note(id);
  const SyntaxNode& node = tree_[id];
  switch (node.kind) {
    case NodeKind::name:
      return resolve(id);
    case NodeKind::number:
      if (const auto small = tree_.small_number(id)) return progress_.digest.add(*small);
      progress_.digest.add(tree_.number(id).whole);
      progress_.digest.add(tree_.number(id).fraction);
      return progress_.digest.add(tree_.number(id).base);
    case NodeKind::string:
      return progress_.digest.add(tree_.string(id));
    case NodeKind::reason:
      return resolve_reason(id);
    case NodeKind::product:
      for (const NodeId child : tree_.children(id)) walk(child);
      return check_factors(id);
    case NodeKind::call: {
      for (const NodeId child : tree_.children(id)) walk(child);
      const Binding& function = document_.binding(tree_.child(id));
      if (function.kind == Binding::Kind::builtin && vocabulary_.words()[function.index].name == "misere") {
        misere_calls_.emplace_back(statement_, id);
      }
      return;
    }
    case NodeKind::ranged: {
      const Mark outside = mark();
      const Item item(tree_, id);
      bind_clauses(item.clauses);
      walk(item.body);
      return restore(outside);
    }
    default:
      progress_.has_hole |=
          node.kind == NodeKind::hole || (node.kind == NodeKind::relation && node.as<Relation>() == Relation::hole);
      for (const NodeId child : tree_.children(id)) walk(child);
  }
}

void Binder::bind_clauses(std::span<const NodeId> clauses) {
  for (const NodeId clause : clauses) {
    note(clause);
    const std::span<const NodeId> children = tree_.children(clause);
    walk(children.back());
    declare(children.first(children.size() - 1), tree_.kind(clause));
  }
}

void Binder::declare(std::span<const NodeId> names, NodeKind introducer) {
  const auto first = static_cast<std::uint32_t>(document_.variables_.size());
  for (const NodeId declared : names) {
    const Symbol symbol = tree_.symbol(declared);
    if (meanings_[symbol].variable != none && meanings_[symbol].variable >= first) {
      document_.diagnostics_.emplace_back(Code::syntax, tree_.span(declared),
                                          formatted("`{}` is named twice here", tree_.name(declared)));
      progress_.broken = true;
    }
    if (tree_[declared].as<Name>() == Name::if_new && has_meaning(symbol)) taken_.insert(tree_.span(declared).begin);
    const auto index = static_cast<std::uint32_t>(document_.variables_.size());
    document_.variables_.push_back(
        {declared, depth_, scope_, introducer == NodeKind::function, introducer == NodeKind::with_clause});
    document_.bindings_[declared] = {Binding::Kind::variable, index, depth_, index};
    scope_ = index;
    ++depth_;
    set_meaning(symbol, {{}, index});
    progress_.digest.add(tree_.name(declared));
  }
  progress_.frame_size = std::max(progress_.frame_size, depth_);
}

Yields Binder::yields(NodeId id) const {
  switch (tree_.kind(id)) {
    case NodeKind::implication:
    case NodeKind::equivalence:
    case NodeKind::disjunction:
    case NodeKind::conjunction:
    case NodeKind::negation:
    case NodeKind::chain:
    case NodeKind::cited:
    case NodeKind::truth:
      return Yields::truth;
    case NodeKind::ranged:
    case NodeKind::group:
    case NodeKind::call:
      return yields(tree_.child(id));
    case NodeKind::conditional: {
      const Yields first = yields(tree_.child(id, 1));
      return first != Yields::unknown ? first : yields(tree_.children(id).back());
    }
    case NodeKind::name: {
      const Binding& binding = document_.binding(id);
      if (binding.kind == Binding::Kind::builtin) return vocabulary_.words()[binding.index].yields;
      if (binding.kind == Binding::Kind::definition) return document_.definition(id)->yields;
      return binding.kind == Binding::Kind::outcome ? Yields::other : Yields::unknown;
    }
    case NodeKind::index:
      return Yields::unknown;
    default:
      return Yields::other;
  }
}

void Binder::set_meaning(Symbol symbol, const Meaning& meaning) {
  hidden_.emplace_back(symbol, std::exchange(meanings_[symbol], meaning));
}

void Binder::restore(const Mark& mark) {
  for (; hidden_.size() > mark.hidden; hidden_.pop_back()) meanings_[hidden_.back().first] = hidden_.back().second;
  scope_ = mark.scope;
  depth_ = mark.depth;
}

}  // namespace cgt
