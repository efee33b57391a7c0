# Warnings, sanitizers, and what makes builds quick.

add_compile_options(-Wall -Wextra $<$<BOOL:${CGT_WARNINGS_AS_ERRORS}>:-Werror>)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CGT_SANITIZE)
  # With relative paths, one checkout can use what another has compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

if(CGT_SANITIZE)
  set(CGT_SELF_CONTAINED OFF)
  add_compile_options(-fsanitize=${CGT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CGT_SANITIZE})
  if(CGT_SANITIZE MATCHES address)
    add_library(cgt_deep_unwinding OBJECT tests/sanitizers/deep_unwinding.cpp)
    link_libraries($<BUILD_INTERFACE:$<TARGET_OBJECTS:cgt_deep_unwinding>>)
    add_link_options(LINKER:--wrap=__asan_handle_no_return)
  endif()
  # The run-time of clang 14 cannot cope with the address randomisation of newer kernels.
  execute_process(COMMAND setarch -R true RESULT_VARIABLE setarch_failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT setarch_failed)
    set(CGT_TEST_LAUNCHER setarch -R)
  endif()
else()
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAVE_STATIC_RUNTIME)
endif()

# Sanitizer builds precompile the library headers. Other builds do not, so that ccache serves them and a missing
# #include shows.
set(CGT_STANDARD_HEADERS <algorithm> <array> <atomic> <chrono> <functional> <map> <memory> <mutex> <optional> <span>
  <string> <unordered_map> <unordered_set> <variant> <vector>)

function(cgt_precompile name)
  if(CGT_SANITIZE)
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_precompile_headers(${name}_headers PRIVATE ${ARGN})
  endif()
endfunction()

function(cgt_use_precompiled target name)
  if(CGT_SANITIZE)
    target_precompile_headers(${target} REUSE_FROM ${name}_headers)
  endif()
endfunction()
