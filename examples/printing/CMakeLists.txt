# A project of its own, which uses an installed cgt. See docs/install.md.
cmake_minimum_required(VERSION 3.22)
project(print_game LANGUAGES CXX)

find_package(cgt 0.1 REQUIRED)
add_executable(print_game print_game.cpp)
target_link_libraries(print_game PRIVATE cgt::notation)
