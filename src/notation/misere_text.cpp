#include "notation/misere_text.h"

#include <unordered_map>

#include "base/format.h"
#include "notation/spelling.h"

namespace cgt {
namespace {

/// Writes an impartial game as the set of its options.
class SetWriter {
 public:
  explicit SetWriter(Page& page) : page_(page), calc_(page.calc()), signs_(signs_of(page.notation().style)) {}

  Printed write(Form g) {
    calc_.poll();
    if (const std::optional<Game> heap = as_plain(calc_, g)) {
      used_ += 2;
      return short_game_text(calc_, *heap, any_length, page_.notation());
    }
    if (const auto known = written_.find(g); known != written_.end()) return known->second;
    Printed text{std::string(signs_.open)};
    used_ += 2;
    const std::vector<Form> members = options(calc_, g, Player::left);
    for (const Form& member : members) {
      if (&member != members.data()) text += ",";
      const bool has_room = ++used_ <= page_.room();
      text += has_room ? write(member) : Printed::ellipsis();
      if (!has_room) break;
    }
    text += signs_.close;
    if (!page_.is_full()) return text;
    // Sets take two characters a level, and brackets may nest only so deep.
    if (text.text.size() > longest_unnamed_part / 2) {
      const std::string name = page_.fresh_name();
      page_.define(formatted("let {} = {}", name, text.text));
      text = {name};
    }
    return written_[g] = text;
  }

 private:
  Page& page_;
  Calculator& calc_;
  const Signs& signs_;
  std::unordered_map<Form, Printed, Form::Hash> written_;
  std::size_t used_ = 0;
};

}  // namespace

Printed misere_text(Page& page, Form g, misere::Universe universe, bool as_sets) {
  Printed text = page.notation().builtin("misere") += "(";
  text += as_sets ? SetWriter(page).write(g) : page.print(g);
  if (universe != misere::Universe::impartial) (text += ", ") += page.notation().builtin(name_of(universe));
  return text += ")";
}

}  // namespace cgt
