//! The pictures on the table's buttons.

use isles_ui::Icon;

pub const CLOSE: Icon = Icon(r#"<path stroke-width="3.2" d="M5.5 5.5l13 13M18.5 5.5l-13 13"/>"#);
pub const END_TURN: Icon = Icon(r#"<path stroke-width="3.6" d="m4 13 5.5 5.5L20 6"/>"#);
pub const ROTATE: Icon = Icon(
    r#"<path d="M21.5 13A9.6 9.6 0 1 1 19.5 6M20.5 1.5v5h-5"/>
    <rect class="solid" stroke="none" x="8.4" y="7" width="7.2" height="10" rx="1.5" transform="rotate(20 12 12)"/>"#,
);
pub const SHUFFLE: Icon = Icon(
    r#"<path d="M2.5 7h2.5c6 0 6 10 12 10h4M2.5 17H5c6 0 6-10 12-10h4M18 3.5 21.5 7 18 10.5M18 13.5l3.5 3.5-3.5 3.5"/>"#,
);
pub const ROLL: Icon = Icon(
    r#"<g transform="rotate(15 12 12)"><rect stroke-width="2" x="4" y="4" width="16" height="16" rx="3.5"/>
    <path stroke-width="3" d="M8.5 8.5h0M12 12h0M15.5 15.5h0"/></g>"#,
);
pub const FLIP: Icon = Icon(
    r#"<path stroke-width="1.8" d="M10 11.5 3 10v12l7-1.5z"/><path class="solid" stroke-width="1.8" d="m14 11.5 7-1.5v12l-7-1.5z"/>
    <path stroke-width="2" d="M5 6q6-7 13.5-.5M19 1.5V6h-4.5"/>"#,
);

pub const WHOLE_TABLE: Icon = Icon(
    r#"<rect stroke-width="1.9" x="1.5" y="3" width="21" height="18" rx="4"/>
    <path stroke-width="1.7" d="M5 12q7-8.5 14 0-7 8.5-14 0"/><circle class="solid" cx="12" cy="12" r="1.2"/>"#,
);
pub const FIT_AREA: Icon = Icon(
    r#"<path d="M3 8V5q0-2 2-2h3M16 3h3q2 0 2 2v3M21 16v3q0 2-2 2h-3M8 21H5q-2 0-2-2v-3"/><circle class="solid" cx="12" cy="12" r="2"/>"#,
);
pub const NAVIGATE: Icon = Icon(
    r#"<circle stroke-width="2" cx="12" cy="12" r="10"/><path class="solid" stroke-width="1.5" d="m16.5 7.5-3.5 10-1.7-4.8L6.5 11z"/>"#,
);
pub const UNLOCKED: Icon = Icon(
    r#"<rect x="4.5" y="11" width="15" height="10.5" rx="2.5"/><path d="M8 11V6.5a4 4 0 0 1 7.7-1.5M12 15.5V17"/>"#,
);
pub const LOCKED: Icon =
    Icon(r#"<rect x="4.5" y="11" width="15" height="10.5" rx="2.5"/><path d="M8 11V7a4 4 0 0 1 8 0v4M12 15.5V17"/>"#);
pub const CONTAINERS: Icon =
    Icon(r#"<path class="solid" d="m12 3 9 4.5-9 4.5-9-4.5z"/><path d="m3 12.3 9 4.5 9-4.5M3 17l9 4.5 9-4.5"/>"#);
pub const FRAME: Icon = Icon(
    r#"<path stroke-width="2" stroke-dasharray="2 3.9" d="M9 20.5H2.5v-18h18V9"/>
    <path class="solid" stroke-width="1.5" d="m11 11 11 4.2-4.8 2-2 4.8z"/>"#,
);

pub const STACK: Icon = Icon(
    r#"<rect class="solid" x="5" y="3" width="9.5" height="13.5" rx="1.5"/><path stroke-width="2" d="M19 7v11.5q0 2.5-2.5 2.5H9"/>"#,
);
pub const FAN: Icon = Icon(
    r#"<path class="solid" stroke-width="1.8" d="M8.5 5h7v13h-7z"/><path stroke-width="1.8" d="M5.5 7 1.2 8.5 5.5 20M18.5 7l4.3 1.5L18.5 20"/>"#,
);
pub const ROW: Icon =
    Icon(r#"<path class="solid" stroke-width="1.6" d="M1.5 7.5H6v9H1.5zM9.7 7.5h4.6v9H9.7zM18 7.5h4.5v9H18z"/>"#);
pub const GRID: Icon =
    Icon(r#"<path class="solid" d="M4.5 3.5h5v6h-5zM14.5 3.5h5v6h-5zM4.5 14.5h5v6h-5zM14.5 14.5h5v6h-5z"/>"#);

pub const RIBBON: Icon = Icon(r#"<path class="solid" d="M4.5 2h15v20L12 18l-7.5 4z"/>"#);
pub const ADD_BOOKMARK: Icon = Icon(r#"<path stroke-width="2" d="M4.5 2.5h15v19L12 17.5l-7.5 4zM12 6.5v6M9 9.5h6"/>"#);
pub const REMOVE_BOOKMARK: Icon = Icon(r#"<path stroke-width="2" d="M4.5 2.5h15v19L12 17.5l-7.5 4zM9 9.5h6"/>"#);

pub const PREVIOUS: Icon = Icon(r#"<path stroke-width="3.2" d="M20 12H4.5M11 5l-7 7 7 7"/>"#);
pub const NEXT: Icon = Icon(r#"<path stroke-width="3.2" d="M4 12h15.5M13 5l7 7-7 7"/>"#);
pub const ZOOM: Icon =
    Icon(r#"<circle cx="10" cy="10" r="7.5"/><path d="M10 7v6M7 10h6"/><path stroke-width="3.4" d="m16 16 5 5"/>"#);

pub const SHIELD: Icon = Icon(
    r#"<path stroke-width="2" d="M12 2q4 3 8.5 3c0 8-1.5 13.5-8.5 17C5 18.5 3.5 13 3.5 5Q8 5 12 2"/>
    <path class="solid" stroke="none" d="M12 2v20C5 18.5 3.5 13 3.5 5Q8 5 12 2"/>"#,
);
pub const BOX: Icon = Icon(
    r#"<path class="solid" d="M2.5 4.5h19V8h-19z"/><path d="M4 8v11q0 1.5 1.5 1.5h13Q20 20.5 20 19V8M9.5 13h5"/>"#,
);
pub const TO_BOX: Icon = Icon(r#"<path d="M1.5 9.5 4.5 13v8.5h15V13l3-3.5M12 2v13M8 11.5l4 4 4-4"/>"#);

/// An open right hand, as its owner sees it, inside an SVG transform and followed by other shapes.
macro_rules! hand {
    ($transform:literal, $more:literal) => {
        Icon(concat!(
            r#"<g transform=""#,
            $transform,
            r#""><path stroke-width="2.7" d="M9 14V4.5M12.5 13V2.5M16 13V4M19.4 15V7.5M9 19.5l-5-6.5"/>
            <path class="solid" d="M9 12.5h10.4V16q0 5.5-5.4 5.5-3.5 0-5-2.5z"/></g>"#,
            $more
        ))
    };
}

pub const HAND: Icon = hand!("", "");
pub const TO_RIGHT_HAND: Icon =
    hand!("translate(5 3) scale(.88)", r#"<path stroke-width="2" d="m1 2 6.5 6.5M8 3.5V9H2.5"/>"#);
pub const TO_LEFT_HAND: Icon =
    hand!("translate(19 3) scale(-.88 .88)", r#"<path stroke-width="2" d="m23 2-6.5 6.5M16 3.5V9h5.5"/>"#);
