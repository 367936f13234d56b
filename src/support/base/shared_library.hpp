// Libraries that only some inputs need are loaded when such an input turns up, and cost others no time.
#pragma once

#include <dlfcn.h>

#include <string>
#include <string_view>

#include "base/failure.hpp"

namespace sudokusnap {

// Stays loaded until the process ends.
class SharedLibrary {
 public:
  SharedLibrary(const char* file, std::string_view users, std::string_view way_round)
      : handle_(::dlopen(file, RTLD_LAZY | RTLD_LOCAL)),
        remedy_(std::string(users) + " need " + file + ". Install it, or " + std::string(way_round) + ".") {}

  template <typename Function>
  Function* function(const char* name) const {
    auto* found = optional_function<Function>(name);
    if (found == nullptr) throw Failure("missing_dependency", remedy_);
    return found;
  }

  template <typename Function>
  Function* optional_function(const char* name) const {
    return handle_ == nullptr ? nullptr : reinterpret_cast<Function*>(::dlsym(handle_, name));
  }

 private:
  void* handle_;
  std::string remedy_;
};

}  // namespace sudokusnap

// A header may rename its functions with macros, as ICU does to add its version.
#define SUDOKUSNAP_QUOTE(name) #name
// Declares a member with the name and type of one of the library's functions.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define SUDOKUSNAP_IMPORT(library, name) \
  decltype(&::name) name = library.function<decltype(::name)>(SUDOKUSNAP_QUOTE(name))
// NOLINTEND(bugprone-macro-parentheses)
