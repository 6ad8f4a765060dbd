cmake_minimum_required(VERSION 3.15)
project(user C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(runtime REQUIRED IMPORTED_TARGET callsite)

add_executable(idle idle.c)
target_link_libraries(idle PkgConfig::runtime)
add_executable(by_hand ../by_hand.c)
target_link_libraries(by_hand PkgConfig::runtime)

add_executable(by_variables ../by_hand.c)
target_include_directories(by_variables PRIVATE ${runtime_INCLUDE_DIRS})
target_link_libraries(by_variables ${runtime_LINK_LIBRARIES})

add_executable(by_names idle.c)
target_link_directories(by_names PRIVATE ${runtime_LIBRARY_DIRS})
target_link_libraries(by_names ${runtime_LIBRARIES} ${runtime_LDFLAGS_OTHER})
