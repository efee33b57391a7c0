#include "check/proof/play_edits.h"

#include <set>

#include "base/format.h"
#include "check/proof/strategy.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

constexpr std::size_t longest_position = 2'000;

std::string indentation_at(const Source& source, std::uint32_t offset) {
  const std::string_view line = source.text(source.line(source.line_of(offset)));
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

}  // namespace

std::optional<std::string> PlayEditor::position(Form g) {
  if (short_form_text(judge_.calc, g, longest_position, judge_.settings.style).shortened) return std::nullopt;
  const std::string text = form_text(judge_.calc, g, judge_.settings.style);
  if (text.starts_with("let ")) return std::nullopt;
  if (text.find('(') == std::string::npos && text.find("iny") == std::string::npos) return text;
  if (!names_) names_.emplace(judge_.document);
  return names_->unhidden(text);
}

std::optional<std::string> PlayEditor::line(Player first, Form move) {
  const std::optional<std::string> first_position = position(move);
  if (!first_position) return std::nullopt;
  std::string whole;
  bool is_written = true;
  const bool is_quick = judge_.if_quick([&] {
    whole = line_of_play(judge_.calc, first, move, judge_.settings.style, [&](Form g) {
      const std::optional<std::string> text = position(g);
      is_written = is_written && text;
      return text.value_or("");
    });
  });
  return is_quick && is_written ? whole : formatted("{} -> {}", name_of(first), *first_position);
}

std::optional<std::string> PlayEditor::where_this_case(NodeId id) {
  std::string text;
  std::set<std::string_view> seen;
  for (const Variable& variable : judge_.document.variables_at(id)) {
    const std::string_view name = judge_.tree.name(variable.declared);
    const Value& value = judge_.frame[variable.slot];
    // `=` cannot tell two forms of a game apart, but it can tell numbers and strings.
    if (!seen.insert(name).second || !(value.is(Value::Kind::number) || value.is(Value::Kind::string)))
      return std::nullopt;
    const ShortText shown = short_value_text(judge_.calc, value, longest_position);
    if (shown.shortened) return std::nullopt;
    text += formatted(" {} {} = {}", text.empty() ? "where" : "and", name, shown.text);
  }
  return text;
}

Edit PlayEditor::appending(const std::vector<std::string>& lines) const {
  const Source& source = judge_.document.source();
  const Span play = judge_.statement.span;
  const std::uint32_t last_part = judge_.tree.span(judge_.tree.children(judge_.statement.node).back()).begin;
  const bool has_own_line = source.line_of(last_part) != source.line_of(play.begin);
  const std::string indentation =
      has_own_line ? indentation_at(source, last_part) : indentation_at(source, play.begin) + "  ";
  std::string text;
  for (const std::string& line : lines) text.append("\n").append(indentation).append(line);

  // A closing comment stays with its line, but another statement after a `;` has to follow the new lines.
  const Span rest{play.end, source.line(source.line_of(play.end)).end};
  const std::size_t next = source.text(rest).find_first_not_of(" \t.,;");
  const bool ends_line = next == std::string_view::npos || source.text(rest)[next] == '#';
  const std::uint32_t place = ends_line ? rest.end : play.end;
  return {{place, place}, text};
}

}  // namespace cgt
