cmake_minimum_required(VERSION 3.15)
project(notes C)

add_library(note SHARED note.c)
add_executable(notes main.c)
target_link_libraries(notes note)
install(TARGETS note notes)
file(WRITE "${CMAKE_BINARY_DIR}/implicit" "${CMAKE_C_IMPLICIT_LINK_LIBRARIES}")
