// Libraries that only some formats need are loaded when such a file turns up, and cost others no time.
#pragma once

#include <dlfcn.h>

#include <string>
#include <string_view>

#include "board/verdict.hpp"

namespace sudokusnap::image {

// Stays loaded until the process ends.
class SharedLibrary {
 public:
  SharedLibrary(const char* file, std::string_view format)
      : handle_(::dlopen(file, RTLD_LAZY | RTLD_LOCAL)),
        remedy_(std::string(format) + " pictures need " + file + ". Install it, or use JPEG or PNG.") {}

  template <typename Function>
  Function* function(const char* name) const {
    void* address = handle_ == nullptr ? nullptr : ::dlsym(handle_, name);
    if (address == nullptr) throw Failure("missing_dependency", remedy_);
    return reinterpret_cast<Function*>(address);
  }

 private:
  void* handle_;
  std::string remedy_;
};

}  // namespace sudokusnap::image

// Declares a member with the name and type of one of the library's functions.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names.
#define SUDOKUSNAP_IMPORT(library, name) decltype(&::name) name = library.function<decltype(::name)>(#name)
