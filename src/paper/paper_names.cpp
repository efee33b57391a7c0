#include "paper/paper_names.h"

#include <algorithm>
#include <utility>

#include "paper/formulas.h"
#include "paper/typography.h"

namespace cgt {
namespace {

/// It neither ends a paragraph's definitions nor has any of its own.
bool is_transparent(std::string_view name) {
  if (name.ends_with('*')) name.remove_suffix(1);
  return is_math_environment(name) ||
         is_one_of({name, {}}, {"document", "abstract", "appendix", "appendices", "center", "flushleft", "flushright",
                                "quote", "small", "multicols", "minipage", "subequations", "figure", "table", "tabular",
                                "tikzpicture", "landscape", "spacing"});
}

/// In Markdown: a heading, an item or a row.
bool starts_part(std::string_view line) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const std::string_view mark = line.substr(digits, 2);
  return digits > 0 ? mark == ". " || mark == ") "
                    : line.starts_with('#') || line.starts_with('|') || mark == "- " || mark == "* " || mark == "+ ";
}

}  // namespace

PaperNames::PaperNames(const Document& paper, const Embedded& file, std::string_view prose, bool is_markdown)
    : paper_(paper), file_(file), prose_(prose), is_markdown_(is_markdown), scopes_(1) {
  for (const Definition& definition : paper.definitions()) {
    if (definition.theorem == no_node && definition.kind != Definition::Kind::theorem) {
      declared_[definition.name()].push_back(&definition);
    }
  }
}

void PaperNames::move_to(Span formula) {
  const std::string_view text = prose_.substr(0, formula.begin);
  for (std::size_t at = formula_.end; (at = text.find_first_of("\\\r\n", at)) < text.size(); ++at) {
    if (text[at] == '\\') {
      read_command(text.substr(at++));
    } else if (scopes_.back().is_paragraph && !scopes_.back().names.empty() && ends_paragraph(at, formula)) {
      clear_scope();
    }
  }
  formula_ = formula;
}

void PaperNames::read_command(std::string_view rest) {
  TexReader reader(rest, 0);
  const TexToken command = reader.next();
  if (is_one_of(command, {"\\chapter", "\\section", "\\subsection", "\\subsubsection", "\\paragraph"})) {
    for (; scopes_.size() > 1; scopes_.pop_back()) clear_scope();
    return clear_scope();
  }
  if (is_one_of(command, {"\\par", "\\item"}) && scopes_.back().is_paragraph) return clear_scope();
  if (!is_one_of(command, {"\\begin", "\\end"}) || !reader.take("{")) return;
  const std::string_view ahead = rest.substr(reader.offset(), 40);
  const std::string_view name = ahead.substr(0, ahead.find('}'));
  if (name.empty() || is_transparent(name)) return;
  if (command.text == "\\begin") {
    const bool is_list = is_one_of({name, {}}, {"itemize", "enumerate", "description"});
    if (!is_list && scopes_.back().is_paragraph) clear_scope();
    scopes_.push_back({std::string(name), is_list, {}});
  } else {
    clear_scope();
    if (scopes_.back().environment == name) scopes_.pop_back();
  }
}

/// Blank lines may set off a display, which still belongs to the text before it, and to that after it if it defines.
bool PaperNames::ends_paragraph(std::size_t line_end, Span next) const {
  if (prose_.substr(line_end).starts_with("\r\n")) return false;
  const std::size_t start = std::min(prose_.find_first_not_of(" \t", line_end + 1), prose_.size());
  const std::string_view line = prose_.substr(start, 12);
  if (!line.starts_with('\n') && !line.starts_with('\r')) return is_markdown_ && starts_part(line);
  const auto is_only_delimiter = [&](std::size_t begin, std::size_t end) {
    constexpr std::size_t longest = 30;
    const std::string_view text = prose_.substr(begin, end - begin);
    return text.size() < longest && text.find_first_not_of(" \t\r\n$%\\[]") == std::string_view::npos &&
           (text.find("$$") != std::string_view::npos || text.find_first_of("%[]") != std::string_view::npos);
  };
  const bool follows_definition = last_definition_ == formula_.end && is_only_delimiter(formula_.end, line_end);
  return !follows_definition && !is_only_delimiter(line_end, next.begin);
}

void PaperNames::clear_scope() {
  for (const std::string& name : std::exchange(scopes_.back().names, {})) locals_[name].pop_back();
}

void PaperNames::define(const std::string& name, std::shared_ptr<const Document> fragment, bool has_game_notation) {
  locals_[name].push_back({std::move(fragment), formula_.begin, has_game_notation});
  scopes_.back().names.push_back(name);
  last_definition_ = formula_.end;
}

/// A comment at the end of a line serves the formulas on that line.
bool PaperNames::is_above(const Definition& definition) const {
  const Source& source = paper_.source();
  return source.line_of(paper_.tree().span(definition.node).begin) <= source.line_of(formula_.end);
}

const Definition* PaperNames::declared(std::string_view name) const {
  const auto found = declared_.find(name);
  if (found == declared_.end()) return paper_.exported(name);
  const std::vector<const Definition*>& all = found->second;
  const auto below = std::ranges::partition_point(all, [&](const Definition* each) { return is_above(*each); });
  if (below != all.begin()) return below[-1];
  // A block may stand anywhere, as in an appendix, if it gives the name its only meaning.
  const std::uint32_t place = paper_.tree().span(all[0]->node).begin;
  const auto comment = std::ranges::partition_point(file_.comment_blocks, [&](Span each) { return each.end <= place; });
  const bool is_in_comment = comment != file_.comment_blocks.end() && comment->contains(place);
  return all.size() == 1 && !is_in_comment ? all[0] : nullptr;
}

PaperNames::Entry PaperNames::find(std::string_view name) const {
  const Definition* definition = declared(name);
  if (const auto found = locals_.find(std::string(name)); found != locals_.end() && !found->second.empty()) {
    const Local& local = found->second.back();
    const bool is_overruled = definition != nullptr && definition->document == &paper_ && is_above(*definition) &&
                              paper_.tree().span(definition->node).begin > local.place;
    if (!is_overruled)
      return {local.fragment ? &local.fragment->definitions().front() : nullptr, true, local.has_game_notation};
  }
  return {definition != nullptr && !definition->broken ? definition : nullptr};
}

}  // namespace cgt
