// What each name and each reason stands for.

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/binder.h"
#include "bind/misere_sums.h"

namespace cgt {

void Binder::resolve(NodeId id) {
  Binding& binding = document_.bindings_[id];
  const std::string_view name = tree_.name(id);
  Meaning meaning = meanings_[tree_.symbol(id)];
  progress_.digest.add(name);
  if (tree_[id].as<Name>() == Name::built_in) {
    if (!resolve_built_in(id)) report_undefined(id);
    return;
  }
  if (meaning.variable != none) {
    binding = {Binding::Kind::variable, meaning.variable, document_.variables_[meaning.variable].slot, scope_};
    return progress_.digest.add(binding.slot);
  }
  if (std::find(doubted_.begin(), doubted_.end(), document_.text(id)) != doubted_.end()) {
    progress_.broken = true;
    return;
  }
  if (meaning.use.definition == nullptr && in_function_) {
    if (const Definition* below = function_below(tree_.symbol(id))) meaning.use = {below, below->statement};
  }
  if (const Definition* definition = meaning.use.definition) {
    refer(id, *definition);
    progress_.uses.push_back(meaning.use);
    progress_.digest.add(none);
    // The prelude's own diagnostics are not shown with this file's.
    if (meaning.use.statement == none && definition->broken) report_undefined(id);
  } else if (!resolve_built_in(id)) {
    report_undefined(id);
  }
}

bool Binder::resolve_built_in(NodeId id) {
  Binding& binding = document_.bindings_[id];
  const bool is_outcome_of =
      tree_.name(id) == "o" && document_.source().text().compare(tree_.span(id).end, 1, "(") == 0;
  const std::string_view name = is_outcome_of ? "outcome" : usual_name(tree_.name(id));
  if (const std::size_t letter = std::string_view("LRNP").find(name[0]); name.size() == 1 && letter < 4) {
    binding = {Binding::Kind::outcome, static_cast<std::uint32_t>(letter), 0, scope_};
  } else if (const Vocabulary::Word* word = vocabulary_.find(name)) {
    binding = {Binding::Kind::builtin, static_cast<std::uint32_t>(word - vocabulary_.words().data()), 0, scope_};
  }
  return binding.kind != Binding::Kind::none;
}

/// A built-in name of one letter does not count, since people choose those for their variables.
bool Binder::has_meaning(Symbol symbol) const {
  const std::string_view name = tree_.spelling(symbol);
  return meanings_[symbol].variable != none || meanings_[symbol].use.definition != nullptr ||
         (name.size() > 1 && vocabulary_.find(name) != nullptr);
}

void Binder::resolve_reason(NodeId id) {
  const auto reason = tree_[id].as<Reason>();
  if (reason == Reason::text) return;
  const Symbol symbol = tree_.symbol(id);
  const Definition* theorem = theorems_[symbol];
  const std::span<const Token> words = tree_.tokens(tree_.span(id));
  if (tree_[id].joint != Joint::none && words.size() == 1) {
    // In `a = b by domination and ok`, the `and` may join two claims.
    const bool is_defined = meanings_[symbol].variable != none || meanings_[symbol].use.definition != nullptr;
    const bool is_reason = reason != Reason::theorem || theorem != nullptr;
    if (is_defined || (!is_reason && has_meaning(symbol))) taken_.insert((words.data() - 1)->span.begin);
  }
  if (reason != Reason::theorem) {
    const bool is_reserved = !gives_way(reason) && tree_.name(id) == spelling_of(reason);
    if (theorem != nullptr && !is_reserved) taken_.insert(tree_.span(id).begin);
  } else if (theorem != nullptr) {
    refer(id, *theorem);
  } else {
    report_unknown_citation(id);
  }
}

/// CGSuite writes `5 + over` as `5over`, but here a name after a number multiplies it.
void Binder::check_factors(NodeId product) {
  constexpr std::string_view suffixes[] = {"on", "off", "over", "under", "upon", "dud", "up", "down", "star"};
  const std::span<const NodeId> factors = tree_.children(product);
  const NodeId last = factors.back();
  if (tree_.kind(last) != NodeKind::name || document_.binding(last).kind != Binding::Kind::builtin) return;
  const Span whole = tree_.span(product);
  const Span gap{tree_.span(factors[factors.size() - 2]).end, tree_.span(last).begin};
  const std::string_view name = vocabulary_.words()[document_.binding(last).index].name;
  if (!tree_.tokens(gap).empty() || std::ranges::find(suffixes, name) == std::end(suffixes)) return;
  const std::string_view number = document_.source().text({whole.begin, gap.begin});
  const std::string sum = formatted("{} + {}", number, document_.text(last));
  const std::string times = formatted("{}·{}", number, document_.text(last));
  Diagnostic& diagnostic = document_.diagnostics_.emplace_back(
      Code::ambiguous_notation, whole,
      formatted("`{}` could mean `{}` or `{}`", shorten(document_.text(product), 50), shorten(sum, 50),
                shorten(times, 50)));
  diagnostic.note("a name after a number multiplies it, but the books add this one");
  diagnostic.fix("write " + shorten(sum, 50), whole, tree_[product].joint > Joint::plus ? "(" + sum + ")" : sum);
  diagnostic.fix("write " + shorten(times, 50), whole, times);
  progress_.broken = true;
}

void Binder::check_misere_sums() {
  MisereSums sums;
  std::uint32_t reported = none;
  for (const auto& [statement, call] : misere_calls_) {
    std::optional<Diagnostic> diagnostic = sums.check(document_, call);
    if (!diagnostic) continue;
    const bool is_error = diagnostic->severity == Severity::error;
    bool& broken = document_.statements_[statement].broken;
    if (!broken && (is_error || reported != statement)) document_.diagnostics_.push_back(*std::move(diagnostic));
    broken |= is_error;
    reported = statement;
  }
}

void Binder::refer(NodeId id, const Definition& definition) {
  document_.bindings_[id].kind = Binding::Kind::definition;
  document_.bindings_[id].index = static_cast<std::uint32_t>(document_.referenced_.size());
  document_.referenced_.push_back(&definition);
}

const Definition* Binder::function_below(Symbol symbol) const {
  const auto found = definitions_by_symbol_.find(symbol);
  if (found == definitions_by_symbol_.end()) return nullptr;
  const std::vector<const Definition*>& all = found->second;
  const auto below = std::partition_point(all.begin(), all.end(),
                                          [&](const Definition* each) { return each->statement <= statement_; });
  const auto function = std::find_if(below, all.end(), [&](const Definition* each) {
    return each->kind == Definition::Kind::function &&
           (each->theorem == no_node || each->theorem == document_.statements_[statement_].theorem);
  });
  return function == all.end() ? nullptr : *function;
}

}  // namespace cgt
