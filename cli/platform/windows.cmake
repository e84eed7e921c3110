# What the Windows program needs besides the libraries of every cross build.
file(STRINGS ${ADJUTANT_HOST_HEADERS}/boost/version.hpp version REGEX "define BOOST_LIB_VERSION")
string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" version "${version}")
set(boost ${ADJUTANT_SOURCES}/libboost${version}-dev/libs)

file(GLOB sources ${boost}/program_options/src/*.cpp)
add_library(program_options STATIC ${sources})
set_target_properties(program_options PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(program_options PUBLIC Boost::headers)
add_library(Boost::program_options ALIAS program_options)

# Windows has no iconv, so Boost.Locale's conversions stand behind that name.
add_library(locale_conv STATIC ${boost}/locale/src/encoding/codepage.cpp)
target_link_libraries(locale_conv PUBLIC Boost::headers)
add_library(iconv STATIC ${CMAKE_CURRENT_LIST_DIR}/iconv/iconv-win32.cpp)
target_include_directories(iconv PUBLIC ${CMAKE_CURRENT_LIST_DIR}/iconv)
target_link_libraries(iconv PRIVATE locale_conv)
add_library(Iconv::Iconv ALIAS iconv)

target_compile_definitions(program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_compile_options(program_options PRIVATE -w)
target_compile_options(locale_conv PRIVATE -w)

# -O2 takes much longer to build. At -O1, GCC takes an empty std::optional for an uninitialised value.
string(REPLACE "-O2" "-O1 -Wno-maybe-uninitialized" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The stack is as large as Linux gives, which the limits on nesting were set for.
add_link_options(-static LINKER:--stack,8388608)

# text-win32.cpp says why.
set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
set(ADJUTANT_UTF8_PATHS LINKER:--wrap=${do_in} LINKER:--undefined=adjutant_read_path
                        LINKER:--defsym=__wrap_${do_in}=adjutant_read_path)
