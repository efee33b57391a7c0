# What base/platform/windows needs. The program is one file, which asks only for what Windows 10 has.

enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN UTF8PROC_STATIC CMARK_STATIC_DEFINE)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
add_link_options(-static LINKER:--stack,8388608)
set(SYSTEM_LIBRARIES shlwapi shell32)
set(SYSTEM_NOTICES mingw-w64-x86-64-dev gcc-mingw-w64-base)
cmake_language(DEFER CALL target_sources cgt PRIVATE ${PROJECT_SOURCE_DIR}/packaging/cgt.rc)

# See base/platform/windows/narrow_paths.cpp.
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_link_options(-Wl,--undefined=cgt_widen_path,--wrap=${widen},--defsym=__wrap_${widen}=cgt_widen_path)
