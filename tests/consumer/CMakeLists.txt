cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

set(SWAPGRID_URL "" CACHE STRING "SwapGrid's git repository; empty to use an installed SwapGrid")
set(SWAPGRID_TAG main CACHE STRING "The branch, tag or commit to fetch")

find_package(Qt6 REQUIRED COMPONENTS Widgets)
if(SWAPGRID_URL)
    include(FetchContent)
    FetchContent_Declare(swapgrid GIT_REPOSITORY ${SWAPGRID_URL} GIT_TAG ${SWAPGRID_TAG})
    FetchContent_MakeAvailable(swapgrid)
else()
    find_package(swapgrid 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
set_target_properties(consumer PROPERTIES AUTOMOC ON)
target_link_libraries(consumer PRIVATE swapgrid::grid)
