// Making loopy forms, and listing their moves.

#include "loopy/form.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "base/error.h"
#include "base/flat_map.h"
#include "game/arena.h"
#include "loopy/form_store.h"

namespace cgt::loopy {
namespace {

struct StoredForm {
  static constexpr std::uint64_t unknown = ~std::uint64_t{0};

  explicit StoredForm(FormParts given) : parts(std::move(given)) {}

  FormParts parts;
  std::atomic<std::uint64_t> value{unknown};
};

std::uint64_t hash_of(const FormParts& parts) {
  std::uint64_t hash = combine(combine(parts.short_form.bits(), parts.value.bits()), parts.left.size());
  for (const std::vector<Form>* list : {&parts.left, &parts.right, &parts.operands}) {
    for (const Form form : *list) hash = combine(hash, form.id);
  }
  for (const Summand& summand : parts.summands) hash = combine(combine(hash, summand.form.id), summand.count.hash());
  return hash;
}

class FormStore {
 public:
  FormStore() { intern({}); }

  StoredForm& operator[](Form g) const { return *forms_[g.id]; }
  Form add(FormParts parts) { return {forms_.push(std::make_unique<StoredForm>(std::move(parts)))}; }

  Form intern(FormParts parts) {
    const std::uint64_t hash = hash_of(parts);
    const std::lock_guard lock(mutex_);
    for (auto [same, end] = by_hash_.equal_range(hash); same != end; ++same) {
      if ((*this)[same->second].parts == parts) return same->second;
    }
    return by_hash_.emplace(hash, add(std::move(parts)))->second;
  }

