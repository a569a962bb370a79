#include "frontend/screenshot/decode/decode.h"

#include <png.h>
#include <turbojpeg.h>

#include <memory>

#include "ir/support/error.h"
#include "ir/support/format.h"

namespace pips::screenshot {
namespace {

Bitmap blank_bitmap(std::int64_t width, std::int64_t height) {
  check_size(width, height);
  return {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(4 * width * height)};
}

Bitmap decode_png(std::string_view file) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> guard(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded == 0) throw InputError(format("could not decode the PNG file: {}", +image.message));
  };
  check(png_image_begin_read_from_memory(&image, file.data(), file.size()));
  Bitmap bitmap = blank_bitmap(image.width, image.height);
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Or libpng takes 16 bits for linear light.
  check(png_image_finish_read(&image, nullptr, bitmap.rgba.data(), 0, nullptr));
  return bitmap;
}

Bitmap decode_jpeg(std::string_view file) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  if (!decoder) throw std::bad_alloc();
  const auto check = [&](int status) {
    if (status == 0) return;
    // Phones write files that bend the standard, which only draws a warning. So does one that is cut short.
    const std::string_view cause = tjGetErrorStr2(decoder.get());
    if (tjGetErrorCode(decoder.get()) == TJERR_FATAL || cause.find("remature end") != std::string_view::npos)
      throw InputError(format("could not decode the JPEG file: {}", cause));
  };
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int color_space = 0;
  check(tjDecompressHeader3(decoder.get(), bytes, file.size(), &width, &height, &subsampling, &color_space));
  Bitmap bitmap = blank_bitmap(width, height);
  check(tjDecompress2(decoder.get(), bytes, file.size(), bitmap.rgba.data(), width, 0, height, TJPF_RGBA,
                      TJFLAG_LIMITSCANS));
  return bitmap;
}

}  // namespace

Bitmap decode(std::string_view file) {
  if (is_picture_file(file)) return is_png_file(file) ? decode_png(file) : decode_jpeg(file);
  throw InputError(file.empty() ? "the file is empty" : "the file is neither PNG nor JPEG; save it as one of those");
}

}  // namespace pips::screenshot
