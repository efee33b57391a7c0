#include "explain/findings/false_link.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/kinds/loopy.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/findings/counterplay.h"
#include "explain/findings/findings.h"
#include "explain/findings/match_refutation.h"
#include "explain/findings/origin.h"
#include "explain/match_phrases.h"
#include "explain/phrases.h"
#include "notation/loopy_text.h"
#include "verdict/form_set.h"
#include "verdict/logic.h"

namespace cgt {
namespace {

using Kind = Value::Kind;

std::string_view words_for(Relation comparison) {
  constexpr std::string_view words[] = {"equal to",
                                        "different from",
                                        "less than",
                                        "less than or equal to",
                                        "greater than",
                                        "greater than or equal to",
                                        "confused with",
                                        "less than or confused with",
                                        "greater than or confused with"};
  return words[static_cast<int>(comparison)];
}

/// Puts one false link into words.
class LinkDescription {
 public:
  LinkDescription(Wording& wording, Span span, const Link& link)
      : wording_(wording),
        calc_(wording.calc),
        link_(link),
        left_(side(link.left_node, link.left)),
        right_(side(link.right_node, link.right)),
        diagnostic_(Code::false_claim, span, "") {}

  Diagnostic describe() && {
    const bool are_games =
        is_game(calc_, link_.left) && is_game(calc_, link_.right) &&
        !(link_.left.is(Kind::set) && link_.right.is(Kind::set) && link_.relation <= Relation::not_equal);
    if (link_.relation == Relation::member || link_.relation == Relation::not_member) {
      describe_membership();
    } else if (link_.relation == Relation::identical) {
      describe_forms();
    } else if (are_games) {
      describe_games();
    } else {
      describe_others();
    }
    return std::move(diagnostic_);
  }

 private:
  struct Operand {
    std::string text;
    std::string value;  ///< Empty if it is slow to find.
    bool is_literal = false;
    bool is_variable = false;  ///< Then the case shows it.
  };

  Operand side(NodeId id, const Value& value) {
    const bool is_open = wording_.tree.kind(id) == NodeKind::list && has_holes(wording_.tree, id);
    if (is_open) return {wording_.quote(id), wording_.quote(id), true};
    const std::optional<Printed> text = wording_.value_text(value);
    if (!text) return {wording_.quote(id), "", false};
    const bool literal = wording_.is_literal(id, value);
    const bool is_plain_text =
        wording_.tree.kind(id) != NodeKind::hole && wording_.quote(id).find('\\') == std::string::npos;
    return {literal && !is_plain_text ? text->text : wording_.quote(id), text->text, literal,
            wording_.document.variable(id) != nullptr};
  }

  /// False if the values are not known, or are all that is written.
  bool say_values() {
    if (left_.value.empty() || right_.value.empty() || (left_.is_literal && right_.is_literal)) return false;
    const auto& [subject, other] = left_.is_literal ? std::tie(right_, left_) : std::tie(left_, right_);
    diagnostic_.message = other.is_literal
                              ? formatted("{} is {}, not {}", subject.text, subject.value, other.text)
                              : formatted("{} is {}, but {} is {}", left_.text, left_.value, right_.text, right_.value);
    return true;
  }

  void note_values() {
    std::vector<std::string> facts;
    for (const Operand* side : {&left_, &right_}) {
      if (!side->is_literal && !side->is_variable && !side->value.empty())
        facts.push_back(formatted("{} is {}", side->text, side->value));
      if (side->value.empty()) facts.push_back(formatted("the value of {} is slow to find", side->text));
    }
    if (!facts.empty()) diagnostic_.note(listed(facts));
  }

  void say_order(std::optional<Order> order) {
    const std::string_view claimed = words_for(link_.relation);
    diagnostic_.message =
        order ? formatted("{} is {} {}, not {} it", left_.text, words_for(relation_for(*order)), right_.text, claimed)
              : formatted("{} is not {} {}", left_.text, claimed, right_.text);
    note_values();
  }

  std::optional<Order> order() {
    return wording_.extras.attempt([&] { return order_of(calc_, link_.left, link_.right); });
  }

  /// Whether the link is between games that one would play, and not between numbers or measures.
  bool note_origins() {
    bool is_measure = false;
    for (const auto& [node, value] :
         {std::pair(link_.left_node, link_.left), std::pair(link_.right_node, link_.right)}) {
      const Origin origin = origin_of(wording_, node, value);
      is_measure = is_measure || origin.is_measure;
      for (const std::string& note : origin.notes) {
        if (std::ranges::find(diagnostic_.notes, note) == diagnostic_.notes.end()) diagnostic_.note(note);
      }
    }
    if (wording_.tree.kind(wording_.statement.node) == NodeKind::play) return true;
    return !is_measure && !(link_.left.is(Kind::number) && link_.right.is(Kind::number));
  }

