#include "base/platform/turns.h"

#include <optional>
#include <utility>

#include "base/platform/web/host.h"

extern "C" {
__attribute__((import_module("cgt"), import_name("wantsThread"))) bool cgt_wants_thread();
__attribute__((import_module("cgt"), import_name("announceWork"))) int cgt_announce_work(std::uint64_t name,
                                                                                         bool is_slow);
}

namespace cgt::platform {
namespace {

std::function<Moment()> each_turn;
std::optional<Moment> end_of_turn;

}  // namespace

/// Milliseconds until the next turn.
extern "C" __attribute__((export_name("turn"))) double cgt_turn() {
  const Moment next = each_turn();
  return std::chrono::duration<double, std::milli>(next - Moment::clock::now()).count();
}

void take_turns(std::function<Moment()> turn) {
  each_turn = std::move(turn);
  host::ask("takeTurns");
  __builtin_trap();  // Unlike an exception, it leaves without running a destructor.
}

GivingWay::GivingWay(Moment end) : outer_end_(std::exchange(end_of_turn, end)) {}
GivingWay::~GivingWay() { end_of_turn = outer_end_; }

bool must_give_way(Moment now) { return end_of_turn && (now >= *end_of_turn || cgt_wants_thread()); }

Leave announce_work(std::uint64_t name, bool is_slow) { return static_cast<Leave>(cgt_announce_work(name, is_slow)); }

}  // namespace cgt::platform
