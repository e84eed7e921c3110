#pragma once

#include <set>

#include "scoring/mending/mender.hpp"

namespace adjutant::mending {

/// Gives a log's errors their fixes. Where a mail program caused a crowd of them, one message takes their place.
void offer_fixes(Diagnostics& diagnostics, FileReader& files, const InputFile& log, const Settings& settings);

void attach_fixes(Diagnostics& diagnostics, const std::vector<Mending>& mendings);

/// The lines of that file that a fix would replace.
std::set<std::uint32_t> lines_with_fixes(const std::vector<Mending>& mendings, const InputFile& file);

/// Lets the includes that pass through it be noted or replaced.
class WatchedFiles : public FileReader {
 public:
  WatchedFiles(FileReader& files, std::function<void(InputFile&)> watch) : files_(files), watch_(std::move(watch)) {}

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override {
    std::vector<InputFile> found = files_.find(from, pattern);
    std::ranges::for_each(found, watch_);
    return found;
  }

 private:
  FileReader& files_;
  std::function<void(InputFile&)> watch_;
};

}  // namespace adjutant::mending
