#include "eval/value_text.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/format.h"
#include "base/unicode.h"
#include "bind/document.h"
#include "eval/coerce.h"
#include "game/named_braces.h"

namespace cgt {
namespace {

Datum argument_datum(Calculator& calc, const Value& value, int depth) {
  constexpr int deepest = 4;
  constexpr std::size_t longest = 2'000;
  if (value.is_small_integer()) return Datum::of_integer(value.small_integer());
  if (value.is(Value::Kind::string)) return Datum::of_string(to_utf8(value.string()));
  if (value.is(Value::Kind::graph)) return value.graph();
  if (value.is(Value::Kind::list) && value.is_stored() && depth < deepest && value.size() < longest) {
    std::vector<Datum> members;
    for (const Value& member : value.stored()) members.push_back(argument_datum(calc, member, depth + 1));
    calc.poll();
    return Datum::of_list(std::move(members));
  }
  // An argument may be a position whose own argument is one, and so on without limit.
  thread_local int nesting = 0;
  if (nesting >= deepest) return {Datum::Kind::source, {}, {}, {}};
  struct Nested {
    Nested() { ++nesting; }
    ~Nested() { --nesting; }
  } const nested;
  const Printed text = short_written_text(calc, value, longest).operand(Precedence::sum);
  return {Datum::Kind::source, {}, text.shortened ? "" : text.text, {}};
}

}  // namespace

std::size_t ValuePrinter::room() const {
  return is_full() ? any_length : std::max<std::size_t>(length_ - std::min(length_, used_), 16);
}

std::string ValuePrinter::fresh_name() {
  if (glossary_ != nullptr) return glossary_->fresh_name();
  while (true) {
    std::string name = formatted("c{}", ++name_count_);
    if (notation_.scope == nullptr || !notation_.scope->is_taken(name)) return name;
  }
}

Printed ValuePrinter::print(const Value& value) {
  calc_.poll();
  const std::size_t left = std::max<std::size_t>(length_ - std::min(length_, used_), 8);
  switch (value.kind()) {
    case Value::Kind::none:
      return {"?"};
    case Value::Kind::number:
      return short_number_text(value.number(), room(), notation_);
    case Value::Kind::game:
      return print(by_value_ ? plain_form(calc_, value_of(calc_, value.form())) : value.form());
    case Value::Kind::string: {
      const Printed letters{to_utf8(value.string().substr(0, std::max(room(), room() + 1)))};
      return (Printed{"\""} += letters.cut_to(std::max<std::size_t>(left - 1, 8))) += "\"";
    }
    case Value::Kind::outcome:
      return {.text = std::string(letter_of(value.outcome())), .names = {{std::string(letter_of(value.outcome()))}}};
    case Value::Kind::truth:
      return {value.truth() ? "true" : "false"};
    case Value::Kind::graph:
      return description_text(value.graph(), notation_).cut_to(left);
    case Value::Kind::object:
      return value.object().print(*this);
    case Value::Kind::list:
    case Value::Kind::set:
      break;
  }
  return print_members(value);
}

Printed ValuePrinter::print_members(const Value& collection) {
  if (depth_ * 4 >= limits::bracket_depth && is_full()) {
    throw LimitError("this collection is nested too deeply to be written out");
  }
  const std::size_t start = used_;
  Printed text;
  const auto add = [&](const auto& more) { used_ = start + (text += more).text.size(); };
  if (const auto ends = collection.range(); ends && ends->second - ends->first >= 100) {
    add(print(Value::of_number(ends->first)));
    add("..");
    add(print(Value::of_number(ends->second)));
    text.precedence = Precedence::sum;
    return text;
  }
  const bool is_set = collection.is(Value::Kind::set);
  const Signs& signs = signs_of(notation_.style);
  const bool outer_by_value = std::exchange(by_value_, by_value_ && !lists_positions(collection));
  const Value shown = is_set && by_value_ ? distinct_values(collection) : collection;
  add(is_set ? signs.open : "[");
  ++depth_;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (i > 0) add(", ");
    if (used_ >= length_) {
      add(Printed::ellipsis());
      break;
    }
    const Value member = shown.member(i);
    // A set of games that is a member of a set is one of its options, and may share its parts exponentially.
    const std::optional<Form> game = is_set && by_value_ && depth_ > 2 ? member.impartial_game(calc_) : std::nullopt;
    add(print(game ? Value::of_form(calc_, *game) : member));
  }
  --depth_;
  by_value_ = outer_by_value;
  return text += is_set ? signs.close : "]";
}

