# The core alone, as takt::takt, for FetchContent and add_subdirectory. The Makefile builds everything else.
cmake_minimum_required(VERSION 3.18)

file(STRINGS core/include/takt/types.h takt_version REGEX "define TAKT_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" takt_version "${takt_version}")
project(takt VERSION ${takt_version} LANGUAGES C)

find_path(TAKT_XXHASH_INCLUDE_DIR xxhash.h DOC "The folder of xxhash.h" NO_CMAKE_FIND_ROOT_PATH)
if(NOT TAKT_XXHASH_INCLUDE_DIR)
  message(FATAL_ERROR "takt needs xxhash.h: install libxxhash-dev, or set TAKT_XXHASH_INCLUDE_DIR to its folder")
endif()
# Copied, so that a cross build sees no other header of the build machine.
configure_file("${TAKT_XXHASH_INCLUDE_DIR}/xxhash.h" xxhash/xxhash.h COPYONLY)

file(GLOB_RECURSE takt_sources CONFIGURE_DEPENDS core/*.c)
add_library(takt STATIC ${takt_sources})
add_library(takt::takt ALIAS takt)
set_target_properties(takt PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(takt PUBLIC core/include PRIVATE core)
target_include_directories(takt SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/xxhash")
target_compile_options(takt PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Only NAME_avx2.c and NAME_avx512.c may use those instructions. The Makefile holds their flags.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" TAKT_X86_64)
if(TAKT_X86_64)
  foreach(set avx2 avx512)
    file(STRINGS mk/compile.mk flags REGEX "^FLAGS\\.${set} :=")
    string(REGEX MATCHALL "-m[a-z0-9]+" flags "${flags}")
    file(GLOB_RECURSE files core/*_${set}.c)
    set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${flags}")
  endforeach()
endif()
