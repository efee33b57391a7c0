#pragma once

// What the checking of a statement finds, as data. explain/findings has the words for each kind, in a file of its name.
// Findings hold values, so they must not outlive their Engine.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "prove/prover.h"
#include "verdict/chain.h"
#include "verdict/match.h"
#include "verdict/objection.h"
#include "verdict/status.h"
#include "verdict/strategy.h"

namespace cgt {

/// The values of a statement's variables, by slot.
using Case = std::vector<Value>;

inline void enter_case(Frame& frame, const Case& variables) {
  for (std::uint32_t slot = 0; slot < variables.size(); ++slot) frame[slot] = variables[slot];
}

namespace finding {

// False claims.

struct FalseLink {
  Chain chain;
  std::size_t index = 0;
};

/// Of a list that is written out on one side of `=`.
struct WrongCell {
  NodeId chain = no_node;
  NodeId cell = no_node;
  std::vector<std::size_t> place;  ///< From 1, outermost first.
  Value written;
  Value truth;
};

/// An `or` or an `iff`.
struct FalseConnective {
  NodeId node = no_node;
  std::vector<bool> truths;  ///< Of its operands.
};

struct FalseDenial {
  NodeId subject = no_node;
  NodeId example = no_node;  ///< If the subject is `any(… for …)`, its body, which is true in the finding's case.
};

/// `any(… for …)`.
struct NoExample {
  NodeId body = no_node;
};

/// Any other expression.
struct FalsePredicate {
  NodeId node = no_node;
};

// Reasons.

struct WrongReason {
  Link link;
  NodeId reason = no_node;
  objection::Any objection;
};

/// One that shows an equation, after a claim that is no link.
struct MisplacedReason {
  NodeId reason = no_node;
};

// Plays.

struct UnplayableClaim {
  enum class Fault { no_link, several_links, no_comparison, outcome_without_equals };
  Fault fault = Fault::no_link;
  Relation relation = Relation::equal;
};

struct OutOfTurn {
  Player mover = Player::left;
};

/// A move of a line, as it is written.
struct Move {
  NodeId node = no_node;
  bool is_first = false;
  bool is_last = false;
  Player mover = Player::left;
  std::vector<Form> from;  ///< The position before it, in each form in which it was written.
  Form to;
};

struct IllegalMove {
  Move move;
  std::optional<Player> winner;  ///< Of its line.
  /// If it is all of a loser's line: the one first move that has no line, which it was probably meant to be.
  std::optional<Form> meant;
};

struct LosingMove {
  Move move;
  Contest contest;
  Player first = Player::left;  ///< Of its line.
};

/// Under `!=`, the player whose first move is left to the checker.
struct NoWinningMove {
  Form position;
  Player player = Player::left;
};

struct MissingLines {
  /// What one player's lines leave out in one case.
  struct Gap {
    std::uint64_t case_number = 0;
    Case variables;
    Contest contest;
    Player first = Player::left;
    std::vector<Form> moves;  ///< Empty if all that is wanted is a winning move.
  };

  NodeId head = no_node;
  std::vector<Gap> gaps;  ///< In the order of the cases.
  bool has_more_gaps = false;
  std::vector<Player> ellipses;  ///< The players for whom a `...` would close every gap, if it would.
};

/// What an ellipsis stood for, over all cases.
struct LeftToChecker {
  Player first = Player::left;
  std::optional<std::uint64_t> moves = 0;  ///< Nothing if they are too many to list.
  std::uint64_t cases = 0;
  bool only_wins = true;  ///< In every case the player needed no more than one winning move.
};

/// Every line is an ellipsis.
struct NoArgument {};

/// In a `play` about a loopy game, or about a game under misère play.
struct WrongMatchMove {
  enum class Fault { illegal, misses_goal, goes_round, no_good_move };
  Fault fault = Fault::illegal;
  Player mover = Player::left;
  std::vector<Value> from;  ///< The position before it, in each form in which it was written.
  Value to;
  std::optional<Goal> goal;  ///< Of its line.
};

/// Such a `play`, in the first case in which lines are missing.
struct UnfinishedMatch {
  struct Gap {
    Player first = Player::left;
    std::vector<Value> moves;  ///< Empty if all that is wanted is one good move.
  };

  NodeId head = no_node;
  MatchPlan match;
  std::vector<Gap> gaps;
};

// Neither true nor false.

struct EmptyRange {
  NodeId first_clause = no_node;
};

/// For all values.
struct Unproved {
  enum class Gap { truth, reason, strategy, theorem };

  Gap gap = Gap::truth;
  prove::Obstacle obstacle;
  std::uint64_t cases_held = 0;
  std::vector<NodeId> unproved_citations;
};

/// For a hole, in terms of the claim's variables.
struct Formula {
  std::string text;
  bool is_proved = false;
  prove::Obstacle obstacle;
};

/// To a hole.
struct Answer {
  struct Row {
    Case variables;
    std::variant<Value, Relation> answer;
  };

  NodeId hole = no_node;
  std::vector<Row> rows;  ///< The first few cases.
  std::uint64_t cases = 0;
  bool is_endless = false;
};

/// Of a statement that is only an expression.
struct Result {
  Value value;
};

/// The interpreter has worded it.
struct Error {
  Diagnostic diagnostic;
};

struct BrokenImport {
  Related cause;
};

using Any = std::variant<FalseLink, WrongCell, FalseConnective, FalseDenial, NoExample, FalsePredicate, WrongReason,
                         MisplacedReason, UnplayableClaim, OutOfTurn, IllegalMove, LosingMove, NoWinningMove,
                         MissingLines, LeftToChecker, NoArgument, WrongMatchMove, UnfinishedMatch, EmptyRange, Unproved,
                         Formula, Answer, Result, Error, BrokenImport>;

}  // namespace finding

struct Finding {
  Span span;
  finding::Any what;
  /// For a fault: the node that has it, and the first case in which it does.
  NodeId node = no_node;
  Case variables = {};
};

/// Of a claim for all values.
struct GeneralProof {
  prove::Proof method;
  std::vector<std::pair<const Document*, const BoundStatement*>> lemmas;
};

/// What came of one statement, before it is put into words.
struct Ruling {
  Status status = Status::pending;
  bool ranged = false;
  std::uint64_t cases = 0;
  std::vector<Finding> findings;
  std::optional<Case> reached;  ///< The last of the `cases`, if it was interrupted.
  Generality generality = Generality::none;
  GeneralProof proof;            ///< If it is proved.
  bool rests_on_others = false;  ///< An edit to another claim could change it.
};

}  // namespace cgt
