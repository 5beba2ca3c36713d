# One target for each folder. A folder uses only those that stand above it here.

gridstar_module(search)
add_library(gridstar::gridstar ALIAS gridstar_search)
set_target_properties(gridstar_search PROPERTIES OUTPUT_NAME gridstar EXPORT_NAME gridstar
                                                 POSITION_INDEPENDENT_CODE ON)
target_include_directories(gridstar_search PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
if(UNIX)
  target_link_libraries(gridstar_search PUBLIC m)
endif()

if(NOT GRIDSTAR_APP)
  return()
endif()

include("${PROJECT_SOURCE_DIR}/scripts/cmake/assets.cmake")
gridstar_module(base search)
target_include_directories(gridstar_base PUBLIC . "${PROJECT_SOURCE_DIR}/assets")
if(WIN32)
  target_sources(gridstar_base PRIVATE platform/system/windows.c platform/system/wide.c)
else()
  target_sources(gridstar_base PRIVATE platform/system/posix.c)
endif()
gridstar_embed_assets(gridstar_base fonts/*.ttf fonts/*.otf maps/*.grid lessons/*.lesson
                      print/*.css)
gridstar_module(maps base)
gridstar_module(tactics maps)
gridstar_module(draw base)
gridstar_module(board maps draw)
gridstar_module(teach board)
gridstar_module(app teach tactics)
gridstar_module(ui draw)
gridstar_module(screen app ui)

include("${PROJECT_SOURCE_DIR}/scripts/cmake/sdl.cmake")
gridstar_module(platform screen sdl)
if(NOT EMSCRIPTEN)
  file(GLOB desktop_sources CONFIGURE_DEPENDS platform/desktop/*.c)
  target_sources(gridstar_platform PRIVATE ${desktop_sources})
endif()
if(GRIDSTAR_PNG AND PNG_FOUND)
  target_link_libraries(gridstar_platform PUBLIC PNG::PNG)
  target_compile_definitions(gridstar_platform PUBLIC GRIDSTAR_HAS_PNG)
endif()

if(NOT EMSCRIPTEN)
  gridstar_module(cli platform)
  add_executable(gridstar cli/main.c)
  target_link_libraries(gridstar PRIVATE gridstar_cli)
  gridstar_compile_options(gridstar)
  set_target_properties(gridstar PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
