cgt_precompile(standard ${CGT_STANDARD_HEADERS})

# One target for each folder. A folder uses only those above it.
function(cgt_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
  if(NOT sources)
    add_library(cgt_${name} INTERFACE)
    target_link_libraries(cgt_${name} INTERFACE ${ARGN})
    return()
  endif()
  add_library(cgt_${name} STATIC ${sources})
  target_link_libraries(cgt_${name} PUBLIC ${ARGN})
  # Sanitizer builds are not optimised, to build quickly, except where the tests spend their time.
  if(CGT_SANITIZE AND name MATCHES "^(base|game|rules)$")
    target_compile_options(cgt_${name} PRIVATE -O1)
  else()
    cgt_use_precompiled(cgt_${name} standard)
  endif()
endfunction()

cgt_layer(base Threads::Threads cgt::utf8proc)
cgt_layer(game cgt_base)
cgt_layer(rules cgt_game)
cgt_layer(syntax cgt_base)
cgt_layer(bind cgt_syntax)
cgt_layer(eval cgt_bind cgt_rules)
cgt_layer(check cgt_eval)
cgt_layer(draw cgt_eval)
cgt_layer(ide cgt_check cgt_draw)
cgt_layer(lsp cgt_ide)
cgt_layer(cli cgt_lsp ${EDIT_LIBRARIES})

target_include_directories(cgt_base PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(cgt_base SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_include_directories(cgt_syntax SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS CGT_VERSION="${PROJECT_VERSION}")

target_include_directories(cgt_cli SYSTEM PRIVATE ${EDIT_INCLUDE_DIR})

add_executable(cgt cli/main.cpp)
target_link_libraries(cgt PRIVATE cgt_cli)
# A sanitizer has an allocator of its own.
target_compile_definitions(cgt PRIVATE $<$<BOOL:${CGT_SANITIZE}>:CGT_SANITIZED>)
if(CGT_SELF_CONTAINED AND HAVE_STATIC_RUNTIME)
  target_link_options(cgt PRIVATE -static-libstdc++ -static-libgcc)
endif()
