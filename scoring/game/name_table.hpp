#pragma once

#include <tsl/robin_map.h>

#include <map>
#include <span>
#include <string>
#include <vector>

#include "parser/language/values.hpp"
#include "parser/text/lexer.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant {

/// One set of names, matched however they are spelt.
template <class T>
class NameTable {
 public:
  /// Valid until the next `add`.
  [[nodiscard, gnu::flatten]] const T* find(const Name& name) const {
    // Nearly every name is a bare ASCII word, whose key is only its lower case and need not be built.
    const T* found = unicode::is_ascii(name.at.front()) && name.at.front() != '"' ? find_in_any_case(name.at) : nullptr;
    return found != nullptr ? found : find_by_key(name);
  }

  /// What has that name, or else what alone has that title.
  [[nodiscard]] const T* meant_by(const Name& name) const {
    const T* found = find(name);
    return found != nullptr ? found : find_by_title(name);
  }
  /// Those whose title a quotation is, accents and apostrophes aside.
  [[nodiscard, gnu::noinline]] std::span<const T> titled(const Name& name) const {
    const auto found = opens_quote(name.at) ? titles_.find(title_key(name.text())) : titles_.end();
    return found != titles_.end() ? std::span<const T>(found->second) : std::span<const T>();
  }

  void add_title(const std::string& title, T value) {
    if (!title.empty()) titles_[title_key(title)].push_back(value);
  }
  void remove_title(const std::string& title, T value) {
    if (!title.empty()) std::erase(titles_[title_key(title)], value);
  }
  void add(const Name& name, T value) {
    const std::string key = name.key();
    if (is_short(key)) {
      short_.insert_or_assign(packed(key), value);
    } else {
      long_.insert_or_assign(key, value);
    }
  }
  void remove(const Name& name) {
    const std::string key = name.key();
    is_short(key) ? short_.erase(packed(key)) : long_.erase(key);
  }
  [[nodiscard]] std::size_t size() const { return short_.size() + long_.size(); }

 private:
  /// Most names fit in one number, which is hashed and compared in a single step.
  using Packed = std::uint64_t;
  static bool is_short(std::string_view key) { return key.size() < sizeof(Packed); }
  static Packed packed(std::string_view key) {
    Packed bytes = 1;  // Marks where the name starts.
    for (const char c : key) bytes = bytes << 8 | static_cast<unsigned char>(unicode::lower(c));
    return bytes;
  }

  struct Hash {
    std::size_t operator()(Packed key) const {
      return static_cast<std::size_t>((key ^ key >> 32) * 0x9E3779B97F4A7C15 >> 32);
    }
    std::size_t operator()(std::string_view key) const {
      std::uint64_t hash = 0;
      for (const char c : key) hash = hash * 257 + (static_cast<unsigned char>(c) | 0x20U);
      return (*this)(hash);
    }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const {
      return std::ranges::equal(a, b, [](char x, char y) { return x == y || unicode::lower(x) == unicode::lower(y); });
    }
  };

  [[nodiscard]] const T* find_in_any_case(std::string_view key) const {
    if (!is_short(key)) return find_long(key);
    const auto found = short_.find(packed(key));
    return found != short_.end() ? &found->second : nullptr;
  }
  [[nodiscard, gnu::noinline]] const T* find_long(std::string_view key) const {
    const auto found = long_.find(key);
    return found != long_.end() ? &found->second : nullptr;
  }
  [[nodiscard, gnu::noinline]] const T* find_by_key(const Name& name) const { return find_in_any_case(name.key()); }
  [[nodiscard, gnu::noinline]] const T* find_by_title(const Name& name) const {
    const std::span<const T> holders = titled(name);
    return holders.size() == 1 ? holders.data() : nullptr;
  }

  tsl::robin_map<Packed, T, Hash> short_;
  tsl::robin_map<std::string, T, Hash, Equal, std::allocator<std::pair<std::string, T>>, true> long_;
  std::map<std::string, std::vector<T>> titles_;
};

}  // namespace adjutant
