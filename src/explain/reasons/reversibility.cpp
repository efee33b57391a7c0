#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"
#include "rules/decide.h"
#include "verdict/form_set.h"

namespace cgt {

std::string word(Wording& wording, const objection::NotBypassed& found) {
  const auto [player, option] = found.option;
  Calculator& calc = wording.calc;
  const std::string subject = option_phrase(wording, player, option);
  const std::string_view other = name_of(opponent(player));
  const std::vector<Form> replies = options(calc, option, opponent(player));
  if (replies.empty()) return formatted("{} is gone, but it is not reversible: {} has no reply to it", subject, other);
  FormSet after(calc, options(calc, found.to.form, player));
  for (const Form reply : replies) {
    if (!is_as_good(calc, found.from.form, reply, player)) continue;
    return formatted(
        "{} is reversed by {}'s reply {}, so it gives way to all of {}'s options from there, but {} lacks {}", subject,
        other, valued_phrase(wording, reply), name_of(player), name_of(found.to),
        valued_phrases(wording, after.lacking(options(calc, reply, player))));
  }
  return formatted(
      "{} is gone, but it is not reversible: {} can reply {}, and needs a reply that is {} the whole game", subject,
      other, valued_phrases(wording, replies, "or"),
      sign_of(player == Player::left ? Relation::less_equal : Relation::greater_equal, wording.settings.style));
}

std::string word(Wording& wording, const objection::OptionFromNowhere& found) {
  return formatted("{} in {} is no option of {}, and bypassing one does not give it",
                   option_phrase(wording, found.option), name_of(found.to), name_of_other(found.to));
}

std::string word(Wording& wording, const objection::TooManyGains& found) {
  FormSet before(wording.calc, options(wording.calc, found.from.form, found.player));
  const std::vector<Form> gains = before.lacking(options(wording.calc, found.to.form, found.player));
  return formatted(
      "{0} gains {1}, but an option either stays or gives way to the options from one reply, "
      "and that cannot give all of {0}'s options in {2}",
      name_of(found.player), valued_phrases(wording, gains), name_of(found.to));
}

std::string word(Wording& /*wording*/, const objection::NothingBypassed& /*found*/) {
  return "no option is bypassed: the two sides have the same options";
}

}  // namespace cgt
