// The answer to each request that the guard has let through.
#pragma once

#include "serve/folder.hpp"
#include "serve/http.hpp"
#include "serve/uploads.hpp"

namespace sudokusnap {

// One of the page's own files, which hold no data, if it asks for one.
std::optional<HttpResponse> part_of_page(const HttpRequest& request);

// For any thread.
HttpResponse answer(HttpRequest& request, Uploads& uploads, Folder& folder);

}  // namespace sudokusnap
