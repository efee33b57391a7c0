#pragma once

#include <optional>
#include <vector>

#include "verdict/form_set.h"

namespace cgt {

/// Where a player may move from a position, which may have been written in several equal forms.
class LegalMoves {
 public:
  /// `forms` is not empty. The options are listed when they are first needed.
  LegalMoves(Calculator& calc, std::vector<Form> forms, Player player);

  Player player() const { return player_; }
  const std::vector<Form>& forms() const { return forms_; }
  Form position() const { return forms_.front(); }
  const std::vector<Form>& options() { return listed().forms(); }

  bool allows(Form move) { return !false_board(move) && has_value_of(move); }
  /// A board of `move` that has the size of one in the position, and yet is on the table neither now nor after a move.
  std::optional<Form> false_board(Form move);

 private:
  FormSet& listed();
  bool has_value_of(Form move);

  Calculator& calc_;
  std::vector<Form> forms_;
  Player player_;
  std::optional<FormSet> options_;
};

}  // namespace cgt
