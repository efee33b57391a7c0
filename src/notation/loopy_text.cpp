#include "notation/loopy_text.h"

#include <algorithm>
#include <map>

#include "base/format.h"
#include "game/position.h"
#include "loopy/stoppers.h"
#include "notation/spelling.h"

namespace cgt {
namespace {

using loopy::Vertex;

class LoopyWriter {
 public:
  explicit LoopyWriter(Page& page) : page_(page), calc_(page.calc()), signs_(signs_of(page.notation().style)) {}

  Printed write(loopy::Form g) { return closed(piece(g)); }

 private:
  /// A text; or, if it has bars, what goes between braces.
  struct Piece {
    Printed text;
    std::size_t bars = 0;
  };

  struct Entry {
    std::optional<Piece> piece;  ///< Nothing while it is being written.
    std::string name;
  };

  Printed closed(const Piece& piece) const {
    if (piece.bars == 0) return piece.text;
    return (Printed{std::string(signs_.open)} += piece.text) += signs_.close;
  }

  Printed word(std::string_view name) {
    used_ += name.size();
    return page_.notation().builtin(name);
  }

  Printed call(std::string_view name, std::initializer_list<Printed> arguments) {
    Printed text = word(name);
    for (const Printed& argument : arguments) (text += &argument == arguments.begin() ? "(" : ",") += argument;
    return text += ")";
  }

  Piece piece(loopy::Form g) {
    calc_.poll();
    std::string* lasting = page_.lasting_name(g.id);
    if (lasting != nullptr && !lasting->empty()) return {{*lasting}};
    if (lasting != nullptr && parts_of(calc_, g).kind == loopy::FormKind::named) {
      *lasting = page_.fresh_name();
      page_.define(formatted("let loopy {} = {}", *lasting, write(parts_of(calc_, g).operands.at(0)).text));
      return {{*lasting}};
    }
    const auto [place, is_new] = entries_.try_emplace(g);
    Entry& entry = place->second;
    if (!page_.is_full()) {
      if (!is_new) return {Printed::ellipsis()};
      Piece result = spelled(g);
      entries_.erase(place);
      return result;
    }
    if (!is_new && entry.piece) return *entry.piece;
    if (is_new) entry.piece = spelled(g);
    if (entry.name.empty() && (!is_new || entry.piece->text.text.size() > longest_unnamed_part)) {
      entry.name = page_.fresh_name();
    }
    if (!is_new) return {{entry.name}};
    if (!entry.name.empty()) {
      page_.define(formatted("let loopy {} = {}", entry.name, closed(*entry.piece).text));
      entry.piece = Piece{{entry.name}};
      if (lasting != nullptr) *lasting = entry.name;
    }
    return *entry.piece;
  }

  Piece spelled(loopy::Form g) {
    const loopy::FormParts& parts = parts_of(calc_, g);
    switch (parts.kind) {
      case loopy::FormKind::short_game:
        return {counted(page_.print(parts.short_form))};
      case loopy::FormKind::plain:
        return plain(g, parts.value);
      case loopy::FormKind::braces:
        return braces(g, parts.left, parts.right, false);
      case loopy::FormKind::named: {
        Printed text = description_text(parts.name, page_.notation());
        if (parts.name.kind == Datum::Kind::source) text.names.push_back({text.text, false});
        return {counted(text)};
      }
      case loopy::FormKind::sum:
        return {sum(parts.summands)};
      case loopy::FormKind::negation:
        return {Printed::sign("-") += write(parts.operands[0]).operand(Precedence::atom)};
      case loopy::FormKind::ordinal_sum: {
        Printed text = write(parts.operands[0]).operand(Precedence::suffixed);
        (text += " : ") += write(parts.operands[1]).operand(Precedence::suffixed);
        text.precedence = Precedence::ordinal_sum;
        return {text};
      }
      case loopy::FormKind::position:
        return {counted(description_text(position_of(calc_, parts.short_form)->describe(), page_.notation()))};
      case loopy::FormKind::bare_side:
        break;
    }
    return {side(parts.value.onside, parts.side)};
  }

  Printed counted(Printed text) {
    used_ += text.text.size();
    return text;
  }

  Printed side(Vertex g, loopy::Side which) {
    const Printed graph = write(plain_form(calc_, loopy::Value::of(g)));
    return is_stopper(calc_, g) ? graph : call(which == loopy::Side::on ? "onside" : "offside", {graph});
  }

  Piece plain(loopy::Form g, loopy::Value value) {
    if (value == loopy::dud) return {word("dud")};
    if (value.onside != value.offside) {
      const Printed onside = side(value.onside, loopy::Side::on);
      return {call("sides", {onside, side(value.offside, loopy::Side::off)})};
    }
    if (std::optional<Printed> name = named_stopper(value.onside)) return {*std::move(name)};
    return braces(g, options(calc_, g, Player::left), options(calc_, g, Player::right), true);
  }

