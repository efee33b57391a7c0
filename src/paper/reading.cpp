#include "paper/reading.h"

#include <algorithm>
#include <utility>

#include "paper/columns.h"
#include "paper/signs.h"
#include "paper/typography.h"

namespace cgt {
namespace {

class FormulaReader {
 public:
  FormulaReader(TexTokens tokens, NameKinds kinds, bool is_after_let, FunctionRef<void(FormulaChain&)> visit)
      : tokens_(std::move(tokens)), kinds_(kinds), is_after_let_(is_after_let), visit_(visit) {}

  void read() {
    int depth = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const TexToken& token = tokens_[i];
      if (depth > 0 || !split_at(i)) {
        depth = depth_after(token, depth);
        if (!token.is_gap()) side_.push_back(token);
      }
    }
    end_chain();
  }

 private:
  const TexToken& at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : none_; }

  /// Whether the token, outside all brackets, ends a side. `index` moves to the last token of what ends it.
  bool split_at(std::size_t& index) {
    const TexToken& token = tokens_[index];
    if (take_modulus(index) || take_relation(index)) return true;
    if (token.text == "\\not") {
      cut("its relation is not known");
      ++index;
    } else if (token.text == "\\text") {
      cut("it touches text");
      has_aside_ = true;
    } else if (token.is_gap()) {
      pass_gap(index);
    } else if (is_implication(token) || token.text == ";" ||
               (token.text == "," &&
                !(at(index - 1).is_digit() && at(index + 1).is_digit() && !at(index + 1).spaced))) {
      cut("");
      has_aside_ = !is_implication(token);
    } else {
      return false;
    }
    return true;
  }

  bool take_relation(std::size_t& index) {
    const TexToken& first = tokens_[index];
    const TexToken& second = at(index + 1);
    const bool defines =
        (first.text == ":" && second.text == "=") || is_one_of(first, {"\\coloneqq", "\\coloneq", "≔", "\\triangleq"});
    const bool is_pair =
        (first.text == ":" && defines) || first.text == "\\not" || (first.text == "|" && second.text == "|");
    const std::string both = is_pair ? std::string(first.text).append(second.text) : "";
    const std::optional<Relation> relation =
        defines ? Relation::equal : relation_of(is_pair ? TexToken{both, {}} : first);
    if (!relation) return false;
    index += is_pair ? 1 : 0;
    if (chain_.signs.empty()) read_head(defines || (is_after_let_ && first.text == "="));
    end_side();
    // What a definition makes equal cannot be false, even if its left side is beyond us.
    if (defines && !(chain_.is_definition && chain_.signs.empty())) chain_.sides.back().obstacle = "it is a definition";
    const bool is_loose = is_one_of(tokens_[index], {"\\equiv", "\\cong", "≡", "≅", "≢"});
    chain_.signs.push_back({join(first.span, tokens_[index].span), *relation, is_loose});
    return true;
  }

  void read_head(bool defines) {
    chain_.head = as_head(side_, kinds_);
    chain_.is_definition = defines && chain_.head;
    if (!chain_.head || chain_.head->parameters.empty() || (defines && are_used_later(chain_.head->parameters))) return;
    std::size_t last = 0;
    chain_.head = DefinedName{read_name(side_, last), {}};
    // With `G_L := 1`, L is a label. With `f(n) := 1`, there is a function of which nothing is known.
    if (last + 1 == side_.size()) return;
    if (defines) obstacle_ = "its parameters are not all used";
    if (!defines) chain_.head.reset();
  }

  bool are_used_later(const std::vector<std::string>& parameters) const {
    return std::ranges::all_of(parameters, [&](const std::string& name) {
      const auto is_it = [&](const TexToken& token) { return token.text == name; };
      return std::ranges::count_if(tokens_, is_it) > std::ranges::count_if(side_, is_it);
    });
  }

  /// The index after `\mod`, `\bmod` or the letters of "mod", if that starts here.
  std::optional<std::size_t> after_mod(std::size_t index) const {
    if (is_one_of(at(index), {"\\mod", "\\bmod", "\\pmod", "\\pod"})) return index + 1;
    const bool is_spelled =
        at(index).text == "m" && at(index + 1).text == "o" && at(index + 2).text == "d" && at(index + 3).text != "u";
    return is_spelled ? std::optional(index + 3) : std::nullopt;
  }

