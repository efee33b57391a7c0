# A project of its own, which uses an installed cgt. See docs/install.md.
cmake_minimum_required(VERSION 3.22)
project(cake_table LANGUAGES CXX)

find_package(cgt 0.1 REQUIRED)
add_executable(cake_table cake_table.cpp)
target_link_libraries(cake_table PRIVATE cgt::rules)
