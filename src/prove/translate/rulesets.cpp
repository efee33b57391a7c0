#include "prove/translate/rulesets.h"

#include <algorithm>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "prove/terms/arithmetic.h"
#include "prove/terms/games.h"
#include "prove/translate/recursions.h"
#include "prove/translate/values_of_rulesets.h"

namespace cgt::prove {
namespace {

constexpr std::size_t most_heaps = 8;
constexpr int largest_amount = 200;

constexpr std::string_view ruleset_names[] = {"hackenbush", "nim",   "cutcake",     "maundy_cake",         "wythoff",
                                              "kayles",     "octal", "subtraction", "partizan_subtraction"};

constexpr const char* cutcake_rules = R"(
let game(m, n) = {game(m, k) + game(m, n - k) for k in 1..n-1 | game(k, n) + game(m - k, n) for k in 1..m-1}
)";

/// Halving both sides, rounded down, keeps the value, and a strip is all one player's.
constexpr const char* cutcake_value = R"(
let game(m, n) = if m = 1 or n = 1 then n - m else game(m div 2, n div 2)
)";

constexpr const char* maundy_cake_rules = R"(
let game(m, n) = {d·game(m, n div d) for d in 2..n where n mod d = 0 | d·game(m div d, n) for d in 2..m where m mod d = 0}
)";

constexpr const char* wythoff_rules = R"(
let game(a, b) = {game(k, b) for k in 0..a-1, game(a, j) for j in 0..b-1, game(a - i, b - i) for i in 1..a where i <= b}
)";

constexpr const char* up_sum_rules = "let game(n) = if n = 0 then 0 else {game(n - 1) | *}\n";

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : ", ") + part;
  return text;
}

std::vector<std::string> parameter_names(std::size_t count) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < count; ++i) names.push_back(formatted("n{}", i));
  return names;
}

/// The moves that make one parameter smaller. With `drops_rest`, those after it become 0.
std::string smaller_at(std::size_t place, std::size_t count, bool drops_rest) {
  std::vector<std::string> after = parameter_names(count);
  after[place] = formatted("k{}", place);
  if (drops_rest) std::fill(after.begin() + static_cast<std::ptrdiff_t>(place) + 1, after.end(), "0");
  return formatted("game({0}) for k{1} in 0..n{1}-1", joined(after), place);
}

}  // namespace

std::string spell_call(std::string spelling, const std::vector<std::string>& arguments) {
  std::size_t place = 0;
  for (const std::string& argument : arguments) {
    place = spelling.find("{}", place);
    if (place == std::string::npos) break;
    spelling.replace(place, 2, argument);
    place += argument.size();
  }
  return spelling;
}

bool Rulesets::knows(std::string_view name) {
  return std::ranges::find(ruleset_names, name) != std::end(ruleset_names);
}

bool Rulesets::owns(const Document& document) const {
  return std::ranges::any_of(documents_, [&](const auto& entry) { return entry.second.get() == &document; });
}

const Document& Rulesets::load(const std::string& text) {
  std::shared_ptr<const Document>& document = documents_[text];
  if (!document)
    document = load_document(std::make_shared<const Source>("rules.cgt", text), FileSystem(), vocabulary());
  if (std::ranges::any_of(document->definitions(), &Definition::broken)) translator_.give_up("this ruleset");
  return *document;
}

Function& Rulesets::define(const std::string& rules, const std::string& spelling, int least) {
  const std::string key = rules + spelling;
  if (const auto found = functions_.find(key); found != functions_.end()) return *found->second;
  const Definition& game = load(rules).definitions().front();
  const std::vector<std::string> names = parameter_names(game.parameter_count);
  const Definition& by_engine =
      spelling.empty()
          ? game
          : load(formatted("let game({}) = {}\n", joined(names), spell_call(spelling, names))).definitions().front();
  Function& function = translator_.recursions().trust(game, by_engine, least);
  function.name = spelling.substr(0, spelling.find('('));
  function.spelling = spelling;
  return *(functions_[key] = &function);
}

Symbolic Rulesets::call_on(const Function& function, const std::vector<Symbolic>& arguments, int least) {
  std::vector<Term> sizes;
  for (const Symbolic& argument : arguments) {
    sizes.push_back(translator_.to_integer(argument));
    translator_.require(sizes.back() >= least,
                        formatted("the sizes given to `{}` are at least {}", function.name, least));
  }
  return Symbolic::of_game(call(function, std::move(sizes)));
}

