#pragma once

#include <cstddef>

// As much of POSIX's iconv as parser/ uses, for Windows, which has none. It knows UTF-8, UTF-16LE, UTF-16BE and
// WINDOWS-1252.

using iconv_t = struct Conversion*;

iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t conversion, char** from, std::size_t* left, char** to, std::size_t* room);
int iconv_close(iconv_t conversion);
