
#include "verdict/play/moves.h"

#include <algorithm>

#include "game/position.h"
#include "verdict/nim_heaps.h"

namespace cgt {
namespace {

/// The boards and strips among the summands, without their signs.
void add_boards(Calculator& calc, Form g, std::vector<Form>& boards) {
  for (const Summand& term : summands(calc, g)) {
    const Form part = without_sign(calc, term.form);
    const Position* position = position_of(calc, part);
    if (position != nullptr && position->board_size()) boards.push_back(part);
  }
}

std::vector<Form> boards_of(Calculator& calc, std::span<const Form> forms) {
  std::vector<Form> boards;
  for (const Form g : forms) add_boards(calc, g, boards);
  return boards;
}

bool has(const std::vector<Form>& forms, Form g) { return std::find(forms.begin(), forms.end(), g) != forms.end(); }

}  // namespace

LegalMoves::LegalMoves(Calculator& calc, std::vector<Form> forms, Player player)
    : calc_(calc), forms_(std::move(forms)), player_(player) {}

FormSet& LegalMoves::listed() {
  if (options_) return *options_;
  std::vector<Form> all;
  for (const Form g : forms_) {
    if (NimHeaps::if_huge(calc_, g)) continue;
    const std::vector<Form> more = cgt::options(calc_, g, player_);
    all.insert(all.end(), more.begin(), more.end());
  }
  return options_.emplace(calc_, std::move(all));
}

bool LegalMoves::has_value_of(Form move) {
  if (listed().contains(move)) return true;
  return std::any_of(forms_.begin(), forms_.end(), [&](Form g) {
    const std::optional<NimHeaps> heaps = NimHeaps::if_huge(calc_, g);
    if (!heaps) return false;
    const std::optional<Integer> size = as_nimber(calc_, value_of(calc_, move));
    return size && heaps->move_to(*size);
  });
}

std::optional<Form> LegalMoves::false_board(Form move) {
  const std::vector<Form> written = boards_of(calc_, {&move, 1});
  if (written.empty() || has(options(), move)) return std::nullopt;
  const std::vector<Form> before = boards_of(calc_, forms_);
  const std::vector<Form> after = boards_of(calc_, options());
  for (const Form board : written) {
    const auto has_its_size = [&](Form other) {
      return position_of(calc_, other)->board_size() == position_of(calc_, board)->board_size();
    };
    if (std::any_of(before.begin(), before.end(), has_its_size) && !has(before, board) && !has(after, board))
      return board;
  }
  return std::nullopt;
}

}  // namespace cgt
