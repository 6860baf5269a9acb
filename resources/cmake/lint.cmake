# Gathers the code into a few translation units for clang-tidy, and lists them in lint/units.txt.
# clang-tidy walks all of Qt's headers for each unit, precompiled or not, which takes some twenty
# seconds: so each library is one unit, and each folder under tests/ is one. Nothing here is built.

set(lint_dir ${CMAKE_BINARY_DIR}/lint)
file(REMOVE_RECURSE ${lint_dir})
file(GLOB_RECURSE unchecked core/*.cpp app/*.cpp tests/*.cpp)

function(swapgrid_targets_under folder result)
    get_directory_property(found DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        swapgrid_targets_under(${child} below)
        list(APPEND found ${below})
    endforeach()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# A unit is a target only so that compile_commands.json has its flags.
function(swapgrid_lint_unit unit)
    if(NOT TARGET lint_${unit})
        file(WRITE ${lint_dir}/${unit}.cpp "")
        file(APPEND ${lint_dir}/units.txt "${lint_dir}/${unit}.cpp\n")
        add_library(lint_${unit} OBJECT EXCLUDE_FROM_ALL ${lint_dir}/${unit}.cpp)
        target_compile_features(lint_${unit} PRIVATE cxx_std_20)
        target_include_directories(lint_${unit} PRIVATE ${lint_dir}/moc)
    endif()
endfunction()

# Test programs reuse each other's names, so each gets a namespace, with its headers read first.
function(swapgrid_lint_program unit source)
    cmake_path(GET source STEM name)
    cmake_path(GET source PARENT_PATH folder)
    file(STRINGS ${source} includes REGEX "^#include")
    foreach(line IN LISTS includes)
        if(line MATCHES "\"(.+)\"")
            if(EXISTS ${folder}/${CMAKE_MATCH_1})
                set(line "#include \"${folder}/${CMAKE_MATCH_1}\"")
            endif()
        endif()
        file(APPEND ${lint_dir}/${unit}.cpp "${line} // NOLINT\n")
    endforeach()
    file(APPEND ${lint_dir}/${unit}.cpp
        "namespace swapgrid {}\n"
        "namespace ${name} { namespace swapgrid { using namespace ::swapgrid; }\n"
        "#include \"${source}\"\n}\n")
endfunction()

function(swapgrid_lint_source target source)
    cmake_path(GET source STEM name)
    file(WRITE ${lint_dir}/moc/${name}.moc "")
    file(WRITE ${lint_dir}/moc/moc_${name}.cpp "")
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    # A template of Qt's cannot be specialised from within a namespace: such a test stands alone.
    file(STRINGS ${source} specialises REGEX "^(template <>|Q_DECLARE_METATYPE|namespace QTest)")
    if(NOT specialises AND path MATCHES "^tests/([a-z0-9]+)/.*_(test|bench)\\.cpp$")
        set(unit tests_${CMAKE_MATCH_1})
        swapgrid_lint_unit(${unit})
        swapgrid_lint_program(${unit} ${source})
    else()
        set(unit ${target})
        swapgrid_lint_unit(${unit})
        file(APPEND ${lint_dir}/${unit}.cpp "#include \"${source}\"\n")
    endif()
    get_property(own SOURCE ${source} TARGET_DIRECTORY ${target} PROPERTY COMPILE_DEFINITIONS)
    target_compile_definitions(lint_${unit} PRIVATE
        ${own} $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_include_directories(lint_${unit} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_link_libraries(lint_${unit} PRIVATE Qt6::Widgets Qt6::Test)
endfunction()

# The example is a project of its own.
add_library(consumer OBJECT EXCLUDE_FROM_ALL tests/consumer/main.cpp)
target_link_libraries(consumer PRIVATE swapgrid::grid)

# The tests come first: theirs are the longest units.
swapgrid_targets_under(${CMAKE_SOURCE_DIR} targets)
list(REVERSE targets)
foreach(target IN LISTS targets)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} NORMALIZE)
        if(source IN_LIST unchecked)
            list(REMOVE_ITEM unchecked ${source})
            swapgrid_lint_source(${target} ${source})
        endif()
    endforeach()
endforeach()
if(unchecked)
    message(FATAL_ERROR "These files belong to no target, so nothing checks them: ${unchecked}")
endif()
