#pragma once

#include <optional>
#include <vector>

#include "explain/judge.h"
#include "verdict/form_set.h"
#include "verdict/nim_heaps.h"

namespace cgt {

/// Where a player may move from a position, which may have been written in several equal forms.
class LegalMoves {
 public:
  /// `forms` is not empty. The options are listed when they are first needed.
  LegalMoves(Calculator& calc, std::vector<Form> forms, Player player);

  Player player() const { return player_; }
  Form position() const { return forms_.front(); }
  const std::vector<Form>& options() { return listed().forms(); }

  bool allows(Form move) { return !false_board(move) && has_value_of(move); }
  /// For a move that it does not allow.
  Diagnostic refusal(Judge& judge, Form move, Span span);

 private:
  FormSet& listed();
  bool has_value_of(Form move);
  /// A board of `move` that has the size of one in the position, and yet is on the table neither now nor after a move.
  std::optional<Form> false_board(Form move);

  Calculator& calc_;
  std::vector<Form> forms_;
  Player player_;
  std::optional<FormSet> options_;
};

}  // namespace cgt
