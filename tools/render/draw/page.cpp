#include "tools/render/draw/page.h"

#include "tools/lib/search/naming.h"
#include "tools/render/draw/markup.h"

namespace pips {
std::string_view page_style() {
  return R"css(
:root{color-scheme:light dark;--room:500;--paper:#f6f3ef;--card:#fff;--ink:#211d1a;--muted:#6a625b;--line:#e0d9d1;
--accent:#6d3fc0;--good:#0b7a53;--bad:#c2255c;--series-0:#6d3fc0;--series-1:#c75200;--series-2:#007f8f;
--series-3:#c2255c;--series-4:#1d5bbf;--series-5:#557a00;--series-6:#8a6a00;--series-7:#5c5651}
@media (prefers-color-scheme:dark){:root{--paper:#141316;--card:#1e1d21;--ink:#eeeae6;--muted:#a8a19b;--line:#38353c;
--accent:#b79bf5;--good:#52d6a0;--bad:#ff85ad;--series-0:#b79bf5;--series-1:#ffa155;--series-2:#45cbd9;
--series-3:#ff85ad;--series-4:#7db1ff;--series-5:#a9d14f;--series-6:#e6c34a;--series-7:#bdb6b0}}
*{box-sizing:border-box}
body{margin:0;background:var(--paper);color:var(--ink);font:15px/1.5 Inter,system-ui,sans-serif}
main{max-width:1120px;margin:0 auto;padding:32px 16px 48px}
h1{margin:0;font-size:30px;line-height:1.2;letter-spacing:-.02em;overflow-wrap:anywhere}
h2{margin:0;font-size:19px;letter-spacing:-.01em}
h3{margin:0;font-size:15px}
code{font:13px ui-monospace,"DejaVu Sans Mono",monospace;overflow-wrap:anywhere}
svg{max-width:100%;height:auto}
figure{margin:0;min-width:0}
figcaption{margin-bottom:6px;color:var(--muted)}
figcaption b{color:var(--ink)}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:5px 10px;border-bottom:1px solid var(--line);text-align:right;white-space:nowrap}
th{color:var(--muted);font-size:13px;font-weight:600}
th:first-child,td:first-child,.text{text-align:left}
td.text{white-space:normal}
.note{margin:2px 0 16px;color:var(--muted);overflow-wrap:anywhere}
.card{margin-top:16px;padding:20px;border:1px solid var(--line);border-radius:14px;background:var(--card)}
.columns{display:grid;gap:20px;grid-template-columns:repeat(auto-fit,minmax(min(100%,320px),1fr))}
.scroll{overflow-x:auto}
.headlines{display:grid;gap:0 16px;grid-template-columns:repeat(auto-fit,minmax(150px,1fr))}
.headlines .card{padding:14px 20px;color:var(--muted);font-size:13px}
.headlines b{display:block;color:var(--ink);font-size:21px;letter-spacing:-.01em;overflow-wrap:anywhere}
@media (max-width:1100px){:root{--room:306}}
@media (max-width:359px){:root{--room:266}}
@media (max-width:700px){
main{padding:20px 8px 32px}
h1{font-size:24px}
.card,.headlines .card{margin-top:8px;padding:12px}
.headlines{gap:0 8px;grid-template-columns:1fr 1fr}
.headlines b{font-size:18px}
.note{font-size:13px}
thead{display:none}
tr{display:grid;gap:2px 10px;grid-template-columns:repeat(auto-fill,minmax(66px,1fr));padding:8px 0;
border-top:1px solid var(--line)}
td{display:grid;align-content:end;padding:0;border:0;text-align:left;white-space:normal;overflow-wrap:anywhere}
td:first-child,td.text{grid-column:1/-1}
td:first-child{font-weight:700}
td[data-head]::before{content:attr(data-head);color:var(--muted);font-size:12px;font-weight:400;line-height:1.25}
}
)css";
}

std::string render_page(const Page& page) {
  return format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{2}{3}</style>
</head>
<body>
<main>
<h1>{0}</h1>
<p class="note">{1}</p>
{4}</main>
</body>
</html>
)",
                escape_markup(page.title), escape_markup(page.subtitle), page_style(), page.style, page.body);
}

std::string page_section(std::string_view heading, std::string_view note, std::string_view html) {
  return format("<section class=\"card\">\n<h2>{}</h2>\n<p class=\"note\">{}</p>\n{}\n</section>\n",
                escape_markup(heading), escape_markup(note), html);
}

std::string page_table(std::span<const std::string> heads, std::span<const TableRow> rows) {
  const auto is_text = [&](std::size_t column) { return !rows.empty() && rows[0][column].css_class == "text"; };
  std::string html = R"(<div class="scroll"><table><thead><tr>)";
  for (std::size_t column = 0; column < heads.size(); ++column)
    html += format("<th{}>{}</th>", is_text(column) ? R"( class="text")" : "", escape_markup(heads[column]));
  html += "</tr></thead>\n";
  for (const TableRow& row : rows) {
    html += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      const TableCell& cell = row[column];
      html += "<td";
      if (column > 0 && !is_text(column)) html += format(R"( data-head="{}")", escape_markup(heads[column]));
      if (!cell.css_class.empty()) html += format(R"( class="{}")", cell.css_class);
      if (!cell.tooltip.empty()) html += format(R"( title="{}")", escape_markup(cell.tooltip));
      html += format(">{}</td>", escape_markup(cell.text));
    }
    html += "</tr>\n";
  }
  return html + "</table></div>";
}

std::string page_headline(std::string_view value, std::string_view caption) {
  return format(R"(<div class="card"><b>{}</b> {}</div>)", escape_markup(value), escape_markup(caption));
}

}  // namespace pips
