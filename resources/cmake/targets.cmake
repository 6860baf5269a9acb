# How every target of the project is built. All settings are private, so none reaches a host.

function(swapgrid_configure target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
    if(swapgrid_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${SWAPGRID_STRICT}>:-Werror>)
        if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            # GCC takes the sources of a unity build for headers, and warns of their private types.
            target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
        endif()
    endif()
endfunction()

# Optimising a test's own code takes far longer than running it.
function(swapgrid_skip_optimising target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

# Parsing Qt's headers is most of a build, so the targets share them precompiled.
function(swapgrid_reuse_headers target kind)
    if(TARGET swapgrid_headers_${kind})
        target_precompile_headers(${target} REUSE_FROM swapgrid_headers_${kind})
    endif()
endfunction()

if(swapgrid_IS_TOP_LEVEL AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    set(stub ${CMAKE_BINARY_DIR}/headers_stub.cpp)
    file(CONFIGURE OUTPUT ${stub} CONTENT "int main() {}\n")
    set(core_headers <algorithm> <functional> <memory> <optional> <variant> <vector>
        <QCoreApplication> <QDir> <QHash> <QJsonObject> <QObject> <QRect> <QVariant>)
    set(widgets_headers ${core_headers} <QAbstractItemView> <QApplication> <QDialog> <QMouseEvent>
        <QPainter> <QTimer>)
    set(test_headers ${widgets_headers} <QTest>)
    add_library(swapgrid_headers_core OBJECT ${stub})
    add_library(swapgrid_headers_widgets OBJECT ${stub})
    target_link_libraries(swapgrid_headers_core PRIVATE Qt6::Core)
    target_link_libraries(swapgrid_headers_widgets PRIVATE Qt6::Widgets)
    if(SWAPGRID_BUILD_TESTS)
        # Qt Test defines each target's own folders, but one set of headers must suit them all.
        set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
        add_executable(swapgrid_headers_test ${stub})
        target_link_libraries(swapgrid_headers_test PRIVATE Qt6::Widgets Qt6::Test)
    endif()
    foreach(kind core widgets test)
        if(TARGET swapgrid_headers_${kind})
            swapgrid_configure(swapgrid_headers_${kind})
            target_precompile_headers(swapgrid_headers_${kind} PRIVATE ${${kind}_headers})
        endif()
    endforeach()
    if(TARGET swapgrid_headers_test)
        swapgrid_skip_optimising(swapgrid_headers_test)
    endif()
endif()

# Lets `target`, and whatever links it, include the headers in one folder of core/ or app/. The
# include path holds a link to that folder alone, so an include that runs the wrong way fails.
function(swapgrid_expose_headers target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${swapgrid_SOURCE_DIR} OUTPUT_VARIABLE relative)
    string(REGEX REPLACE "/$" "" relative ${relative})
    string(REGEX MATCH "^[a-z]+" top ${relative})
    set(root ${swapgrid_BINARY_DIR}/headers/${target})
    cmake_path(GET relative PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${folder} ${root}/${relative} SYMBOLIC RESULT error)
    if(error)
        # Without symbolic links, as on Windows or exFAT, every folder's headers can be included.
        set(root ${swapgrid_SOURCE_DIR})
    endif()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}/${top}>)
endfunction()

# swapgrid_library(NAME [CORE] [FOLDERS ...] [SOURCES ...] LINKS ...) makes the static library
# swapgrid::NAME. A CORE library sees Qt Core alone; the others see Qt Widgets. FOLDERS, by default
# the present one, hold its headers and, unless SOURCES lists them, its sources.
function(swapgrid_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "CORE" "" "FOLDERS;SOURCES;LINKS")
    set(target swapgrid_${name})
    if(NOT arg_FOLDERS)
        set(arg_FOLDERS .)
    endif()
    if(NOT arg_SOURCES)
        list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS ${patterns})
    endif()
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(swapgrid::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    swapgrid_configure(${target})
    foreach(folder IN LISTS arg_FOLDERS)
        swapgrid_expose_headers(${target} ${folder})
    endforeach()
    if(arg_CORE)
        target_link_libraries(${target} PUBLIC Qt6::Core ${arg_LINKS})
        swapgrid_reuse_headers(${target} core)
    else()
        target_link_libraries(${target} PUBLIC Qt6::Widgets ${arg_LINKS})
        swapgrid_reuse_headers(${target} widgets)
    endif()
endfunction()