  /// A modulus ends its chain.
  bool take_modulus(std::size_t& index) {
    if (chain_.signs.empty() || (tokens_[index].is_gap() && at(index - 1).is_gap())) return false;
    std::size_t start = index;
    while (at(start).is_gap() && at(start).text != "\\\\") ++start;
    const bool has_parenthesis = at(start).text == "(";
    const std::optional<std::size_t> first = after_mod(start + (has_parenthesis ? 1 : 0));
    if (!first) return false;
    TexTokens modulus;
    std::size_t end = *first;
    for (int depth = 0; end < tokens_.size(); ++end) {
      const TexToken& token = tokens_[end];
      if (token.text == "\\hspace" && modulus.empty()) continue;
      if (depth == 0 && (token.is_gap() || is_one_of(token, {")", ",", ";", ".", "\\text"}) || is_implication(token)))
        break;
      // In `7 \bmod 3 = 1` it is an operator.
      if (depth == 0 && (begins_relation(token) || after_mod(end))) return false;
      depth = depth_after(token, depth);
      modulus.push_back(token);
    }
    chain_.modulus = translated(modulus, kinds_);
    index = at(end).text == ")" ? end : end - 1;
    cut("");
    return true;
  }

  void pass_gap(std::size_t& index) {
    const TexToken& before = at(index - 1);
    bool ends_row = false;
    bool aligns = false;
    bool is_narrow = true;
    for (--index; at(index + 1).is_gap(); ++index) {
      ends_row |= at(index + 1).text == "\\\\";
      aligns |= at(index + 1).text == "&";
      is_narrow &= at(index + 1).text == "\\hspace";
    }
    const TexToken& after = at(index + 1);
    const bool follows_aside = ends_row && has_aside_;
    if (ends_row || aligns) has_aside_ = false;
    if (relation_of(before)) return;
    if (begins_relation(after)) {
      if (follows_aside) cut("");
      return;
    }
    const bool stands_apart = side_.empty() || is_implication(after) || is_one_of(after, {"", ",", ";", "."});
    if (is_narrow && stands_apart) return;
    cut(is_narrow || is_arithmetic(before) || is_arithmetic(after) ? "it may go on across a break" : "");
    has_aside_ = !ends_row;
  }

  /// Ends the chain. Any obstacle is that of the sides before and after.
  void cut(const std::string& obstacle) {
    if (obstacle_.empty()) obstacle_ = obstacle;
    end_chain();
    obstacle_ = obstacle;
  }

  void end_chain() {
    if (!side_.empty() && side_.back().text == "." && (side_.size() < 2 || side_.end()[-2].text != "."))
      side_.pop_back();
    end_side();
    if (!chain_.signs.empty()) visit_(chain_);
    chain_ = {};
  }

  void end_side() {
    const auto kinds = [&](const std::string& name) {
      const bool is_parameter = chain_.is_definition && std::ranges::count(chain_.head->parameters, name) > 0;
      return is_parameter ? NameKind::variable : kinds_(name);
    };
    FormulaSide& side = chain_.sides.emplace_back(translated(side_, kinds));
    if (side.obstacle.empty()) side.obstacle = obstacle_;
    side_.clear();
    obstacle_.clear();
  }

  TexTokens tokens_;
  NameKinds kinds_;
  bool is_after_let_;
  FunctionRef<void(FormulaChain&)> visit_;
  TexToken none_;
  TexTokens side_;
  std::string obstacle_;
  /// The row has had a label or a remark, which is not what a relation at the start of the next row continues.
  bool has_aside_ = false;
  FormulaChain chain_;
};

}  // namespace

bool FormulaChain::has_game_notation() const { return std::ranges::any_of(sides, &FormulaSide::has_game_notation); }

void read_formula(const TexTokens& formula, NameKinds kinds, bool is_after_let,
                  FunctionRef<void(FormulaChain&)> visit) {
  FormulaReader(column_by_column(visible_tokens(formula)), kinds, is_after_let, visit).read();
}

bool has_modulus(const TexTokens& formula) {
  for (std::size_t i = 0; i < formula.size(); ++i) {
    if (is_one_of(formula[i], {"\\pmod", "\\mod", "\\bmod", "\\pod"})) return true;
    if (i > 1 && formula[i - 2].text == "m" && formula[i - 1].text == "o" && formula[i].text == "d") return true;
  }
  return false;
}

}  // namespace cgt
