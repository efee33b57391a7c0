#include "explain/false_claim.h"

#include <algorithm>

#include "base/format.h"
#include "eval/coerce.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "explain/counterplay.h"
#include "explain/phrases.h"
#include "explain/proof/head.h"
#include "explain/table.h"
#include "verdict/form_set.h"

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
class FalseLink {
 public:
  FalseLink(Judge& judge, const Link& link)
      : judge_(judge),
        calc_(judge.calc),
        link_(link),
        left_(side(link.left_node, link.left)),
        right_(side(link.right_node, link.right)),
        diagnostic_(Code::false_claim, link_span(judge.document, link.left_node, link.relation_node, link.right_node),
                    "") {}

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
  struct Side {
    std::string text;
    std::string value;  ///< Empty if it is slow to find.
    bool is_literal = false;
    bool is_variable = false;  ///< Then the case shows it.
  };

  Side side(NodeId id, const Value& value) {
    const bool is_open = judge_.tree.kind(id) == NodeKind::list && has_holes(judge_.tree, id);
    if (is_open) return {judge_.quote(id), judge_.quote(id), true};
    const std::optional<ShortText> text = judge_.value_text(value);
    if (!text) return {judge_.quote(id), "", false};
    const bool literal = is_literal(judge_, id, value);
    const bool is_plain_text =
        judge_.tree.kind(id) != NodeKind::hole && judge_.quote(id).find('\\') == std::string::npos;
    return {literal && !is_plain_text ? text->text : judge_.quote(id), text->text, literal,
            judge_.document.variable(id) != nullptr};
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
    for (const Side* side : {&left_, &right_}) {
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
    std::optional<Order> found;
    judge_.if_quick([&] { found = order_of(calc_, link_.left, link_.right); });
    return found;
  }

  void describe_games() {
    const std::optional<Order> found = order();
    std::string lead;
    if (link_.relation != Relation::equal || !say_values()) {
      say_order(found);
    } else if (found) {
      lead = *found == Order::confused ? "the two sides are confused"
                                       : formatted("the left side is {}", *found == Order::less ? "less" : "greater");
    }
    if (link_.relation == Relation::equal) {
      note_simplicity(link_.left, link_.right);
      note_simplicity(link_.right, link_.left);
    }
    std::vector<std::string> notes;
    if (is_short_game(calc_, link_.left) && is_short_game(calc_, link_.right)) {
      judge_.if_quick([&] { notes = play_difference(); });
    } else {
      lead += formatted("{}only a fraction whose denominator is a power of 2 is the value of a short game",
                        lead.empty() ? "" : "; ");
      if (link_.left.is(Kind::number) && link_.right.is(Kind::number))
        lead.resize(std::min(lead.find(';'), lead.size()));
      if (link_.relation != Relation::equal) lead.clear();
    }
    if (!lead.empty()) diagnostic_.note(notes.empty() ? lead : formatted("{}: {}", lead, notes[0]));
    diagnostic_.notes.insert(diagnostic_.notes.end(), notes.begin() + (lead.empty() || notes.empty() ? 0 : 1),
                             notes.end());
  }

  std::vector<std::string> play_difference() {
    const Form subtrahend = to_form(calc_, link_.right);
    Form position = difference_form(calc_, to_form(calc_, link_.left), subtrahend);
    if (adds_plain_numbers(calc_, position)) position = plain_form(calc_, value_of(calc_, position));
    if (position.is_zero()) return {};
    const std::string text = position_phrase(judge_, position);
    return counterplay(judge_, position, link_.relation,
                       subtrahend.is_zero() ? formatted("in {},", text) : formatted("in their difference, {},", text));
  }

  void note_simplicity(const Value& game, const Value& number) {
    if (!game.is(Kind::game) || !number.is(Kind::number)) return;
    const NodeId reason =
        judge_.tree[link_.relation_node].child_count > 0 ? judge_.tree.child(link_.relation_node) : no_node;
    const bool is_cited = reason != no_node && judge_.tree[reason].as<Reason>() == Reason::simplicity;
    if (kind_of(calc_, game.form()) != FormKind::braces && !is_cited) return;
    if (std::string note = simplicity_note(judge_, game.form(), number.number()); !note.empty())
      diagnostic_.note(std::move(note));
  }

  void note_who_wins(Form game, std::optional<Outcome> claimed) {
    if (!claimed) return;
    const std::vector<std::string> notes =
        counterplay(judge_, game, relation_to_zero(*claimed), formatted("in {},", position_phrase(judge_, game)));
    diagnostic_.notes.insert(diagnostic_.notes.end(), notes.begin(), notes.end());
  }

  void describe_others() {
    if (link_.relation == Relation::equal) {
      if (!say_values()) say_order(std::nullopt);
    } else {
      say_order(link_.relation == Relation::not_equal ? Order::equal : order());
    }
    if (link_.relation != Relation::equal) return;
    if (link_.left.is(Kind::outcome)) {
      for (const bool is_left : {true, false}) {
        const NodeId game = outcome_argument(judge_.document, is_left ? link_.left_node : link_.right_node);
        if (game == no_node) continue;
        const Outcome actual = (is_left ? link_.left : link_.right).outcome();
        diagnostic_.note(formatted("{} means that {}", letter_of(actual), cgt::words_for(actual)));
        judge_.if_quick([&] {
          note_who_wins(to_form(calc_, judge_.interpreter.evaluate(judge_.frame, game)),
                        (is_left ? link_.right : link_.left).outcome());
        });
        return;
      }
    } else if (link_.left.is_collection() && link_.right.is_collection()) {
      judge_.if_quick([&] { note_difference_of_collections(); });
    }
  }

  std::string brief(const Value& value) { return short_value_text(calc_, value, 60, judge_.settings.style).text; }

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
    if (link_.right.is(Kind::outcome) && is_game(calc_, link_.left)) {
      const Outcome actual = outcome_of(calc_, link_.left);
      diagnostic_.message = formatted("{} is in {}: {}", left_.text, letter_of(actual), cgt::words_for(actual));
      if (!is_in && is_short_game(calc_, link_.left)) note_who_wins(to_form(calc_, link_.left), link_.right.outcome());
      return;
    }
    diagnostic_.message = formatted("{} is {}in {}", left_.text, is_in ? "" : "not ", right_.text);
    note_values();
  }

