#include "workspace/engine_pool.h"

#include <utility>

#include "base/memory.h"
#include "eval/interpreter.h"
#include "game/engine.h"

namespace cgt {

struct EnginePool::Generation {
  Engine engine;
  SharedDefinitions definitions;
  /// Last in, first out: the one that remembers most is used most.
  std::vector<std::unique_ptr<Interpreter>> idle;
};

EnginePool::Lease::Lease(EnginePool& pool) : pool_(pool) {
  std::unique_lock lock(pool.mutex_);
  pool.freed_.wait(lock, [&] { return !pool.retiring_; });
  if (!pool.generation_) pool.generation_ = std::make_unique<Generation>();
  Generation& generation = *pool.generation_;
  if (generation.idle.empty()) {
    generation.idle.reserve(static_cast<std::size_t>(pool.leases_) + 1);  // So that returning it cannot fail.
    interpreter_ = std::make_unique<Interpreter>(generation.engine, generation.definitions);
  } else {
    interpreter_ = std::move(generation.idle.back());
    generation.idle.pop_back();
  }
  ++pool.leases_;
}

EnginePool::Lease::~Lease() {
  const std::lock_guard lock(pool_.mutex_);
  pool_.generation_->idle.push_back(std::move(interpreter_));
  --pool_.leases_;
  pool_.free_if_retired();
}

EnginePool::EnginePool() = default;
EnginePool::~EnginePool() = default;

void EnginePool::retire() {
  const std::lock_guard lock(mutex_);
  retiring_ = true;
  free_if_retired();
}

void EnginePool::free_if_retired() {
  if (!retiring_ || leases_ > 0) return;
  generation_.reset();
  release_free_memory();
  retiring_ = false;
  freed_.notify_all();
}

}  // namespace cgt
