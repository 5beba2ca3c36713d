# The real window under Xvfb. The test is skipped where that, xdotool or xclip is missing.
add_executable(window_locate EXCLUDE_FROM_ALL locate.c)
target_link_libraries(window_locate PRIVATE screen_test_helpers)
gridstar_compile_options(window_locate)
add_dependencies(tests window_locate gridstar)
add_test(NAME window_session COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/session.sh"
                                     "$<TARGET_FILE:gridstar>" "$<TARGET_FILE:window_locate>")
set_tests_properties(window_session PROPERTIES SKIP_RETURN_CODE 77)
