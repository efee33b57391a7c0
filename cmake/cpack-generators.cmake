# cpack reads this once for each generator. The .deb depends on Z3 and uriparser, and the archive holds them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} cgt bundled /)
endif()
