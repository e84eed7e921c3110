#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant::cli {

struct FolderFile {
  std::string name;  ///< In the folder itself or one below, with `/` between.
  std::string_view bytes;
};

/// Whether the user has asked for that file to be replaced, whatever it holds.
using Expendable = std::function<bool(const std::string& path)>;

/// Makes the folder hold those files and no others, or else leaves it as it was. It replaces only what an earlier call
/// wrote, and of that only what nobody has changed since or is expendable. Throws Failure.
void write_folder(const std::string& path, const std::vector<FolderFile>& files, const Expendable& is_expendable);

}  // namespace adjutant::cli
