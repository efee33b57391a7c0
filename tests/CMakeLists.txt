find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests are compiled without optimisation, which halves the time that they take to build.
add_compile_options(-O0)
link_libraries(GTest::gmock rapidcheck)

# Code that several test programs share. A program links only the parts that it uses.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(cgt_test_support STATIC ${support})
target_include_directories(cgt_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cgt_test_support PUBLIC cgt_workspace)
cgt_compile_by_folder(cgt_test_support)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "CGT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CGT_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

foreach(layer ${CGT_LAYERS})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE cgt_test_support cgt_${layer})
    cgt_compile_together(${layer}_tests)
    add_test(NAME ${layer} COMMAND ${CGT_TEST_LAUNCHER} $<TARGET_FILE:${layer}_tests>)
  endif()
endforeach()

add_library(cgt_fuzz_targets STATIC fuzz/targets.cpp)
target_link_libraries(cgt_fuzz_targets PUBLIC cgt_test_support cgt_lsp)
add_executable(fuzz_tests fuzz/replay_test.cpp)
target_link_libraries(fuzz_tests PRIVATE cgt_fuzz_targets)
add_test(NAME fuzz COMMAND ${CGT_TEST_LAUNCHER} $<TARGET_FILE:fuzz_tests>)
add_executable(cgt_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(cgt_fuzzer PRIVATE cgt_fuzz_targets)
target_link_options(cgt_fuzzer PRIVATE -fsanitize=fuzzer)

# Tests of the program as a user runs it.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS e2e/test_*.py)
foreach(script ${scripts})
  get_filename_component(module ${script} NAME_WE)
  string(REPLACE test_ e2e. name ${module})
  # Packages are made from the release build alone. Under a sanitizer, long searches take minutes and reach no new code.
  if(CGT_SANITIZE AND module STREQUAL test_for_all)
    set(module test_for_all.SolverProcess test_for_all.WithASolverThatNeverAnswers)
  endif()
  if(NOT (CGT_SANITIZE AND name MATCHES "^e2e.(packages|messages|manual)$"))
    add_test(NAME ${name} COMMAND ${CGT_TEST_LAUNCHER} ${Python3_EXECUTABLE} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "CGT=$<TARGET_FILE:cgt>;CGT_SANITIZE=${CGT_SANITIZE}")
  endif()
endforeach()

# The longest start first, so that no core waits at the end.
foreach(name prove e2e.cases e2e.for_all e2e.lsp e2e.packages)
  if(TEST ${name})
    set_tests_properties(${name} PROPERTIES COST 100)
  endif()
endforeach()

# ThreadSanitizer runs the tests with this label, which need only this target.
add_custom_target(threaded_tests DEPENDS cgt)
foreach(name e2e.threads e2e.lsp)
  if(TEST ${name})
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
endforeach()
if(CGT_SANITIZE STREQUAL thread)
  foreach(layer base game rules loopy misere workspace)
    if(TARGET ${layer}_tests)
      add_dependencies(threaded_tests ${layer}_tests)
      add_test(NAME ${layer}.threads COMMAND ${CGT_TEST_LAUNCHER} $<TARGET_FILE:${layer}_tests> --gtest_filter=*Thread*)
      set_tests_properties(${layer}.threads PROPERTIES LABELS threads)
    endif()
  endforeach()
endif()
