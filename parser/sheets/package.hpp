#pragma once

#include <pugixml.hpp>

#include "parser/text/files.hpp"

namespace adjutant::sheets {

/// A workbook's file: a zip of XML parts. Whatever is wrong with it is thrown as a Failure that says which fault it is.
class Package {
 public:
  explicit Package(const InputFile& file);
  Package(const Package&) = delete;
  Package& operator=(const Package&) = delete;

  [[nodiscard]] bool has(const std::string& part) const;
  /// Its elements lose their namespaces' prefixes, which differ from one writer to another.
  pugi::xml_document read(const std::string& part);
  /// Counts bytes against the limit of what may be unpacked.
  void spend(std::size_t bytes);

  [[noreturn]] void refuse_as_damaged(std::string_view why) const;
  /// `what` is "an .xls workbook".
  [[noreturn]] void refuse_as(std::string_view what) const;

  struct Stream {
    std::string bytes;
    std::size_t at = 0;
  };

 private:
  [[noreturn]] void refuse_as_locked() const;

  std::string name_;
  Stream stream_;
  std::unique_ptr<void, int (*)(void*)> zip_;
  std::size_t spent_ = 0;
};

/// How a zip starts, and how the files of older Office programs do.
inline constexpr std::string_view zip_mark = "PK\3\4";
inline constexpr std::string_view compound_mark = "\xD0\xCF\x11\xE0";

}  // namespace adjutant::sheets
