#include "check/math/macros.h"

#include <algorithm>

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

}  // namespace

Macros::Macros(const Source& paper, const std::vector<Span>& hidden, const FileSystem& files, Budget& budget)
    : paper_(paper), files_(files), budget_(budget), asked_for_{identity_of(paper.path())} {
  collect(paper, hidden, std::nullopt);
}

void Macros::collect(const Source& source, const std::vector<Span>& hidden, std::optional<std::uint32_t> from) {
  const std::string_view text = source.text();
  auto skipped = hidden.begin();
  for (std::size_t at = text.find('\\'); at < text.size(); at = text.find('\\', at)) {
    budget_.poll();
    while (skipped != hidden.end() && skipped->end <= at) ++skipped;
    if (skipped != hidden.end() && skipped->begin <= at) {
      at = skipped->end;
      continue;
    }
    TexReader reader(text, static_cast<std::uint32_t>(at));
    const std::string_view command = reader.next().text;
    const std::uint32_t place = from.value_or(static_cast<std::uint32_t>(at));
    if (command == "\\newcommand" || command == "\\renewcommand" || command == "\\providecommand" ||
        command == "\\DeclareRobustCommand") {
      read_newcommand(reader, place, command == "\\providecommand");
    } else if (command == "\\def" || command == "\\gdef" || command == "\\edef") {
      read_def(reader, place);
    } else if (command == "\\let") {
      read_let(reader, place);
    } else if (command == "\\input" || command == "\\include") {
      load(reader, ".tex", place);
    } else if (command == "\\usepackage" || command == "\\RequirePackage") {
      load(reader, ".sty", place);
    } else if (command == "\\documentclass" || command == "\\LoadClass") {
      load(reader, ".cls", place);
    }
    at = reader.offset();
  }
}

void Macros::read_newcommand(TexReader& reader, std::uint32_t from, bool only_if_new) {
  reader.take("*");
  const bool is_braced = reader.take("{");
  const TexToken name = reader.next();
  if (!name.is_command() || (is_braced && !reader.take("}"))) return;
  Macro macro;
  macro.from = from;
  if (reader.take("[")) {
    const TexToken count = reader.next();
    if (!count.is_digit() || !reader.take("]")) return;
    macro.parameters = count.text[0] - '0';
    if (reader.take("[")) macro.first_default = reader.until("]");
  }
  macro.body = reader.take("{") ? reader.until("}") : TexTokens{reader.next()};
  if (!only_if_new || !macros_.contains(name.text)) macros_[name.text].push_back(std::move(macro));
}

void Macros::read_def(TexReader& reader, std::uint32_t from) {
  const TexToken name = reader.next();
  if (!name.is_command()) return;
  Macro macro;
  macro.from = from;
  while (macro.parameters < 9 && reader.take("#") && reader.next().is_digit()) ++macro.parameters;
  if (reader.take("{")) macro.body = reader.until("}");
  macros_[name.text].push_back(std::move(macro));
}

void Macros::read_let(TexReader& reader, std::uint32_t from) {
  const TexToken name = reader.next();
  reader.take("=");
  const TexToken meaning = reader.next();
  if (!name.is_command()) return;
  const Macro* other = find(meaning.text, from);
  Macro macro = other != nullptr ? *other : Macro{from, 0, std::nullopt, TexTokens{meaning}};
  macro.from = from;
  macros_[name.text].push_back(std::move(macro));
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
  return after == entry->second.begin() ? nullptr : &*std::prev(after);
}

std::optional<TexTokens> Macros::expanded(TexTokens formula) const {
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
    if (!macro->body || ++expansions > most_expansions) return std::nullopt;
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
    if ((written += body.size()) > most_tokens) return std::nullopt;
    for (TexToken& part : body) part.span = call;
    pending.insert(pending.end(), body.rbegin(), body.rend());
  }
  return result;
}

}  // namespace cgt
