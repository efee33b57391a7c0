# The component `bundled` is the system's Z3 and uriparser, for packages that cannot depend on them.

find_program(Z3_PROGRAM z3)
if(Z3_PROGRAM)
  file(REAL_PATH ${Z3_PROGRAM} solver)
  file(REAL_PATH /usr/share/doc/z3/copyright notice)
  install(PROGRAMS ${solver} TYPE BIN RENAME z3 COMPONENT bundled EXCLUDE_FROM_ALL)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME z3 COMPONENT bundled EXCLUDE_FROM_ALL)
else()
  install(CODE [[message(FATAL_ERROR "This package holds Z3: install z3, and configure again.")]]
          COMPONENT bundled EXCLUDE_FROM_ALL)
endif()

# Debian has no static form of uriparser.
if(NOT URIPARSER_LIBRARY MATCHES "\\.a$")
  # In the build too, or CMake would pad its search path with empty entries, which mean the working folder.
  set_target_properties(cgt PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/cgt" INSTALL_RPATH_USE_LINK_PATH ON
                                       BUILD_WITH_INSTALL_RPATH ON)
  file(REAL_PATH ${URIPARSER_LIBRARY} library)
  file(REAL_PATH /usr/share/doc/liburiparser1/copyright notice)
  install(FILES ${library} DESTINATION lib/cgt RENAME liburiparser.so.1 COMPONENT bundled EXCLUDE_FROM_ALL)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME liburiparser1
          COMPONENT bundled EXCLUDE_FROM_ALL)
endif()
