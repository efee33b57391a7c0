#include "notation/moves.h"

#include <algorithm>
#include <vector>

#include "base/format.h"
#include "base/unicode.h"
#include "game/named_braces.h"
#include "notation/spelling.h"

namespace cgt {
namespace {

/// The lengths of what two sequences start with, and then of what they end with.
template <typename Sequence>
std::pair<std::size_t, std::size_t> common_ends(const Sequence& a, const Sequence& b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
  return {static_cast<std::size_t>(start), static_cast<std::size_t>(end)};
}

/// Gathers the differences between two descriptions.
class Changes {
 public:
  Changes(Calculator& calc, Notation notation) : calc_(calc), notation_(notation) {}

  void compare(const Datum& old, const Datum& fresh, const std::string& place = {}) {
    if (old == fresh) return;
    const bool is_alike = old.kind == fresh.kind && old.kind != Datum::Kind::integer && old.kind != Datum::Kind::source;
    if (is_alike && old.kind == Datum::Kind::string) return compare_letters(old.text, fresh.text, place);
    if (is_alike && old.kind == Datum::Kind::list) return compare_members(old.items, fresh.items, place);
    if (!is_alike || old.text != fresh.text) {
      // `without(g, [3])` holds all of `g`.
      const auto is_old = [&](const Datum& item) { return item == old; };
      if (std::ranges::none_of(fresh.items, is_old))
        return add(formatted("{} for {}{}", text_of(fresh), text_of(old), place));
      Datum rest = fresh;
      std::ranges::replace(rest.items, old, Datum{Datum::Kind::source, {}, {}, {}});
      return add(text_of(rest));
    }
    // An argument that was left out is an empty list.
    const Datum none = Datum::of_list({});
    for (std::size_t i = 0; i < std::max(old.items.size(), fresh.items.size()); ++i) {
      compare(i < old.items.size() ? old.items[i] : none, i < fresh.items.size() ? fresh.items[i] : none);
    }
  }

  void add(const std::string& change) { text_ += (text_.empty() ? "" : " and ") + change; }
  const std::string& text() const { return text_; }

 private:
  std::string text_of(const Datum& datum) const { return description_text(datum, notation_).text; }

  void compare_letters(const std::string& old_text, const std::string& fresh_text, const std::string& place) {
    const std::u32string old = to_code_points(old_text);
    const std::u32string fresh = to_code_points(fresh_text);
    const auto [start, end] = common_ends(old, fresh);
    const std::string gone = to_utf8(old.substr(start, old.size() - start - end));
    const std::string come = to_utf8(fresh.substr(start, fresh.size() - start - end));
    if (old.size() != fresh.size() || old.size() - start - end <= longest_patch) {
      return add(formatted(R"("{}" for "{}" at letter {}{})", come, gone, start + 1, place));
    }
    // A move up or down a board changes letters that lie far apart.
    for (std::size_t i = start; i < old.size() - end && text_.size() < longest_text; ++i) {
      if (old[i] != fresh[i]) add(formatted(R"("{}" at letter {}{})", to_utf8(fresh.substr(i, 1)), i + 1, place));
    }
  }

  void compare_members(const std::vector<Datum>& old, const std::vector<Datum>& fresh, const std::string& place) {
    if (old.size() == fresh.size()) {
      for (std::size_t i = 0; i < old.size() && text_.size() < longest_text; ++i) {
        compare(old[i], fresh[i], formatted(" in member {}{}", i + 1, place));
      }
      return;
    }
    note_extra(old, fresh, "removed");
    note_extra(fresh, old, "added");
  }

  void note_extra(const std::vector<Datum>& some, const std::vector<Datum>& others, std::string_view verb) {
    std::unordered_map<std::string, std::ptrdiff_t> counts;
    for (const Datum& other : others) calc_.poll(), ++counts[text_of(other)];
    std::string extra;
    for (const Datum& each : some) {
      calc_.poll();
      if (const std::string text = text_of(each); --counts[text] < 0) extra += (extra.empty() ? "" : ", ") + text;
    }
    if (!extra.empty()) add(formatted("{} {}", extra, verb));
  }

  static constexpr std::size_t longest_patch = 8;
  static constexpr std::size_t longest_text = 1'000;

  Calculator& calc_;
  Notation notation_;
  std::string text_;
};

/// What is left of a sum without the summands of another.
Form summands_not_in(Calculator& calc, Form g, Form other) {
  std::vector<Summand> terms = summands(calc, g);
  for (const Summand& shared : summands(calc, other)) {
    calc.poll();
    const auto match = std::ranges::find(terms, shared.form, &Summand::form);
    if (match != terms.end()) match->count -= std::min(match->count, shared.count);
  }
  return sum_form(calc, terms);
}

}  // namespace

std::optional<std::string> change_text(Calculator& calc, Form from, Form to, std::size_t length, Notation notation) {
  const Form gone = summands_not_in(calc, from, to);
  const Form come = summands_not_in(calc, to, from);
  const Printed old = short_form_text(calc, gone, length / 2, notation);
  const Printed fresh = short_form_text(calc, come, length / 2, notation);
  if (!old.shortened && !fresh.shortened) return formatted("{} for {}", fresh.text, old.text);

  const std::optional<Datum> before = description_of(calc, without_sign(calc, gone));
  const std::optional<Datum> after = description_of(calc, without_sign(calc, come));
  if (!before || !after) return std::nullopt;
  Changes changes(calc, notation);
  changes.compare(*before, *after);
  return changes.text().empty() || changes.text().size() > length ? std::nullopt : std::optional(changes.text());
}

std::string move_text(Calculator& calc, Form from, Form to, std::size_t length, Notation notation) {
  const Printed whole = short_form_text(calc, to, length, notation);
  const auto change = whole.shortened ? change_text(calc, from, to, length, notation) : std::nullopt;
  return change ? "the same with " + *change : whole.text;
}

}  // namespace cgt
