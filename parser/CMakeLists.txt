adjutant_library(adjutant_parser)
target_include_directories(adjutant_parser SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(adjutant_parser PUBLIC Boost::headers fmt::fmt PRIVATE Iconv::Iconv ${UTF8PROC_LIBRARY})
