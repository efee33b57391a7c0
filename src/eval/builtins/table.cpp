#include <utility>

#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "eval/builtins/theories.h"

namespace cgt {
namespace {

std::vector<Builtin> all_builtins() {
  const std::pair<std::string_view, std::vector<Builtin> (*)()> groups[] = {
      {"forms", form_builtins},
      {"values", value_builtins},
      {"temperature", temperature_builtins},
      {"infinitesimals", infinitesimal_builtins},
      {"impartial games", impartial_builtins},
      {"numbers", number_builtins},
      {"collections", collection_builtins},
      {"collections", membership_builtins},
      {"endless domains", domain_builtins},
      {"graphs", graph_builtins},
      {"graphs", graph_data_builtins},
      {"making rulesets", own_ruleset_builtins},
      {"rulesets", ruleset_builtins},
      {"loopy games", loopy_builtins},
      {"misère play", misere_builtins},
      {"transfinite numbers", transfinite_builtins},
  };
  std::vector<Builtin> all;
  for (const auto& [name, members] : groups) {
    for (const Builtin& builtin : members()) all.emplace_back(builtin).group = name;
  }
  return all;
}

std::vector<Vocabulary::Word> all_words() {
  std::vector<Vocabulary::Word> words;
  for (const Builtin& builtin : builtins()) {
    words.push_back({builtin.name, builtin.trait == Builtin::Trait::predicate ? Yields::truth : Yields::other});
  }
  return words;
}

}  // namespace

std::span<const Builtin> builtins() {
  static const std::vector<Builtin> table = all_builtins();
  return table;
}

const Vocabulary& vocabulary() {
  static const Vocabulary words(all_words());
  return words;
}

}  // namespace cgt
