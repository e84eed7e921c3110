#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace adjutant::cli {

struct FolderFile {
  std::string name;  ///< With `/` between folders.
  std::string_view bytes;
};

/// Makes the folder hold those files and no others, or else leaves it as it was. It replaces only what an earlier call
/// wrote and nobody has changed since. Throws Failure.
void write_folder(const std::string& path, const std::vector<FolderFile>& files);

}  // namespace adjutant::cli