Symbolic Rulesets::position(std::string_view name, const std::vector<Symbolic>& arguments) {
  if (name == "hackenbush") return stalk(arguments[0]);
  if (name == "nim") return nim(arguments);
  if (name == "cutcake") return cutcake(arguments);
  if (name == "maundy_cake") return call_on(define(maundy_cake_rules, "maundy_cake({}, {})", 1), arguments, 1);
  if (name == "wythoff") return call_on(define(wythoff_rules, "wythoff({}, {})", 0), arguments, 0);
  if (name == "kayles") return octal("0.77", arguments[0]);
  if (name != "octal") return subtraction(arguments);
  if (!arguments[0].is(Symbolic::Type::string) || !arguments[0].is_known())
    translator_.give_up("an octal code that varies");
  std::string code;
  for (const char32_t letter : arguments[0].known.string()) code += letter < 0x80 ? static_cast<char>(letter) : '?';
  return octal(code, arguments[1]);
}

Symbolic Rulesets::stalk(const Symbolic& word) {
  std::string colours;
  std::vector<Symbolic> lengths;
  for (const Symbolic::Run& run : word.runs) {
    if (run.letter != 'B' && run.letter != 'R' && run.letter != 'G')
      translator_.give_up("Hackenbush, but for stalks of B, R and G");
    if (!colours.empty() && static_cast<char32_t>(colours.back()) == run.letter) {
      lengths.back().term = lengths.back().term + run.length;
    } else {
      colours += static_cast<char>(run.letter);
      lengths.push_back(Symbolic::of_number(run.length));
    }
  }
  if (colours.empty() || colours.size() > most_heaps) translator_.give_up("Hackenbush, but for stalks of a few runs");
  std::vector<std::string> lefts;
  std::vector<std::string> rights;
  std::string spelling;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    if (colours[i] != 'R') lefts.push_back(smaller_at(i, colours.size(), true));
    if (colours[i] != 'B') rights.push_back(smaller_at(i, colours.size(), true));
    spelling += formatted("{}\"{}\"^({{}})", i == 0 ? "hackenbush(" : " + ", colours[i]);
  }
  const std::string head = joined(parameter_names(colours.size()));
  Function& function =
      define(formatted("let game({}) = {{{} | {}}}\n", head, joined(lefts), joined(rights)), spelling + ")", 0);
  if (colours == "G" || colours.find('G') == std::string::npos) {
    function.theorem = "the rule for Hackenbush stalks";
    function.formula = [colours](Term call) { return stalk_value(colours, call->arguments); };
  }
  return call_on(function, lengths, 0);
}

Symbolic Rulesets::nim(std::vector<Symbolic> heaps) {
  if (heaps.size() == 1 && heaps[0].is(Symbolic::Type::list)) {
    const std::vector<Member> members = translator_.members_of(heaps[0]);
    heaps.clear();
    for (const Member& member : members) {
      if (!member.is_sure()) translator_.give_up("Nim with an unknown number of heaps");
      heaps.push_back(member.value);
    }
  }
  if (heaps.empty() || heaps.size() > most_heaps) translator_.give_up("Nim with so many heaps");
  std::vector<std::string> moves;
  for (std::size_t i = 0; i < heaps.size(); ++i) moves.push_back(smaller_at(i, heaps.size(), false));
  Function& function =
      define(formatted("let game({}) = {{{}}}\n", joined(parameter_names(heaps.size())), joined(moves)),
             formatted("nim({})", joined(std::vector<std::string>(heaps.size(), "{}"))), 0);
  function.theorem = "Bouton's theorem";
  function.formula = [](Term call) { return nimber(nim_sum(call.terms(), call->arguments)); };
  return call_on(function, heaps, 0);
}

Symbolic Rulesets::cutcake(const std::vector<Symbolic>& sides) {
  Function& function = define(cutcake_rules, "cutcake({}, {})", 1);
  const Function& by_halving = define(cutcake_value, "", 1);
  function.theorem = "the halving rule for Cutcake";
  function.formula = [&by_halving](Term cake) {
    if (const auto rows = constant_of(cake[0]); rows && *rows > Rational(0))
      return number_game(cutcake_row(rows->numerator(), cake[1]));
    if (const auto columns = constant_of(cake[1]); columns && *columns > Rational(0)) {
      return number_game(-cutcake_row(columns->numerator(), cake[0]));
    }
    return number_game(call(by_halving, cake->arguments));
  };
  return call_on(function, sides, 1);
}

Symbolic Rulesets::subtraction(const std::vector<Symbolic>& arguments) {
  std::vector<std::string> lists;
  std::size_t reach = 1;
  for (const Symbolic& amounts : std::span(arguments).first(arguments.size() - 1)) {
    if (!amounts.is_known() || !amounts.is_collection()) translator_.give_up("a subtraction set that varies");
    std::vector<std::string> numerals;
    for (const Member& member : translator_.members_of(amounts)) {
      const std::optional<Rational> amount =
          member.value.is(Symbolic::Type::number) ? constant_of(member.value.term) : std::nullopt;
      if (!amount || !amount->is_integer() || *amount < Rational(1) || *amount > Rational(largest_amount)) {
        translator_.give_up("this subtraction set");
      }
      reach = std::max(reach, static_cast<std::size_t>(amount->numerator().small()));
      numerals.push_back(amount->to_string());
    }
    lists.push_back("[" + joined(numerals) + "]");
  }
  const auto moves = [](const std::string& list) { return formatted("game(n - k) for k in {} where k <= n", list); };
  Function& function =
      define(formatted("let game(n) = {{{} | {}}}\n", moves(lists.front()), moves(lists.back())),
             formatted("{}subtraction({}, {{}})", lists.size() == 1 ? "" : "partizan_", joined(lists)), 0);
  // A value depends only on as many before it as the largest amount.
  give_periodic_values(function, "the periodicity theorem for subtraction games",
                       [reach](std::size_t /*preperiod*/, std::size_t /*period*/) { return reach; });
  return call_on(function, {arguments.back()}, 0);
}

