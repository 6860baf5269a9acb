# The application's libraries beyond Qt Widgets. Each is optional: without one, its feature names it.

option(SWAPGRID_OPTIONAL_LIBRARIES "Use the picture, document and text libraries that are found" ON)
find_package(PkgConfig QUIET)

# swapgrid_find_library(TARGET NAME MODULE [HEADER]) looks for the pkg-config MODULE, with HEADER if
# that comes in a package of its own. If it is installed, it becomes PkgConfig::<NAME>.
# Either way SWAPGRID_HAS_<NAME> is 1 or 0: in CMake, and in the header "has_<name>.h", which TARGET
# and its users can include. A definition on the target would clash with the precompiled headers.
function(swapgrid_find_library target name module)
    if(SWAPGRID_OPTIONAL_LIBRARIES AND PKG_CONFIG_FOUND)
        pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
    endif()
    set(header TRUE)
    if(ARGN)
        unset(header)
        find_file(header ${ARGN} PATHS ${${name}_INCLUDE_DIRS} NO_DEFAULT_PATH NO_CACHE)
    endif()
    if(SWAPGRID_OPTIONAL_LIBRARIES AND TARGET PkgConfig::${name} AND header)
        # Only the library's own code needs these flags. They would clash with the precompiled
        # headers, and Clang may have no OpenMP.
        foreach(options INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS)
            get_property(flags TARGET PkgConfig::${name} PROPERTY ${options})
            list(REMOVE_ITEM flags -pthread -fopenmp)
            set_property(TARGET PkgConfig::${name} PROPERTY ${options} "${flags}")
        endforeach()
        swapgrid_note_library(${target} ${name} 1)
    else()
        swapgrid_note_library(${target} ${name} 0)
    endif()
endfunction()

# As swapgrid_find_library(), and links the library to TARGET if it is found.
function(swapgrid_optional_library target name)
    swapgrid_find_library(${target} ${name} ${ARGN})
    if(SWAPGRID_HAS_${name})
        target_link_libraries(${target} PRIVATE PkgConfig::${name})
    endif()
endfunction()

# Records whether a library was found, for one that is looked for in another way.
function(swapgrid_note_library target name found)
    string(TOLOWER ${name} lower)
    set(folder ${swapgrid_BINARY_DIR}/headers/${target}/generated)
    file(CONFIGURE OUTPUT ${folder}/has_${lower}.h
        CONTENT "#pragma once\n#define SWAPGRID_HAS_${name} ${found}\n")
    target_include_directories(${target} PUBLIC ${folder})
    set(SWAPGRID_HAS_${name} ${found} CACHE INTERNAL "")
    if(NOT found AND SWAPGRID_FAIL_SKIPPED_TESTS)
        message(FATAL_ERROR "${lower} was not found, so its tests would be left out")
    elseif(NOT found)
        message(STATUS "Building without ${lower}")
    endif()
endfunction()
