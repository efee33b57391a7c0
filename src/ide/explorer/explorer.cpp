#include "ide/explorer/explorer.h"

#include "base/format.h"
#include "draw/draw.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/kinds/misere.h"
#include "eval/value_text.h"
#include "explain/match_phrases.h"
#include "ide/explorer/opponent.h"
#include "ide/explorer/transcript.h"
#include "ide/insertion.h"
#include "verdict/match.h"

namespace cgt::ide {
namespace {

constexpr std::size_t most_moves = 3'000;
constexpr std::size_t most_pictures = 48;
constexpr std::size_t position_length = 300;

class Explorer {
 public:
  Explorer(const Context& context, const Exploration& wanted, Inspector& inspector)
      : context_(context),
        wanted_(wanted),
        calc_(inspector.calculator()),
        statement_(context.document().statement_at(wanted.offset)),
        reader_(inspector, statement_ != nullptr ? statement_->span.end : wanted.offset),
        opening_(reader_.read(wanted.game)) {
    scene_.game = wanted.game;
    scene_.turn = wanted.turn;
  }

  Scene run() && {
    replay();
    if (wanted_.edit) edit(*wanted_.edit);
    if (wanted_.answer) answer();
    scene_.is_misere = as_misere(table().sum()).has_value();
    for (const Value& part : table().parts()) {
      std::optional<Board> board = board_of(calc_, part);
      std::string picture = board ? "" : picture_of(part);
      scene_.parts.push_back({text_of(part), std::move(board), std::move(picture)});
    }
    const std::vector<Table::Move> moves = table().moves(scene_.turn);
    scene_.move_count = moves.size();
    for (std::size_t i = 0; i < std::min(moves.size(), most_moves); ++i) add_move(moves[i]);
    if (wanted_.evaluate) evaluate();
    if (wanted_.mark) mark(moves);
    if (wanted_.write) write();
    return std::move(scene_);
  }

 private:
  const Table& table() const { return line_.empty() ? opening_.table : line_.back().table; }
  Budget::Seconds timeout() const { return context_.workspace.settings().timeout; }

  std::string text_of(const Value& game) const {
    return short_written_text(calc_, as_move(calc_, game), position_length, context_.style()).text;
  }

  std::string picture_of(const Value& game) const {
    if (!is_match_game(game) && !has_boards(calc_, to_form(calc_, game))) return "";
    try {
      return draw(calc_, game, {Picture::position, context_.style(), true, wanted_.dark});
    } catch (const DomainError&) {
      return "";
    }
  }

  void push(Player player, std::size_t index, Table next) {
    scene_.line.push_back({player, index, text_of(next.sum())});
    line_.push_back({player, std::move(next)});
  }

  void replay() {
    for (const Step& step : wanted_.line) {
      const std::vector<Table::Move> moves = table().moves(step.player);
      std::optional<Table> next;
      if (step.index < moves.size()) next = table().after(moves[step.index]);
      if (!next || text_of(next->sum()) != step.text) {
        scene_.note = "The file has changed, and a move that was played is no longer there.";
        scene_.turn = step.player;
        return;
      }
      push(step.player, step.index, *std::move(next));
    }
  }

  void edit(Exploration::Cell place) {
    std::vector<Value> terms = table().parts();
    if (place.part >= terms.size()) return;
    for (const Value& edited : edits_of(calc_, table().parts()[place.part], place.cell)) {
      terms[place.part] = edited;
      std::string game = sum_text(calc_, context_.document(), terms, context_.style());
      try {
        opening_ = reader_.read(game);
      } catch (const DomainError& error) {
        scene_.note = formatted("One letter was passed over: {}.", error.what());
        continue;
      }
      scene_.game = std::move(game);
      scene_.line.clear();
      line_.clear();
      return;
    }
  }

  void answer() {
    const Player player = scene_.turn;
    const std::vector<Table::Move> moves = table().moves(player);
    if (moves.empty()) return;
    std::vector<Value> earlier{opening_.table.sum()};
    for (const Played& played : line_) earlier.push_back(played.table.sum());
    const Choice choice = choose_move(context_, calc_, table(), player, earlier);
    if (!choice.is_best) scene_.note = "That move may not be the best: the position was not solved in time.";
    push(player, choice.index, table().after(moves[choice.index]));
    scene_.turn = opponent(player);
  }

  void add_move(const Table::Move& move) {
    calc_.poll();
    Scene::Move shown{move.part, text_of(table().after(move).sum()), text_of(move.option), {}, {}, {}};
    const std::optional<Board>& before = scene_.parts[move.part].board;
    if (const std::optional<Board> after = before ? board_of(calc_, move.option) : std::nullopt) {
      for (const std::size_t cell : changed_cells(before->grid, after->grid)) {
        shown.changes.push_back({cell, after->grid.cells[cell]});
      }
    }
    if (shown.changes.empty() && scene_.moves.size() < most_pictures) shown.picture = picture_of(move.option);
    scene_.moves.push_back(std::move(shown));
  }

  void evaluate() {
    const Value& game = table().sum();
    context_.attempt(calc_, timeout() / 2, [&] {
      const Value outcome = algebra_of(calc_, game).outcome(calc_, game);
      scene_.outcome = outcome.is(Value::Kind::outcome)
                           ? std::string(words_for(outcome.outcome()))
                           : cgt::meaning_of(as_loopy_outcome(outcome).value_or(loopy::Outcome{}));
    });
    // The value is harder to find than the outcome.
    if (scene_.outcome.empty()) return;
    context_.attempt(calc_, timeout() / 2,
                     [&] { scene_.value = short_value_text(calc_, game, position_length, context_.style()).text; });
  }

  void mark(const std::vector<Table::Move>& moves) {
    const bool is_done = context_.attempt(calc_, timeout(), [&] {
      for (std::size_t i = 0; i < scene_.moves.size(); ++i) {
        scene_.moves[i].result = table().after(moves[i]).result(opponent(scene_.turn));
      }
    });
    if (!is_done) scene_.note = "The moves without a mark were not solved in time.";
  }

  void write() {
    if (statement_ == nullptr) {
      scene_.note = "Nothing was inserted: the statement that this game came from is gone.";
      return;
    }
    scene_.note = "Nothing was inserted: the game was not solved in time.";
    context_.attempt(calc_, timeout(), [&] {
      try {
        const std::string text = transcript(calc_, context_.document(), context_.style(), opening_, line_);
        scene_.play = insertion_after(context_.document(), *statement_, text);
        scene_.note.clear();
      } catch (const DomainError& error) {
        scene_.note = formatted("Nothing was inserted: {}.", error.what());
      }
    });
  }

  const Context& context_;
  const Exploration& wanted_;
  Calculator& calc_;
  const BoundStatement* statement_;
  OpeningReader reader_;
  Opening opening_;
  std::vector<Played> line_;
  Scene scene_;
};

}  // namespace

Scene explore(const Context& context, const Exploration& exploration) {
  Scene scene;
  // Each thing that may be asked for has the time of one statement.
  const bool is_done = context.inspect(5 * context.workspace.settings().timeout, [&](Inspector& inspector) {
    scene = {};
    try {
      scene = Explorer(context, exploration, inspector).run();
    } catch (const DomainError& error) {
      scene.error = error.what();
    } catch (const LimitError& error) {
      scene.error = formatted("it is too large to play: {}", error.what());
    }
  });
  if (!is_done) scene.error = "its moves could not be listed in the time and memory allowed";
  return scene;
}

}  // namespace cgt::ide
