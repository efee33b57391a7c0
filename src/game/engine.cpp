#include "game/engine.h"

#include <stdexcept>

#include "game/caches.h"
#include "game/store.h"

namespace cgt {

Slots::~Slots() {
  while (count_ > 0) {
    const auto& made = made_[--count_];
    made.second(made.first);
  }
}

std::size_t Slots::next_index() {
  static std::atomic<std::size_t> next{0};
  const std::size_t index = next.fetch_add(1);
  if (index >= capacity) throw std::logic_error("too many kinds of slot");
  return index;
}

void* Slots::create(std::size_t index, void* (*make)(), Destroy destroy) {
  const std::lock_guard lock(mutex_);
  void* object = objects_[index].load(std::memory_order_relaxed);
  if (object == nullptr) {
    object = make();
    made_[count_++] = {object, destroy};
    objects_[index].store(object, std::memory_order_release);
  }
  return object;
}

Engine::Engine() : store_(std::make_unique<Store>()) {}
Engine::~Engine() = default;

Calculator::Calculator(Engine& engine)
    : engine_(engine), store_(engine.store()), budget_(&unlimited_), caches_(std::make_unique<Caches>()) {}

Calculator::Calculator(Engine& engine, Budget& budget) : Calculator(engine) { budget_ = &budget; }

Calculator::~Calculator() = default;

}  // namespace cgt
