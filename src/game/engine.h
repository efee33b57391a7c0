#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <utility>

#include "base/budget.h"

namespace cgt {

class Store;
struct Caches;

/// Holds one object of each type that is asked for, made on first use. Thread-safe.
class Slots {
 public:
  Slots() = default;
  Slots(const Slots&) = delete;
  Slots& operator=(const Slots&) = delete;
  /// Destroys the objects, the newest first.
  ~Slots();

  template <typename T>
  T& get() {
    static const std::size_t index = next_index();
    void* object = objects_[index].load(std::memory_order_acquire);
    if (object == nullptr) {
      object = create(
          index, []() -> void* { return new T(); }, [](void* old) { delete static_cast<T*>(old); });
    }
    return *static_cast<T*>(object);
  }

 private:
  static constexpr std::size_t capacity = 128;
  using Destroy = void (*)(void*);

  static std::size_t next_index();
  void* create(std::size_t index, void* (*make)(), Destroy destroy);

  std::array<std::atomic<void*>, capacity> objects_{};
  std::array<std::pair<void*, Destroy>, capacity> made_{};
  std::size_t count_ = 0;
  std::mutex mutex_;
};

/// The append-only store of values and forms, which any number of threads share, each through its own Calculator.
/// Memory is given back by destroying it.
class Engine {
 public:
  Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// This Engine's one T, default-constructed on first use. Threads share it, so T guards its own state.
  template <typename T>
  T& slot() {
    return slots_.get<T>();
  }

  Store& store() const { return *store_; }

 private:
  std::unique_ptr<Store> store_;
  Slots slots_;
};

/// One thread's access to an Engine, with its private caches. Keep it for as long as the Engine, as the caches warm up.
/// Any function that takes a Calculator may throw Interrupted or LimitError, and leaves everything consistent.
class Calculator {
 public:
  /// With no limit but the stack.
  explicit Calculator(Engine& engine);
  Calculator(Engine& engine, Budget& budget);
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  Engine& engine() const { return engine_; }
  Budget& budget() const { return *budget_; }
  void poll() const { budget_->poll(); }

  /// Returns the Budget that was in use. Prefer a BudgetScope.
  Budget& swap_budget(Budget& budget) { return *std::exchange(budget_, &budget); }

  /// This Calculator's one T, default-constructed on first use: scratch space and caches that need no lock.
  template <typename T>
  T& slot() {
    return slots_.get<T>();
  }

  Store& store() const { return store_; }
  Caches& caches() const { return *caches_; }

 private:
  Engine& engine_;
  Store& store_;
  Budget unlimited_;
  Budget* budget_;
  std::unique_ptr<Caches> caches_;
  Slots slots_;
};

/// Makes a Calculator use `budget` until the end of the scope.
class BudgetScope {
 public:
  BudgetScope(Calculator& calc, Budget& budget)
      : calc_(calc), outer_(calc.swap_budget(budget)), was_current_(Budget::make_current(&budget)) {}
  BudgetScope(const BudgetScope&) = delete;
  BudgetScope& operator=(const BudgetScope&) = delete;
  ~BudgetScope() {
    calc_.swap_budget(outer_);
    Budget::make_current(was_current_);
  }

 private:
  Calculator& calc_;
  Budget& outer_;
  Budget* was_current_;
};

}  // namespace cgt
