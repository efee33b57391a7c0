#pragma once

// The groups of built-ins, one file each. table.cpp joins them.

#include <vector>

#include "eval/call.h"

namespace cgt {

std::vector<Builtin> form_builtins();
std::vector<Builtin> value_builtins();
std::vector<Builtin> temperature_builtins();
std::vector<Builtin> infinitesimal_builtins();
std::vector<Builtin> impartial_builtins();
std::vector<Builtin> number_builtins();
std::vector<Builtin> collection_builtins();
std::vector<Builtin> membership_builtins();
std::vector<Builtin> domain_builtins();
std::vector<Builtin> graph_builtins();
std::vector<Builtin> graph_data_builtins();
std::vector<Builtin> own_ruleset_builtins();
std::vector<Builtin> ruleset_builtins();

/// For the name of an endless domain, where it is evaluated.
Value refuse_endless(Call& call);

}  // namespace cgt
