# What the Windows program needs besides the libraries of every cross build.
file(STRINGS ${ADJUTANT_HOST_HEADERS}/boost/version.hpp version REGEX "define BOOST_LIB_VERSION")
string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" version "${version}")
set(boost ${ADJUTANT_SOURCES}/libboost${version}-dev/libs)

file(GLOB sources ${boost}/program_options/src/*.cpp)
add_library(program_options STATIC ${sources})
set_target_properties(program_options PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(program_options PUBLIC Boost::headers)
add_library(Boost::program_options ALIAS program_options)

# Windows has no iconv. This is the one file of Boost.Locale that converts.
add_library(charsets STATIC ${boost}/locale/src/encoding/codepage.cpp)
target_link_libraries(charsets PUBLIC Boost::headers)

target_compile_definitions(program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_compile_options(program_options PRIVATE -w)
target_compile_options(charsets PRIVATE -w)

# -O2 takes much longer to build. At -O1, GCC takes an empty std::optional for an uninitialised value.
string(REPLACE "-O2" "-O1 -Wno-maybe-uninitialized" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The stack is as large as Linux gives, which the limits on nesting were set for.
add_link_options(-static LINKER:--stack,8388608)
