# Compiler settings, and the one function through which every target gets its sources.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Where the programs find the Torch module. The build tree is laid out like an installation and has its RUNPATH, because
# CMake pads one that it will have to rewrite with empty entries, which load libraries from the working directory.
set(REFSCOPE_MODULE_DIR ${CMAKE_INSTALL_LIBDIR}/refscope)
file(RELATIVE_PATH modules_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/refscope)
cmake_path(SET REFSCOPE_MODULE_BUILD_DIR NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${modules_from_bin})
set(CMAKE_INSTALL_RPATH "$ORIGIN/${modules_from_bin}")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache gives up on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

if(REFSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${REFSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # The sanitizer calls dlopen in the program's place, and sees its RPATH but not its RUNPATH.
    add_link_options(-fsanitize=${REFSCOPE_SANITIZE} LINKER:--disable-new-dtags)
endif()

# refscope_sources(TARGET [RECURSE] GLOB...): adds the matching files and the project's warnings.
# In a unity build, which every preset but debug uses, each folder becomes one translation unit. For
# clang-tidy the whole target does, because most of its time goes to the libraries' headers.
function(refscope_sources target)
    cmake_parse_arguments(ARG "RECURSE" "" "" ${ARGN})
    if(ARG_RECURSE)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARG_UNPARSED_ARGUMENTS})
    else()
        file(GLOB files CONFIGURE_DEPENDS ${ARG_UNPARSED_ARGUMENTS})
    endif()
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(REFSCOPE_LINT)
            set(group all)
        endif()
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        if(file MATCHES "_simd\\.cpp$")
            # Highway includes these files again, once for each instruction set.
            set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE REFSCOPE_VERSION="${PROJECT_VERSION}")
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
        # GCC 12 reports overlaps in std::string's operator+ that cannot happen (GCC bug 105329).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        $<$<BOOL:${REFSCOPE_WERROR}>:-Werror>)
endfunction()

set(REFSCOPE_COMMON_HEADERS <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <string>
    <unordered_map> <vector> <fmt/format.h>)
