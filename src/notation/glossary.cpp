#include "notation/glossary.h"

#include "base/format.h"
#include "game/named_braces.h"

namespace cgt {

Printed Glossary::write(Form g) {
  constexpr std::size_t longest_unnamed = 60;
  if (const auto known = written_.find(g); known != written_.end()) return known->second;
  calc().poll();
  const FormKind kind = kind_of(calc(), g);
  const std::optional<Game> plain = as_plain(calc(), g);
  const bool is_call = kind == FormKind::position || name_of_braces(calc(), g) != nullptr;
  const bool has_no_parts = is_call || (plain && as_number_up_star(calc(), *plain));
  Printed text = short_form_text(calc(), g, 4 * longest_unnamed, notation());
  if (!text.shortened && (text.text.size() <= longest_unnamed || has_no_parts)) return written_[g] = text;

  if (has_no_parts || (kind != FormKind::plain && kind != FormKind::braces)) text = filled(book_.phrase(g));
  // A call whose arguments are too large to describe is known by its options.
  if (has_no_parts ? text.shortened : kind == FormKind::plain || kind == FormKind::braces) {
    text = write_braces(options(calc(), g, Player::left), options(calc(), g, Player::right));
  }
  // A sum keeps its summands in sight, and only so do numbers among them keep their moves.
  if (kind == FormKind::sum || kind == FormKind::negation) return written_[g] = text;
  const std::string name = notation().fresh(name_count_);
  define(formatted("let {} = {}", name, text.text));
  return written_[g] = {name};
}

Printed Glossary::write_braces(std::span<const Form> left, std::span<const Form> right) {
  return filled(book_.braces(left, right));
}

Printed Glossary::filled(const Phrase& phrase) {
  Printed text;
  for (const Phrase::Gap& gap : phrase.gaps) {
    text += gap.before;
    text += write(gap.part);
  }
  text += phrase.end;
  text.precedence = phrase.precedence;
  return text;
}

}  // namespace cgt
