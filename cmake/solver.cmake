# The component `solver` is the system's Z3, put beside the program, for packages that cannot depend on it.

find_program(Z3_PROGRAM z3)
if(Z3_PROGRAM)
  file(REAL_PATH ${Z3_PROGRAM} solver)
  file(REAL_PATH /usr/share/doc/z3/copyright notice)
  install(PROGRAMS ${solver} TYPE BIN RENAME z3 COMPONENT solver EXCLUDE_FROM_ALL)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME z3 COMPONENT solver EXCLUDE_FROM_ALL)
else()
  install(CODE [[message(FATAL_ERROR "This package holds Z3: install z3, and configure again.")]]
          COMPONENT solver EXCLUDE_FROM_ALL)
endif()
