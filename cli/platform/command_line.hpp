#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace adjutant::platform {

/// The words that follow the program's name in a Windows command line, by the rules of Microsoft's present C library.
/// CommandLineToArgvW and the library that MinGW links have an older rule, by which a doubled quote ends the quoting.
std::vector<std::string> split_command_line(std::string_view line);

}  // namespace adjutant::platform
