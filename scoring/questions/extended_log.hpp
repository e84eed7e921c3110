#pragma once

#include <set>

#include "parser/files.hpp"

namespace adjutant {

/// A log as it would be read if one of its files had other bytes. That file need not exist yet.
class ExtendedLog : public FileReader {
 public:
  /// The caller keeps the bytes alive.
  ExtendedLog(FileReader& files, const InputFile& log, const InputFile& part, std::string_view bytes);

  [[nodiscard]] const InputFile& log() const { return log_; }
  /// Whether the file is one that a wildcard in the part itself has found.
  [[nodiscard]] bool is_from_wildcard(const SourceFile& file) const { return from_wildcard_.contains(file.identity); }
  /// Throws Failure if a whole reading has not come to the part.
  void check_part_was_read() const;

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override;
  std::vector<std::string> near_misses(const SourceFile& from, const std::string& pattern) override {
    return files_.near_misses(from, pattern);
  }

 private:
  FileReader& files_;
  InputFile part_;
  InputFile log_;
  bool part_was_read_;
  std::set<std::string> from_wildcard_;
};

}  // namespace adjutant
