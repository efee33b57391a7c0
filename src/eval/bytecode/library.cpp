#include "eval/bytecode/library.h"

#include <mutex>

#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {
namespace {

struct LastingDefinitions {
  std::mutex mutex;
  std::unordered_map<Digest, LastingDefinition, Digest::Hash> by_key;
};

/// Two functions that mean the same still give their positions different names.
Digest key_with_name(const Definition& definition) {
  Digest key = definition.key;
  key.add(definition.name());
  return key;
}

}  // namespace

// A new Document may lie where an old one was.
Library::Shelf& Library::shelf_of(const Document& document) {
  if (&document != latest_document_) latest_shelf_ = &shelves_[&document];
  latest_document_ = &document;
  if (latest_shelf_->document.expired()) *latest_shelf_ = {document.weak_from_this(), {}, {}, {}};
  return *latest_shelf_;
}

Function& Library::function(const Definition& definition) {
  Shelf& shelf = shelf_of(*definition.document);
  if (const auto known = shelf.functions.find(&definition); known != shelf.functions.end()) return known->second;
  const std::uint32_t arity = definition.captured + definition.parameter_count;
  Function function{definition, memos_.try_emplace(key_with_name(definition), arity).first->second, true};
  if (definition.kind == Definition::Kind::function) {
    if (!shelf.recursions) shelf.recursions = Recursions(*definition.document);
    function.always_remembers = shelf.recursions->may_recur(definition);
    function.is_impartial_ruleset = shelf.recursions->is_impartial_ruleset(definition, calc_.budget());
  }
  return shelf.functions.emplace(&definition, std::move(function)).first->second;
}

const Program& Library::compile(Function& function) {
  const Definition& definition = function.definition;
  return function.program.emplace(Compiler(*this, *definition.document, definition.frame_size).function_body(function));
}

const LastingDefinition& Library::lasting(Function& function) {
  if (function.lasting != nullptr) return *function.lasting;
  const Definition& definition = function.definition;
  auto& all = calc_.engine().slot<LastingDefinitions>();
  const std::lock_guard lock(all.mutex);
  const LastingDefinition kept{definition.document->shared_from_this(), definition};
  function.lasting = &all.by_key.emplace(key_with_name(definition), kept).first->second;
  return *function.lasting;
}

const Program& Library::program_for(const Frame& frame, NodeId id, bool terms) {
  auto& expressions = shelf_of(frame.document).expressions;
  const Request request{id, frame.size(), frame.conventions, terms};
  if (const auto known = expressions.find(request); known != expressions.end()) return known->second;
  ++expression_count_;
  Program program = Compiler(*this, frame.document, frame.size(), frame.conventions).expression(id, terms);
  return expressions.emplace(request, std::move(program)).first->second;
}

void Library::tidy() {
  constexpr std::size_t most_expressions = 1'024;
  if (expression_count_ <= std::max(most_expressions, shelves_.size()) && shelves_.size() <= 2 * shelves_when_tidied_)
    return;
  std::erase_if(shelves_, [](const auto& entry) { return entry.second.document.expired(); });
  for (auto& [document, shelf] : shelves_) shelf.expressions.clear();
  expression_count_ = 0;
  shelves_when_tidied_ = shelves_.size();
  latest_document_ = nullptr;
}

}  // namespace cgt::bytecode
