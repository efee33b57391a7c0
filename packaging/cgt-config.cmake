# Gives cgt::game (values and forms) and cgt::rules (those and the rulesets).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/cgt-targets.cmake)
