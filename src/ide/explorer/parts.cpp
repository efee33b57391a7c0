#include "ide/explorer/parts.h"

#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"
#include "game/position.h"
#include "rules/editable_board.h"

namespace cgt::ide {
namespace {

/// The short form that holds the part's position, if it may have one.
std::optional<Form> face_of(Calculator& calc, const Value& part) {
  if (const std::optional<MisereGame> game = as_misere(part)) return game->form;
  const std::optional<loopy::Form> game = as_loopy(part);
  if (!game) return to_form(calc, part);
  const loopy::FormParts& made_of = parts_of(calc, *game);
  if (made_of.kind == loopy::FormKind::position) return made_of.short_form;
  if (made_of.kind != loopy::FormKind::negation) return std::nullopt;
  const std::optional<Form> positive = face_of(calc, loopy_game(calc, made_of.operands[0]));
  return positive ? std::optional(negative_form(calc, *positive)) : std::nullopt;
}

}  // namespace

std::optional<Board> board_of(Calculator& calc, const Value& part) {
  const std::optional<Form> face = face_of(calc, part);
  const Position* position = face ? position_of(calc, without_sign(calc, *face)) : nullptr;
  if (position == nullptr || !position->board_size()) return std::nullopt;
  Diagram diagram = position->diagram();
  Board board{{}, std::move(diagram.title), kind_of(calc, *face) == FormKind::negation};
  if (const auto* grid = std::get_if<Diagram::Grid>(&diagram.shape)) board.grid = *grid;
  if (const auto* strip = std::get_if<Diagram::Strip>(&diagram.shape))
    board.grid = {1, strip->cells.size(), strip->cells};
  if (diagram.truncated || board.grid.cells.empty()) return std::nullopt;
  return board;
}

std::vector<std::size_t> changed_cells(const Diagram::Grid& before, const Diagram::Grid& after) {
  std::vector<std::size_t> cells;
  if (before.rows != after.rows || before.columns != after.columns) return cells;
  for (std::size_t i = 0; i < before.cells.size(); ++i) {
    const Diagram::Cell& was = before.cells[i];
    const Diagram::Cell& is = after.cells[i];
    if (was.piece != is.piece || was.owner != is.owner || was.letter != is.letter) cells.push_back(i);
  }
  return cells;
}

std::vector<Value> edits_of(Calculator& calc, const Value& part, std::size_t cell) {
  std::vector<Value> edits;
  const std::optional<Form> face = face_of(calc, part);
  if (!face) return edits;
  const auto* board = dynamic_cast<const rules::EditableBoard*>(position_of(calc, without_sign(calc, *face)));
  if (board == nullptr) return edits;
  const std::optional<MisereGame> under_misere = as_misere(part);
  for (Form form : board->with_other_letters(calc, cell)) {
    if (kind_of(calc, *face) == FormKind::negation) form = negative_form(calc, form);
    edits.push_back(under_misere ? misere_game({form, under_misere->universe}) : Value::of_form(calc, form));
  }
  return edits;
}

}  // namespace cgt::ide
