# The WebAssembly program, cgt.wasm. It has none of Emscripten's JavaScript: editors/web/src/host answers its imports.

add_compile_options(-fwasm-exceptions -mnontrapping-fptoint -msign-ext -mbulk-memory)
add_compile_options("SHELL:-include ${PROJECT_SOURCE_DIR}/src/base/platform/web/standard_library.h")
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)

# -O1 leaves out Binaryen's optimiser, which is slow.
add_link_options(-fwasm-exceptions -O1 -sSTANDALONE_WASM -sWASM_BIGINT -sERROR_ON_UNDEFINED_SYMBOLS=0
                 -sWARN_ON_UNDEFINED_SYMBOLS=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=64MB -sINITIAL_MEMORY=96MB
                 -sMAXIMUM_MEMORY=2GB -Wl,--strip-all)
# base/platform/web/memory.cpp counts the heap.
foreach(function malloc calloc realloc aligned_alloc posix_memalign free)
  add_link_options(-Wl,--wrap=${function})
endforeach()

# These ask nothing of the system that Emscripten's C library lacks.
set(posix ${PROJECT_SOURCE_DIR}/src/base/platform/posix)
cmake_language(DEFER CALL target_sources cgt_base PRIVATE ${posix}/paths.cpp ${posix}/transcode.cpp)
