#include "rules/strips/strip.h"

#include "rules/arguments.h"
#include "rules/boards/board_text.h"
#include "rules/call_position.h"
#include "rules/editable_board.h"

namespace cgt::rules {
namespace {

char coloured_piece(char32_t c) { return "\0LRG"[static_cast<int>(owner_of_colour(c))]; }
char coloured_piece_or_empty(char32_t c) { return c == '.' ? '.' : coloured_piece(c); }

class StripPosition final : public CallPosition<SolvedPosition>, public EditableBoard {
 public:
  StripPosition(const StripGame& game, std::string_view cells)
      : CallPosition(Datum::of_call(std::string(game.name), {Datum::of_string(std::string(cells))})), game_(game) {}

  const Rules& rules() const override { return game_.rules; }

  std::vector<Word> state(Calculator& calc) const override {
    States states(calc);
    add_strip(states, cells());
    return {states[0].begin(), states[0].end()};
  }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    States results(calc);
    game_.rules.moves(state(calc), player, results);
    within_limit(results.size(), "options");
    std::vector<Form> forms;
    forms.reserve(results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
      forms.push_back(make_form<StripPosition>(calc, game_, cells_of(results[i])));
    }
    return forms;
  }

  std::optional<bool> is_impartial() const override {
    if (cells().find_first_of("LR") == std::string_view::npos) return true;
    return std::nullopt;
  }

  std::optional<BoardSize> board_size() const override { return BoardSize{1, cells().size()}; }

  std::vector<Form> with_other_letters(Calculator& calc, std::size_t cell) const override {
    const std::string alphabet = game_.piece == Diagram::Piece::domino ? "LRG" : ".LRG";
    std::vector<Form> forms;
    for (const std::string& strip : respellings(std::string(cells()), cell, alphabet)) {
      forms.push_back(make_form<StripPosition>(calc, game_, strip));
    }
    return forms;
  }

  Diagram diagram() const override {
    Diagram::Strip strip;
    for (const char cell : cells().substr(0, Diagram::most_columns)) {
      strip.cells.push_back({cell == '.' ? Diagram::Piece::none : game_.piece, owner_of_colour(cell)});
    }
    return {std::move(strip), std::string(game_.title), cells().size() > Diagram::most_columns};
  }

 private:
  std::string_view cells() const { return call().items[0].text; }

  const StripGame& game_;
};

}  // namespace

void add_strip_part(States& parts, std::string_view cells, bool reversible) {
  if (cells.empty()) return;
  std::string plus(cells);
  std::string minus = plus;
  for (char& cell : minus) cell = cell == 'L' ? 'R' : cell == 'R' ? 'L' : cell;
  for (std::string* image : {&plus, &minus}) {
    if (reversible && std::lexicographical_compare(image->rbegin(), image->rend(), image->begin(), image->end())) {
      std::reverse(image->begin(), image->end());
    }
  }
  const Sign sign = plus == minus ? Sign::both : plus < minus ? Sign::plus : Sign::minus;
  add_strip(parts, sign == Sign::minus ? minus : plus, cells.size(), sign);
}

Form strip_form(Calculator& calc, const StripGame& game, const Datum& strip) {
  const Alphabet dominoes = {coloured_piece, "write L or B for Left's domino, R for Right's, and G or E for either's"};
  const Alphabet stones = {coloured_piece_or_empty,
                           "write L or B for Left's piece, R for Right's, G or E for either's and . for an empty cell"};
  const std::string cells = read_strip(strip, game.piece == Diagram::Piece::domino ? dominoes : stones);
  return make_form<StripPosition>(calc, game, cells);
}

}  // namespace cgt::rules
