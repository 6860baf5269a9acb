cmake_minimum_required(VERSION 3.22)
project(dashboard LANGUAGES CXX)

if(NOT TARGET swapgrid::grid)
    find_package(swapgrid 1.2 REQUIRED)
endif()

add_executable(dashboard main.cpp)
target_link_libraries(dashboard PRIVATE swapgrid::grid)
