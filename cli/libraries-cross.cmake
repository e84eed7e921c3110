# The libraries for a target that has no packages of its own: the build machine's headers, and the sources that
# `./dev` unpacks.
enable_language(C)
set(ADJUTANT_HOST_HEADERS /usr/include CACHE PATH "Where the build machine keeps the header-only libraries")
set(ADJUTANT_SOURCES ${PROJECT_SOURCE_DIR}/build-sources CACHE PATH "Where the compiled libraries' sources are")

# Links to just these, so that the build machine's other headers are not seen.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost fmt nlohmann tsl dtl)
  file(CREATE_LINK ${ADJUTANT_HOST_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(library Boost::headers nlohmann_json::nlohmann_json tsl::robin_map dtl::dtl)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)

add_library(fmt STATIC ${ADJUTANT_SOURCES}/libfmt-dev/src/format.cc)
target_include_directories(fmt SYSTEM PUBLIC ${headers})
add_library(fmt::fmt ALIAS fmt)

add_library(utf8proc STATIC ${ADJUTANT_SOURCES}/libutf8proc-dev/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${ADJUTANT_SOURCES}/libutf8proc-dev)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
add_library(utf8proc::utf8proc ALIAS utf8proc)

# All that its configure script would find out is that these targets are little-endian, which is its default.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/md/config.h CONTENT "")
add_library(md STATIC ${ADJUTANT_SOURCES}/libmd-dev/src/sha2.c)
target_include_directories(md SYSTEM PUBLIC ${ADJUTANT_SOURCES}/libmd-dev/include PRIVATE ${PROJECT_BINARY_DIR}/md)
target_compile_definitions(md PRIVATE SHA256_ONLY)
add_library(md::md ALIAS md)

add_library(pugixml STATIC ${ADJUTANT_SOURCES}/libpugixml-dev/src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC ${ADJUTANT_SOURCES}/libpugixml-dev/src)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)
add_library(pugixml::pugixml ALIAS pugixml)

# With the half of zlib that unpacks. Later Debians have minizip within zlib's source.
file(GLOB_RECURSE unzip ${ADJUTANT_SOURCES}/libminizip-dev/unzip.c)
get_filename_component(folder ${unzip} DIRECTORY)
file(CREATE_LINK ${folder} ${headers}/minizip SYMBOLIC)
set(zlib adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib PREPEND ${ADJUTANT_SOURCES}/zlib1g-dev/)
add_library(minizip STATIC ${unzip} ${folder}/ioapi.c ${zlib})
target_include_directories(minizip SYSTEM PUBLIC ${headers} ${ADJUTANT_SOURCES}/zlib1g-dev)
target_compile_definitions(minizip PUBLIC USE_FILE32API)
target_compile_options(minizip PRIVATE -w)
add_library(minizip::minizip ALIAS minizip)

if(EMSCRIPTEN)
  # Its C library has iconv.
  add_library(charsets INTERFACE)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/platform/windows.cmake)
endif()
