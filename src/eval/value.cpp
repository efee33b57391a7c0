#include "eval/value.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"

namespace cgt {
namespace {

struct NumberBox : Value::Box {
  Rational number;
};

/// All other boxes are told apart by their digests, so that comparing two takes one step however deep they are.
struct DigestBox : Value::Box {
  Digest digest;
  std::uint64_t order = 0;  ///< Of the members of its sets, which the digest ignores.
};

struct StringBox : DigestBox {
  std::u32string text;
};

struct GraphBox : DigestBox {
  Datum call;
};

struct MembersBox : DigestBox {
  static constexpr std::uint64_t not_tried = ~std::uint64_t{0};
  static constexpr std::uint64_t no_game = not_tried - 1;

  std::vector<Value> members;
  std::optional<std::pair<Integer, Integer>> range;
  bool braced = false;
  mutable std::atomic<std::uint64_t> game{not_tried};
};

/// Open addressing in one allocation, since a function may make millions of small sets. No digest is the default one.
class DigestSet {
 public:
  explicit DigestSet(std::size_t most) : places_(most * 2 + 1) {}

  bool insert(const Digest& digest) {
    std::size_t place = digest.low % places_.size();
    for (; !(places_[place] == Digest()); place = place + 1 == places_.size() ? 0 : place + 1) {
      if (places_[place] == digest) return false;
    }
    places_[place] = digest;
    return true;
  }

