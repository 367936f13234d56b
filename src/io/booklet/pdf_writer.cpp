#include "booklet/pdf_writer.hpp"

#include <hpdf.h>

#include <algorithm>
#include <new>

#include "base/shared_library.hpp"

namespace sudokusnap {
namespace {

struct Haru {
  SharedLibrary library{SUDOKUSNAP_LIBRARY_HPDF, "PDF files", "use -o for pictures"};
  SUDOKUSNAP_IMPORT(library, HPDF_New);
  SUDOKUSNAP_IMPORT(library, HPDF_Free);
  SUDOKUSNAP_IMPORT(library, HPDF_GetError);
  SUDOKUSNAP_IMPORT(library, HPDF_SetCompressionMode);
  SUDOKUSNAP_IMPORT(library, HPDF_AddPage);
  SUDOKUSNAP_IMPORT(library, HPDF_GetFont);
  SUDOKUSNAP_IMPORT(library, HPDF_LoadJpegImageFromMem);
  SUDOKUSNAP_IMPORT(library, HPDF_Image_GetWidth);
  SUDOKUSNAP_IMPORT(library, HPDF_Image_GetHeight);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_SetWidth);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_SetHeight);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_DrawImage);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_SetGrayFill);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_Rectangle);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_Fill);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_BeginText);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_SetFontAndSize);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_TextWidth);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_TextOut);
  SUDOKUSNAP_IMPORT(library, HPDF_Page_EndText);
  SUDOKUSNAP_IMPORT(library, HPDF_SaveToStream);
  SUDOKUSNAP_IMPORT(library, HPDF_GetStreamSize);
  SUDOKUSNAP_IMPORT(library, HPDF_ReadFromStream);
};

const Haru& haru() {
  static const Haru loaded;
  return loaded;
}

}  // namespace

struct PdfWriter::State {
  std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, void (*)(HPDF_Doc)> document{
      haru().HPDF_New(nullptr, nullptr), haru().HPDF_Free};
  HPDF_Page page = nullptr;
  int page_count = 0;

  // libharu keeps its first error, and does nothing further.
  void check() const {
    const HPDF_STATUS error = document ? haru().HPDF_GetError(document.get()) : HPDF_FAILD_TO_ALLOC_MEM;
    if (error == HPDF_FAILD_TO_ALLOC_MEM) throw as_failure(std::bad_alloc());
    if (error == HPDF_OK) return;
    throw Failure("write_failed", "The PDF cannot be made: libharu gave error " + std::to_string(error) +
                                      " on page " + std::to_string(page_count) + ". Put fewer pages in one.");
  }

  void add_page(float width, float height) {
    page = haru().HPDF_AddPage(document.get());
    ++page_count;
    check();
    haru().HPDF_Page_SetWidth(page, width);
    haru().HPDF_Page_SetHeight(page, height);
  }
};

PdfWriter::PdfWriter() : state_(std::make_unique<State>()) {
  state_->check();
  haru().HPDF_SetCompressionMode(state_->document.get(), HPDF_COMP_TEXT);
}

PdfWriter::~PdfWriter() = default;

int PdfWriter::page_count() const {
  return state_->page_count;
}

void PdfWriter::add_picture_page(std::string_view jpeg) {
  // The least that PDF allows.
  constexpr float kShortestSide = 3;
  HPDF_Image picture = haru().HPDF_LoadJpegImageFromMem(state_->document.get(),
                                                        reinterpret_cast<const HPDF_BYTE*>(jpeg.data()),
                                                        static_cast<HPDF_UINT>(jpeg.size()));
  state_->check();
  const auto columns = static_cast<float>(haru().HPDF_Image_GetWidth(picture));
  const auto rows = static_cast<float>(haru().HPDF_Image_GetHeight(picture));
  const float scale = std::min(kA4Height / std::max(columns, rows), kA4Width / std::min(columns, rows));
  const float width = std::max(columns * scale, kShortestSide);
  const float height = std::max(rows * scale, kShortestSide);
  state_->add_page(width, height);
  haru().HPDF_Page_DrawImage(state_->page, picture, 0, 0, width, height);
}

void PdfWriter::add_page() {
  state_->add_page(kA4Width, kA4Height);
}

void PdfWriter::fill(float left, float top, float width, float height, float grey) {
  haru().HPDF_Page_SetGrayFill(state_->page, grey);
  haru().HPDF_Page_Rectangle(state_->page, left, kA4Height - top - height, width, height);
  haru().HPDF_Page_Fill(state_->page);
}

void PdfWriter::write(const std::string& text, float x, float baseline, float size, Anchor anchor) {
  HPDF_Page page = state_->page;
  haru().HPDF_Page_SetGrayFill(page, 0);
  haru().HPDF_Page_BeginText(page);
  haru().HPDF_Page_SetFontAndSize(page, haru().HPDF_GetFont(state_->document.get(), "Helvetica", nullptr),
                                  size);
  const float share_before = anchor == Anchor::left ? 0 : anchor == Anchor::middle ? 0.5F : 1;
  haru().HPDF_Page_TextOut(page, x - share_before * haru().HPDF_Page_TextWidth(page, text.c_str()),
                           kA4Height - baseline, text.c_str());
  haru().HPDF_Page_EndText(page);
}

std::string PdfWriter::bytes() {
  haru().HPDF_SaveToStream(state_->document.get());
  state_->check();
  HPDF_UINT32 size = haru().HPDF_GetStreamSize(state_->document.get());
  std::string all(size, '\0');
  haru().HPDF_ReadFromStream(state_->document.get(), reinterpret_cast<HPDF_BYTE*>(all.data()), &size);
  all.resize(size);
  return all;
}

}  // namespace sudokusnap
