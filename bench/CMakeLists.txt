find_package(benchmark REQUIRED)

add_executable(cgt_bench checking.cpp)
target_link_libraries(cgt_bench PRIVATE benchmark::benchmark cgt_base)
target_compile_definitions(cgt_bench PRIVATE CGT_BINARY_DIR="${PROJECT_BINARY_DIR}")
