#pragma once

// One level of a form's text: its own signs, with gaps for its parts.

#include <string>
#include <unordered_map>
#include <vector>

#include "eval/notation/shorthand.h"
#include "eval/notation/spelling.h"

namespace cgt {

struct Phrase {
  struct Gap {
    std::string before;
    Form part;
    bool continues = false;  ///< Whether it is a later member of a list, which a short text may leave out.
    bool bare = false;       ///< Whether it goes without its braces, as the `2|1` of `{2|1||0}` does.
  };

  std::vector<Gap> gaps;
  std::string end;
  bool shortened = false;
};

/// What the text must read back as.
enum class Fidelity : std::uint8_t { value, form };

class Phrasebook {
 public:
  /// Integers of more than `digits` digits are shortened.
  Phrasebook(Calculator& calc, Style style, Fidelity fidelity, std::size_t digits = any_length)
      : calc_(calc), style_(style), signs_(signs_of(style)), fidelity_(fidelity), digits_(digits), shorthands_(calc) {}

  Calculator& calc() const { return calc_; }

  /// From now on the name stands for the form, wherever that is a part.
  void set_name(Form g, std::string name);
  const std::string* find_name(Form g) const;

  /// Written out, even if it has a name.
  Phrase phrase(Form g, bool bare = false);

  bool needs_parentheses(Form g);

 private:
  class Builder;

  void add_value(Builder& out, Game g, bool bare);
  void add_numberish(Builder& out, Game g, const Shorthand& shorthand);
  void add_plus_minus(Builder& out, Game g);
  void add_braces(Builder& out, const std::vector<Form>& left, const std::vector<Form>& right);
  void add_ordinal_operand(Builder& out, Form g);
  void add_sum(Builder& out, Form g);
  void add_term(Builder& out, Form term, bool first);
  bool is_loose(Form g);

  int bar_count(Game g, int reach);
  int bare_bar_count(Game g, int reach);

  Calculator& calc_;
  Style style_;
  const Signs& signs_;
  Fidelity fidelity_;
  std::size_t digits_;
  Shorthands shorthands_;
  std::unordered_map<Form, std::string, Form::Hash> names_;
  std::unordered_map<Game, int, Game::Hash> bare_bars_;
};

}  // namespace cgt
