#include "paper/macros.h"

#include <algorithm>
#include <utility>

#include "paper/typography.h"
#include "syntax/embedded.h"

namespace cgt {
namespace {

constexpr std::size_t most_files = 200;
constexpr std::size_t most_expansions = 10'000;
constexpr std::size_t most_tokens = 100'000;

/// The next token of `pending` is its last. `call` grows to hold it.
TexToken take(TexTokens& pending, Span& call) {
  const TexToken token = pending.back();
  pending.pop_back();
  call.end = std::max(call.end, token.span.end);
  return token;
}

TexTokens take_until(TexTokens& pending, std::string_view closer, Span& call) {
  TexTokens tokens;
  for (int depth = 0; !pending.empty();) {
    const TexToken token = take(pending, call);
    if (depth == 0 && token.text == closer) break;
    depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
    tokens.push_back(token);
  }
  return tokens;
}

TexTokens take_argument(TexTokens& pending, Span& call) {
  const TexToken first = take(pending, call);
  return first.text == "{" ? take_until(pending, "}", call) : TexTokens{first};
}

/// `\name` or `{\name}`, after any star. Empty if neither comes next.
std::string_view take_command_name(TexReader& reader) {
  reader.take("*");
  const bool is_braced = reader.take("{");
  const TexToken name = reader.next();
  return name.is_command() && (!is_braced || reader.take("}")) ? name.text : std::string_view();
}

std::string environment_name(TexReader reader) {
  std::string name;
  if (!reader.take("{")) return name;
  while (name.size() < 40 && !is_one_of(reader.peek(), {"", "{", "}"})) name += reader.next().text;
  return name;
}

}  // namespace

Macros::Macros(const Source& paper, const std::vector<Span>& hidden, const FileSystem& files, Budget& budget)
    : paper_(paper), files_(files), budget_(budget), asked_for_{identity_of(paper.path())} {
  collect(paper, hidden, std::nullopt);
}

void Macros::collect(const Source& source, const std::vector<Span>& hidden, std::optional<std::uint32_t> from) {
  const std::string_view text = source.text();
  auto skipped = hidden.begin();
  for (std::size_t at = 0; (at = text.find_first_of("\\{}", at)) < text.size();) {
    budget_.poll();
    while (skipped != hidden.end() && skipped->end <= at) ++skipped;
    if (skipped != hidden.end() && skipped->begin <= at) {
      at = skipped->end;
      continue;
    }
    TexReader reader(text, static_cast<std::uint32_t>(at));
    const std::string_view command = reader.next().text;
    read_command(command, reader, from.value_or(static_cast<std::uint32_t>(at)));
    at = reader.offset();
  }
}

void Macros::read_command(std::string_view command, TexReader& reader, std::uint32_t place) {
  const auto is = [&](std::initializer_list<std::string_view> texts) { return is_one_of({command, {}}, texts); };
  is_global_ |= is({"\\gdef", "\\xdef", "\\global"});
  if (is({"\\newcommand", "\\renewcommand", "\\providecommand", "\\DeclareRobustCommand", "\\DeclareMathOperator"})) {
    read_newcommand(reader, place, command == "\\providecommand");
  } else if (command.ends_with("DocumentCommand")) {
    read_document_command(reader, place, command.starts_with("\\Provide"));
  } else if (is({"\\def", "\\gdef", "\\edef", "\\xdef"})) {
    read_def(reader, place);
  } else if (command == "\\let") {
    read_let(reader, place);
  } else if (is({"\\input", "\\include"})) {
    load(reader, ".tex", place);
  } else if (is({"\\usepackage", "\\RequirePackage"})) {
    load(reader, ".sty", place);
  } else if (is({"\\documentclass", "\\LoadClass"})) {
    load(reader, ".cls", place);
  } else if (command == "\\begin") {
    open(environment_name(reader));
  } else if (command == "\\end") {
    close(environment_name(reader), place);
  } else if (is({"\\begingroup", "\\bgroup", "{"})) {
    open(command == "{" ? "{" : "\\group");
  } else if (is({"\\endgroup", "\\egroup", "}", "\\fi"})) {
    close(command == "}" ? "{" : command == "\\fi" ? "\\if" : "\\group", place);
  } else if (command == "\\newif") {
    reader.next();
  } else if (command.starts_with("\\if") && !is({"\\iff", "\\ifthenelse"})) {
    open("\\if");
  }
}

void Macros::define(std::string_view name, Macro macro) {
  std::vector<Macro>& meanings = macros_[name];
  if (!std::exchange(is_global_, false) && !scopes_.empty()) {
    Macro none;
    none.is_defined = false;
    scopes_.back().outer.emplace_back(name, meanings.empty() ? none : meanings.back());
  }
  meanings.push_back(std::move(macro));
}

void Macros::open(const std::string& scope) {
  scopes_.push_back({scope, {}});
  ++times_open_[scope];
}

void Macros::close(const std::string& scope, std::uint32_t place) {
  if (times_open_[scope] == 0) return;
  for (bool is_done = false; !is_done; scopes_.pop_back()) {
    Scope& inner = scopes_.back();
    is_done = inner.name == scope;
    --times_open_[inner.name];
    // Braces may be an argument, and a conditional may go either way, so then either meaning may be in force.
    const bool is_surely_over = is_done && scope != "{" && scope != "\\if";
    for (auto entry = inner.outer.rbegin(); entry != inner.outer.rend(); ++entry) {
      auto& [name, macro] = *entry;
      if (!is_surely_over && !macro.is_defined) continue;
      if (!is_surely_over) macro.body.reset();
      macro.from = place;
      macros_[name].push_back(std::move(macro));
    }
  }
}

void Macros::read_newcommand(TexReader& reader, std::uint32_t from, bool only_if_new) {
  const std::string_view name = take_command_name(reader);
  if (name.empty()) return;
  Macro macro;
  macro.from = from;
  if (reader.take("[")) {
    const TexToken count = reader.next();
    if (!count.is_digit() || !reader.take("]")) return;
    macro.parameters = count.text[0] - '0';
    if (reader.take("[")) macro.first_default = reader.until("]");
  }
  macro.body = reader.take("{") ? reader.until("}") : TexTokens{reader.next()};
  if (!only_if_new || find(name, from) == nullptr) define(name, std::move(macro));
}

/// Only one whose arguments are all mandatory is expanded.
void Macros::read_document_command(TexReader& reader, std::uint32_t from, bool only_if_new) {
  const std::string_view name = take_command_name(reader);
  if (name.empty() || !reader.take("{")) return;
  Macro macro;
  macro.from = from;
  while (macro.parameters < 9 && reader.take("m")) ++macro.parameters;
  const std::optional<TexTokens> others = reader.until("}");
  if (reader.take("{")) macro.body = reader.until("}");
  if (!others || !others->empty()) macro.body.reset();
  if (!only_if_new || find(name, from) == nullptr) define(name, std::move(macro));
}

void Macros::read_def(TexReader& reader, std::uint32_t from) {
  const TexToken name = reader.next();
  if (!name.is_command()) return;
  Macro macro;
  macro.from = from;
  while (macro.parameters < 9 && reader.take("#") && reader.next().is_digit()) ++macro.parameters;
  if (reader.take("{")) macro.body = reader.until("}");
  define(name.text, std::move(macro));
}

void Macros::read_let(TexReader& reader, std::uint32_t from) {
  const TexToken name = reader.next();
  reader.take("=");
  const TexToken meaning = reader.next();
  if (!name.is_command()) return;
  const Macro* other = find(meaning.text, from);
  Macro macro = other != nullptr ? *other : Macro{from, 0, std::nullopt, TexTokens{meaning}};
  macro.from = from;
  define(name.text, std::move(macro));
}

void Macros::load(TexReader& reader, std::string_view ending, std::uint32_t from) {
  if (reader.take("[")) reader.until("]");
  TexTokens list;
  if (reader.take("{")) {
    list = reader.until("}").value_or(list);
  } else {
    while (!reader.peek().text.empty() && (list.empty() || !reader.peek().spaced)) list.push_back(reader.next());
  }
  std::vector<std::string> names(1);
  for (const TexToken& token : list) token.text == "," ? names.emplace_back() : names.back().append(token.text);
  for (const std::string& name : names) {
    const bool has_ending = name.ends_with(".tex") || name.ends_with(".sty") || name.ends_with(".cls");
    // As in TeX, a path is from the paper's folder, whichever file names it.
    const std::string path = beside(paper_.path(), has_ending ? name : name + std::string(ending));
    if (asked_for_.size() > most_files || name.find('\0') != std::string::npos ||
        !asked_for_.insert(identity_of(path)).second) {
      continue;
    }
    const std::shared_ptr<const Source> source = files_.read(path).source;
    if (!source) continue;
    loaded_.push_back(source);
    collect(*source, scan_tex(source->text()).hidden, from);
  }
}

const Macros::Macro* Macros::find(std::string_view name, std::uint32_t place) const {
  const auto entry = macros_.find(name);
  if (entry == macros_.end()) return nullptr;
  const auto after = std::partition_point(entry->second.begin(), entry->second.end(),
                                          [&](const Macro& macro) { return macro.from <= place; });
  return after == entry->second.begin() || !std::prev(after)->is_defined ? nullptr : &*std::prev(after);
}

std::optional<TexTokens> Macros::expanded(TexTokens formula) {
  // A macro that runs away in every formula must not use up the time for the paper.
  const std::size_t share = runaways_ < 20 ? 1 : 50;
  const auto runaway = [&] { return ++runaways_, std::nullopt; };
  TexTokens result;
  TexTokens& pending = formula;
  std::reverse(pending.begin(), pending.end());
  std::size_t expansions = 0;
  std::size_t written = 0;
  while (!pending.empty()) {
    budget_.poll();
    const TexToken token = pending.back();
    pending.pop_back();
    // The commands of the combgames package are known, and its own definitions of them are typography.
    const bool is_known = token.text.starts_with("\\cg") || token.text == "\\combgame";
    const Macro* macro = token.is_command() && !is_known ? find(token.text, token.span.begin) : nullptr;
    if (macro == nullptr) {
      result.push_back(token);
      continue;
    }
    if (!macro->body) return std::nullopt;
    if (++expansions > most_expansions / share) return runaway();
    Span call = token.span;
    std::vector<TexTokens> arguments;
    for (int i = 0; i < macro->parameters; ++i) {
      const bool is_optional = i == 0 && macro->first_default;
      if (is_optional && (pending.empty() || pending.back().text != "[")) {
        arguments.push_back(*macro->first_default);
        continue;
      }
      if (pending.empty()) return std::nullopt;
      if (is_optional) pending.pop_back();
      arguments.push_back(is_optional ? take_until(pending, "]", call) : take_argument(pending, call));
    }
    TexTokens body;
    for (auto part = macro->body->begin(); part != macro->body->end() && body.size() <= most_tokens; ++part) {
      if (part->text != "#" || part + 1 == macro->body->end() || !part[1].is_digit()) {
        body.push_back(*part);
      } else if (const auto index = static_cast<std::size_t>((++part)->text[0] - '1'); index < arguments.size()) {
        body.insert(body.end(), arguments[index].begin(), arguments[index].end());
      }
    }
    if ((written += body.size()) > most_tokens / share) return runaway();
    for (TexToken& part : body) part.span = call;
    pending.insert(pending.end(), body.rbegin(), body.rend());
  }
  return result;
}

}  // namespace cgt
