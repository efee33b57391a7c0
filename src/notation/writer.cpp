#include "notation/writer.h"

#include <algorithm>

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

  /// By its name, if it has one.
  std::optional<Printed> text_of(Form g, bool bare = false) && {
    out_.precedence = book_.precedence(g);
    return write_part(g, bare, 0) ? std::optional(std::move(out_)) : std::nullopt;
  }

 private:
  bool write_part(Form g, bool bare, std::size_t depth) {
    if (depth > deepest_) return false;
    if (const std::string* name = book_.find_name(g)) return append({*name});
    const Phrase phrase = book_.phrase(g, bare);
    const auto fill = [&](const Phrase::Gap& gap) {
      return append(gap.before) && write_part(gap.part, gap.bare, depth + gap.brackets);
    };
    return std::ranges::all_of(phrase.gaps, fill) && append(phrase.end);
  }

  bool append(const Printed& more) {
    const std::size_t count = character_count(more.text);
    if (count > room_) return false;
    room_ -= count;
    out_ += more;
    return true;
  }

  Phrasebook& book_;
  std::size_t room_;
  std::size_t deepest_;
  Printed out_;
};

/// Each list of the phrase has an equal share of the room that is left, and stops at a member that does not fit.
/// Nothing if no useful part of it fits.
std::optional<Printed> cut_part(Phrasebook& book, Form g, bool bare, std::size_t room) {
  constexpr std::size_t least_useful = 10;
  if (auto whole = BoundedWriter(book, room, deepest_brackets).text_of(g, bare)) return whole;
  if (room < least_useful) return std::nullopt;
  const Phrase phrase = book.phrase(g, bare);
  if (phrase.is_call) return phrase.end.cut_to(room - 2) += ")";
  Printed out{.text = "", .precedence = phrase.precedence};
  auto lists = static_cast<std::size_t>(std::ranges::count(phrase.gaps, false, &Phrase::Gap::continues));
  std::size_t used = character_count(phrase.end.text);
  std::size_t list_end = 0;
  bool list_is_cut = false;
  for (const Phrase::Gap& gap : phrase.gaps) {
    if (gap.continues && list_is_cut) continue;
    used += character_count(gap.before.text);
    if (!gap.continues) list_end = used + (room - std::min(room, used + 1)) / lists--;
    const std::optional<Printed> part = cut_part(book, gap.part, gap.bare, list_end - std::min(list_end, used));
    list_is_cut = !part;
    used += part ? character_count(part->text) : 1;
    out += gap.before;
    out += part.value_or(Printed::ellipsis());
  }
  return out += phrase.end;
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
    const Printed text = BoundedWriter(book_, any_length, any_length).text_of(g).value();
    named_.push_back({g, book_.notation().fresh(name_count_), text.text});
    book_.set_name(g, named_.back().name);
    part.depth = 1;
  }

  Phrasebook& book_;
  std::size_t length_;
  std::unordered_map<Form, Part, Form::Hash> parts_;
  std::vector<NamedPart> named_;
  std::size_t name_count_ = 0;
};

}  // namespace

std::optional<Printed> whole_text(Phrasebook& book, Form g, std::size_t length) {
  return BoundedWriter(book, length, deepest_brackets).text_of(g);
}

Printed cut_text(Phrasebook& book, Form g, std::size_t length) {
  return cut_part(book, g, false, length).value_or(Printed::ellipsis());
}

std::vector<NamedPart> name_shared_parts(Phrasebook& book, std::span<const Form> forms, std::size_t length) {
  PartNamer namer(book, length);
  for (const Form g : forms) namer.count_uses(g);
  for (const Form g : forms) namer.name_within(g);
  return std::move(namer.named());
}

}  // namespace cgt
