// AddressSanitizer clears the marks of the frames that an exception leaves, but gives up if they take more than 64 MB,
// and then reports faults that are not there. The limits on nesting and on calls allow more, so this clears them.

#include <pthread.h>
#include <sanitizer/asan_interface.h>

#include <cstddef>

extern "C" [[gnu::no_sanitize_address]] void __wrap___asan_handle_no_return() {
  thread_local char* top = nullptr;
  if (top == nullptr) {
    pthread_attr_t attributes;
    void* bottom = nullptr;
    std::size_t size = 0;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
    top = static_cast<char*>(bottom) + size;
  }
  char* here = static_cast<char*>(__builtin_frame_address(0));
  __asan_unpoison_memory_region(here, static_cast<std::size_t>(top - here));
}
