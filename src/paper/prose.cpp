#include "paper/prose.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <vector>

namespace cgt {
namespace {

using Words = std::vector<std::string>;

bool is_word_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool is_alphanumeric(char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9'); }

/// In lower case, with each stop and comma as a word. HTML comments and commands are dropped, but for `\pmod`.
Words words_in(std::string_view text) {
  Words words;
  for (std::size_t at = 0; at < text.size();) {
    if (text.substr(at).starts_with("<!--")) {
      at = std::min(text.find("-->", at), text.size());
      continue;
    }
    const bool is_command = text[at] == '\\';
    std::size_t end = at + 1;
    while ((is_command || is_alphanumeric(text[at])) && end < text.size() && is_alphanumeric(text[end])) ++end;
    std::string word(text.substr(at, end - at));
    if (is_command && end == at + 1) ++end;
    if (is_word_among(word, {"\\begin", "\\end", "\\label"})) end = std::min(text.find('}', end), text.size());
    if (is_alphanumeric(word[0]) || is_word_among(word, {".", ",", ";", "?", "\\pmod", "\\item"})) {
      for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      words.push_back(std::move(word));
    }
    at = end;
  }
  return words;
}

bool is_defining(std::string_view word) {
  return is_word_among(word, {"let", "set", "put", "define", "take", "consider", "choose", "fix", "letting", "setting",
                              "putting", "taking"});
}

Lead lead_of(Words words) {
  while (!words.empty() && is_word_among(words.back(), {"that", "now", "instead", "also"})) words.pop_back();
  if (words.empty()) return Lead::asserts;
  const std::string& last = words.back();
  const std::size_t count = words.size();
  const bool has_noun = count > 2 && words[count - 2] == "the" && is_word_among(last, {"game", "position", "number"});
  if (is_defining(has_noun ? words[count - 3] : last)) return Lead::defines;
  if (is_word_among(last, {"if",      "suppose",  "supposing",  "assume", "assuming", "whether", "unless",
                           "neither", "nor",      "not",        "never",  "false",    "either",  "iff",
                           "except",  "equation", "inequality", "solve",  "solves",   "solving"})) {
    return Lead::supposes;
  }
  const bool picks = is_word_among(
      last, {"for",   "with", "where", "when", "whenever", "case",    "at",    "or",      "say",      "try", "all",
             "every", "each", "any",   "some", "while",    "whereas", "until", "integer", "integers", "odd", "even"});
  if (picks) return Lead::picks;
  const bool mentions = is_word_among(
      last, {"to",     "by",      "of",      "from",    "in",       "into",  "on",      "game", "position", "option",
             "leaves", "leaving", "becomes", "reaches", "reaching", "plays", "playing", "make", "makes",    "making"});
  return mentions ? Lead::mentions : Lead::asserts;
}

bool has_doubting_word(std::span<const std::string> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view next = i + 1 < words.size() ? std::string_view(words[i + 1]) : "";
    if (is_word_among(words[i],
                      {"suppose",       "assume",  "would",       "might",  "cannot", "otherwise",     "tempting",
                       "tempted",       "naive",   "naively",     "guess",  "expect", "contradiction", "contradicts",
                       "contradicting", "absurd",  "impossible",  "false",  "wrong",  "wrongly",       "incorrect",
                       "incorrectly",   "mistake", "erroneously", "ternary"}) ||
        (words[i] == "not" &&
         is_word_among(next, {"true", "so", "have", "hold", "follow", "imply", "mean", "the", "conclude"})) ||
        (words[i] == "base" && !is_word_among(next, {"case", "cases", "2", "two"}))) {
      return true;
    }
  }
  return false;
}

}  // namespace

ProseContext context_of(std::string_view before, Lead last, std::string_view after) {
  constexpr std::size_t reach = 200;
  const Words words = words_in(before.substr(before.size() - std::min(before.size(), reach)));
  ProseContext context;
  const auto joins = [](const std::string& word) { return is_word_among(word, {"and", ","}); };
  const bool goes_on = before.size() < reach && !words.empty() && std::all_of(words.begin(), words.end(), joins);
  context.lead = goes_on ? last : lead_of(words);
  context.is_general = context.lead != Lead::asserts && context.lead != Lead::mentions;
  for (auto word = words.rbegin(); word != words.rend() && word - words.rbegin() < 4 && *word != "."; ++word) {
    context.is_general |=
        is_word_among(*word, {"a", "an", "any", "every", "each", "all", "some", "two", "another", "arbitrary"});
  }

  Words next = words_in(after.substr(0, reach / 4));
  if (!next.empty() && next[0] == ",") next.erase(next.begin());
  next.resize(std::max<std::size_t>(next.size(), 3));
  context.is_qualified =
      is_word_among(next[0], {"if", "for", "when", "whenever", "otherwise", "unless", "except", "where"});
  const bool is_denied = next[0] == "fails" || (is_word_among(next[0], {"is", "does", "would"}) &&
                                                is_word_among(next[1], {"false", "not", "wrong", "be"}));
  if (is_denied && context.lead != Lead::defines) context.lead = Lead::supposes;
  if (is_word_among(next[0], {"mod", "modulo", "\\pmod"})) {
    const std::size_t place = after.find(next[1], after.find("mod"));
    const std::size_t end =
        place == std::string_view::npos ? place : after.find_first_not_of("$}", place + next[1].size());
    const bool is_plain =
        next[1].find_first_not_of("0123456789") == std::string::npos && end < after.size() && after[end] == ')';
    context.modulus = is_plain ? next[1] : "";
  }
  return context;
}

bool is_counterfactual(std::string_view before, std::string_view after) {
  constexpr std::size_t reach = 400;
  const Words earlier = words_in(before.substr(before.size() - std::min(before.size(), reach)));
  const Words later = words_in(after.substr(0, reach));
  const auto lead = static_cast<std::size_t>(std::find(earlier.rbegin(), earlier.rend(), ".") - earlier.rbegin());
  // "A contradiction" may be a sentence of its own.
  const auto stop = static_cast<std::size_t>(std::ranges::find(later, ".") - later.begin());
  const auto next = std::span(later).subspan(stop, std::min<std::size_t>(later.size() - stop, 6));
  const auto ends_argument = [](const std::string& word) { return word.starts_with("contradict") || word == "absurd"; };
  const bool is_refuted = std::ranges::any_of(next, ends_argument) && std::ranges::count(next, "suppose") == 0;
  return has_doubting_word(std::span(earlier).last(lead)) || has_doubting_word(std::span(later).first(stop)) ||
         is_refuted;
}

bool mentions_misere(std::string_view prose) {
  const std::initializer_list<std::string_view> spellings = {"isère",  "ise\u0300re", "isere", "is\\`",
                                                             "is{\\`", "ISERE",       "ISÈRE"};
  return std::ranges::any_of(spellings,
                             [&](std::string_view each) { return prose.find(each) != std::string_view::npos; });
}

}  // namespace cgt
