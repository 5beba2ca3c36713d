# Somebody else's project, which scripts/check-install builds: the C file EXAMPLE, against an
# installed Gridstar or, given URL and TAG, against one that it fetches.
cmake_minimum_required(VERSION 3.16)
project(example C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(gridstar GIT_REPOSITORY "${URL}" GIT_TAG "${TAG}")
  FetchContent_MakeAvailable(gridstar)
else()
  find_package(gridstar 1.0 REQUIRED)
endif()

add_executable(example "${EXAMPLE}")
target_link_libraries(example PRIVATE gridstar::gridstar)
