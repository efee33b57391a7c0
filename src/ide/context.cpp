#include "ide/context.h"

#include <algorithm>

#include "base/unicode.h"
#include "verdict/inspector.h"

namespace cgt::ide {
namespace {

bool finishes(FunctionRef<void()> work) {
  try {
    work();
    return true;
  } catch (const Interrupted& interrupted) {
    if (interrupted.cause() == Interrupted::Cause::cancelled) throw;
  } catch (const std::runtime_error&) {
  }
  return false;
}

bool is_glyph_node(NodeKind kind) {
  return kind == NodeKind::nimber || kind == NodeKind::arrows || kind == NodeKind::tiny;
}

}  // namespace

bool Context::inspect(Budget::Seconds time, const std::function<void(Inspector&)>& work) const {
  if (!workspace.settings().answers) return false;
  return finishes([&] { workspace.inspect(document(), patience * time, cancelled, work); });
}

bool Context::attempt(Calculator& calc, Budget::Seconds time, FunctionRef<void()> work) const {
  Budget brief = calc.budget().within(patience * time);
  const BudgetScope scope(calc, brief);
  return finishes(work);
}

Span meant_selection(const Source& source, Span selection) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::string_view text = source.text(selection);
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {selection.begin, selection.begin};
  const std::string_view inside = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
  const auto begin = static_cast<std::uint32_t>(selection.begin + first);
  const bool is_cursor = std::all_of(inside.begin() + 1, inside.end(), is_continuation);
  return {begin, begin + static_cast<std::uint32_t>(is_cursor ? 0 : inside.size())};
}

NodeId node_at(const Document& document, Span selection) {
  const Tree& tree = document.tree();
  const auto search = [&](std::uint32_t offset) {
    const std::vector<NodeId> path = tree.path_to(offset);
    for (auto node = path.rbegin(); node != path.rend(); ++node) {
      const NodeKind kind = tree.kind(*node);
      const bool is_subject =
          kind == NodeKind::declared || (kind >= NodeKind::conditional && kind != NodeKind::options);
      if (is_subject && selection.end <= tree.span(*node).end) return *node;
    }
    return no_node;
  };
  // A cursor at the end of a word is on that word.
  const std::span<const Token> here = tree.tokens({selection.begin, selection.begin + 1});
  const std::string_view text = document.source().text();
  const bool is_after = selection.empty() && selection.begin > 0 && here.empty() &&
                        (selection.begin >= text.size() || static_cast<unsigned char>(text[selection.begin]) <= ' ') &&
                        static_cast<unsigned char>(text[selection.begin - 1]) > ' ';
  return search(is_after ? selection.begin - 1 : selection.begin);
}

NodeId whole_literal(const Document& document, NodeId id) {
  const Tree& tree = document.tree();
  if (tree.kind(id) != NodeKind::number && !is_glyph_node(tree.kind(id))) return id;
  const std::vector<NodeId> path = tree.path_to(tree.span(id).begin);
  for (auto above = std::find(path.rbegin(), path.rend(), id) + 1; above < path.rend(); id = *above++) {
    const NodeKind kind = tree.kind(*above);
    const bool is_tight = document.text(*above).find(' ') == std::string_view::npos;
    const bool joins =
        kind == NodeKind::product || kind == NodeKind::sign || kind == NodeKind::power || kind == NodeKind::plus_minus;
    if (!is_glyph_node(kind) && kind != NodeKind::suffixed && kind != NodeKind::fraction && !(joins && is_tight)) break;
  }
  return id;
}

bool is_in_code(const Tree& tree, std::uint32_t offset) {
  return std::any_of(tree.blocks().begin(), tree.blocks().end(),
                     [&](Span block) { return block.begin <= offset && offset <= block.end; });
}

}  // namespace cgt::ide
