#include "parser/sheets/package.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include "parser/text/limits.hpp"

namespace adjutant::sheets {
namespace {

Package::Stream& stream_at(void* stream) { return *static_cast<Package::Stream*>(stream); }

/// How minizip is to read bytes that are in memory.
zlib_filefunc64_def reading_of(Package::Stream& source) {
  zlib_filefunc64_def calls{.opaque = &source};
  calls.zopen64_file = [](void* stream, const void* /*name*/, int /*mode*/) { return stream; };
  calls.zclose_file = calls.zerror_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
  calls.ztell64_file = [](void* /*opaque*/, void* stream) -> ZPOS64_T { return stream_at(stream).at; };
  calls.zread_file = [](void* /*opaque*/, void* stream, void* into, uLong most) {
    auto& [bytes, at] = stream_at(stream);
    const std::size_t size = bytes.copy(static_cast<char*>(into), most, at);
    at += size;
    return static_cast<uLong>(size);
  };
  calls.zseek64_file = [](void* /*opaque*/, void* stream, ZPOS64_T offset, int from) -> long {
    auto& [bytes, at] = stream_at(stream);
    const std::size_t start = from == ZLIB_FILEFUNC_SEEK_SET ? 0 : from == ZLIB_FILEFUNC_SEEK_CUR ? at : bytes.size();
    if (offset > bytes.size() - start) return -1;
    at = start + static_cast<std::size_t>(offset);
    return 0;
  };
  return calls;
}

/// A compound file names its streams in UTF-16.
bool has_stream(const std::string& bytes, std::string_view name) {
  std::string wide;
  for (const char c : name) wide += {c, '\0'};
  return bytes.find(wide) != std::string::npos;
}

struct PrefixRemover : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos || node.set_name(std::string(name.substr(colon + 1)).c_str());
  }
};

}  // namespace

Package::Package(const InputFile& file)
    : name_(file.name), stream_{read_past(file, limits::workbook_bytes)}, zip_(nullptr, unzClose) {
  const std::string& bytes = stream_.bytes;
  if (bytes.size() > limits::workbook_bytes)
    throw Failure(code::limit, whole_file(name_), "this workbook is larger than the limit of 16 MiB",
                  "copy the tabs that matter into a new one");
  if (bytes.starts_with(compound_mark)) {
    if (has_stream(bytes, "EncryptedPackage")) refuse_as_locked();
    refuse_as(has_stream(bytes, "WordDocument") ? "a Word document" : "an old .xls workbook");
  }
  zlib_filefunc64_def calls = reading_of(stream_);
  zip_.reset(unzOpen2_64("", &calls));
  if (!zip_) refuse_as_damaged(bytes.starts_with(zip_mark) ? "it is cut short" : "it does not start as one does");
}

bool Package::has(const std::string& part) const {
  constexpr int in_any_case = 2;
  return unzLocateFile(zip_.get(), part.c_str(), in_any_case) == UNZ_OK;
}

pugi::xml_document Package::read(const std::string& part) {
  unz_file_info64 entry{};
  if (!has(part) || unzGetCurrentFileInfo64(zip_.get(), &entry, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    refuse_as_damaged("a part of it is missing");
  if ((entry.flag & 1U) != 0) refuse_as_locked();
  // minizip gives no more than the entry claims. To find a part is a search of all those before it.
  spend(static_cast<std::size_t>(std::min<ZPOS64_T>(entry.uncompressed_size, limits::bytes_unpacked + 1)) +
        stream_.bytes.size() / 256);
  std::string bytes(static_cast<std::size_t>(entry.uncompressed_size), '\0');
  pugi::xml_document document;
  const bool is_sound =
      unzOpenCurrentFile(zip_.get()) == UNZ_OK &&
      unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) == std::ssize(bytes) &&
      unzCloseCurrentFile(zip_.get()) == UNZ_OK &&
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!is_sound) refuse_as_damaged("a part of it is garbled");
  PrefixRemover remover;
  document.traverse(remover);
  return document;
}

void Package::spend(std::size_t bytes) {
  spent_ += bytes;
  if (spent_ > limits::bytes_unpacked)
    throw Failure(code::limit, whole_file(name_), "this workbook unpacks to more than the limit of 32 MiB",
                  "copy the tabs that matter into a new one");
}

void Package::refuse_as_damaged(std::string_view why) const {
  throw Failure(code::bad_workbook, whole_file(name_), fmt::format("this workbook is damaged: {}", why),
                "download or copy it again; or, if your spreadsheet opens it, save it again as .xlsx");
}

void Package::refuse_as(std::string_view what) const {
  throw Failure(code::not_a_sheet, whole_file(name_), fmt::format("this is {}, which cannot be read", what),
                "open it in your spreadsheet, and save it as .xlsx (File, Save As, Excel Workbook)");
}

void Package::refuse_as_locked() const {
  throw Failure(code::bad_workbook, whole_file(name_), "this workbook is protected by a password",
                "open it, and save a copy without the password");
}

}  // namespace adjutant::sheets
