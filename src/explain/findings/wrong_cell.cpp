#include "base/format.h"
#include "explain/findings/findings.h"
#include "explain/phrases.h"

namespace cgt {

Diagnostic word(Wording& wording, Span span, const finding::WrongCell& found) {
  const auto is_sequence = [](const Value& value) {
    return value.is(Value::Kind::list) || value.is(Value::Kind::string);
  };
  const auto& [chain, cell, place, written, truth] = found;
  const std::string where = place.size() == 2 ? formatted("row {}, column {}", place[0], place[1])
                            : is_sequence(truth) && place.size() == 1 ? formatted("row {}", place[0])
                                                                      : formatted("member {}", place.back());
  const std::optional<Printed> value = wording.value_text(truth);
  Diagnostic diagnostic(Code::false_claim, span,
                        value ? formatted("{} is {}, not {}", where, value->text, wording.quote(cell))
                              : formatted("{} is not {}", where, wording.quote(cell)));
  if (is_sequence(truth) && is_sequence(written) && truth.length() != written.length()) {
    diagnostic.note(formatted("it has {}, not {}", counted(truth.size(), "member"), written.size()));
  } else if (const std::string worth = wording.worth_of(cell, written); !worth.empty()) {
    diagnostic.note(worth);
  }
  if (!value || !wording.is_fixable(chain) || wording.tree.children(chain).size() > 3) return diagnostic;
  if (const auto source = wording.source_for(truth, cell)) diagnostic.fix("write " + value->text, span, *source);
  return diagnostic;
}

}  // namespace cgt
