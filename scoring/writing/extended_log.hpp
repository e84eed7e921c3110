#pragma once

#include "parser/text/files.hpp"

namespace adjutant {

/// A log as it would be read if one of its files had other bytes. That file need not exist yet.
class ExtendedLog : public FileReader {
 public:
  /// The caller keeps the bytes alive.
  ExtendedLog(FileReader& files, const InputFile& log, const InputFile& part, std::string_view bytes);

  [[nodiscard]] const InputFile& log() const { return log_; }
  /// Throws Failure if a whole reading has not come to the part.
  void check_part_was_read() const;

  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override;
  std::vector<InputFile> look_in(const SourceFile& from, const std::string& folders) override {
    return files_.look_in(from, folders);
  }

 private:
  FileReader& files_;
  InputFile part_;
  InputFile log_;
  bool part_was_read_;
};

}  // namespace adjutant
