# Warnings, sanitizers, and what makes builds quick.

add_compile_options(-Wall -Wextra $<$<BOOL:${CGT_WARNINGS_AS_ERRORS}>:-Werror>)
# In a unity build every file is included, so g++ takes each for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# It is looked for once, since to start using it later would compile everything again.
if(NOT DEFINED CCACHE)
  find_program(CCACHE ccache)
endif()
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CGT_SANITIZE)
  # With relative paths, one checkout can use what another has compiled.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(CheckLinkerFlag)
if(CGT_SYSTEM STREQUAL posix)
  check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
endif()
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
elseif(CGT_SYSTEM STREQUAL posix)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAVE_STATIC_RUNTIME)
endif()

# Most of the time that a small file takes to compile goes to its headers and their templates, so a target's files are
# one translation unit.
function(cgt_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CGT_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# In the engine most of it goes to optimising, which more units can share among the cores.
function(cgt_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CGT_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# `engine` and `hot` code is optimised as the build type says, `warm` code less, and `cold` code least. A debug build
# optimises the engine alone, where the tests spend their time.
function(cgt_optimise target speed)
  set(release_warm -O1)
  set(release_cold -Og)
  if(CGT_SYSTEM STREQUAL web)
    # A page has to fetch every byte.
    set(release_warm -Os)
    set(release_cold -Oz)
  endif()
  set(debug_engine -O1)
  target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Debug>,${debug_${speed}},${release_${speed}}>)
endfunction()
