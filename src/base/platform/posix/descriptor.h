#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace cgt::platform {

/// Throws `errno` unless a call succeeded.
inline void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

inline bool should_retry() { return errno == EINTR || errno == EAGAIN; }

/// Owns an open file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  /// Takes what a call returned, and throws if that was a failure.
  explicit Descriptor(int number) : number_(number) { require(number >= 0); }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  /// Negative once it is closed, which `poll` takes as nothing to wait for.
  int get() const { return number_; }

 private:
  int number_ = -1;
};

/// Two connected ends. They are sockets, since a write to a socket can decline SIGPIPE. No child inherits them, and
/// neither takes the number of a standard stream that happens to be closed.
struct Link {
  Link();
  Descriptor near;
  Descriptor far;
};

}  // namespace cgt::platform
