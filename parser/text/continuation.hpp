#pragma once

#include <string>
#include <vector>

#include "parser/text/files.hpp"

namespace adjutant {

/// A file's lines, as UTF-8. Throws Failure.
std::vector<std::string> read_lines(const InputFile& file);

/// The bytes that add those lines to a file, in its own encoding and line ends. Throws Failure.
std::string continuation(const std::string& file_name, std::string_view bytes, const std::vector<std::string>& lines);

}  // namespace adjutant