Symbolic Rulesets::octal(const std::string& code, const Symbolic& heap) {
  std::string digits = code.starts_with('.') ? "0" + code : code;
  const bool has_point = digits.size() > 2 && (digits.starts_with("0.") || digits.starts_with("4."));
  if (has_point) digits.erase(1, 1);
  if (!has_point || digits.find_first_not_of("01234567") != std::string::npos) translator_.give_up("this octal code");
  std::vector<std::string> moves;
  for (std::size_t taken = 0; taken < digits.size(); ++taken) {
    const int digit = digits[taken] - '0';
    if ((digit & 1) != 0) moves.push_back(formatted("game(n - {0}) where n = {0}", taken));
    if ((digit & 2) != 0) moves.push_back(formatted("game(n - {0}) where n > {0}", taken));
    if ((digit & 4) != 0) moves.push_back(formatted("game(k{0}) + game(n - {0} - k{0}) for k{0} in 1..n-{0}-1", taken));
  }
  Function& function = define(formatted("let game(n) = {{{0} | {0}}}\n", joined(moves)),
                              digits == "077" ? "kayles({})" : formatted("octal(\"{}\", {{}})", code), 0);
  // By Guy and Smith: the larger part of a heap that is split lies where the values have repeated.
  give_periodic_values(
      function, "the periodicity theorem for octal games",
      [most = digits.size() - 1](std::size_t preperiod, std::size_t period) { return preperiod + period + most + 2; });
  return call_on(function, {heap}, 0);
}

Term Rulesets::uptimal(bool is_nth, const Symbolic& n) {
  const Function& function = define(up_sum_rules, "^[{}]", 0);
  const Term size = translator_.to_integer(n);
  translator_.require(size >= 1, "this is at least 1");
  return is_nth ? minus(call(function, {size}), call(function, {size - 1})) : value(call(function, {size}));
}

Term Rulesets::series(Term summand, const std::vector<Term>& binders) {
  Terms& terms = translator_.terms();
  if (binders.size() != 1 || !binders[0].is(Kind::between))
    translator_.give_up("a sum over more than one range of integers");
  // The first parameter is the last of the range. Sums that differ only in their variables are one function.
  std::vector<Term> variables{binders[0][0]};
  for (const Term part : {binders[0][1], summand}) {
    for (const Term variable : subterms(part, Kind::variable)) {
      if (std::ranges::find(variables, variable) == variables.end()) variables.push_back(variable);
    }
  }
  Substitution renamed;
  std::vector<Term> parameters;
  for (const Term variable : variables) {
    Term& placeholder = placeholders_[{variable->sort, parameters.size()}];
    if (!placeholder.exists()) placeholder = terms.variable(variable->sort);
    parameters.push_back(renamed[variable] = placeholder);
  }
  const Term last = parameters[0];
  const Term is_empty = last < substitute(binders[0][1], renamed);
  const Term term = substitute(summand, renamed);
  const Term nothing = term->sort == Sort::game ? terms.known(Form()) : terms.number(0);
  Function*& function = series_[make_term(Kind::choice, term->sort, {is_empty, nothing, term})];
  if (function == nullptr) {
    function = &terms.add_function();
    *function = {.name = "sum", .spelling = "", .parameters = parameters, .sort = term->sort, .is_impartial = false};
    function->is_impartial = term->sort == Sort::game && is_impartial(term);
    parameters[0] = last - 1;
    const Term before = call(*function, parameters);
    function->domain = terms.truth(true);
    function->body = choice(is_empty, nothing, term->sort == Sort::game ? loose_sum({before, term}) : before + term);
    function->evaluate = [function](std::span<const Term> arguments) {
      Substitution values;
      for (std::size_t i = 0; i < arguments.size(); ++i) values[function->parameters[i]] = arguments[i];
      const bool is_short = std::ranges::all_of(
          arguments, [](Term each) { return !is_numeric(each) || abs(each->numbers[0]) < Rational(largest_amount); });
      const Term total = is_short ? substitute(function->body, values) : Term();
      return total.exists() && is_concrete(total) ? total : Term();
    };
  }
  variables[0] = binders[0][2];
  return call(*function, variables);
}

}  // namespace cgt::prove
