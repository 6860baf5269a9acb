cmake_minimum_required(VERSION 3.22)
project(kanban LANGUAGES CXX)

if(NOT TARGET swapgrid::grid)
    find_package(swapgrid 1.2 REQUIRED)
endif()

add_executable(kanban main.cpp)
target_link_libraries(kanban PRIVATE swapgrid::grid)
