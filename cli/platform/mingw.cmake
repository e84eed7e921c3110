# The toolchain file for building the Windows program on Debian.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# A whole folder in one object file has more sections than the plain format can count.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# Indexing an archive is slow for this format, and ar has already done it once.
set(CMAKE_CXX_ARCHIVE_FINISH "")
