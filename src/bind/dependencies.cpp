// What follows from which statement uses which definition.

#include <algorithm>

#include "bind/binder.h"

namespace cgt {

std::span<const Binder::Use> Binder::uses_of(std::uint32_t statement) const {
  const std::uint32_t begin = statement == 0 ? 0 : use_ends_[statement - 1];
  return std::span(uses_).subspan(begin, use_ends_[statement] - begin);
}

void Binder::spread_breakage() {
  std::vector<BoundStatement>& statements = document_.statements_;
  std::vector<std::uint32_t> broken;
  for (std::uint32_t index = 0; index < statements.size(); ++index) {
    if (statements[index].broken) broken.push_back(index);
  }
  if (broken.empty()) return;
  std::vector<std::vector<std::uint32_t>> users(statements.size());
  for (std::uint32_t index = 0; index < statements.size(); ++index) {
    for (const Use& use : uses_of(index)) {
      if (use.statement != none) users[use.statement].push_back(index);
    }
  }
  while (!broken.empty()) {
    const std::uint32_t index = broken.back();
    broken.pop_back();
    if (defined_by_[index] != nullptr) defined_by_[index]->broken = true;
    for (const std::uint32_t user : users[index]) {
      if (!std::exchange(statements[user].broken, true)) broken.push_back(user);
    }
  }
}

// A key is a statement's own digest with the keys of what it uses. Functions that call further down may form cycles,
// so the definitions from such a caller to its last callee are keyed as one block.
void Binder::settle_keys() {
  std::vector<BoundStatement>& statements = document_.statements_;
  const auto defines = [&](std::uint32_t index) { return statements[index].definition != nullptr; };
  const auto is_own = [&](const Use& use) { return use.definition->document == &document_; };
  std::vector<std::uint32_t> ordinals(statements.size());
  for (std::uint32_t first = 0, last = 0; first < statements.size(); first = ++last) {
    if (!defines(first)) continue;
    std::uint32_t count = 0;
    for (std::uint32_t index = first; index <= last; ++index) {
      if (!defines(index)) continue;
      ordinals[index] = count++;
      for (const Use& use : uses_of(index)) last = is_own(use) ? std::max(last, use.statement) : last;
    }
    Digest block;
    for (std::uint32_t index = first; index <= last; ++index) {
      if (!defines(index)) continue;
      block.add(statements[index].key);
      for (const Use& use : uses_of(index)) {
        if (is_own(use) && use.statement >= first) {
          block.add(ordinals[use.statement]);
        } else {
          block.add(use.definition->key);
        }
      }
    }
    for (std::uint32_t index = first; index <= last; ++index) {
      if (!defines(index)) continue;
      defined_by_[index]->key = block;
      defined_by_[index]->key.add(ordinals[index]);
    }
  }

  for (std::uint32_t index = 0; index < statements.size(); ++index) {
    BoundStatement& statement = statements[index];
    if (defines(index)) statement.key = statement.definition->key;
    for (const Use& use : uses_of(index)) {
      statement.key.add(use.definition->key);
      // A verdict also rests on the imports that it uses, through however many definitions.
      if (use.statement < index) statement.key.add(statements[use.statement].key);
    }
    statement.key.add((statement.broken ? 1U : 0U) | (statement.is_step ? 2U : 0U));
    if (defines(index) || tree_.kind(statement.node) == NodeKind::import) document_.key_.add(statement.key);
  }
}

void Binder::settle_needs() {
  for (std::uint32_t index = 0; index < document_.statements_.size(); ++index) {
    BoundStatement& statement = document_.statements_[index];
    if (statement.broken) continue;
    std::vector<std::uint32_t>& needs = statement.needs;
    for (const Use& use : uses_of(index)) {
      if (use.statement < index) needs.push_back(use.statement);
    }
    std::sort(needs.begin(), needs.end());
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
  }
}

}  // namespace cgt
