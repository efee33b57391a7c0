#include "eval/notation/writer.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"

namespace cgt {
namespace {

constexpr std::size_t deepest_brackets = 500;

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

/// Writes until the text is too long or too deep.
class BoundedWriter {
 public:
  BoundedWriter(Phrasebook& book, std::size_t length, std::size_t depth)
      : book_(book), room_(length), deepest_(depth) {}

  bool write_part(Form g, bool bare) {
    const std::string* name = book_.find_name(g);
    return name != nullptr ? append(*name) : write_out(g, bare);
  }

  bool write_out(Form g, bool bare) {
    const Phrase phrase = book_.phrase(g, bare);
    out_.shortened |= phrase.shortened;
    const auto fill = [&](const Phrase::Gap& gap) { return append(gap.before) && write_part(gap.part, gap.bare); };
    return std::ranges::all_of(phrase.gaps, fill) && append(phrase.end);
  }

  ShortText& text() { return out_; }

 private:
  bool append(std::string_view more) {
    const std::size_t count = character_count(more);
    if (count > room_) return false;
    room_ -= count;
    for (const char c : more) {
      if ((c == '{' || c == '(') && ++depth_ > deepest_) return false;
      if (c == '}' || c == ')') --depth_;
    }
    out_.text += more;
    return true;
  }

  Phrasebook& book_;
  std::size_t room_;
  std::size_t deepest_;
  std::size_t depth_ = 0;
  ShortText out_;
};

/// Each list of the phrase has an equal share of the room that is left, and stops at a member that does not fit.
ShortText cut_part(Phrasebook& book, Form g, bool bare, std::size_t room) {
  constexpr std::size_t least_useful = 10;
  if (BoundedWriter whole(book, room, deepest_brackets); whole.write_part(g, bare)) return std::move(whole.text());
  if (room < least_useful) return {"…", true};
  const Phrase phrase = book.phrase(g, bare);
  if (phrase.gaps.empty()) {
    // A number has been cut already, or is short.
    if (position_of(book.calc(), g) == nullptr) return {phrase.end, phrase.shortened};
    return {shorten(phrase.end, room - 2) + ")", true};
  }
  ShortText out{"", phrase.shortened};
  auto lists = static_cast<std::size_t>(std::ranges::count(phrase.gaps, false, &Phrase::Gap::continues));
  std::size_t used = character_count(phrase.end);
  std::size_t list_end = 0;
  bool list_is_cut = false;
  for (const Phrase::Gap& gap : phrase.gaps) {
    if (gap.continues && list_is_cut) continue;
    used += character_count(gap.before);
    if (!gap.continues) list_end = used + (room - std::min(room, used + 1)) / lists--;
    const ShortText part = cut_part(book, gap.part, gap.bare, list_end - std::min(list_end, used));
    used += character_count(part.text);
    list_is_cut = part.text == "…";
    out.text += gap.before + part.text;
    out.shortened |= part.shortened;
  }
  out.text += phrase.end;
  return out;
}

class PartNamer {
 public:
  PartNamer(Phrasebook& book, std::size_t length) : book_(book), length_(length) {}

  void count_uses(Form root) {
    for (std::vector<Form> waiting{root}; !waiting.empty();) {
      const Form g = waiting.back();
      waiting.pop_back();
      if (++parts_[g].uses > 1 || book_.find_name(g) != nullptr) continue;
      for (const Phrase::Gap& gap : book_.phrase(g).gaps) {
        parts_[g].inner.push_back(gap.part);
        waiting.push_back(gap.part);
      }
    }
  }

  /// Without recursion, as a game may be deeper than the stack.
  void name_within(Form root) {
    for (std::vector<std::pair<Form, std::size_t>> path{{root, 0}}; !path.empty();) {
      auto& [g, next] = path.back();
      Part& part = parts_[g];
      if (part.depth == 0 && next < part.inner.size()) {
        path.emplace_back(part.inner[next++], 0);
        continue;
      }
      if (part.depth == 0) settle(g, part);
      path.pop_back();
    }
  }

  std::vector<NamedPart>& named() { return named_; }

 private:
  struct Part {
    std::vector<Form> inner;
    std::size_t uses = 0;
    std::size_t depth = 0;  ///< Of its text, once its parts have been seen to.
  };

  void settle(Form g, Part& part) {
    constexpr std::size_t deepest_definition = 50;
    part.depth = 1;
    if (book_.find_name(g) != nullptr) return;
    for (const Form inner : part.inner) part.depth = std::max(part.depth, parts_[inner].depth + 1);
    if (part.depth < deepest_definition && (part.uses == 1 || whole_text(book_, g, length_))) return;
    BoundedWriter writer(book_, any_length, any_length);
    writer.write_out(g, false);
    named_.push_back({g, formatted("g{}", named_.size() + 1), std::move(writer.text().text)});
    book_.set_name(g, named_.back().name);
    part.depth = 1;
  }

  Phrasebook& book_;
  std::size_t length_;
  std::unordered_map<Form, Part, Form::Hash> parts_;
  std::vector<NamedPart> named_;
};

}  // namespace

std::optional<std::string> whole_text(Phrasebook& book, Form g, std::size_t length) {
  BoundedWriter writer(book, length, deepest_brackets);
  return writer.write_part(g, false) ? std::optional(std::move(writer.text().text)) : std::nullopt;
}

ShortText cut_text(Phrasebook& book, Form g, std::size_t length) { return cut_part(book, g, false, length); }

std::vector<NamedPart> name_shared_parts(Phrasebook& book, std::span<const Form> forms, std::size_t length) {
  PartNamer namer(book, length);
  for (const Form g : forms) namer.count_uses(g);
  for (const Form g : forms) namer.name_within(g);
  return std::move(namer.named());
}

}  // namespace cgt
