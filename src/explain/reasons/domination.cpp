#include "base/format.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "explain/reasons/objections.h"

namespace cgt {

std::string word(Wording& wording, const objection::AddedOption& found) {
  return formatted("{} is in {} but not in {}, and domination only takes options away",
                   option_phrase(wording, found.option), name_of(found.to), name_of_other(found.to));
}

std::string word(Wording& wording, const objection::Undominated& found) {
  const auto [player, option] = found.option;
  const std::vector<Form>& kept = found.kept;
  const std::string dropped = option_phrase(wording, player, option);
  if (kept.empty()) return formatted("{} is dropped, and {} keeps no option to beat it", dropped, name_of(player));
  std::vector<std::string> comparisons;
  for (std::size_t i = 0; i < kept.size() && i < 3; ++i) {
    comparisons.push_back(comparison_phrase(wording, option, kept[i]));
  }
  if (kept.size() > 3) comparisons.emplace_back("so on");
  return formatted("{} is dropped, but no option that stays is at least as good for {}: {}", dropped, name_of(player),
                   listed(comparisons));
}

std::string word(Wording& /*wording*/, const objection::NothingDropped& /*found*/) {
  return "no option is dropped: the two sides have the same options";
}

}  // namespace cgt
