#include "prove/terms/term.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_terms = 1'000'000;

void walk_from(Term term, const std::function<bool(Term)>& visit, TermSet& seen) {
  if (!seen.insert(term).second || !visit(term)) return;
  for (const Term argument : term->arguments) walk_from(argument, visit, seen);
}

}  // namespace

bool Terms::SameNode::operator()(const TermNode* a, const TermNode* b) const {
  return a->kind == b->kind && a->sort == b->sort && a->tag == b->tag && a->name == b->name &&
         a->function == b->function && a->arguments == b->arguments && a->numbers == b->numbers;
}

Term Terms::make(TermNode node) {
  calc_.poll();
  node.hash = combine(combine(static_cast<std::uint64_t>(node.kind), node.tag), node.name);
  for (const Term argument : node.arguments) node.hash = combine(node.hash, argument->id);
  for (const Rational& number : node.numbers) node.hash = combine(node.hash, number.hash());
  if (const auto found = index_.find(&node); found != index_.end()) return Term(*found);
  if (nodes_.size() == most_terms) throw LimitError("too many terms");

  node.terms = this;
  node.id = static_cast<std::uint32_t>(nodes_.size());
  for (const Term argument : node.arguments) {
    node.unknowns |= argument->unknowns;
    node.depth = std::max(node.depth, argument->depth);
  }
  if (node.kind == Kind::variable) node.unknowns = std::uint64_t{1} << (node.name % 62);
  if (node.kind == Kind::bound) node.unknowns = TermNode::holds_bound;
  if (node.kind == Kind::call) node.unknowns |= TermNode::holds_call;
  if (node.kind == Kind::family && node.arguments.size() > 2) node.depth = node.arguments.back()[0]->name;
  const TermNode* kept = &nodes_.emplace_back(std::move(node));
  index_.insert(kept);
  return Term(kept);
}

Term Terms::truth(bool truth) { return make({.kind = Kind::truth, .tag = truth ? 1U : 0U}); }

Term Terms::number(const Rational& x) {
  const Sort sort = x.is_integer() ? Sort::integer : x.is_dyadic() ? Sort::dyadic : Sort::rational;
  return make({.kind = Kind::constant, .sort = sort, .numbers = {x}});
}

Term Terms::known(Form form) { return make({.kind = Kind::known, .sort = Sort::game, .tag = form.bits()}); }

Term Terms::variable(Sort sort, GameClass games) {
  return make({.kind = Kind::variable, .sort = sort, .tag = static_cast<std::uint64_t>(games), .name = variables_++});
}

Term make_term(Kind kind, Sort sort, std::vector<Term> arguments, std::uint64_t tag) {
  Terms& terms = arguments.front().terms();
  return terms.make({.kind = kind, .sort = sort, .arguments = std::move(arguments), .tag = tag});
}

void walk(Term root, const std::function<bool(Term)>& visit) {
  TermSet seen;
  walk_from(root, visit, seen);
}

std::vector<Term> subterms(Term root, Kind kind) {
  std::vector<Term> found;
  walk(root, [&](Term term) {
    if (term.is(kind)) found.push_back(term);
    return true;
  });
  return found;
}

bool occurs(Term part, Term root) {
  bool found = false;
  walk(root, [&](Term term) {
    found = found || term == part;
    return !found && (term->unknowns & part->unknowns) == part->unknowns;
  });
  return found;
}

bool stands_alone(Term term) {
  if ((term->unknowns & TermNode::holds_bound) == 0) return true;
  // A family around the term has deeper variables than any within it.
  return std::ranges::all_of(subterms(term, Kind::bound), [&](Term bound) { return bound->name <= term->depth; });
}

std::string dump(Term term) {
  constexpr const char* names[] = {
      "v",     "b",        "if",      "call",     "truth",  "not",    "and",     ">=0",    "=0",
      "has_R", "game>=0",  "number?", "option?",  "===",    "slants", "some",    "",       "+",
      "·",     "power",    "floor",   "inverse",  "xor",    "R",      "r_stop",  "mean",   "temperature",
      "wall",  "grundy",   "height",  "sum",      "*",      "known",  "plain",   "braces", ":",
      "terms", "negative", "loose",   "multiple", "all_of", "family", "between",
  };
  std::string text = term.is(Kind::call) ? term->function->name : names[static_cast<std::size_t>(term->kind)];
  if (term.is(Kind::variable) || term.is(Kind::bound)) return text + std::to_string(term->name);
  if (term.is(Kind::constant)) return term->numbers[0].to_string();
  if (term.is(Kind::truth)) return term->tag != 0 ? "true" : "false";
  if (term->tag != 0) text += formatted("#{}", term->tag);
  for (std::size_t i = 0; i < std::max(term->arguments.size(), term->numbers.size()); ++i) {
    text += ' ';
    if (i < term->numbers.size()) text += term->numbers[i].to_string();
    if (i < term->arguments.size()) text += dump(term[i]);
  }
  return "(" + text + ")";
}

}  // namespace cgt::prove
