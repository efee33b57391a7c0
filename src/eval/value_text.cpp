#include "eval/value_text.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/unicode.h"
#include "eval/coerce.h"

namespace cgt {
namespace {

using Kind = Value::Kind;

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

std::string datum_text(const Datum& datum) {
  if (datum.kind == Datum::Kind::integer) return datum.integer.to_string();
  if (datum.kind == Datum::Kind::string) return '"' + datum.text + '"';
  const bool is_call = datum.kind == Datum::Kind::call;
  std::string text = is_call ? datum.text + "(" : "[";
  for (const Datum& item : datum.items) text += (&item == datum.items.data() ? "" : ", ") + datum_text(item);
  return text + (is_call ? ")" : "]");
}

/// Writes collections, and leaves the games in them to `game`.
class Writer {
 public:
  using GameWriter = FunctionRef<ShortText(Form, std::size_t room)>;

  Writer(Calculator& calc, Style style, std::size_t length, bool by_value, GameWriter game)
      : calc_(calc), style_(style), length_(length), by_value_(by_value), game_(game) {}

  ShortText text_of(const Value& value) && {
    write(value, 0);
    return std::move(out_);
  }

 private:
  std::size_t room() const { return length_ - std::min(length_, out_.text.size()); }

  void append(const ShortText& part) {
    out_.text += part.text;
    out_.shortened |= part.shortened;
  }

  void append_shortened(const std::string& text) {
    const std::string part = shorten(text, std::max<std::size_t>(room(), 8));
    append({part, part != text});
  }

  void write(const Value& value, std::size_t depth) {
    calc_.poll();
    const std::size_t space = std::max<std::size_t>(room(), 16);
    switch (value.kind()) {
      case Kind::none:
        return append({"?"});
      case Kind::number:
        if (length_ == unlimited) return append({number_text(value.number(), style_)});
        return append(short_number_text(value.number(), space, style_));
      case Kind::game:
        return append(game_(by_value_ ? plain_form(calc_, value_of(calc_, value.form())) : value.form(), space));
      case Kind::string:
        append({"\""});
        append_shortened(to_utf8(value.string().substr(0, std::max(space, space + 1))));
        return append({"\""});
      case Kind::outcome:
        return append({std::string(letter_of(value.outcome()))});
      case Kind::truth:
        return append({value.truth() ? "true" : "false"});
      case Kind::graph:
        return append_shortened(datum_text(value.graph()));
      case Kind::list:
      case Kind::set:
        return write_members(value, depth);
    }
  }

  void write_members(const Value& collection, std::size_t depth) {
    if (depth * 4 >= limits::bracket_depth && length_ == unlimited) {
      throw LimitError("this collection is nested too deeply to be written out");
    }
    if (const auto ends = collection.range(); ends && ends->second - ends->first >= 100) {
      write(Value::of_number(ends->first), depth);
      append({".."});
      return write(Value::of_number(ends->second), depth);
    }
    const bool is_set = collection.is(Kind::set);
    const std::string brace = style_ == Style::latex ? "\\" : "";
    const bool outer_by_value = std::exchange(by_value_, by_value_ && !(is_set && lists_positions(collection)));
    const Value shown = is_set && by_value_ ? by_value(collection) : collection;
    append({is_set ? brace + "{" : "["});
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (i > 0) append({", "});
      if (room() == 0) {
        append({"…", true});
        break;
      }
      const Value member = shown.member(i);
      // A set of games that is a member of a set is one of its options, and may share its parts exponentially.
      const std::optional<Form> game = is_set && by_value_ && depth > 1 ? member.impartial_game(calc_) : std::nullopt;
      write(game ? Value::of_form(calc_, *game) : member, depth + 1);
    }
    append({is_set ? brace + "}" : "]"});
    by_value_ = outer_by_value;
  }

  /// Whoever asks for the moves of a board wants to see boards.
  bool lists_positions(const Value& set) {
    const auto is_position = [&](const Summand& term) {
      return position_of(calc_, without_sign(calc_, term.form)) != nullptr;
    };
    return !set.is_braced() && !set.each_member(calc_.budget(), [&](const Value& member) {
      return !member.is(Kind::game) || std::ranges::none_of(summands(calc_, member.form()), is_position);
    });
  }

  /// A set of games has each value once, in an order that depends on the values alone.
  Value by_value(const Value& set) {
    std::vector<Game> games;
    for (const Value& member : set.members()) {
      if (!member.is(Kind::game) && !(member.is(Kind::number) && member.number().is_dyadic())) return set;
      games.push_back(to_game(calc_, member));
    }
    sort_for_listing(calc_, games);
    games.erase(std::unique(games.begin(), games.end()), games.end());
    std::vector<Value> members;
    members.reserve(games.size());
    for (const Game game : games) members.push_back(Value::of_game(calc_, game));
    return Value::of_list(std::move(members));
  }

  Calculator& calc_;
  Style style_;
  std::size_t length_;
  bool by_value_;
  GameWriter game_;
  ShortText out_;
};

}  // namespace

std::string value_text(Calculator& calc, const Value& value, Style style) {
  if (value.is(Kind::game)) return game_text(calc, value_of(calc, value.form()), style);
  // The games are gathered first, since any `let`s for their shared parts come before the whole.
  std::vector<Form> games;
  const auto gather = [&](Form form, std::size_t) {
    games.push_back(form);
    return ShortText();
  };
  std::string text = Writer(calc, style, unlimited, true, gather).text_of(value).text;
  if (games.empty()) return text;
  SharedText shared = shared_text(calc, games, style);
  std::size_t next = 0;
  const auto place = [&](Form, std::size_t) { return ShortText{std::move(shared.expressions[next++])}; };
  return shared.definitions + Writer(calc, style, unlimited, true, place).text_of(value).text;
}

ShortText short_value_text(Calculator& calc, const Value& value, std::size_t length, Style style) {
  const auto game = [&](Form form, std::size_t room) {
    const std::optional<Game> plain = as_plain(calc, form);
    return plain ? short_game_text(calc, *plain, room, style) : short_form_text(calc, form, room, style);
  };
  return Writer(calc, style, length, true, game).text_of(value);
}

ShortText short_written_text(Calculator& calc, const Value& value, std::size_t length, Style style) {
  const auto game = [&](Form form, std::size_t room) { return short_form_text(calc, form, room, style); };
  return Writer(calc, style, length, false, game).text_of(value);
}

std::string describe(Calculator& calc, const Value& value) {
  constexpr std::string_view nouns[] = {"the hole",   "the number",  "the game",        "the list", "the set",
                                        "the string", "the outcome", "the truth value", "the graph"};
  return std::string(nouns[static_cast<int>(value.kind())]) + " " + short_written_text(calc, value, 50).text;
}

std::string_view letter_of(Outcome outcome) { return std::string_view("LRNP").substr(static_cast<int>(outcome), 1); }

std::string_view words_for(Outcome outcome) {
  constexpr std::string_view words[] = {"Left wins, whoever starts", "Right wins, whoever starts",
                                        "the first player wins", "the second player wins"};
  return words[static_cast<int>(outcome)];
}

std::string_view name_of(Player player) { return player == Player::left ? "Left" : "Right"; }

}  // namespace cgt
