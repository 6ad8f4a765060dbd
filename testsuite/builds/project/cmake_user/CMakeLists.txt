cmake_minimum_required(VERSION 3.15)
project(notes C)
find_package(callsite 0.1 REQUIRED)

add_library(note SHARED ../note.c)
callsite_enable(note USE "../a b.profile" PLUGIN_ARGS no-clone)
add_executable(notes ../main.c)
callsite_enable(notes)
target_link_libraries(notes note)

add_executable(by_hand ../by_hand.c)
target_link_libraries(by_hand PRIVATE callsite::runtime)
