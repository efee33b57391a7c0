#include "draw/draw.h"

#include <algorithm>

#include "base/error.h"
#include "base/format.h"
#include "draw/pictures.h"
#include "game/position.h"

namespace cgt {
namespace {

/// The position of a term that is one, or the negative of one.
const Position* board_of(Calculator& calc, Form term) { return position_of(calc, without_sign(calc, term)); }

svg::Figure figure_for(Calculator& calc, Form game, const DrawOptions& options) {
  // A picture is not typeset, so LaTeX would show as commands.
  const Style style = options.style == Style::latex ? Style::unicode : options.style;
  if (options.picture == Picture::thermograph) return svg::thermograph_figure(calc, value_of(calc, game), style);
  if (options.picture != Picture::tree) {
    if (has_boards(calc, game)) return svg::boards(calc, game, style, true);
    if (const std::optional<Rational> number = as_number(calc, value_of(calc, game))) {
      return svg::number_line(calc, game, *number, style);
    }
    if (options.picture == Picture::position) {
      throw DomainError("this game is neither a number nor a position of a ruleset; draw its tree or its thermograph");
    }
  }
  return svg::game_tree(calc, game, style, options.fit_hover ? svg::room_in_hover : svg::Point{1000, 700});
}

}  // namespace

svg::Figure svg::boards(Calculator& calc, Form game, Style style, bool with_caption) {
  constexpr std::size_t most_terms = 12;
  const Lettering sign{Ink::text, Anchor::middle, 18};
  const std::vector<Summand> terms = summands(calc, game);
  std::vector<Figure> parts;
  std::vector<std::string> titles;
  bool truncated = terms.size() > most_terms;
  for (std::size_t i = 0; i < std::min(terms.size(), most_terms); ++i) {
    const auto& [form, count] = terms[i];
    const Position* position = board_of(calc, form);
    const bool negated = position != nullptr && kind_of(calc, form) == FormKind::negation;
    const bool repeated = position != nullptr && count <= 3;
    Figure face;
    if (position == nullptr) {
      const std::string text = short_form_text(calc, form, 24, style).text;
      face = label(needs_parentheses(calc, form) ? '(' + text + ')' : text, sign);
    } else {
      const Diagram diagram = position->diagram();
      face = std::visit([](const auto& shape) { return figure_of(shape); }, diagram.shape);
      truncated = truncated || diagram.truncated;
      if (std::find(titles.begin(), titles.end(), diagram.title) == titles.end()) titles.push_back(diagram.title);
    }
    for (std::int64_t copy = 0; copy < (repeated ? count.small() : 1); ++copy) {
      if (negated || !parts.empty()) parts.push_back(label(negated ? "−" : "+", sign));
      if (!repeated && count != 1) parts.push_back(label(short_number_text(count, 16).text + " ×", sign));
      parts.push_back(face);
    }
  }
  if (terms.size() > most_terms) parts.push_back(label("+ …", sign));

  Figure figure = side_by_side(parts, 760);
  if (!with_caption) return figure;
  std::string caption;
  for (const std::string& title : titles) caption += (caption.empty() ? "" : ", ") + title;
  return captioned(figure, truncated ? caption + " (in part)" : caption);
}

bool has_boards(Calculator& calc, Form game) {
  const std::vector<Summand> terms = summands(calc, game);
  return std::any_of(terms.begin(), terms.end(), [&](const Summand& term) { return board_of(calc, term.form); });
}

std::string draw(Calculator& calc, Form game, const DrawOptions& options) {
  return figure_for(calc, game, options)
      .document(options.dark, options.fit_hover ? svg::room_in_hover : svg::room_on_page);
}

std::string draw(Engine& engine, Form game, const DrawOptions& options, Budget& budget) {
  Calculator calc(engine, budget);
  return draw(calc, game, options);
}

}  // namespace cgt
