# utf8proc comes without a CMake package. This file is also installed with the engine.
if(NOT TARGET cgt::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
  add_library(cgt::utf8proc INTERFACE IMPORTED)
  target_link_libraries(cgt::utf8proc INTERFACE ${UTF8PROC_LIBRARY})
endif()
