# The subfolder of base/platform that calls this operating system.
set(system_folder base/platform/${CGT_SYSTEM})

# One target for each folder. A folder uses only those above it, which scripts/lint checks.
#
# The second word says how much speed matters there. Less optimisation is most of what makes the first build quick.
function(cgt_layer name speed)
  set(CGT_LAYERS ${CGT_LAYERS} ${name} PARENT_SCOPE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(cli/main|base/platform/.*)\\.cpp$")
  if(name STREQUAL base)
    file(GLOB system_sources CONFIGURE_DEPENDS ${system_folder}/*.cpp)
    list(FILTER system_sources EXCLUDE REGEX "/(line_editor|uri)\\.cpp$")
    list(APPEND sources ${system_sources})
  endif()
  if(NOT sources)
    add_library(cgt_${name} INTERFACE)
    target_link_libraries(cgt_${name} INTERFACE ${ARGN})
    return()
  endif()
  add_library(cgt_${name} STATIC ${sources})
  target_link_libraries(cgt_${name} PUBLIC ${ARGN})
  if(speed STREQUAL engine)
    cgt_compile_by_folder(cgt_${name})
  else()
    cgt_compile_together(cgt_${name})
  endif()
  cgt_optimise(cgt_${name} ${speed})
endfunction()

cgt_layer(base engine Threads::Threads cgt::utf8proc ${SYSTEM_LIBRARIES})
cgt_layer(game engine cgt_base)
cgt_layer(rules engine cgt_game)
cgt_layer(loopy engine cgt_rules)
cgt_layer(misere engine cgt_rules)
cgt_layer(surreal engine cgt_game)
cgt_layer(notation warm cgt_loopy cgt_misere cgt_surreal)
cgt_layer(syntax hot cgt_base ${CMARK_LIBRARY})
cgt_layer(bind hot cgt_syntax)
cgt_layer(eval hot cgt_bind cgt_notation)
cgt_layer(prove cold cgt_eval)
cgt_layer(verdict warm cgt_prove)
cgt_layer(explain cold cgt_verdict)
cgt_layer(paper cold cgt_explain)
cgt_layer(workspace warm cgt_paper)
cgt_layer(draw cold cgt_eval)
cgt_layer(ide cold cgt_workspace cgt_draw)
cgt_layer(lsp cold cgt_ide ${URI_LIBRARIES})
cgt_layer(cli cold cgt_lsp ${EDIT_LIBRARIES})
set(CGT_LAYERS ${CGT_LAYERS} PARENT_SCOPE)

target_include_directories(cgt_base PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(cgt_base SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR} ${Iconv_INCLUDE_DIRS})
target_include_directories(cgt_syntax SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${CMARK_INCLUDE_DIR})
target_include_directories(cgt_lsp SYSTEM PRIVATE ${URIPARSER_INCLUDE_DIR})
target_compile_definitions(cgt_base PRIVATE CGT_VERSION="${PROJECT_VERSION}")

# These are built with the layers that use them, so that a user of the engine needs neither uriparser nor libedit.
target_sources(cgt_lsp PRIVATE ${system_folder}/uri.cpp)
target_sources(cgt_cli PRIVATE ${system_folder}/line_editor.cpp)
target_include_directories(cgt_cli SYSTEM PRIVATE ${EDIT_INCLUDE_DIR})

# SARIF's help for each code is the manual's.
set(diagnostics_page ${PROJECT_SOURCE_DIR}/docs/diagnostics.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${diagnostics_page})
file(READ ${diagnostics_page} diagnostics_text)
file(CONFIGURE OUTPUT diagnostics_page.cpp @ONLY CONTENT [[
namespace cgt::cli {
extern const char diagnostics_page[] = R"page(@diagnostics_text@)page";
}
]])
target_sources(cgt_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/diagnostics_page.cpp)

add_executable(cgt cli/main.cpp)
cgt_optimise(cgt cold)
if(CGT_SANITIZE)
  # Every object is linked, needed or not, so that a function with two definitions is an error.
  list(TRANSFORM CGT_LAYERS PREPEND cgt_ OUTPUT_VARIABLE layers)
  target_link_libraries(cgt PRIVATE -Wl,--whole-archive ${layers} -Wl,--no-whole-archive)
  # A sanitizer has an allocator of its own.
  target_compile_definitions(cgt PRIVATE CGT_SANITIZED)
endif()
target_link_libraries(cgt PRIVATE cgt_cli)
if(CGT_SELF_CONTAINED AND HAVE_STATIC_RUNTIME)
  target_link_options(cgt PRIVATE -static-libstdc++ -static-libgcc)
endif()
# A system's headers define macros that the other files must not see.
set_source_files_properties(${system_folder}/uri.cpp ${system_folder}/line_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
