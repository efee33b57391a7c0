#pragma once

// What one Interpreter has compiled, and the calls that it remembers.

#include <memory>
#include <optional>
#include <unordered_map>

#include "eval/bytecode/memo.h"
#include "eval/bytecode/program.h"
#include "eval/bytecode/recursions.h"
#include "eval/interpreter.h"

namespace cgt::bytecode {

/// A definition that lasts as long as the Engine, for the positions and the function values that name it.
struct LastingDefinition {
  std::shared_ptr<const Document> document;
  const Definition& definition;
};

/// A definition of one version of a file. A `let` of a value is a function with no parameters.
struct Function {
  const Definition& definition;
  CallMemo& memo;
  bool always_remembers = false;
  bool is_impartial_ruleset = false;
  std::optional<Program> program = {};
  const LastingDefinition* lasting = nullptr;

  /// Its arguments are the variables that it captures, and then its parameters.
  std::uint32_t arity() const { return definition.captured + definition.parameter_count; }
};

class Library {
 public:
  explicit Library(Calculator& calc) : calc_(calc) {}

  Calculator& calc() const { return calc_; }

  Function& function(const Definition& definition);
  const Program& program_of(Function& function) { return function.program ? *function.program : compile(function); }
  const LastingDefinition& lasting(Function& function);

  /// For an expression of a statement, as `frame` reads it. With `terms`, see Interpreter::evaluate_terms.
  const Program& program_for(const Frame& frame, NodeId id, bool terms);
  /// Drops old code of statements. No Program may be running.
  void tidy();

 private:
  struct Request {
    NodeId id = no_node;
    std::uint32_t slots = 0;
    std::uint8_t conventions = 0;
    bool terms = false;

    bool operator==(const Request&) const = default;
    struct Hash {
      std::size_t operator()(const Request& request) const noexcept { return request.id; }
    };
  };

  struct Shelf {
    std::weak_ptr<const Document> document;
    std::optional<Recursions> recursions;
    std::unordered_map<const Definition*, Function> functions;
    std::unordered_map<Request, Program, Request::Hash> expressions;
  };

  Shelf& shelf_of(const Document& document);
  const Program& compile(Function& function);

  Calculator& calc_;
  std::unordered_map<const Document*, Shelf> shelves_;
  /// By the definitions' keys, so that results carry over from one version of a file to the next.
  std::unordered_map<Digest, CallMemo, Digest::Hash> memos_;
  std::size_t expression_count_ = 0;
  std::size_t shelves_when_tidied_ = 0;
  const Document* latest_document_ = nullptr;
  Shelf* latest_shelf_ = nullptr;
};

}  // namespace cgt::bytecode