  /// `on` and `off`; and `over`, `upon`, `upon + *` and their negatives, each perhaps with a number.
  std::optional<Printed> named_stopper(Vertex g) {
    if (g == loopy::on || g == loopy::off) return word(g == loopy::on ? "on" : "off");
    const bool left_passes = std::ranges::count(options(calc_, g, Player::left), g) > 0;
    const auto others = options(calc_, g, left_passes ? Player::right : Player::left);
    const std::optional<Game> other = others.size() == 1 ? as_short(calc_, others[0]) : std::nullopt;
    const std::optional<NumberUpStar> parts = other ? as_number_up_star(calc_, *other) : std::nullopt;
    if (!parts || !is_stopper(calc_, g)) return std::nullopt;

    const Vertex rest = translated(calc_, g, make_number(calc_, -parts->number));
    const Vertex left_passing = left_passes ? rest : negative(calc_, rest);
    const Vertex upon = loopy::upon(calc_);
    const bool is_under = left_passing == negative(calc_, loopy::over(calc_));
    const bool has_star = left_passing == upsum(calc_, upon, loopy::vertex_of(calc_, Game::small_nimber(1)));
    if (!is_under && left_passing != upon && !has_star) return std::nullopt;

    const bool subtracts = !is_under && !left_passes;
    Printed text = subtracts ? Printed::sign("-") : Printed();
    if (!parts->number.is_zero()) {
      text = short_number_text(parts->number, page_.room(), page_.notation()) += subtracts ? " - " : " + ";
    }
    text += word(!is_under ? "upon" : left_passes ? "under" : "over");
    if (has_star) (text += " + ") += signs_.star;
    if (has_star || !parts->number.is_zero()) text.precedence = Precedence::sum;
    return text;
  }

  /// In a value, a lone option that is itself braces loses them, and the bar grows.
  Piece braces(loopy::Form g, const std::vector<loopy::Form>& left, const std::vector<loopy::Form>& right,
               bool is_value) {
    if (used_ > page_.room()) return {Printed::ellipsis()};
    used_ += 3;
    Printed sides[2];
    std::size_t inner_bars = 0;
    for (const int index : {0, 1}) {
      const std::vector<loopy::Form>& options = index == 0 ? left : right;
      for (const loopy::Form& option : options) {
        if (&option != options.data()) sides[index] += is_value ? "," : ", ";
        if (&option != options.data() && used_ > page_.room()) {
          sides[index] += Printed::ellipsis();
          break;
        }
        const Piece part = option == g || option == loopy::pass ? Piece{word("pass")} : piece(option);
        const bool opens = is_value && options.size() == 1 && !left.empty() && !right.empty() && part.bars < 2;
        sides[index] += opens ? part.text : closed(part);
        if (opens) inner_bars = std::max(inner_bars, part.bars);
      }
    }
    sides[0] += is_value ? std::string(signs_.bars[inner_bars]) : formatted(" {} ", signs_.wide_bar);
    return {sides[0] += sides[1], inner_bars + 1};
  }

  Printed sum(const std::vector<loopy::Summand>& summands) {
    Printed text;
    for (const loopy::Summand& summand : summands) {
      const bool is_first = &summand == summands.data();
      if (!is_first && used_ > page_.room()) {
        (text += " + ") += Printed::ellipsis();
        break;
      }
      const std::optional<loopy::Form> subtracted = is_first ? std::nullopt : negated_part(summand.form);
      Printed term = write(subtracted.value_or(summand.form));
      if (summand.count != 1) {
        term = (integer_text(summand.count, page_.room()) += signs_.times) += term.operand(Precedence::atom);
      } else if (term.precedence <= Precedence::sum || (!is_first && term.has_sign)) {
        term = term.operand(Precedence::atom);
      }
      text = is_first ? term : (text += subtracted ? " - " : " + ") += term;
    }
    text.precedence = summands.size() == 1 ? Precedence::product : Precedence::sum;
    return text;
  }

  /// The G of a summand that reads best as "- G".
  std::optional<loopy::Form> negated_part(loopy::Form g) {
    const loopy::FormParts& parts = parts_of(calc_, g);
    bool has_sign = parts.kind == loopy::FormKind::negation;
    if (parts.kind == loopy::FormKind::short_game) {
      const std::optional<Game> value = as_plain(calc_, parts.short_form);
      has_sign = value ? value->is_number() && leq(calc_, *value, Game{})
                       : kind_of(calc_, parts.short_form) == FormKind::negation;
    }
    return has_sign ? std::optional(negative_form(calc_, g)) : std::nullopt;
  }

  Page& page_;
  Calculator& calc_;
  const Signs& signs_;
  std::map<loopy::Form, Entry> entries_;
  std::size_t used_ = 0;
};

}  // namespace

Printed loopy_text(Page& page, loopy::Form g) { return LoopyWriter(page).write(g); }

std::string_view name_of(loopy::Outcome outcome) {
  constexpr std::string_view names[3][3] = {{"R", "P_check", "P"}, {"N_check", "D", "P_hat"}, {"N", "N_hat", "L"}};
  return names[static_cast<int>(outcome.left_starts)][static_cast<int>(outcome.right_starts)];
}

}  // namespace cgt