  void describe_games() {
    const std::optional<Order> found = order();
    const bool is_equation = link_.relation == Relation::equal;
    std::string lead;
    if (!is_equation || !say_values()) {
      say_order(found);
    } else if (found) {
      lead = *found == Order::confused ? "the two sides are confused"
                                       : formatted("the left side is {}", *found == Order::less ? "less" : "greater");
    }
    const bool is_played = note_origins();
    if (!is_played) lead.clear();
    if (is_equation) {
      note_simplicity(link_.left, link_.right);
      note_simplicity(link_.right, link_.left);
    }
    std::vector<std::string> notes;
    const bool are_short = is_short_game(calc_, link_.left) && is_short_game(calc_, link_.right);
    const bool is_match = is_match_game(link_.left) || is_match_game(link_.right);
    if (are_short) {
      if (is_played) wording_.extras.attempt([&] { notes = play_difference(); });
    } else if (is_match) {
      notes = refute_comparison(wording_, link_.left, link_.relation, link_.right);
    } else if (is_equation && algebra_of(calc_, link_.left, link_.right).rank() == Algebra::Rank::rational &&
               (!is_plain_number(link_.left) || !is_plain_number(link_.right))) {
      notes = {"only a fraction whose denominator is a power of 2 is the value of a short game"};
    }
    if (!lead.empty() && notes.empty()) {
      notes = {lead};
    } else if (!lead.empty()) {
      notes[0] = formatted("{}{} {}", lead, are_short || is_match ? ':' : ';', notes[0]);
    }
    diagnostic_.notes.insert(diagnostic_.notes.end(), notes.begin(), notes.end());
  }

  std::vector<std::string> play_difference() {
    const Form subtrahend = to_form(calc_, link_.right);
    Form position = difference_form(calc_, to_form(calc_, link_.left), subtrahend);
    if (adds_plain_numbers(calc_, position)) position = plain_form(calc_, value_of(calc_, position));
    if (position.is_zero()) return {};
    const std::string text = position_phrase(wording_, position);
    return counterplay(wording_, position, link_.relation,
                       subtrahend.is_zero() ? formatted("in {},", text) : formatted("in their difference, {},", text));
  }

  void note_simplicity(const Value& game, const Value& number) {
    if (!game.is(Kind::game) || !number.is(Kind::number)) return;
    const NodeId reason =
        wording_.tree[link_.relation_node].child_count > 0 ? wording_.tree.child(link_.relation_node) : no_node;
    const bool is_cited = reason != no_node && wording_.tree[reason].as<Reason>() == Reason::simplicity;
    if (kind_of(calc_, game.form()) != FormKind::braces && !is_cited) return;
    if (std::string note = simplicity_note(wording_, game.form(), number.number()); !note.empty())
      diagnostic_.note(std::move(note));
  }

  void note_who_wins(const Value& game, const Value& claim) {
    const std::optional<loopy::Outcome> claimed = as_loopy_outcome(claim);
    std::vector<std::string> notes;
    if (claimed && (is_match_game(game) || !claim.is(Kind::outcome))) {
      notes = refute_outcome(wording_, game, *claimed);
    } else if (claim.is(Kind::outcome) && is_short_game(calc_, game)) {
      const Form form = to_form(calc_, game);
      notes = counterplay(wording_, form, relation_to_zero(claim.outcome()),
                          formatted("in {},", position_phrase(wording_, form)));
    }
    diagnostic_.notes.insert(diagnostic_.notes.end(), notes.begin(), notes.end());
  }

  void describe_others() {
    if (link_.relation == Relation::equal) {
      if (!say_values()) say_order(std::nullopt);
    } else {
      say_order(link_.relation == Relation::not_equal ? Order::equal : order());
    }
    note_origins();
    if (link_.relation != Relation::equal) return;
    if (as_loopy_outcome(link_.left)) {
      for (const bool is_left : {true, false}) {
        const NodeId game = outcome_argument(wording_.document, is_left ? link_.left_node : link_.right_node);
        if (game == no_node) continue;
        const loopy::Outcome actual = as_loopy_outcome(is_left ? link_.left : link_.right).value_or(loopy::Outcome{});
        diagnostic_.note(formatted("{} means that {}", name_of(actual), meaning_of(actual)));
        wording_.extras.attempt([&] {
          note_who_wins(wording_.interpreter.evaluate(wording_.frame, game), is_left ? link_.right : link_.left);
        });
        return;
      }
    } else if (link_.left.is_collection() && link_.right.is_collection()) {
      wording_.extras.attempt([&] { note_difference_of_collections(); });
    }
  }

