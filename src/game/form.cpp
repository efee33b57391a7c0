// Making forms, and taking them apart.

#include "game/form.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>

#include "base/error.h"
#include "game/caches.h"
#include "game/form_store.h"

namespace cgt {
namespace {

constexpr FormId nimber_tag = 1U << 30;
constexpr FormId coarse_form_tag = 3U << 29;

Offset coarse_offset(FormId id) { return static_cast<Offset>(Offsets::fixed(id << 3) >> 1) | 1; }

struct FormTable {
  InternTable table;
  std::mutex mutex;
  std::vector<std::unique_ptr<const Position>> positions;
  std::vector<std::unique_ptr<const NamedBraces>> names;
};

const FormNode& stored(Calculator& calc, FormId id) { return *node_of(calc, {id, 0}); }

bool needs_search(Calculator& calc, Form g) {
  if (is_pair(g)) return needs_search(calc, {g.first, 0}) || needs_search(calc, {g.second, 0});
  const FormNode* node = node_of(calc, g);
  return node != nullptr && node->needs_search != 0;
}

/// A node's parts come in two runs, as those of braces do.
template <typename Part>
FormId create(Calculator& calc, std::uint32_t code, std::span<const Part> first, std::span<const Part> second,
              bool search) {
  Arena& arena = calc.store().arena;
  const std::size_t size = first.size() + second.size();
  const std::uint32_t index = arena.allocate(calc.caches().block, sizeof(FormNode) / Arena::word_bytes + size);
  auto* node = new (arena.at(index)) FormNode;
  node->size = static_cast<std::uint32_t>(size);
  node->left_count = static_cast<std::uint32_t>(first.size());
  node->kind_code = code;
  node->needs_search = search;
  Part* parts = reinterpret_cast<Part*>(node + 1);
  std::uninitialized_copy(second.begin(), second.end(), std::uninitialized_copy(first.begin(), first.end(), parts));
  return index + form_node_tag;
}

template <typename Part>
Form intern(Calculator& calc, FormKind kind, std::span<const Part> first, std::span<const Part> second = {}) {
  const auto bits = [](const Part& part) { return std::bit_cast<std::uint64_t>(part); };
  const auto code = static_cast<std::uint32_t>(kind);
  std::uint64_t hash = first.size() * 8 + code;
  for (const auto run : {first, second}) {
    for (const Part& part : run) hash = (std::rotl(hash, 29) ^ bits(part)) * 0x9e3779b97f4a7c15U;
  }
  const auto matches = [&](FormId id) {
    const FormNode& node = stored(calc, id);
    return node.kind_code == code &&
           std::ranges::equal(node.parts<Part>().first(node.left_count), first, {}, bits, bits) &&
           std::ranges::equal(node.parts<Part>().subspan(node.left_count), second, {}, bits, bits);
  };
  const auto searches = [&]([[maybe_unused]] const Part& part) {
    if constexpr (std::is_same_v<Part, Form>) return needs_search(calc, part);
    if constexpr (std::is_same_v<Part, Term>) return needs_search(calc, {part.id, 0});
    return false;
  };
  const auto make = [&] {
    return create(calc, code, first, second,
                  std::ranges::any_of(first, searches) || std::ranges::any_of(second, searches));
  };
  return {calc.engine().slot<FormTable>().table.intern(mix(hash), matches, make), 0};
}

Form pair_of(FormId a, FormId b) { return {std::min(a, b), std::max(a, b)}; }

bool is_sum(Calculator& calc, Form g) {
  const FormNode* node = node_of(calc, g);
  return node != nullptr ? node->kind() == FormKind::sum : is_pair(g);
}

/// A sum of more Terms than this is cut in two at the highest bit in which their ids differ. That leaves each sum one
/// shape, and so one handle, while sums that differ in a few terms share the rest.
constexpr std::size_t most_flat_terms = 32;

const FormNode* halves_of(Calculator& calc, Form g) {
  const FormNode* node = node_of(calc, g);
  return node != nullptr && node->kind_code == FormNode::halved_code ? node : nullptr;
}

Form of_halves(Calculator& calc, Form low, Form high) {
  return intern<Form>(calc, static_cast<FormKind>(FormNode::halved_code), {&low, 1}, {&high, 1});
}

/// Adds `count` copies of each summand of `g` to a list.
void collect(Calculator& calc, Form g, const Integer& count, std::vector<Summand>& list) {
  if (g.is_zero() || count.is_zero()) return;
  if (is_pair(g)) {
    list.push_back({{g.first, 0}, count});
    list.push_back({{g.second, 0}, count});
  } else if (const FormNode* halved = halves_of(calc, g)) {
    calc.poll();
    for (const Form half : halved->parts<Form>()) collect(calc, half, count, list);
  } else if (is_sum(calc, g)) {
    for (const Term term : stored(calc, g.first).parts<Term>()) {
      list.push_back({{term.id, 0}, count * calc.store().offsets.decode(term.count).numerator()});
    }
  } else {
    list.push_back({g, count});
  }
}

/// By rising id, each once.
Form sum_of_sorted(Calculator& calc, std::span<const Summand> list) {
  calc.poll();
  if (list.size() > most_flat_terms) {
    const FormId bit = std::bit_floor(list.front().form.first ^ list.back().form.first);
    const auto is_low = [&](const Summand& each) { return (each.form.first & bit) == 0; };
    const auto low_count = static_cast<std::size_t>(std::ranges::partition_point(list, is_low) - list.begin());
    const Form low = sum_of_sorted(calc, list.first(low_count));
    return of_halves(calc, low, sum_of_sorted(calc, list.subspan(low_count)));
  }
  std::array<Term, most_flat_terms> terms;
  Integer total;
  for (std::size_t i = 0; i < list.size(); ++i) {
    total += std::min<Integer>(list[i].count, 3);
    terms[i] = {list[i].form.first, calc.store().offsets.encode(list[i].count)};
  }
  if (total == 0) return {};
  if (total == 1) return {terms[0].id, 0};
  if (total == 2) return pair_of(terms[0].id, terms[list.size() - 1].id);
  return intern<Term>(calc, FormKind::sum, std::span(terms).first(list.size()));
}

/// The sum of forms that are neither sums nor 0, with positive counts.
Form merge(Calculator& calc, std::vector<Summand>& list) {
  std::sort(list.begin(), list.end(), [](const Summand& a, const Summand& b) { return a.form.first < b.form.first; });
  std::size_t kept = 0;
  for (Summand& each : list) {
    if (kept > 0 && list[kept - 1].form == each.form) {
      list[kept - 1].count += each.count;
    } else {
      std::swap(list[kept++], each);
    }
  }
  return sum_of_sorted(calc, std::span(list).first(kept));
}

/// The id of one of its terms.
FormId any_term(Calculator& calc, Form g) {
  if (const FormNode* halved = halves_of(calc, g)) return any_term(calc, halved->operand(0));
  return is_pair(g) || !is_sum(calc, g) ? g.first : stored(calc, g.first).parts<Term>()[0].id;
}

/// It makes anew only the halves that the term belongs in.
Form with_term(Calculator& calc, Form g, const Summand& term) {
  const FormNode* halved = halves_of(calc, g);
  if (halved == nullptr) {
    std::vector<Summand> list{term};
    collect(calc, g, 1, list);
    return merge(calc, list);
  }
  const Form low = halved->operand(0);
  const Form high = halved->operand(1);
  const FormId id = term.form.first;
  const FormId old = any_term(calc, low);
  const FormId bit = std::bit_floor(old ^ any_term(calc, high));
  if (std::bit_floor(old ^ id) > bit) {
    const Form alone = sum_of_sorted(calc, {&term, 1});
    return id < old ? of_halves(calc, alone, g) : of_halves(calc, g, alone);
  }
  return (id & bit) == 0 ? of_halves(calc, with_term(calc, low, term), high)
                         : of_halves(calc, low, with_term(calc, high, term));
}

}  // namespace

Form plain_form(Calculator& calc, Game value) {
  if (value.is_number() && Offsets::is_fixed(value.offset)) {
    const FormId id = value.offset >> 1 & (nimber_tag - 1);
    if (Offsets::fixed(id << 2) >> 1 == Offsets::fixed(value.offset)) return {id, 0};
  }
  if (value.is_number() && Offsets::is_coarse(value.offset)) {
    const FormId id = value.offset >> 2 | coarse_form_tag;
    if (coarse_offset(id) == value.offset) return {id, 0};
  }
  if (value.is_small_nimber()) return {nimber_tag + value.as_small_nimber(), 0};
  return intern<Game>(calc, FormKind::plain, {&value, 1});
}

std::optional<Game> as_plain(Calculator& calc, Form g) {
  if (is_pair(g)) return std::nullopt;
  if (g.first < nimber_tag) return Game{static_cast<Offset>(Offsets::fixed(g.first << 2) >> 1), 0};
  if (g.first < coarse_form_tag) return Game::small_nimber(g.first - nimber_tag);
  if (g.first < form_node_tag) return Game{coarse_offset(g.first), 0};
  const FormNode& node = stored(calc, g.first);
  return node.kind() == FormKind::plain ? std::optional(node.parts<Game>()[0]) : std::nullopt;
}

Form braces_form(Calculator& calc, std::span<const Form> left, std::span<const Form> right) {
  if (std::max(left.size(), right.size()) > limits::collection_size) {
    throw LimitError("this game would have more than 10,000,000 options for one player");
  }
  calc.budget().reserve((left.size() + right.size()) * sizeof(Form));
  return intern(calc, FormKind::braces, left, right);
}

Form sum_form(Calculator& calc, Form g, Form h) {
  if (g.is_zero()) return h;
  if (h.is_zero()) return g;
  if (!is_sum(calc, g) && !is_sum(calc, h)) return pair_of(g.first, h.first);
  if (halves_of(calc, h) != nullptr) std::swap(g, h);
  std::vector<Summand> list;
  collect(calc, h, 1, list);
  if (halves_of(calc, g) != nullptr && list.size() <= most_flat_terms) {
    for (const Summand& term : list) g = with_term(calc, g, term);
    return g;
  }
  collect(calc, g, 1, list);
  return merge(calc, list);
}

Form sum_form(Calculator& calc, std::span<const Form> terms) {
  if (terms.size() == 2) return sum_form(calc, terms[0], terms[1]);
  std::vector<Summand> list;
  list.reserve(terms.size());
  for (const Form term : terms) collect(calc, term, 1, list);
  return merge(calc, list);
}

Form sum_form(Calculator& calc, std::span<const Summand> terms) {
  std::vector<Summand> list;
  list.reserve(terms.size());
  for (const Summand& term : terms) {
    collect(calc, term.count.sign() < 0 ? negative_form(calc, term.form) : term.form, abs(term.count), list);
  }
  return merge(calc, list);
}

Form multiple_form(Calculator& calc, const Integer& count, Form g) {
  const Summand term{g, count};
  return sum_form(calc, std::span(&term, 1));
}

Form negative_form(Calculator& calc, Form g) {
  if (is_pair(g)) return pair_of(negative_form(calc, {g.first, 0}).first, negative_form(calc, {g.second, 0}).first);
  switch (kind_of(calc, g)) {
    case FormKind::plain:
      return plain_form(calc, negate(calc, *as_plain(calc, g)));
    case FormKind::negation:
      return negated_part(calc, g);
    case FormKind::sum: {
      std::vector<Summand> list = unsorted_summands(calc, g);
      for (Summand& summand : list) summand.form = negative_form(calc, summand.form);
      return merge(calc, list);
    }
    default:
      return intern<Form>(calc, FormKind::negation, {&g, 1});
  }
}

Form difference_form(Calculator& calc, Form g, Form h) { return sum_form(calc, g, negative_form(calc, h)); }

Form ordinal_sum_form(Calculator& calc, Form base, Form branch) {
  if (base.is_zero()) return branch;
  if (branch.is_zero()) return base;
  return intern<Form>(calc, FormKind::ordinal_sum, {&base, 1}, {&branch, 1});
}

Form position_form(Calculator& calc, std::unique_ptr<const Position> position) {
  auto& forms = calc.engine().slot<FormTable>();
  const bool search = !position->value_is_quick();
  const std::uint64_t hash = mix(position->hash());
  const auto matches = [&](FormId id) {
    const Position* old = position_of(calc, {id, 0});
    return old != nullptr && old->equals(*position);
  };
  const auto make = [&] {
    const StoredPosition part{position.get()};
    const std::lock_guard lock(forms.mutex);
    forms.positions.push_back(std::move(position));
    return create<StoredPosition>(calc, static_cast<std::uint32_t>(FormKind::position), {&part, 1}, {}, search);
  };
  return {forms.table.intern(hash, matches, make), 0};
}

Form named_form(Calculator& calc, std::unique_ptr<const NamedBraces> name) {
  auto& forms = calc.engine().slot<FormTable>();
  const std::uint64_t hash = mix(name->hash());
  const auto matches = [&](FormId id) {
    const NamedBraces* old = name_of_braces(calc, {id, 0});
    return old != nullptr && old->equals(*name);
  };
  const auto make = [&] {
    const std::optional<Game> value = name->quick_value();
    const bool search = !value && needs_search(calc, name->braces(calc));
    const StoredName part{name.get()};
    const std::lock_guard lock(forms.mutex);
    forms.names.push_back(std::move(name));
    const FormId id = create<StoredName>(calc, FormNode::named_code, {&part, 1}, {}, search);
    if (value) stored(calc, id).value.store(value->bits(), std::memory_order_relaxed);
    return id;
  };
  return {forms.table.intern(hash, matches, make), 0};
}

const NamedBraces* name_of_braces(Calculator& calc, Form g) {
  const FormNode* node = node_of(calc, g);
  return node != nullptr && node->kind_code == FormNode::named_code ? node->parts<StoredName>()[0].address : nullptr;
}

Form without_name(Calculator& calc, Form g) {
  const NamedBraces* name = name_of_braces(calc, g);
  return name != nullptr ? name->braces(calc) : g;
}

FormKind kind_of(Calculator& calc, Form g) {
  if (is_pair(g)) return FormKind::sum;
  return g.first < form_node_tag ? FormKind::plain : stored(calc, g.first).kind();
}

std::span<const Form> written_options(Calculator& calc, Form braces, Player player) {
  const FormNode& node = stored(calc, without_name(calc, braces).first);
  return player == Player::left ? node.parts<Form>().first(node.left_count)
                                : node.parts<Form>().subspan(node.left_count);
}

std::vector<Summand> unsorted_summands(Calculator& calc, Form g) {
  if (is_pair(g) && g.first == g.second) return {{{g.first, 0}, 2}};
  std::vector<Summand> list;
  collect(calc, g, 1, list);
  return list;
}

Form negated_part(Calculator& calc, Form negation) { return stored(calc, negation.first).operand(0); }
Form ordinal_base(Calculator& calc, Form ordinal_sum) { return stored(calc, ordinal_sum.first).operand(0); }
Form ordinal_branch(Calculator& calc, Form ordinal_sum) { return stored(calc, ordinal_sum.first).operand(1); }

Form without_sign(Calculator& calc, Form g) {
  return kind_of(calc, g) == FormKind::negation ? negated_part(calc, g) : g;
}

const Position* position_of(Calculator& calc, Form g) {
  return kind_of(calc, g) == FormKind::position ? stored(calc, g.first).parts<StoredPosition>()[0].address : nullptr;
}

}  // namespace cgt
