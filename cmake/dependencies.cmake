find_package(Threads REQUIRED)
if(CMAKE_CROSSCOMPILING)
  # scripts/lib/cross.sh has gathered the libraries that are only headers.
  find_path(GATHERED_INCLUDE_DIR tao/pegtl.hpp REQUIRED)
  include_directories(SYSTEM ${GATHERED_INCLUDE_DIR})
else()
  find_package(fmt 8 REQUIRED)
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(CLI11 2.1 REQUIRED)
  find_package(pegtl 3.2 QUIET)
  if(NOT pegtl_FOUND)
    message(FATAL_ERROR "cgt needs PEGTL 3.2 or later (tao-pegtl-dev). Debian 12 has it; the PEGTL 2 of "
                        "Ubuntu 22.04 will not do. If it is installed elsewhere, name that prefix in CMAKE_PREFIX_PATH.")
  endif()
endif()
include(cmake/utf8proc.cmake)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(CMARK_INCLUDE_DIR cmark.h REQUIRED)
find_library(CMARK_LIBRARY NAMES libcmark.a cmark REQUIRED)

# It sets what it needs of SYSTEM_LIBRARIES, URI_LIBRARIES, EDIT_LIBRARIES and SYSTEM_NOTICES.
include(cmake/${CGT_SYSTEM}.cmake)