/// Whoever asks for the moves of a board wants to see boards.
bool ValuePrinter::lists_positions(const Value& collection) {
  const auto is_position = [&](const Summand& term) {
    const Form form = without_sign(calc_, term.form);
    return position_of(calc_, form) != nullptr || name_of_braces(calc_, form) != nullptr;
  };
  return collection.lists_options() && !collection.each_member(calc_.budget(), [&](const Value& member) {
    if (member.is(Value::Kind::object)) return !member.object().is_position(calc_);
    return !member.is(Value::Kind::game) || std::ranges::none_of(summands(calc_, member.form()), is_position);
  });
}

/// A set of short games has each value once, in an order that depends on the values alone.
Value ValuePrinter::distinct_values(const Value& set) {
  std::vector<Game> games;
  for (const Value& member : set.stored()) {
    if (!is_surely_game(member) || !is_short_game(calc_, member)) return set;
    games.push_back(to_game(calc_, member));
  }
  sort_for_listing(calc_, games);
  games.erase(std::unique(games.begin(), games.end()), games.end());
  std::vector<Value> members;
  members.reserve(games.size());
  for (const Game game : games) members.push_back(Value::of_game(calc_, game));
  return Value::of_list(std::move(members));
}

std::string value_text(Calculator& calc, const Value& value, Notation notation) {
  if (value.is(Value::Kind::game)) return game_text(calc, value_of(calc, value.form()), notation);
  // The games are gathered first, since any `let`s for their shared parts come before the whole.
  std::vector<Form> games;
  const auto gather = [&](Form form, std::size_t) { return games.push_back(form), Printed(); };
  const auto text_by = [&](ValuePrinter::GamePrinter game) {
    ValuePrinter printer(calc, notation, any_length, true, game);
    const Printed body = printer.print(value);
    std::string text;
    for (const std::string& definition : printer.definitions()) text += definition + "; ";
    return text + body.text;
  };
  std::string text = text_by(gather);
  if (games.empty()) return text;
  SharedText shared = shared_text(calc, games, notation);
  std::size_t next = 0;
  return shared.definitions + text_by([&](Form, std::size_t) { return std::move(shared.expressions[next++]); });
}

Printed short_value_text(Calculator& calc, const Value& value, std::size_t length, Notation notation) {
  const auto game = [&](Form form, std::size_t room) {
    const std::optional<Game> plain = as_plain(calc, form);
    return plain ? short_game_text(calc, *plain, room, notation) : short_form_text(calc, form, room, notation);
  };
  return ValuePrinter(calc, notation, length, true, game).print(value);
}

Printed short_written_text(Calculator& calc, const Value& value, std::size_t length, Notation notation) {
  const auto game = [&](Form form, std::size_t room) { return short_form_text(calc, form, room, notation); };
  return ValuePrinter(calc, notation, length, false, game).print(value);
}

Printed written_text(Glossary& glossary, const Value& value) {
  const auto game = [&](Form form, std::size_t) { return glossary.write(form); };
  ValuePrinter printer(glossary.calc(), glossary.notation(), any_length, false, game, &glossary);
  Printed text = printer.print(value);
  for (const std::string& definition : printer.definitions()) glossary.define(definition);
  return text;
}

std::string describe(Calculator& calc, const Value& value) {
  constexpr std::string_view nouns[] = {"the hole",   "the number",  "the game",        "the list", "the set",
                                        "the string", "the outcome", "the truth value", "the graph"};
  const bool is_object = value.is(Value::Kind::object);
  return formatted("{} {}", is_object ? value.object().noun() : nouns[static_cast<int>(value.kind())],
                   short_written_text(calc, value, 50).text);
}

Datum own_call(Calculator& calc, std::string_view function, std::span<const Value> arguments) {
  Datum call{Datum::Kind::own_call, {}, std::string(function), {}};
  for (const Value& argument : arguments) call.items.push_back(argument_datum(calc, argument, 0));
  return call;
}

NameScope names_of(const Document& document) {
  NameScope scope;
  const Tree& tree = document.tree();
  for (Symbol symbol = 0; symbol < tree.symbol_count(); ++symbol) scope.mention(tree.spelling(symbol));
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (tree.kind(id) == NodeKind::declared) scope.declare(tree.name(id));
  }
  for (const Definition* definition : document.exports()) {
    if (definition->document != &document) scope.declare(definition->name());
  }
  return scope;
}

std::string_view letter_of(Outcome outcome) { return std::string_view("LRNP").substr(static_cast<int>(outcome), 1); }

std::string_view words_for(Outcome outcome) {
  constexpr std::string_view words[] = {"Left wins, whoever starts", "Right wins, whoever starts",
                                        "the first player wins", "the second player wins"};
  return words[static_cast<int>(outcome)];
}

std::string_view name_of(Player player) { return player == Player::left ? "Left" : "Right"; }

}  // namespace cgt
