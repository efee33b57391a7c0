// Which picture each kind of game has.

#include "base/error.h"
#include "draw/draw.h"
#include "draw/pictures.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"

namespace cgt {
namespace {

/// The sum of its boards, if it is a ruleset's position, or a sum of such and short games.
std::optional<Form> loopy_boards(Calculator& calc, loopy::Form game) {
  const loopy::FormParts& parts = parts_of(calc, game);
  if (parts.kind == loopy::FormKind::position || parts.kind == loopy::FormKind::short_game) return parts.short_form;
  if (parts.kind == loopy::FormKind::negation) {
    const std::optional<Form> boards = loopy_boards(calc, parts.operands[0]);
    return boards ? std::optional(negative_form(calc, *boards)) : std::nullopt;
  }
  std::vector<Summand> terms;
  for (const loopy::Summand& term : parts.summands) {
    const std::optional<Form> boards = loopy_boards(calc, term.form);
    if (!boards) return std::nullopt;
    terms.push_back({*boards, term.count});
  }
  return terms.empty() ? std::nullopt : std::optional(sum_form(calc, terms));
}

}  // namespace

std::string draw(Calculator& calc, const Value& game, const DrawOptions& options) {
  const std::optional<loopy::Form> graph = as_loopy(game) ? std::optional(to_loopy(calc, game)) : std::nullopt;
  const std::optional<MisereGame> under_misere = as_misere(game);
  if ((!graph && !under_misere) || options.picture == Picture::thermograph)
    return draw(calc, to_form(calc, game), options);

  // Neither of these pictures asks for a value of normal play.
  const std::optional<Form> form = graph ? loopy_boards(calc, *graph) : under_misere->form;
  const bool shows_boards = options.picture != Picture::tree && form && has_boards(calc, *form);
  if (!shows_boards && options.picture == Picture::position) {
    throw DomainError("this game is no position of a ruleset; draw its tree");
  }
  if (shows_boards || !graph) {
    DrawOptions chosen = options;
    chosen.picture = shows_boards ? Picture::position : Picture::tree;
    return draw(calc, form.value_or(Form{}), chosen);
  }
  const Style style = options.style == Style::latex ? Style::unicode : options.style;
  return svg::game_graph(calc, *graph, style, options.fit_hover ? svg::room_in_hover : svg::Point{1000, 700})
      .document(options.dark, options.fit_hover ? svg::room_in_hover : svg::room_on_page);
}

}  // namespace cgt
