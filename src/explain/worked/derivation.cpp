#include "explain/worked/derivation.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/format.h"
#include "eval/value_text.h"
#include "explain/methods/methods.h"
#include "explain/phrases.h"
#include "explain/worked/lessons.h"
#include "explain/worked/nearest.h"
#include "game/named_braces.h"
#include "verdict/form_set.h"
#include "verdict/reasons/rules.h"

namespace cgt {
namespace {

// Past these an explanation is no longer read, so deeper positions are only given their values.
constexpr std::size_t most_derived = 60;
constexpr std::size_t most_options = 2'000;
constexpr std::size_t most_named_in_comment = 4;
constexpr std::size_t longest_spelled_out = 160;

template <typename T>
using BothSides = std::array<std::vector<T>, 2>;

std::size_t side_of(Player player) { return static_cast<std::size_t>(player); }

std::optional<BothSides<Form>> few_options(Calculator& calc, Form g) {
  try {
    for (const Summand& term : summands(calc, g)) {
      const std::optional<Game> plain = as_plain(calc, term.form);
      if (plain && option_count(calc, *plain, Player::left) > most_options) return std::nullopt;
    }
    BothSides<Form> moves = {options(calc, g, Player::left), options(calc, g, Player::right)};
    if (moves[0].size() + moves[1].size() <= most_options) return moves;
  } catch (const LimitError&) {
  }
  return std::nullopt;
}

/// A number plus a game that is not one.
struct Translate {
  Form game;
  Game number;
};

std::optional<Translate> as_translate(Calculator& calc, Form g) {
  const std::vector<Summand> terms = summands(calc, g);
  if (terms.size() != 2 || terms[0].count != 1 || terms[1].count != 1) return std::nullopt;
  const std::optional<Game> x = as_plain(calc, terms[1].form);
  if (!x || !x->is_number() || value_of(calc, g).is_number()) return std::nullopt;
  return Translate{terms[0].form, *x};
}

/// The steps from one form to its value.
class Reduction {
 public:
  Reduction(Manuscript& script, Form g) : script_(script), calc_(script.calc()), form_(g), value_(value_of(calc_, g)) {}

  std::vector<Manuscript::Step> steps(const BothSides<Form>& moves) && {
    current_ = script_.write(form_);
    if (!translate()) define(moves);
    if (as_plain(calc_, form_)) return std::move(steps_);
    while (!finish_by_mex()) {
      drop_dominated();
      if (finish_by_simplicity()) break;
      if (bypass_reversible(Player::left) || bypass_reversible(Player::right)) continue;
      finish_by_name();
      break;
    }
    return std::move(steps_);
  }

 private:
  void add(std::string text, std::string_view reason, std::string comment) {
    if (without_blanks(text) == without_blanks(current_)) return;
    current_ = text;
    steps_.push_back({std::move(text), reason, std::move(comment)});
  }

  void add_options(std::string_view reason, std::string comment) {
    BothSides<Form> forms;
    for (const std::size_t side : {0, 1}) {
      for (const Game option : options_[side]) forms[side].push_back(plain_form(calc_, option));
    }
    add(script_.write_braces(forms[0], forms[1]), reason, std::move(comment));
  }

  void include(std::size_t side, Game option) {
    std::vector<Game>& all = options_[side];
    if (std::find(all.begin(), all.end(), option) == all.end()) all.push_back(option);
  }

  bool translate() {
    const std::optional<Translate> parts = as_translate(calc_, form_);
    if (!parts) return false;
    for (const Player player : both_players) {
      for (const Form option : options(calc_, parts->game, player)) {
        include(side_of(player), cgt::add(calc_, value_of(calc_, option), parts->number));
      }
    }
    add_options("translation", formatted("nobody gains by moving in the number, so add {} to each option",
                                         script_.write(parts->number)));
    return true;
  }

  void define(const BothSides<Form>& moves) {
    const FormKind kind = name_of_braces(calc_, form_) != nullptr ? FormKind::position : kind_of(calc_, form_);
    bool are_plain = true;
    for (const std::size_t side : {0, 1}) {
      for (const Form option : moves[side]) {
        include(side, value_of(calc_, option));
        are_plain = are_plain && as_plain(calc_, option);
      }
    }
    const std::string_view how = kind == FormKind::sum           ? "a move is a move in one of the summands"
                                 : kind == FormKind::negation    ? "the players swap roles"
                                 : kind == FormKind::ordinal_sum ? "a move in the base removes the branch"
                                 : kind == FormKind::plain       ? "its canonical form"
                                 : kind == FormKind::braces      ? "a repeated option counts once"
                                                                 : "Left's moves, then Right's";
    if (are_plain) return add_options("definition", std::string(how));
    std::size_t length = 0;
    for (const std::size_t side : {0, 1}) {
      for (const Form option : moves[side]) length += short_form_text(calc_, option, longest_spelled_out).text.size();
    }
    const bool is_spelled_out = kind == FormKind::braces || length <= longest_spelled_out;
    if (is_spelled_out && kind != FormKind::braces)
      add(script_.write_braces(moves[0], moves[1]), "definition", std::string(how));
    add_options("definition",
                is_spelled_out ? "each option is replaced by its value" : formatted("{}, by their values", how));
  }

