#include "eval/call_site.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

/// The place of a string's code point, if the string is written there letter for letter; or else the whole node.
Span place_of_letter(const Document& document, NodeId id, std::size_t index) {
  const Span whole = document.tree().span(id);
  if (document.tree().kind(id) != NodeKind::string) return whole;
  const std::string_view letters = document.tree().string(id);
  const std::string_view written = document.text(id);
  std::size_t quote = 0;
  next_code_point(written, quote);
  if (!written.substr(quote).starts_with(letters)) return whole;
  std::size_t begin = 0;
  for (; index > 0 && begin < letters.size(); --index) next_code_point(letters, begin);
  if (begin >= letters.size()) return whole;
  std::size_t end = begin;
  next_code_point(letters, end);
  return {whole.begin + static_cast<std::uint32_t>(quote + begin),
          whole.begin + static_cast<std::uint32_t>(quote + end)};
}

std::size_t count_uses(const Document& document, NodeId id, const Variable* variable) {
  std::size_t count = document.variable(id) == variable ? 1 : 0;
  for (const NodeId child : document.tree().children(id)) count += count_uses(document, child, variable);
  return count;
}

}  // namespace

Span place_of_fault(const Document& document, NodeId id, const Call& call, const std::runtime_error& error) {
  const std::span<const NodeId> parts = document.tree().children(id);
  const auto* domain = call.blamed() ? nullptr : dynamic_cast<const DomainError*>(&error);
  const std::optional<std::size_t> argument = domain != nullptr ? domain->argument() : call.blamed();
  if (!argument || *argument + 1 >= parts.size()) return document.tree().span(id);
  const std::optional<std::size_t> letter = domain != nullptr ? domain->character() : std::nullopt;
  return letter ? place_of_letter(document, parts[*argument + 1], *letter) : document.tree().span(parts[*argument + 1]);
}

std::optional<Call::Enclosing> enclosing_call(Calculator& calc, const Definition& function,
                                              std::span<const Value> parameters, NodeId id, std::size_t argument) {
  const Document& document = *function.document;
  const Tree& tree = document.tree();
  if (function.kind != Definition::Kind::function || ungrouped(tree, Item(tree, function.body).body) != id) return {};
  const Variable* variable = document.variable(ungrouped(tree, tree.child(id, argument + 1)));
  if (variable == nullptr || !variable->is_parameter || count_uses(document, function.body, variable) > 1) return {};
  return {{own_call(calc, function.name(), parameters), variable->slot - function.captured}};
}

}  // namespace cgt
