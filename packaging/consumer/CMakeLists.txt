# A project that uses takt: fetched from the git URL in TAKT_GIT, or else as installed.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C)

if(TAKT_GIT)
  include(FetchContent)
  FetchContent_Declare(takt GIT_REPOSITORY "${TAKT_GIT}" GIT_TAG "${TAKT_GIT_TAG}")
  FetchContent_MakeAvailable(takt)
else()
  find_package(takt 1.0 REQUIRED)
  add_executable(command command.c)
  target_link_libraries(command PRIVATE takt::harness)
endif()

add_executable(game game.c)
target_link_libraries(game PRIVATE takt::takt)
