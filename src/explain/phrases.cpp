#include "explain/phrases.h"

#include <algorithm>
#include <cctype>

#include "base/format.h"
#include "eval/relations.h"
#include "eval/value_text.h"
#include "notation/moves.h"
#include "rules/decide.h"
#include "verdict/strategy.h"

namespace cgt {
namespace {

constexpr std::size_t position_length = 200;
constexpr std::size_t worth_length = 40;
constexpr std::size_t most_listed = 8;

}  // namespace

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : formatted(" {} ", conjunction);
    text += items[i];
  }
  return text;
}

std::string without_blanks(std::string_view text) {
  std::string result(text);
  std::erase(result, ' ');
  return result;
}

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view sign_of(Relation relation, Style style) {
  struct Signs {
    Relation relation;
    std::string_view unicode;
    std::string_view latex;
  };
  static constexpr Signs table[] = {
      {Relation::not_equal, "≠", "\\ne"},       {Relation::less_equal, "≤", "\\le"},
      {Relation::greater_equal, "≥", "\\ge"},   {Relation::confused, "∥", "\\parallel"},
      {Relation::less_confused, "⧏", "\\ngeq"}, {Relation::greater_confused, "⧐", "\\nleq"},
      {Relation::identical, "≅", "\\cong"},     {Relation::member, "∈", "\\in"},
  };
  for (const Signs& signs : table) {
    if (signs.relation == relation && style != Style::ascii) return style == Style::latex ? signs.latex : signs.unicode;
  }
  return spelling_of(relation);
}

std::string meaning_phrase(const Builtin& builtin) {
  std::string meaning(builtin.meaning.substr(0, builtin.meaning.size() - 1));
  const bool starts_with_a_word =
      meaning.starts_with("A ") || std::islower(static_cast<unsigned char>(meaning[1])) != 0;
  if (starts_with_a_word && !meaning.starts_with("Conway") && !meaning.starts_with("Left")) {
    meaning[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(meaning[0])));
  }
  return formatted("{}: {}", builtin.signature, meaning);
}

std::string position_phrase(const Wording& wording, Form g) {
  return short_form_text(wording.calc, g, position_length, {wording.settings.style, &wording.scope()}).text;
}

std::string move_phrase(const Wording& wording, Form from, Form to) {
  return move_text(wording.calc, from, to, position_length, {wording.settings.style, &wording.scope()});
}

std::string valued_phrase(Wording& wording, Form g, std::optional<Form> from) {
  std::string text = from ? move_phrase(wording, *from, g) : position_phrase(wording, g);
  if (as_plain(wording.calc, g)) return text;
  const std::optional<Printed> worth = wording.extras.attempt(
      [&] { return short_game_text(wording.calc, value_of(wording.calc, g), worth_length, wording.settings.style); });
  if (!worth || worth->shortened || without_blanks(worth->text) == without_blanks(text)) return text;
  return formatted("{} (worth {})", text, worth->text);
}

std::string valued_phrases(Wording& wording, std::span<const Form> forms, std::string_view conjunction,
                           std::optional<Form> from) {
  const std::size_t shown = forms.size() <= most_listed + 1 ? forms.size() : most_listed;
  std::vector<std::string> items;
  for (const Form g : forms.first(shown)) items.push_back(valued_phrase(wording, g, from));
  if (shown < forms.size()) items.push_back(counted(forms.size() - shown, "other"));
  return listed(items, conjunction);
}

std::string option_phrase(Wording& wording, Player player, Form option) {
  return formatted("{}'s option {}", name_of(player), valued_phrase(wording, option));
}

std::string comparison_phrase(const Wording& wording, Form g, Form h) {
  return formatted("{} {} {}", position_phrase(wording, g),
                   sign_of(relation_for(compare(wording.calc, g, h)), wording.settings.style),
                   position_phrase(wording, h));
}

std::string line_of_play(Calculator& calc, Player first, Form move, Style style, FunctionRef<std::string(Form)> write) {
  const std::string_view arrow = style == Style::unicode ? "→" : "->";
  std::string text = formatted("{} {} {}", name_of(first), arrow, write(move));
  Form last = move;
  if (const std::optional<Form> reply = best_move(calc, move, opponent(first))) {
    text += formatted(", {} {} {}", name_of(opponent(first)), arrow, write(*reply));
    last = *reply;
  }
  if (last.is_zero()) return text;
  return formatted("{} {} 0", text, sign_of(relation_to_zero(outcome(calc, last)), style));
}

}  // namespace cgt
