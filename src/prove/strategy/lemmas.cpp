#include "prove/strategy/lemmas.h"

#include <algorithm>
#include <set>

#include "eval/builtins/builtin.h"
#include "prove/terms/arithmetic.h"
#include "prove/translate/rulesets.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_cases_of_a_lemma = 40;

using Names = std::set<std::pair<std::uint64_t, std::uint64_t>>;

void add_functions(const Document& document, NodeId id, Names& names) {
  const Tree& tree = document.tree();
  for (const NodeId child : tree.children(id)) add_functions(document, child, names);
  if (tree.kind(id) != NodeKind::name) return;
  const Binding& binding = document.binding(id);
  if (binding.kind == Binding::Kind::builtin && Rulesets::knows(builtins()[binding.index].name))
    names.emplace(binding.index, 0);
  const Definition* definition = document.definition(id);
  if (definition == nullptr || definition->body == no_node || definition->kind != Definition::Kind::function) return;
  if (names.emplace(definition->key.low, definition->key.high).second)
    add_functions(*definition->document, definition->body, names);
}

}  // namespace

bool share_a_function(const Claim& a, const Claim& b) {
  Names first;
  Names second;
  add_functions(*a.document, a.body, first);
  if (!first.empty()) add_functions(*b.document, b.body, second);
  return std::ranges::any_of(second, [&](const auto& name) { return first.contains(name); });
}

std::vector<Schema> schemas_of(Translator& translator, const Claim& lemma, std::size_t place, bool is_cited) {
  std::vector<Schema> schemas;
  if (lemma.part != Claim::Part::truth) return schemas;
  try {
    const Translator::Aside aside(translator);
    for (const Case& one : cases_of(translator, lemma)) {
      if (is_true(one.conclusion) || schemas.size() == most_cases_of_a_lemma) continue;
      Schema& schema = schemas.emplace_back(Schema::Source::lemma, place, one.variables, one.condition, one.conclusion);
      schema.usual.clear();
      schema.is_insistent = is_cited;
    }
  } catch (const GiveUp&) {
    // It is of no help.
  }
  return schemas;
}

}  // namespace cgt::prove
