#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pips {

// One self-contained HTML file, light or dark as the reader prefers. It runs no script and loads nothing.
//
// The frame's style sheet gives the colors --paper, --card, --ink, --muted, --line, --accent, --good, --bad and
// --series-0 to --series-7, the least width of a figure as --room, and styles for headings, figures, `.card`,
// `.note`, `.columns` (side by side where there is room) and `.scroll` (around a wide figure).
struct Page {
  std::string title;       // Plain text.
  std::string subtitle{};  // Plain text.
  std::string style{};     // CSS, after the frame's.
  std::string body{};      // HTML, after the heading.
};

std::string render_page(const Page& page);
// The frame's style sheet.
std::string_view page_style();

// A card with a heading and a line under it, both plain text, around some HTML.
std::string page_section(std::string_view heading, std::string_view note, std::string_view html);

struct TableCell {
  std::string text;
  std::string_view css_class{};  // "text" is for a column of prose.
  std::string tooltip{};
};
using TableRow = std::vector<TableCell>;

// All text is plain, and a row has a cell for each head. On a narrow screen, each figure stands under its own head.
std::string page_table(std::span<const std::string> heads, std::span<const TableRow> rows);

// A large figure over its caption, both plain text, for a row in `.headlines`.
std::string page_headline(std::string_view value, std::string_view caption);

}  // namespace pips
