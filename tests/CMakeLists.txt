find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests are compiled without optimisation, which halves the time that they take to build.
add_compile_options(-O0)
link_libraries(GTest::gmock rapidcheck)
cgt_precompile(testing ${CGT_STANDARD_HEADERS} <gmock/gmock.h> <rapidcheck.h>)

# Code that several test programs share. A program links only the parts that it uses.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(cgt_test_support STATIC ${support})
target_include_directories(cgt_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cgt_test_support PUBLIC cgt_base)
cgt_use_precompiled(cgt_test_support testing)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "CGT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CGT_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

foreach(layer base game rules syntax bind eval check draw ide lsp cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE cgt_test_support cgt_${layer})
    cgt_use_precompiled(${layer}_tests testing)
    add_test(NAME ${layer} COMMAND ${CGT_TEST_LAUNCHER} $<TARGET_FILE:${layer}_tests>)
  endif()
endforeach()

# What ThreadSanitizer runs.
add_custom_target(threaded_tests)
add_dependencies(threaded_tests base_tests)
set_tests_properties(base PROPERTIES LABELS threads)
