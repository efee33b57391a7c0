
#include "explain/findings/play_edits.h"

#include <algorithm>
#include <set>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

constexpr std::size_t longest_position = 2'000;

/// With the `>` of a Markdown quote.
std::string indentation_at(const Source& source, std::uint32_t offset) {
  const std::string_view line = source.text(source.line(source.line_of(offset)));
  return std::string(line.substr(0, line.find_first_not_of(" \t>")));
}

}  // namespace

std::optional<std::string> PlayEditor::position(Form g) {
  const NameScope& scope = wording_.scope();
  const Printed text = short_form_text(wording_.calc, g, longest_position, {wording_.settings.style, &scope});
  return text.shortened || scope.hides_any(text) ? std::nullopt : std::optional(text.text);
}

void PlayEditor::offer(const finding::Move& move, std::optional<Form> better, Diagnostic& diagnostic) {
  if (!better || !move.is_last || is_ranged(wording_.document, move.node)) return;
  const std::optional<std::string> text = position(*better);
  if (!text) return;
  diagnostic.fix("move to " + position_phrase(wording_, *better), wording_.tree.span(wording_.tree.child(move.node)),
                 *text);
}

std::optional<std::string> PlayEditor::line(Player first, Form move) {
  const std::optional<std::string> first_position = position(move);
  if (!first_position) return std::nullopt;
  std::string whole;
  bool is_written = true;
  const bool is_quick = wording_.extras.attempt([&] {
    whole = line_of_play(wording_.calc, first, move, wording_.settings.style, [&](Form g) {
      const std::optional<std::string> text = position(g);
      is_written = is_written && text;
      return text.value_or("");
    });
  });
  return is_quick && is_written ? whole : formatted("{} -> {}", name_of(first), *first_position);
}

/// Whether a `let` of the proof has taken the name of one of the theorem's variables.
bool PlayEditor::is_hidden(const Variable& variable) const {
  if (wording_.statement.theorem == no_node) return false;
  return std::ranges::any_of(wording_.document.definitions(), [&](const Definition& definition) {
    return definition.theorem == wording_.statement.theorem && definition.node < wording_.statement.node &&
           variable.slot < definition.captured && definition.name() == wording_.tree.name(variable.declared);
  });
}

/// Whether the variable takes only plain numbers, of which this is one.
bool PlayEditor::is_from_numbers(const Variable& variable, const Value& value) const {
  if (!is_short_game(wording_.calc, value)) return true;
  const std::vector<NodeId> path = wording_.tree.path_to(wording_.tree.span(variable.declared).begin);
  const NodeId source = wording_.tree.children(path[path.size() - 2]).back();
  if (wording_.tree.kind(source) == NodeKind::range) return true;
  const Value collection = wording_.interpreter.evaluate(wording_.frame, source);
  return collection.is_collection() &&
         collection.each_member(wording_.calc.budget(), [](const Value& member) { return is_plain_number(member); });
}

std::optional<std::string> PlayEditor::where_this_case(NodeId id) {
  std::string text;
  std::set<std::string_view> seen;
  for (const Variable& variable : wording_.document.variables_at(id)) {
    const std::string_view name = wording_.tree.name(variable.declared);
    const Value& value = wording_.frame[variable.slot];
    if (!seen.insert(name).second || is_hidden(variable)) return std::nullopt;
    std::optional<std::string> test;
    // `=` cannot tell two forms of a game apart, but it can tell the integers of a range, and strings.
    if (value.is(Value::Kind::string) || (is_plain_number(value) && is_from_numbers(variable, value))) {
      const Printed shown = short_value_text(wording_.calc, value, longest_position);
      if (!shown.shortened) test = "= " + shown.text;
    } else if (is_short_game(wording_.calc, value)) {
      if (const auto form = position(to_form(wording_.calc, value))) test = "=== " + *form;
    }
    if (!test) return std::nullopt;
    text += formatted(" {} {} {}", text.empty() ? "where" : "and", name, *test);
  }
  return text;
}

Edit PlayEditor::appending(const std::vector<std::string>& lines) const {
  const Source& source = wording_.document.source();
  const Span play = wording_.statement.span;
  const std::uint32_t last_part = wording_.tree.span(wording_.tree.children(wording_.statement.node).back()).begin;
  const bool has_own_line = source.line_of(last_part) != source.line_of(play.begin);
  const std::string indentation =
      has_own_line ? indentation_at(source, last_part) : indentation_at(source, play.begin) + "  ";
  std::string text;
  for (const std::string& line : lines) text.append("\n").append(indentation).append(line);

  // A closing comment stays with its line, but another statement after a `;` has to follow the new lines.
  const Span rest{play.end, source.line(source.line_of(play.end)).end};
  const std::size_t next = source.text(rest).find_first_not_of(" \t.,;");
  const bool ends_line = next == std::string_view::npos || source.text(rest)[next] == '#';
  if (!ends_line) return {{play.end, play.end}, text};
  // A closing comma would make the new line a reply.
  const std::size_t comma = source.text(rest).substr(0, next).find(',');
  if (comma == std::string_view::npos) return {{rest.end, rest.end}, text};
  const auto place = static_cast<std::uint32_t>(rest.begin + comma);
  return {{place, rest.end}, std::string(source.text({place + 1, rest.end})) + text};
}

}  // namespace cgt
