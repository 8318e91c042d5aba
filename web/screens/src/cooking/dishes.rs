//! Each dish as it comes together, in SVG on a grid of 100 by 70. A stroke of no length is a dot.

/// Its shapes, and after how many steps it is last seen. It is first seen after as many steps as its place in the list.
pub(super) type Layer = (usize, &'static str);

const BOWL: &str = r##"<path fill="#5fb8f0" d="M18 30c0 44 64 44 64 0"/><path stroke="#fff" stroke-width="4" d="M31 48h0m12 6h0m14 0h0m12-6h0"/>
    <ellipse fill="#d8f0ff" stroke="#fff" stroke-width="2" cx="50" cy="30" rx="32" ry="12"/>"##;
const BOARD: &str = r##"<rect fill="#b9784a" x="6" y="22" width="88" height="44" rx="14"/><rect fill="#e6b273" x="6" y="18" width="88" height="44" rx="14"/>"##;

/// In the order of the recipes.
#[rustfmt::skip]
pub(super) const DISHES: [[Layer; 5]; 6] = [
    [
        (2, BOWL),
        (1, r##"<ellipse fill="#fffdf2" cx="50" cy="33" rx="23" ry="7"/><path stroke="#ffb81f" stroke-width="10" d="M41 32h1m16 0h1"/>"##),
        (2, r##"<ellipse fill="#ffe9a8" cx="50" cy="31" rx="29" ry="10"/><path stroke="#f2cb68" stroke-width="2" d="M50 31c12-5-16-7-14 1s34 5 31-4"/>
            <path stroke="#a9b4c8" stroke-width="1.3" d="M66 15C48 18 48 40 60 31c5-4 7-10 6-16L55 31"/><path stroke="#f0524a" stroke-width="4" d="M66 15l7-10"/>"##),
        (4, r##"<ellipse fill="#fff" stroke="#9fd8fb" stroke-width="2" cx="50" cy="53" rx="44" ry="13"/>
            <g fill="#e09a42" stroke="#ffdf9a" stroke-width="3.5"><ellipse cx="50" cy="48" rx="30" ry="10"/><ellipse cx="49" cy="41" rx="30" ry="10"/>
            <ellipse cx="51" cy="34" rx="29" ry="10"/><ellipse cx="50" cy="27" rx="28" ry="10"/></g>"##),
        (4, r##"<ellipse fill="#b8620f" cx="50" cy="27" rx="21" ry="7.5"/><path stroke="#b8620f" stroke-width="5" d="M35 30v11m13-8v16m14-18v8"/>
            <path stroke="#f0a84a" stroke-width="1.5" d="M35 26q2-3 6-3"/><rect fill="#fff08a" x="44" y="18" width="13" height="9" rx="2.5"/>
            <path stroke="#f0445a" stroke-width="7" d="M16 54h0m66 2h0"/><path stroke="#5a5fd0" stroke-width="4.5" d="M23 59h0m51 1h0"/>"##),
    ],
    [
        (4, BOARD),
        (4, r##"<ellipse fill="#ecd3a0" cx="50" cy="40" rx="38" ry="20"/><ellipse fill="#fff1cf" cx="50" cy="37" rx="38" ry="20"/>"##),
        (4, r##"<ellipse fill="#e8452f" cx="50" cy="37" rx="32" ry="16"/><path stroke="#f7765a" stroke-width="2" d="M50 37c14-7-20-9-18 1s40 8 37-5"/>"##),
        (3, r##"<path stroke="#ffe36e" stroke-width="2.6" d="M26 34l6 2m3-9l5 3m6-5l6 1m6 3l6-2m4 6l6 3m-8 7l5-3m-16 7l6-1m-17 1l5-2m-18-5l6 3m3-7l6-2m6-3l4 4m6-1l5 2m-16 5l6 1"/>"##),
        (4, r##"<ellipse fill="#e8452f" stroke="#e39a3b" stroke-width="6" cx="50" cy="38" rx="35" ry="18"/><ellipse fill="#ffd95e" cx="50" cy="38" rx="29" ry="13.5"/>
            <path stroke="#dd3b2f" stroke-width="6.5" d="M31 34h2m17-5h2m15 5h2m-3 10h2m-19 2h2m-18-3h2"/><path stroke="#3fa845" stroke-width="3" d="M41 32l2 2m15 2l2-2m-2 8l1 2m-18-2l2-2"/>
            <path stroke="#c9802c" stroke-width=".8" d="M14 38h72M32 22l36 32m0-32L32 54"/>"##),
    ],
    [
        (4, BOWL),
        (4, r##"<path stroke="#3fae49" stroke-width="15" d="M27 28l2-3m12-6h3m13-1h3m11 7l2 3"/><path stroke="#8fdc5c" stroke-width="14" d="M33 31h2m13-5h3m14 4h2m-22 4h11"/>
            <path stroke="#d4f7a6" stroke-width="1.2" d="M31 28l5 6m14-12v9m18-4l-5 7"/>"##),
        (4, r##"<path stroke="#f0443a" stroke-width="9" d="M30 27h0m19-9h0m19 13h0m-22 4h0"/><path stroke="#ffb3a3" stroke-width="2" d="M29 25h0m19-9h0m19 13h0m-22 4h0"/>"##),
        (4, r##"<path stroke="#1f7a3a" stroke-width="11" d="M39 22h0m18 6h0m7-9h0"/><path stroke="#e4fbc4" stroke-width="8.5" d="M39 22h0m18 6h0m7-9h0"/>
            <path stroke="#9ed47a" stroke-width="1.3" d="M38 21h0m2 2h0m16 4h0m2 2h0m5-11h0m2 2h0"/>"##),
        (4, r##"<path fill="#fff6a8" stroke="#ffd21f" stroke-width="2.5" d="M70 28c-2-16 22-16 20 2z"/><path stroke="#ffd21f" stroke-width="1" d="M80 29l-6-7m6 7l1-10m-1 10l7-5"/>
            <path stroke="#fff27a" stroke-width="2.4" d="M36 33v1m10-9v1m9 10v1m0-19v1m-25 1v1"/>"##),
    ],
    [
        (2, BOWL),
        (2, r##"<path fill="#f7d98e" d="M26 34c2-28 46-28 48 0-10 9-38 9-48 0"/><path stroke="#fff3cf" stroke-width="2.5" d="M35 25q4-6 11-7"/>"##),
        (2, r##"<path stroke="#5a321c" stroke-width="4" d="M35 33h0m7-7h0m9-7h0m3 11h0m8-6h0m4 9h0m-20 3h0m11 1h0"/>"##),
        (3, r##"<rect fill="#8f9ab8" stroke="#c3cbe0" stroke-width="3" x="7" y="16" width="86" height="48" rx="7"/>
            <path fill="#f7d98e" stroke="#f7d98e" stroke-width="5" d="M25 24l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1zm25 11l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1zm25-11l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1z"/>
            <path stroke="#5a321c" stroke-width="3" d="M22 33h0m7 2h0m-5 4h0m23 5h0m7 2h0m-5 4h0m23-17h0m7 2h0m-5 4h0"/>"##),
        (4, r##"<ellipse fill="#fff" stroke="#ffadd6" stroke-width="2.5" cx="50" cy="42" rx="46" ry="23"/>
            <path fill="#dc9440" stroke="#dc9440" stroke-width="7" d="M25 24l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1zm25 11l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1zm25-11l3 7 8 1-6 5 2 7-7-4-7 4 2-7-6-5 8-1z"/>
            <path stroke="#4a2614" stroke-width="3" d="M21 33h0m8 0h0m17 11h0m8 0h0m17-11h0m8 0h0"/><path stroke="#4a2614" stroke-width="1.5" d="M22 37q3 3 6 0m19 11q3 3 6 0m19-11q3 3 6 0"/>"##),
    ],
    [
        (4, r##"<path stroke="#b83a34" stroke-width="6" d="M11 36h78"/><path fill="#f0524a" d="M19 27v26c0 17 62 17 62 0V27"/><path stroke="#fff" stroke-width="4.5" d="M29 47h0m14 9h0m14-6h0m14 2h0"/>
            <ellipse fill="#8c2f2c" stroke="#ff8a80" stroke-width="2.5" cx="50" cy="27" rx="31" ry="12"/>"##),
        (4, r##"<ellipse fill="#9fe0ff" cx="50" cy="28" rx="28" ry="9.5"/><path stroke="#fff" stroke-width="1.2" d="M31 27q5-3 10 0m14 5q5-3 10 0"/>"##),
        (4, r##"<path stroke="#ff8a2b" stroke-width="5.5" d="M31 29h2m15-6h2m16 5h2m-18 5h2"/>"##),
        (4, r##"<path fill="#fff0b8" stroke="#e8c978" stroke-width="1" d="M38 22h6v5h-6zm17 1h6v5h-6zm-16 8h6v4h-6zm19 0h5v4h-5z"/>"##),
        (4, r##"<ellipse fill="#ffbe45" cx="50" cy="28" rx="28" ry="9.5"/><path stroke="#f2701d" stroke-width="5" d="M31 29h2m15-6h2m18 5h2m-20 5h2"/>
            <path stroke="#fff0b8" stroke-width="4.5" d="M39 25h1m0 8h1m19 0h1"/><path stroke="#3fa845" stroke-width="1.8" d="M46 28h1m17-4h0m-37 2h0m28 2h1"/>
            <path stroke="#b9784a" stroke-width="4" d="M58 26L76 5"/><path stroke="#fff" stroke-width="2.5" d="M36 15c-5-5 5-7 0-12m14 9c-4-4 4-6 0-10"/>"##),
    ],
    [
        (4, BOARD),
        (3, r##"<path fill="#fff1cf" stroke="#c9803c" stroke-width="3.5" d="M29 55V31C14 10 86 10 71 31v24z"/>"##),
        (3, r##"<path stroke="#8fcf52" stroke-width="11" d="M37 27h26L38 37h24L38 47h24"/><path stroke="#bfe87e" stroke-width="2" d="M38 27h20M42 37h18M39 47h18"/>"##),
        (3, r##"<path stroke="#ffd21f" stroke-width="3.6" d="M37 29h0m9-3h0m9 3h0m8-3h0m-22 10h0m9-1h0m10 2h0m-23 8h0m10-1h0m8 4h0m8-3h0"/>"##),
        (4, r##"<path stroke="#c9803c" stroke-width="7" d="M15 53h29m12 0h29"/><path stroke="#8fcf52" stroke-width="7" d="M13 47h33m8 0h33"/>
            <path stroke="#ffd21f" stroke-width="3.6" stroke-dasharray="0 6" d="M15 48h31m9 0h31"/>
            <path fill="#fff1cf" stroke="#c9803c" stroke-width="3.5" d="M13 42h32V17zm74 0H55V17z"/>
            <path fill="#f0524a" stroke="#f0524a" stroke-width="1.2" d="M37 33V7l-10 4 10 4m26 18V7l10 4-10 4"/>"##),
    ],
];
