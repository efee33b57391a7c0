#include "rules/patterns/board_game.h"

#include <map>
#include <mutex>

#include "base/format.h"
#include "base/unicode.h"
#include "rules/arguments.h"
#include "rules/editable_board.h"
#include "rules/patterns/pattern_rules.h"
#include "rules/patterns/walk.h"
#include "rules/rulesets.h"
#include "rules/solver/position.h"

namespace cgt::rules {
namespace {

struct OwnRuleset {
  OwnRuleset(Calculator& calc, const Patterns& written, const CompiledPatterns& compiled)
      : patterns(written), termination(termination_of(calc, compiled)), rules(compiled, termination) {
    for (const Player player : {Player::left, Player::right}) {
      for (const Pattern& pattern : patterns.of(player)) {
        hash = combine(combine(hash, pattern.before.hash()), pattern.after.hash() + static_cast<int>(player));
      }
    }
  }

  Patterns patterns;
  Termination termination;
  PatternRules rules;
  std::uint64_t hash = 0;
};

/// An Engine compiles each set of rules once, so that all its boards share what has been solved.
class OwnRulesets {
 public:
  const OwnRuleset& of(Calculator& calc, const Patterns& patterns) {
    std::unique_lock lock(mutex_);
    if (const auto known = all_.find(patterns); known != all_.end()) return *known->second;
    lock.unlock();
    auto compiled = std::make_unique<const OwnRuleset>(calc, patterns, CompiledPatterns(patterns));
    lock.lock();
    return *all_.try_emplace(patterns, std::move(compiled)).first->second;
  }

 private:
  std::mutex mutex_;
  std::map<Patterns, std::unique_ptr<const OwnRuleset>> all_;
};

class OwnBoard final : public SolvedPosition, public EditableBoard {
 public:
  /// The spelling's own board is blank.
  OwnBoard(const OwnRuleset& ruleset, Patch board, std::shared_ptr<const BoardSpelling> spelling)
      : ruleset_(ruleset), board_(std::move(board)), spelling_(std::move(spelling)) {}

  std::uint64_t hash() const override { return combine(ruleset_.hash, board_.hash()); }

  bool equals(const Position& other) const override {
    const auto* that = dynamic_cast<const OwnBoard*>(&other);
    if (that == nullptr || &ruleset_ != &that->ruleset_ || board_ != that->board_) return false;
    if (spelling_ == that->spelling_) return true;
    return spelling_ && that->spelling_ && spelling_->argument == that->spelling_->argument &&
           spelling_->call == that->spelling_->call;
  }

  const Rules& rules() const override { return ruleset_.rules; }
  std::vector<Word> state(Calculator& /*calc*/) const override { return ruleset_.rules.encode(board_); }

  std::vector<Form> options(Calculator& calc, Player player) const override {
    std::vector<Form> forms;
    ruleset_.patterns.for_each_move(calc, board_, player, [&](Patch result) {
      within_limit(forms.size() + 1, "options");
      forms.push_back(make_form<OwnBoard>(calc, ruleset_, std::move(result), spelling_));
    });
    return forms;
  }

  Datum describe() const override {
    if (!spelling_) return Datum::of_call("board_game", ruleset_.patterns.describe(board_));
    Datum call = spelling_->call;
    call.items[spelling_->argument] = Datum::of_string(board_.to_string());
    return call;
  }

  std::optional<BoardSize> board_size() const override { return BoardSize{board_.rows, board_.columns}; }

  std::vector<Form> with_other_letters(Calculator& calc, std::size_t cell) const override {
    std::u32string alphabet = U".";
    for (const Player player : {Player::left, Player::right}) {
      for (const Pattern& pattern : ruleset_.patterns.of(player)) {
        for (const char32_t letter : pattern.before.cells + pattern.after.cells) {
          if (letter != Patch::wildcard && alphabet.find(letter) == std::u32string::npos) alphabet += letter;
        }
      }
    }
    std::vector<Form> forms;
    for (std::u32string& cells : respellings(board_.cells, cell, alphabet)) {
      forms.push_back(
          make_form<OwnBoard>(calc, ruleset_, Patch{board_.rows, board_.columns, std::move(cells)}, spelling_));
    }
    return forms;
  }

  Diagram diagram() const override {
    return ruleset_.patterns.diagram(board_, spelling_ ? spelling_->call.text : "Board game");
  }

 private:
  const OwnRuleset& ruleset_;
  Patch board_;
  std::shared_ptr<const BoardSpelling> spelling_;
};

/// Plays on from a board, always so that play can still go on for ever, until a board comes back.
std::string recurrence_from(Calculator& calc, const OwnRuleset& ruleset, Patch board) {
  constexpr std::size_t longest_line = 1'000;
  std::map<Patch, std::size_t> line;
  while (line.size() < longest_line) {
    line.emplace(board, line.size());
    std::vector<Patch> results;
    for (const Player player : {Player::left, Player::right}) {
      ruleset.patterns.for_each_move(calc, board, player, [&](Patch result) { results.push_back(std::move(result)); });
    }
    for (const Patch& result : results) {
      if (!line.contains(result)) continue;
      const std::size_t moves = line.size() - line.at(result);
      return formatted("the position \"{}\" can recur after {} move{}", printable(shorten(result.to_string(), 80)),
                       moves, moves == 1 ? "" : "s");
    }
    board = *std::ranges::find_if(
        results, [&](const Patch& result) { return !always_ends(calc, ruleset.rules, ruleset.rules.encode(result)); });
  }
  return "a position can recur";
}

Form own_board(Calculator& calc, const OwnRuleset& ruleset, Patch board, std::optional<BoardSpelling> spelling) {
  std::shared_ptr<const BoardSpelling> shared;
  if (spelling) {
    spelling->call.items[spelling->argument] = {};
    shared = std::make_shared<const BoardSpelling>(std::move(*spelling));
  }
  return make_form<OwnBoard>(calc, ruleset, std::move(board), std::move(shared));
}

}  // namespace

Form spelled_board_game(Calculator& calc, Data arguments, std::optional<BoardSpelling> spelling) {
  const Patterns patterns(arguments);
  Patch board = patterns.read_board(arguments[0]);
  const OwnRuleset& ruleset = calc.engine().slot<OwnRulesets>().of(calc, patterns);
  if (ruleset.termination == Termination::unproved && !always_ends(calc, ruleset.rules, ruleset.rules.encode(board))) {
    throw EndlessPlay("this game need not end: " + recurrence_from(calc, ruleset, board));
  }
  return own_board(calc, ruleset, std::move(board), std::move(spelling));
}

Form endless_board_game(Calculator& calc, Data arguments, std::optional<BoardSpelling> spelling) {
  const Patterns patterns(arguments);
  Patch board = patterns.read_board(arguments[0]);
  if (!spelling) spelling = {Datum::of_call("loopy_board_game", patterns.describe(board)), 0};
  return own_board(calc, calc.engine().slot<OwnRulesets>().of(calc, patterns), std::move(board), std::move(spelling));
}

Form board_game(Calculator& calc, Data arguments) { return spelled_board_game(calc, arguments, std::nullopt); }

}  // namespace cgt::rules
