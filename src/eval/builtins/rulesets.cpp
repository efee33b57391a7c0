// The catalogue of rulesets and graphs, as built-ins.

#include "eval/builtins/builtin.h"
#include "eval/builtins/data.h"
#include "rules/catalogue.h"

namespace cgt {
namespace {

Value call_catalogue(Call& call) {
  const CatalogueEntry& entry = *call.builtin().entry;
  return made_from_data(call, [&](const std::vector<Datum>& data) {
    if (entry.make_graph != nullptr) return Value::of_graph(entry.make_graph(entry.name, data));
    return Value::of_form(call.calc(), entry.make_position(call.calc(), data));
  });
}

std::vector<Builtin> catalogue_builtins(bool graphs) {
  std::vector<Builtin> group;
  for (const CatalogueEntry& entry : catalogue()) {
    if ((entry.make_graph != nullptr) != graphs) continue;
    group.push_back({entry.name, entry.signature, entry.meaning, entry.example, entry.least_arguments,
                     entry.most_arguments, call_catalogue, Builtin::Trait::none, &entry});
  }
  return group;
}

}  // namespace

std::vector<Builtin> graph_builtins() { return catalogue_builtins(true); }
std::vector<Builtin> ruleset_builtins() { return catalogue_builtins(false); }

}  // namespace cgt