  void drop_dominated() {
    std::vector<std::string> reasons;
    std::size_t dropped = 0;
    for (const Player player : both_players) {
      const std::vector<Game> all = options_[side_of(player)];
      const auto better_than = [&](const std::vector<Game>& rivals, Game option) {
        return std::find_if(rivals.begin(), rivals.end(),
                            [&](Game rival) { return rival != option && is_as_good(calc_, rival, option, player); });
      };
      std::vector<Game>& kept = options_[side_of(player)];
      std::erase_if(kept, [&](Game option) { return better_than(all, option) != all.end(); });
      for (const Game option : all) {
        const auto better = better_than(kept, option);
        if (better == kept.end() || ++dropped > most_named_in_comment) continue;
        const std::string best = script_.write(*better);
        reasons.push_back(formatted("{} prefers {} to {}", name_of(player), best, script_.write(option)));
      }
    }
    if (dropped > reasons.size())
      reasons.push_back(formatted("likewise for {}", counted(dropped - reasons.size(), "other")));
    if (dropped > 0) add_options("domination", listed(reasons));
  }

  bool bypass_reversible(Player player) {
    std::vector<Game>& all = options_[side_of(player)];
    for (auto place = all.begin(); place != all.end(); ++place) {
      const Game option = *place;
      for (const Game reply : options(calc_, option, opponent(player))) {
        if (!is_as_good(calc_, value_, reply, player)) continue;
        all.erase(place);
        const std::vector<Game> replacements = options(calc_, reply, player);
        for (const Game replacement : replacements) include(side_of(player), replacement);
        const std::string from = script_.write(option);
        const std::string through = script_.write(reply);
        add_options(
            "reversibility",
            formatted("{0}'s {1} reverses through {2}, which is {3} the game, {4}", name_of(player), from, through,
                      player == Player::left ? "at most" : "at least",
                      replacements.empty() ? formatted("and has no move for {}", name_of(player))
                                           : formatted("so {}'s moves from there take its place", name_of(player))));
        return true;
      }
    }
    return false;
  }

  bool finish_by_simplicity() {
    if (!value_.is_number()) return false;
    const auto bound = [&](std::size_t side) { return script_.write(options_[side].front()); };
    const auto are_numbers = [&](std::size_t side) {
      return std::all_of(options_[side].begin(), options_[side].end(), [](Game option) { return option.is_number(); });
    };
    std::string why =
        "the simplest number that is above or confused with Left's options, and below or confused with Right's";
    if (options_[0].empty() && options_[1].empty()) {
      why = "nobody can move";
    } else if (are_numbers(0) && are_numbers(1)) {
      why = options_[1].empty()   ? "the simplest number above " + bound(0)
            : options_[0].empty() ? "the simplest number below " + bound(1)
                                  : formatted("the simplest number between {} and {}", bound(0), bound(1));
    }
    add(script_.write(value_), "simplicity", why);
    return true;
  }

  bool finish_by_mex() {
    const auto& [left, right] = options_;
    const bool is_impartial =
        !left.empty() && std::is_permutation(left.begin(), left.end(), right.begin(), right.end()) &&
        std::all_of(left.begin(), left.end(), [&](Game option) { return is_nimber(calc_, option); });
    if (is_impartial) add(script_.write(value_), "mex", "the least nimber that is not an option");
    return is_impartial;
  }

  void finish_by_name() {
    const std::string text = script_.write(value_);
    const std::string before = without_blanks(current_);
    const std::string after = without_blanks(text);
    if (std::is_permutation(before.begin(), before.end(), after.begin(), after.end())) return;
    const bool is_shifted =
        is_translate(calc_, value_) && script_.glossary().write(value_).precedence != Precedence::atom;
    add(text, is_shifted ? "translation" : "definition",
        is_shifted ? "the same number is taken out of each option" : "this is canonical, and is written so");
  }

  Manuscript& script_;
  Calculator& calc_;
  Form form_;
  Game value_;
  BothSides<Game> options_;
  std::string current_;
  std::vector<Manuscript::Step> steps_;
};

bool adds_numbers(Calculator& calc, Form g) {
  const std::vector<Summand> terms = summands(calc, g);
  return kind_of(calc, g) == FormKind::sum && std::all_of(terms.begin(), terms.end(), [&](const Summand& term) {
           return value_of(calc, term.form).is_number();
         });
}

/// A sum whose summands' values are numbers or are nimbers, and so add up with no look at its options.
bool adds_by_rule(Calculator& calc, Form g) {
  const std::vector<Summand> terms = summands(calc, g);
  const auto is_heap = [&](const Summand& term) {
    return term.count <= 4 && is_nimber(calc, value_of(calc, term.form));
  };
  return adds_numbers(calc, g) || (kind_of(calc, g) == FormKind::sum && std::ranges::all_of(terms, is_heap));
}

class Derivation {
 public:
  Derivation(Manuscript& script, Form root) : script_(script), calc_(script.calc()), root_(root) {}

