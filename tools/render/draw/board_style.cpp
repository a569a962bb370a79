#include "tools/render/draw/board_svg.h"

namespace pips {

// Colors are spelled out, since many programs that open an SVG file know no CSS variables.
std::string_view board_style() {
  return R"css(
.board{font-family:Inter,system-ui,sans-serif;font-weight:700;text-anchor:middle;user-select:none}
.board .backdrop{fill:#fff}
.board .slab{fill:#f2e8e1}
.board .cell{fill:#e5d6cd}
.board .hole,.board .slot{fill:#8a7a70;fill-opacity:.1}
.board .hue0{color:#8a3fc4}.board .hue1{color:#d11a62}.board .hue2{color:#00808f}
.board .hue3{color:#c75200}.board .hue4{color:#1d4f9e}.board .hue5{color:#557a00}
.board .region{fill:currentColor;fill-opacity:.27;stroke:currentColor;stroke-width:2;stroke-dasharray:5 4.5;
stroke-linecap:round}
.board.heated .region{fill:none}
.board.heated .cell{fill:#fbf6f1}
.board .heat{fill:#f7941d}
.board .region,.board .heat,.board .mark,.board .label,.board .detail{pointer-events:none}
.board .tile{fill:#fffefc;stroke:#38322e;stroke-width:1.8}
.board .edge{fill:#38322e;fill-opacity:.35}
.board .divider{stroke:#38322e;stroke-opacity:.3;stroke-width:1.5;stroke-linecap:round}
.board .face{fill:currentColor;fill-opacity:0}
.board .face.tinted{fill-opacity:.13}
.board .pips{fill:none;stroke:#28231f;stroke-width:8.4;stroke-linecap:round}
.board .number{fill:#28231f;font-size:23px}
.board .badge path,.board .badge rect{fill:currentColor;stroke:currentColor;stroke-width:5;stroke-linejoin:round}
.board .badge .rim{stroke:#fff;stroke-width:7.5}
.board .badge text{fill:#fff;font-size:15px;letter-spacing:-.6px}
.board .badge .name{font-weight:400}
.board .label{fill:#211d1a;font-size:18px}
.board .detail{fill:#211d1a;font-size:11px;font-weight:500;letter-spacing:-.3px}
.board .axis{fill:#7a7069;font-size:11px;font-weight:500}
.board .axis.row{text-anchor:end}
.board .mark{fill:none;stroke:#211d1a;stroke-width:3.5}
.board .mark.glow{stroke:#ffd43b;stroke-width:8}
@media (prefers-color-scheme:dark){
.board .backdrop{fill:#1e1d21}
.board .slab{fill:#332f35}
.board .cell{fill:#454048}
.board .hole,.board .slot{fill:#fff;fill-opacity:.06}
.board .hue0{color:#c79bf7}.board .hue1{color:#ff85ad}.board .hue2{color:#45cbd9}
.board .hue3{color:#ffa155}.board .hue4{color:#7db1ff}.board .hue5{color:#a9d14f}
.board.heated .cell{fill:#232126}
.board .heat{fill:#b4500a}
.board .tile{fill:#f1ede8;stroke:#121013}
.board .edge{fill:#000;fill-opacity:.5}
.board .face.tinted{fill-opacity:.26}
.board .badge .rim{stroke:#1e1d21}
.board .badge text{fill:#17141a}
.board .label,.board .detail{fill:#fff}
.board .axis{fill:#a8a19b}
.board .mark{stroke:#ffd43b}
.board .mark.glow{stroke:#121013}
}
)css";
}

// --unit is how many of a picture's units a pixel spans. Past a point, larger badges would hide their cells.
std::string_view fitted_board_style() {
  return R"css(
.board{--unit:calc(var(--width)/var(--room));--least:calc(11.1*min(var(--unit),2.8));overflow:visible}
.board .badge>g{transform:scale(max(1,var(--least)/15))}
.board .label{font-size:max(18px,var(--least)*1.1px)}
.board .axis,.board .detail{font-size:max(11px,var(--least)*1px)}
.board .axis.row{transform:translateX(clamp(0px,var(--least)*1px - 20px,9px))}
)css";
}

}  // namespace pips
