// Every path in cgt is UTF-8, but the libstdc++ of g++ 12 makes a std::filesystem::path from a string by the C
// library's locale, which in MinGW cannot be UTF-8. cmake/windows.cmake sends that conversion here.

#include <algorithm>
#include <cwchar>
#include <locale>

#include "base/platform/windows/handle.h"

/// As `std::codecvt<wchar_t, char, std::mbstate_t>::do_in`, for a whole string.
extern "C" std::codecvt_base::result cgt_widen_path(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                                    const char* from_end, const char*& from_next, wchar_t* to,
                                                    wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = cgt::platform::widen({from, from_end});
  const bool fits = std::ssize(wide) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::copy(wide.begin(), wide.end(), to) : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}