  void describe_forms() {
    diagnostic_.message =
        formatted("{} and {} are different forms", judge_.quote(link_.left_node), judge_.quote(link_.right_node));
    judge_.if_quick([&] {
      if (!holds(calc_, link_.left, Relation::equal, link_.right, true)) return note_values();
      diagnostic_.message += ", though they are equal";
    });
    judge_.if_quick([&] {
      const Form forms[] = {to_form(calc_, link_.left), to_form(calc_, link_.right)};
      for (const Player player : both_players) {
        for (const int side : {0, 1}) {
          const std::vector<Form> others = options(calc_, forms[1 - side], player);
          for (const Form option : options(calc_, forms[side], player)) {
            if (std::any_of(others.begin(), others.end(), [&](Form other) { return identical(calc_, option, other); }))
              continue;
            diagnostic_.note(formatted("only the {} side has {}", side == 0 ? "left" : "right",
                                       option_phrase(judge_, player, option)));
            return;
          }
        }
      }
    });
  }

  Judge& judge_;
  Calculator& calc_;
  const Link& link_;
  Side left_;
  Side right_;
  Diagnostic diagnostic_;
};

}  // namespace

Diagnostic false_link(Judge& judge, const Link& link) { return FalseLink(judge, link).describe(); }

bool is_literal(Judge& judge, NodeId id, const Value& value) {
  const Tree& tree = judge.tree;
  const NodeId unsigned_part = tree.kind(id) == NodeKind::sign ? tree.child(id) : id;
  const std::span<const NodeId> parts = tree.children(unsigned_part);
  const auto is_digits = [&](NodeId part) { return tree.kind(ungrouped(tree, part)) == NodeKind::number; };
  if (tree.kind(id) == NodeKind::hole) return true;
  if (tree.kind(unsigned_part) == NodeKind::fraction && std::all_of(parts.begin(), parts.end(), is_digits)) return true;
  const std::string written = without_blanks(judge.quote(id));
  bool is_same = false;
  judge.if_quick([&] {
    for (const Style style : {Style::ascii, Style::unicode, Style::latex}) {
      const std::string text = without_blanks(short_value_text(judge.calc, value, 100, style).text);
      is_same = is_same || written == text || written == "+" + text;
    }
  });
  return is_same;
}

std::string worth_of(Judge& judge, NodeId id, const Value& value) {
  const std::optional<ShortText> text = judge.value_text(value);
  return !text || is_literal(judge, id, value) ? "" : formatted("{} is {}", judge.quote(id), text->text);
}

}  // namespace cgt
