cmake_minimum_required(VERSION 3.22)
project(filmstrip LANGUAGES CXX)

if(NOT TARGET swapgrid::grid)
    find_package(swapgrid 1.2 REQUIRED)
endif()

add_executable(filmstrip main.cpp)
target_link_libraries(filmstrip PRIVATE swapgrid::grid)