 private:
  std::vector<Digest> places_;
};

// A range this short is stored, and so is the very same as the list written out.
constexpr int longest_stored_range = 16;

void add_to(Digest& digest, const Integer& n) {
  digest.add(n.is_small() ? static_cast<std::uint64_t>(n.small()) : n.hash());
  if (!n.is_small()) digest.add(static_cast<std::uint64_t>(floor_mod(n, (std::int64_t{1} << 61) - 1).small()));
}

void add_to(Digest& digest, const Datum& datum) {
  digest.add(datum.items.size() * 4 + static_cast<std::size_t>(datum.kind));
  add_to(digest, datum.integer);
  digest.add(datum.text);
  for (const Datum& item : datum.items) add_to(digest, item);
}

}  // namespace

void check_collection_size(const Integer& size) {
  if (size > limits::collection_size) throw LimitError("this collection would have more than 10,000,000 members");
}

void append_member(Calculator& calc, std::vector<Value>& members, Value member) {
  if (members.size() >= limits::collection_size) check_collection_size(members.size() + 1);
  if (members.size() == members.capacity()) calc.budget().reserve(members.size() * 2 * sizeof(Value));
  members.push_back(std::move(member));
}

Value Value::boxed(Kind kind, const Box* box) {
  Value value(kind, reinterpret_cast<std::uint64_t>(box));
  value.boxed_ = true;
  return value;
}

// Boxes are freed from a queue, since lists may be nested deeper than any stack.
void Value::release(const Box* box) noexcept {
  if (box->references.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  thread_local const Box* queue = nullptr;
  thread_local bool freeing = false;
  box->next_to_free = std::exchange(queue, box);
  if (std::exchange(freeing, true)) return;
  while (queue != nullptr) delete std::exchange(queue, queue->next_to_free);
  freeing = false;
}

Value Value::of_number(const Rational& x) {
  if (x.is_integer() && x.numerator().is_small()) {
    return {Kind::number, static_cast<std::uint64_t>(x.numerator().small())};
  }
  auto* box = new NumberBox;
  box->number = x;
  return boxed(Kind::number, box);
}

Value Value::of_form(Calculator& calc, Form form) {
  const std::optional<Game> plain = as_plain(calc, form);
  return plain && plain->is_number() ? of_game(calc, *plain) : of_compound_form(form);
}

Value Value::of_game(Calculator& calc, Game game) {
  return game.is_number() ? of_number(*as_number(calc, game)) : of_compound_form(plain_form(calc, game));
}

Value Value::of_string(std::u32string text) {
  if (text.size() == 1) return of_letter(text[0]);
  check_collection_size(text.size());
  auto* box = new StringBox;
  box->text = std::move(text);
  box->digest.add(static_cast<std::uint64_t>(Kind::string));
  box->digest.add(std::string_view(reinterpret_cast<const char*>(box->text.data()), box->text.size() * 4));
  return boxed(Kind::string, box);
}

Value Value::of_string(std::string_view utf8) {
  return utf8.size() == 1 ? of_letter(static_cast<unsigned char>(utf8[0])) : of_string(to_code_points(utf8));
}

Value Value::of_list(std::vector<Value> members) {
  check_collection_size(members.size());
  auto* box = new MembersBox;
  box->members = std::move(members);
  box->digest.add(static_cast<std::uint64_t>(Kind::list));
  for (const Value& member : box->members) {
    box->digest.add(member.digest());
    if (member.boxed_) box->order = combine(box->order, member.fingerprint());
  }
  return boxed(Kind::list, box);
}

Value Value::of_range(const Integer& first, const Integer& last) {
  if (last - first < longest_stored_range) {
    std::vector<Value> members;
    if (first <= last) members.reserve(static_cast<std::size_t>((last - first).small()) + 1);
    for (Integer n = first; n <= last; ++n) members.push_back(of_number(n));
    return of_list(std::move(members));
  }
  auto box = std::make_unique<MembersBox>();
  box->range = {first, last};
  box->digest.add(std::string_view(".."));
  add_to(box->digest, first);
  add_to(box->digest, last);
  return boxed(Kind::list, box.release());
}

Value Value::of_set(Calculator& calc, std::vector<Value> members, bool braced) {
  calc.budget().reserve(members.size() * 2 * sizeof(Digest));
  auto box = std::make_unique<MembersBox>();
  DigestSet seen(members.size());
  Digest total;
  std::size_t kept = 0;
  for (Value& member : members) {
    calc.poll();
    const bool is_written = member.is(Kind::game) && kind_of(calc, member.form()) != FormKind::plain;
    const Digest digest = is_written ? of_form(calc, normal_spelling(calc, member.form())).digest() : member.digest();
    if (!seen.insert(digest)) continue;
    total.low += digest.low;
    total.high += digest.high;
    box->order = combine(box->order, member.fingerprint());
    members[kept++] = std::move(member);
  }
  members.resize(kept);
  check_collection_size(kept);
  box->members = std::move(members);
  box->braced = braced;
  box->order = combine(box->order, braced ? 1 : 0);
  box->digest.add(static_cast<std::uint64_t>(Kind::set));
  box->digest.add(total);
  return boxed(Kind::set, box.release());
}

Value Value::of_graph(Datum call) {
  auto box = std::make_unique<GraphBox>();
  box->digest.add(static_cast<std::uint64_t>(Kind::graph));
  add_to(box->digest, call);
  box->call = std::move(call);
  return boxed(Kind::graph, box.release());
}

Rational Value::number() const { return boxed_ ? static_cast<const NumberBox*>(box())->number : small_integer(); }

std::u32string_view Value::string() const {
  if (boxed_) return static_cast<const StringBox*>(box())->text;
  return {&letter_, 1};
}

const Datum& Value::graph() const { return static_cast<const GraphBox*>(box())->call; }

std::optional<std::pair<Integer, Integer>> Value::range() const {
  return kind_ == Kind::list ? static_cast<const MembersBox*>(box())->range : std::nullopt;
}

Integer Value::length() const {
  const auto ends = range();
  return ends ? ends->second - ends->first + 1 : Integer(size());
}

std::size_t Value::size() const {
  if (kind_ == Kind::string) return string().size();
  const auto& contents = *static_cast<const MembersBox*>(box());
  if (!contents.range) return contents.members.size();
  const Integer count = contents.range->second - contents.range->first + 1;
  check_collection_size(count);
  return static_cast<std::size_t>(count.small());
}

Value Value::member(std::size_t index) const {
  if (kind_ == Kind::string) return of_letter(string()[index]);
  const auto& contents = *static_cast<const MembersBox*>(box());
  return contents.range ? of_number(contents.range->first + index) : contents.members[index];
}

std::vector<Value> Value::members() const {
  std::vector<Value> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = member(i);
  return all;
}

bool Value::each_member(Budget& budget, FunctionRef<bool(const Value&)> visit) const {
  if (const auto ends = range()) {
    for (Integer n = ends->first; n <= ends->second; ++n) {
      budget.poll();
      if (!visit(n.is_small() ? of_integer(n.small()) : of_number(n))) return false;
    }
    return true;
  }
  for (std::size_t i = 0, count = size(); i < count; ++i) {
    budget.poll();
    if (!visit(member(i))) return false;
  }
  return true;
}

bool Value::is_braced() const { return static_cast<const MembersBox*>(box())->braced; }

std::optional<Form> Value::impartial_game(Calculator& calc) const {
  if (kind_ != Kind::set) return std::nullopt;
  const auto& set = *static_cast<const MembersBox*>(box());
  if (!set.braced) return std::nullopt;
  std::uint64_t bits = set.game.load(std::memory_order_acquire);
  if (bits == MembersBox::not_tried) {
    std::vector<Form> options;
    for (const Value& member : set.members) {
      calc.poll();
      std::optional<Form> option = member.impartial_game(calc);
      if (member.is_small_integer() && member.small_integer() == 0) option = Form();
      if (member.is(Kind::game) && is_impartial(calc, member.form())) option = member.form();
      if (!option) break;
      options.push_back(*option);
    }
    bits = options.size() == set.members.size() ? braces_form(calc, options, options).bits() : MembersBox::no_game;
    set.game.store(bits, std::memory_order_release);
  }
  return bits == MembersBox::no_game ? std::nullopt : std::optional(Form::from_bits(bits));
}

Digest Value::digest() const {
  if (boxed_ && kind_ != Kind::number) return static_cast<const DigestBox*>(box())->digest;
  Digest digest;
  digest.add(static_cast<std::uint64_t>(kind_) + (boxed_ ? 0x200 : 0x100));
  if (boxed_) {
    add_to(digest, number().numerator());
    add_to(digest, number().denominator());
  } else {
    digest.add(bits_);
  }
  return digest;
}

bool Value::same_box(const Value& other) const {
  if (kind_ == Kind::number) return number() == other.number();
  const auto& a = *static_cast<const DigestBox*>(box());
  const auto& b = *static_cast<const DigestBox*>(other.box());
  return a.digest == b.digest && a.order == b.order;
}

std::uint64_t Value::box_fingerprint() const {
  if (kind_ == Kind::number) return static_cast<const NumberBox*>(box())->number.hash();
  const auto& contents = *static_cast<const DigestBox*>(box());
  return contents.digest.low ^ contents.order;
}

}  // namespace cgt
