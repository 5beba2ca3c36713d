# A static zlib from ZLIB_SOURCE. Its own build insists on a shared one too, and on Windows needs
# files that Debian's source package leaves out.
cmake_minimum_required(VERSION 3.16)
project(zlib C)
file(GLOB sources "${ZLIB_SOURCE}/*.c")
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(z STATIC ${sources})
install(TARGETS z ARCHIVE DESTINATION lib)
install(FILES "${ZLIB_SOURCE}/zlib.h" "${ZLIB_SOURCE}/zconf.h" DESTINATION include)
