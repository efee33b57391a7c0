# What base/platform/posix needs.

find_path(URIPARSER_INCLUDE_DIR uriparser/Uri.h REQUIRED)
find_library(URIPARSER_LIBRARY NAMES liburiparser.a uriparser REQUIRED)
set(URI_LIBRARIES ${URIPARSER_LIBRARY})
find_package(Iconv REQUIRED)
if(NOT Iconv_IS_BUILT_IN)
  set(SYSTEM_LIBRARIES ${Iconv_LIBRARIES})
endif()

set(SYSTEM_NOTICES libbsd0 libedit2 libmd0 libtinfo6)

# libedit, and what its static form needs in turn.
find_path(EDIT_INCLUDE_DIR histedit.h REQUIRED)
find_library(EDIT_LIBRARY edit REQUIRED)
set(EDIT_LIBRARIES ${EDIT_LIBRARY})
if(CGT_SELF_CONTAINED)
  set(archives)
  foreach(name edit tinfo bsd md)
    find_library(STATIC_${name} lib${name}.a)
    list(APPEND archives ${STATIC_${name}})
  endforeach()
  if(NOT archives MATCHES "NOTFOUND")
    set(EDIT_LIBRARIES ${archives})
  endif()
endif()