  void write(std::size_t most) {
    if (script_.is_derived(root_)) return;
    const Nearest<Form> nearest(root_, most, [&](Form g) { return parts_of(g); });
    if (!nearest.is_whole() && most > 1) script_.paragraph(rest_is_checked);
    for (const Form g : nearest.items()) write_one(g);
  }

 private:
  /// The forms whose values the derivation of `g` uses. Among options, a sum of numbers is mere arithmetic.
  std::vector<Form> parts_of(Form g) {
    std::vector<Form> parts;
    const auto add = [&](Form part) {
      if (!as_plain(calc_, part) && !script_.is_derived(part)) parts.push_back(part);
    };
    const auto add_summands = [&](Form sum) {
      for (const Summand& term : summands(calc_, sum)) add(term.form);
    };
    if (has_own_rule(calc_, g)) return parts;
    if (adds_by_rule(calc_, g)) {
      add_summands(g);
    } else if (const auto moves = few_options(calc_, as_translate(calc_, g).value_or(Translate{g, {}}).game)) {
      for (const std::vector<Form>& side : *moves) {
        for (const Form option : side) adds_numbers(calc_, option) ? add_summands(option) : add(option);
      }
    }
    return parts;
  }

  void write_nim_sum(Form g, const std::vector<Integer>& heaps) {
    const std::string claim = formatted("{} = {} by nim_sum", script_.write(g), script_.write(value_of(calc_, g)));
    if (g == root_ && heaps.size() > 1) {
      teach_nim_sum(script_, heaps,
                    "Nim heaps add up to one heap, whose size is their nim-sum. That is the sum in base 2 without "
                    "carrying");
      return script_.claim(claim, "");
    }
    script_.paragraph();
    script_.claim(claim, heaps.size() > 1 ? "add the heaps in base 2 without carrying" : "a heap of n is worth *n");
  }

  /// Nothing unless it adds by rule, and the value of each summand has been shown.
  std::vector<Manuscript::Step> addition(Form g) {
    std::vector<Summand> terms = summands(calc_, g);
    const auto is_known = [&](const Summand& term) {
      return as_plain(calc_, term.form) || script_.is_derived(term.form);
    };
    const auto is_plain = [&](const Summand& term) { return as_plain(calc_, term.form).has_value(); };
    if (!adds_by_rule(calc_, g) || !std::ranges::all_of(terms, is_known) || std::ranges::all_of(terms, is_plain))
      return {};
    for (Summand& term : terms) term.form = plain_form(calc_, value_of(calc_, term.form));
    const std::string values = script_.write(sum_form(calc_, terms));
    const std::string total = script_.write(value_of(calc_, g));
    std::vector<Manuscript::Step> steps{{values, "", "each summand is replaced by its value"}};
    if (values == total) return steps;
    steps.push_back(adds_numbers(calc_, g) ? Manuscript::Step{total, "", "numbers add as usual"}
                                           : Manuscript::Step{total, "nim_sum", "add in base 2 without carrying"});
    return steps;
  }

  void write_one(Form g) {
    script_.mark_derived(g);
    if (const auto heaps = heaps_of(calc_, g); heaps && has_own_rule(calc_, g)) return write_nim_sum(g, *heaps);
    std::vector<Manuscript::Step> steps = addition(g);
    const std::optional<BothSides<Form>> moves = few_options(calc_, g);
    try {
      if (moves && steps.empty()) steps = Reduction(script_, g).steps(*moves);
    } catch (const LimitError&) {
    }
    const std::string first = script_.write(g);
    const std::string value = script_.write(value_of(calc_, g));
    if (steps.empty() && g != root_ && without_blanks(first) == without_blanks(value)) return;
    if (const std::optional<std::string> edges = stalk_edges(calc_, g)) {
      teach_berlekamp(script_, *edges);
      script_.comment("The moves bear it out, since each cut leaves a shorter stalk:");
    } else {
      script_.paragraph();
    }
    if (!steps.empty()) return script_.chain(first, steps);
    script_.claim(formatted("{} = {}", first, value),
                  moves || as_plain(calc_, g) ? "it is in canonical form already" : "it has too many moves to list");
  }

  Manuscript& script_;
  Calculator& calc_;
  Form root_;
};

}  // namespace

bool has_own_rule(Calculator& calc, Form g) {
  return !as_plain(calc, g) && (heaps_of(calc, g) || stalk_edges(calc, g));
}

void derive(Manuscript& script, Form g) { Derivation(script, g).write(most_derived); }

void derive_last_step(Manuscript& script, Form g) { Derivation(script, g).write(1); }

}  // namespace cgt
