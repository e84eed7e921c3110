adjutant_library(adjutant_parser)
target_link_libraries(adjutant_parser PUBLIC Boost::headers fmt::fmt PRIVATE charsets utf8proc::utf8proc
                                                                               minizip::minizip pugixml::pugixml)
