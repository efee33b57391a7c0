#pragma once

#include <type_traits>
#include <utility>

namespace cgt {

template <typename Signature>
class FunctionRef;

/// A callback that is not kept past the call it is given to. Unlike std::function it never allocates.
template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <typename F, typename = std::enable_if_t<!std::is_same_v<F, FunctionRef>>>
  FunctionRef(const F& function)
      : function_(&function), call_([](const void* f, Arguments... arguments) -> Result {
          return (*static_cast<const F*>(f))(std::forward<Arguments>(arguments)...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(function_, std::forward<Arguments>(arguments)...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace cgt