  std::string brief(const Value& value) { return short_value_text(calc_, value, 60, wording_.settings.style).text; }

  void note_difference_of_collections() {
    const Value& a = link_.left;
    const Value& b = link_.right;
    if (a.is(Kind::set) || b.is(Kind::set)) {
      const auto lacks = [&](const Value& all, const Value& other, std::string_view name) {
        return !all.each_member(calc_.budget(), [&](const Value& member) {
          if (is_member(calc_, member, other)) return true;
          diagnostic_.note(formatted("only the {} side has {}", name, brief(member)));
          return false;
        });
      };
      lacks(a, b, "left");
      lacks(b, a, "right");
    } else if (a.size() != b.size()) {
      diagnostic_.note(formatted("the left side has {}, and the right side {}", counted(a.size(), "member"), b.size()));
    } else {
      std::size_t i = 0;
      while (i + 1 < a.size() && equal_values(calc_, a.member(i), b.member(i))) ++i;
      diagnostic_.note(
          formatted("they first differ at member {}: {} and {}", i + 1, brief(a.member(i)), brief(b.member(i))));
    }
  }

  void describe_membership() {
    const bool is_in = link_.relation == Relation::not_member;
    if (as_loopy_outcome(link_.right) && is_game(calc_, link_.left)) {
      const loopy::Outcome actual =
          as_loopy_outcome(algebra_of(calc_, link_.left).outcome(calc_, link_.left)).value_or(loopy::Outcome{});
      diagnostic_.message = formatted("{} is in {}: {}", left_.text, name_of(actual), meaning_of(actual));
      if (!is_in) note_who_wins(link_.left, link_.right);
      return;
    }
    diagnostic_.message = formatted("{} is {}in {}", left_.text, is_in ? "" : "not ", right_.text);
    note_values();
  }

  /// The form of a side that does not spell it out.
  void note_form(NodeId id, const Value& value) {
    const NodeKind kind = wording_.tree.kind(ungrouped(wording_.tree, id));
    const std::string form = short_written_text(calc_, value, 160, wording_.settings.style).text;
    if ((kind == NodeKind::call || kind == NodeKind::name) &&
        without_blanks(form) != without_blanks(wording_.quote(id)))
      diagnostic_.note(formatted("{} is {}", wording_.quote(id), form));
  }

  void describe_forms() {
    diagnostic_.message =
        formatted("{} and {} are different forms", wording_.quote(link_.left_node), wording_.quote(link_.right_node));
    wording_.extras.confirms([&] {
      if (!holds(calc_, link_.left, Relation::equal, link_.right, true)) return note_values(), false;
      diagnostic_.message += ", though they are equal";
      note_form(link_.left_node, link_.left);
      note_form(link_.right_node, link_.right);
      return true;
    });
    if (!is_short_game(calc_, link_.left) || !is_short_game(calc_, link_.right)) return;
    wording_.extras.attempt([&] {
      const Form forms[] = {to_form(calc_, link_.left), to_form(calc_, link_.right)};
      for (const Player player : both_players) {
        for (const int side : {0, 1}) {
          const std::vector<Form> others = options(calc_, forms[1 - side], player);
          for (const Form option : options(calc_, forms[side], player)) {
            if (std::any_of(others.begin(), others.end(), [&](Form other) { return identical(calc_, option, other); }))
              continue;
            diagnostic_.note(formatted("only the {} side has {}", side == 0 ? "left" : "right",
                                       option_phrase(wording_, player, option)));
            return;
          }
        }
      }
    });
  }

  Wording& wording_;
  Calculator& calc_;
  const Link& link_;
  Operand left_;
  Operand right_;
  Diagnostic diagnostic_;
};

}  // namespace

Diagnostic describe_false_link(Wording& wording, Span span, const Link& link) {
  return LinkDescription(wording, span, link).describe();
}

Diagnostic word(Wording& wording, Span span, const finding::FalseLink& found) {
  const Link link = found.chain.link(found.index);
  Diagnostic diagnostic = describe_false_link(wording, span, link);
  note_misused_reason(wording, link, diagnostic);
  note_decimal_comma(wording, link, diagnostic);
  mend_false_link(wording, found.chain, found.index, diagnostic);
  return diagnostic;
}

}  // namespace cgt