 private:
  Pool<std::unique_ptr<StoredForm>> forms_;
  std::mutex mutex_;
  std::unordered_multimap<std::uint64_t, Form> by_hash_;
};

FormStore& form_store(Calculator& calc) { return calc.engine().slot<FormStore>(); }

std::vector<Form> options_of_plain(Calculator& calc, Value value, Player player) {
  if (value == dud) return {plain_form(calc, dud)};
  if (value.onside != value.offside) {
    throw DomainError("a game that is given by its two sides has no moves: ask for those of its onside or offside");
  }
  const auto moves = options(calc, value.onside, player);
  std::vector<Vertex> sorted(moves.begin(), moves.end());
  std::ranges::sort(sorted, [&](Vertex a, Vertex b) {
    if (a == value.onside || b == value.onside) return a != b && b == value.onside;
    return std::is_lt(listing_order(calc, a, b));
  });
  std::vector<Form> forms;
  forms.reserve(sorted.size());
  for (const Vertex option : sorted) forms.push_back(plain_form(calc, Value::of(option)));
  return forms;
}

void add_options_of_sum(Calculator& calc, const FormParts& sum, Player player, std::vector<Form>& forms) {
  for (std::size_t i = 0; i < sum.summands.size(); ++i) {
    std::vector<Summand> terms = sum.summands;
    --terms[i].count;
    const auto moved = terms.emplace(terms.begin() + i + 1);
    for (const Form option : options(calc, sum.summands[i].form, player)) {
      moved->form = option;
      forms.push_back(sum_form(calc, terms));
    }
  }
}

/// Whether `g` leads to a form on `path` without a move.
bool leads_back(Calculator& calc, Form g, FlatMap<std::uint64_t, bool>& on_path) {
  calc.poll();
  if (parts_of(calc, g).kind == FormKind::braces) return false;
  if (const auto [open, is_new] = on_path.insert(g.id, true); !is_new) return *open;
  for (const Form part : constituents(calc, g)) {
    if (leads_back(calc, part, on_path)) return true;
  }
  *on_path.insert(g.id, false).first = false;
  return false;
}

}  // namespace

const FormParts& parts_of(Calculator& calc, Form g) { return form_store(calc)[g].parts; }

std::optional<Value> known_value(Calculator& calc, Form g) {
  const std::uint64_t bits = form_store(calc)[g].value.load(std::memory_order_acquire);
  if (bits == StoredForm::unknown) return std::nullopt;
  return Value{first_of(bits), second_of(bits)};
}

void remember_value(Calculator& calc, Form g, Value value) {
  form_store(calc)[g].value.store(value.bits(), std::memory_order_release);
}

Form meaning_of(const FormParts& name) {
  if (name.operands.empty()) {
    throw DomainError("this needs the moves of `" + name.name.text + "`, which are still being defined");
  }
  return name.operands[0];
}

std::vector<Form> constituents(Calculator& calc, Form g) {
  const FormParts& parts = parts_of(calc, g);
  std::vector<Form> forms = parts.operands;
  for (const Summand& summand : parts.summands) forms.push_back(summand.form);
  for (const std::vector<Form>* side : {&parts.left, &parts.right}) {
    for (const Form option : *side) forms.push_back(option == pass ? g : option);
  }
  return forms;
}

Form short_game_form(Calculator& calc, ShortForm g) { return form_store(calc).intern({.short_form = g}); }

Form plain_form(Calculator& calc, Value value) {
  if (const auto game = as_short(calc, value.onside); game && value.onside == value.offside) {
    return short_game_form(calc, plain_form(calc, *game));
  }
  const Form form = form_store(calc).intern({.kind = FormKind::plain, .value = value});
  // A vertex that is no stopper is a graph, whose two sides have yet to be found.
  if (value.onside != value.offside || is_stopper(calc, value.onside)) remember_value(calc, form, value);
  return form;
}

Form braces_form(Calculator& calc, std::span<const Form> left, std::span<const Form> right) {
  return form_store(calc).intern(
      {.kind = FormKind::braces, .left = {left.begin(), left.end()}, .right = {right.begin(), right.end()}});
}

Form sum_form(Calculator& calc, std::span<const Summand> terms) {
  std::vector<Summand> merged;
  const auto add_term = [&](Form form, const Integer& count) {
    calc.poll();
    if (form == Form{} || count.is_zero()) return;
    const auto same = std::ranges::find(merged, form, &Summand::form);
    if (same == merged.end()) {
      merged.push_back({form, count});
    } else {
      same->count += count;
    }
  };
  for (const Summand& term : terms) {
    const Form form = term.count.sign() < 0 ? negative_form(calc, term.form) : term.form;
    const FormParts& parts = parts_of(calc, form);
    if (parts.kind != FormKind::sum) add_term(form, abs(term.count));
    for (const Summand& inner : parts.summands) add_term(inner.form, abs(term.count) * inner.count);
  }
  if (merged.empty()) return {};
  if (merged.size() == 1 && merged[0].count == 1) return merged[0].form;
  return form_store(calc).intern({.kind = FormKind::sum, .summands = std::move(merged)});
}

Form sum_form(Calculator& calc, Form g, Form h) {
  const Summand terms[] = {{g}, {h}};
  return sum_form(calc, terms);
}

Form negative_form(Calculator& calc, Form g) {
  const FormParts& parts = parts_of(calc, g);
  switch (parts.kind) {
    case FormKind::short_game:
      return short_game_form(calc, negative_form(calc, parts.short_form));
    case FormKind::bare_side:
      return side_form(calc, negate(calc, parts.value), parts.side == Side::on ? Side::off : Side::on);
    case FormKind::negation:
      return parts.operands[0];
    case FormKind::sum: {
      std::vector<Summand> terms = parts.summands;
      for (Summand& term : terms) term.count = -term.count;
      return sum_form(calc, terms);
    }
    default:
      if (!has_moves(calc, g)) return plain_form(calc, negate(calc, parts.value));
      return form_store(calc).intern({.kind = FormKind::negation, .operands = {g}});
  }
}

Form ordinal_sum_form(Calculator& calc, Form base, Form branch) {
  if (base == Form{}) return branch;
  if (branch == Form{}) return base;
  return form_store(calc).intern({.kind = FormKind::ordinal_sum, .operands = {base, branch}});
}

Form position_form(Calculator& calc, ShortForm position) {
  return form_store(calc).intern({.kind = FormKind::position, .short_form = position});
}

Form side_form(Calculator& calc, Value value, Side side) {
  const Vertex vertex = with_stopper_sides(calc, value).side(side);
  if (is_stopper(calc, vertex)) return plain_form(calc, Value::of(vertex));
  return form_store(calc).intern({.kind = FormKind::bare_side, .value = Value::of(vertex), .side = side});
}

Form declare(Calculator& calc, Datum name) {
  return form_store(calc).add({.kind = FormKind::named, .name = std::move(name)});
}

void define(Calculator& calc, Form name, Form meaning) { form_store(calc)[name].parts.operands = {meaning}; }

bool is_circular(Calculator& calc, Form g) {
  FlatMap<std::uint64_t, bool> on_path;
  return leads_back(calc, g, on_path);
}

bool has_moves(Calculator& calc, Form g) {
  const FormParts& parts = parts_of(calc, g);
  return parts.kind != FormKind::bare_side && (parts.value.onside == parts.value.offside || parts.value == dud);
}

std::vector<Form> options(Calculator& calc, Form g, Player player) {
  calc.poll();
  const FormParts& parts = parts_of(calc, g);
  std::vector<Form> forms;
  switch (parts.kind) {
    case FormKind::short_game:
    case FormKind::position:
      for (const ShortForm option : options(calc, parts.short_form, player)) {
        calc.poll();
        forms.push_back(parts.kind == FormKind::position ? position_form(calc, option) : short_game_form(calc, option));
      }
      return forms;
    case FormKind::plain:
      return options_of_plain(calc, parts.value, player);
    case FormKind::bare_side:
      throw DomainError("this side is not a stopper, so it has no simplest form whose moves could be listed");
    case FormKind::braces:
      forms = player == Player::left ? parts.left : parts.right;
      std::ranges::replace(forms, pass, g);
      break;
    case FormKind::named:
      forms = options(calc, meaning_of(parts), player);
      std::ranges::replace(forms, parts.operands[0], g);
      break;
    case FormKind::sum:
      add_options_of_sum(calc, parts, player, forms);
      break;
    case FormKind::negation:
      forms = options(calc, parts.operands[0], opponent(player));
      for (Form& option : forms) option = negative_form(calc, option);
      break;
    case FormKind::ordinal_sum:
      forms = options(calc, parts.operands[0], player);
      for (const Form option : options(calc, parts.operands[1], player)) {
        forms.push_back(ordinal_sum_form(calc, parts.operands[0], option));
      }
      break;
  }
  FlatMap<std::uint64_t, bool> seen;
  std::erase_if(forms, [&](Form option) { return !seen.insert(option.id, true).second; });
  return forms;
}

}  // namespace cgt::loopy
