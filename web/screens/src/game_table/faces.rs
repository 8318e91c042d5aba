//! What a piece looks like. It is laid out at [`PX_PER_MM`], and scaled by the `--zoom` of wherever it is shown.

use isles_table::game::{Colour, Face, Mark, Shape};
use isles_table::{Game, Piece};
use isles_ui::widgets::emoji;
use isles_ui::{El, el, fill, t, t_as};

pub(super) const PX_PER_MM: f32 = 2.0;

const EMBLEM: &str = r##"<svg viewBox="0 0 48 48"><circle cx="24" cy="24" r="23" fill="currentColor"/>
<circle cx="24" cy="24" r="20" fill="#9fe0f7"/><circle cx="35" cy="14" r="4" fill="#ffd84d"/>
<path d="M5.5 31h37a20 20 0 0 1-37 0" fill="#3fb2e8"/><path d="M11 33q13-11 26 0z" fill="#f9dd94"/>
<path d="M24 29q-2-7 0-12" stroke="#a9713f" stroke-width="2.5" fill="none" stroke-linecap="round"/>
<path d="M24 17q-7-6-12 1 6-2 12-1-8 1-8 8 3-5 8-8 5 3 7 8 1-7-7-8 6-1 11 2-4-8-11-2 0-5-4-7 1 4 4 7" fill="#35a852"/></svg>"##;
const PAWN: &str = r##"<svg viewBox="0 0 30 40"><ellipse cx="15" cy="36" rx="13" ry="4" fill="#0003"/>
<g fill="currentColor" stroke="#fff" stroke-width="1.4" paint-order="stroke"><path d="M10 17Q9 26 3 33q0 5 12 5t12-5q-6-7-7-16z"/>
<circle cx="15" cy="11" r="10"/></g><path d="M3 33q0 5 12 5t12-5q-12 5-24 0" fill="#0003"/>
<ellipse cx="10.5" cy="5.5" rx="3" ry="1.6" fill="#fff9" transform="rotate(-30 10.5 5.5)"/>
<path d="M11.5 10.5v1.5M18.5 10.5v1.5" stroke="#2b1f45" stroke-width="2.4" stroke-linecap="round"/>
<path d="M12.5 15.3q2.5 2.4 5 0" stroke="#2b1f45" stroke-width="1.3" fill="none" stroke-linecap="round"/></svg>"##;

/// Bits of a three by three grid, from the top left.
const PIPS: [u16; 10] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];

pub(super) fn css(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The variables for a ground of this colour, and for ink that can be read on it.
pub(super) fn tinted(colour: Colour) -> String {
    let [red, green, blue] = colour.0.map(u32::from);
    let is_light = 3 * red + 6 * green + blue > 1_750;
    format!("--tint:{};--ink:{};", css(colour), if is_light { "#3d2e4f" } else { "#fff" })
}

/// A shape for each hue, for those who cannot tell colours apart. Black, white and gray have none.
pub(super) fn sign_of(Colour(channels): Colour) -> &'static str {
    const UP_TO_HUE: [(i32, &str); 9] = [
        (14, "●"),
        (36, "▼"),
        (75, "★"),
        (160, "▲"),
        (195, "✚"),
        (245, "■"),
        (300, "◆"),
        (345, "♥\u{fe0e}"),
        (360, "●"),
    ];
    let [red, green, blue] = channels.map(i32::from);
    let most = red.max(green).max(blue);
    let spread = most - red.min(green).min(blue);
    let hue = match most {
        _ if spread < 48 => return "",
        _ if most == red => 60 * (green - blue) / spread,
        _ if most == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    UP_TO_HUE.iter().find(|(limit, _)| hue.rem_euclid(360) < *limit).map_or("", |(_, sign)| sign)
}

/// What a screen reader calls it.
pub(super) fn name(game: &Game, piece: &Piece) -> String {
    match (piece.shape(game), piece.face(game)) {
        (Shape::Tile, None) => t("Face-down tile").to_owned(),
        (_, None) => t("Face-down card").to_owned(),
        (Shape::Card | Shape::Tile, Some(face)) => called(&face.name),
        (Shape::Die, Some(face)) => fill(t("Die showing {}"), &called(&face.name)),
        (Shape::Pawn, Some(face)) => fill(t("{} pawn"), &called(&face.name)),
        (Shape::Counter, Some(face)) => fill(t("{} counter"), &called(&face.name)),
    }
}

/// A face's name may begin with its colour.
fn called(name: &str) -> String {
    let (colour, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
    [t_as("game", colour), rest].concat()
}

pub(super) fn piece(game: &Game, piece: &Piece) -> El {
    let back = piece.back(game);
    let (class, face) = (class_of(back.shape), piece.face(game));
    let size = back.shape.size() * PX_PER_MM;
    let style = format!("--wide:{}px;--high:{}px;", size.x, size.y) + &tinted(face.map_or(back.colour, |it| it.colour));
    let inside = match face {
        Some(face) if back.shape == Shape::Pawn => {
            el("div", "piece-face").attr("data-sign", sign_of(face.colour)).markup(PAWN)
        }
        Some(face) => front(face),
        None => el("div", "piece-face reverse").markup(EMBLEM),
    };
    el("div", class).attr("style", &style).attr("role", "img").named(&name(game, piece)).child(inside.decorative())
}

fn class_of(shape: Shape) -> &'static str {
    match shape {
        Shape::Card => "piece card",
        Shape::Tile => "piece tile",
        Shape::Die => "piece die",
        Shape::Pawn => "piece pawn",
        Shape::Counter => "piece counter",
    }
}

fn front(face: &Face) -> El {
    match &face.mark {
        Mark::Plain => el("div", "piece-face"),
        Mark::Pips(count) => el("div", "piece-face").child(pips(*count)),
        Mark::Domino(one, other) => el("div", "piece-face domino").child(pips(*one)).child(pips(*other)),
        Mark::Sign { middle, corner } => {
            let class = match middle.chars().count() {
                0..=2 => "emblem",
                3..=7 => "emblem word",
                _ => "emblem words",
            };
            el("div", "piece-face signed")
                .child(el("bdi", class).text(middle))
                .children(corners(corner, sign_of(face.colour)))
        }
        Mark::Suited { rank, suit } => suited(rank, suit),
        Mark::Picture(drawing) => {
            let picture = isles_ui::widgets::picture(&isles_render::drawing_picture(drawing, 2));
            el("div", "piece-face sketched").child(picture)
        }
    }
}

fn corners(text: &str, suit: &str) -> [El; 2] {
    ["index", "index far"].map(|class| el("span", class).child(el("bdi", "").attr("data-suit", suit).text(text)))
}

fn pips(count: u8) -> El {
    let (bits, mut dots) = (PIPS[usize::from(count) % PIPS.len()], Vec::new());
    for place in (0..9).filter(|place| bits >> place & 1 == 1) {
        dots.push(el("i", "").attr("style", &format!("grid-area:{}/{}", place / 3 + 1, place % 3 + 1)));
    }
    el("div", &format!("pips of-{count}")).children(dots)
}

fn suited(rank: &str, suit: &str) -> El {
    // Asked for as text, or a phone draws a suit as an emoji in colours of its own.
    let suit =
        if suit.chars().all(|it| ('♠'..='♧').contains(&it)) { format!("{suit}\u{fe0e}") } else { suit.to_owned() };
    let portrait = [("J", "🧑‍🌾"), ("Q", "👸"), ("K", "🤴")].into_iter().find(|(court, _)| *court == rank);
    let (face, [near, far]) = (el("div", "piece-face suited"), corners(rank, &suit));
    match (rank.parse::<usize>(), portrait) {
        (Ok(count @ 2..=10), _) => {
            let half = |corner: El, is_far| corner.attr("data-pips", &half_of_the_pips(count, &suit, is_far));
            face.children([half(near, false), half(far, true)])
        }
        (_, Some((_, portrait))) => face.children([el("div", "court").child(emoji(portrait)), near, far]),
        _ => face.children([el("span", "emblem").text(&suit), near, far]),
    }
}

/// As lines from a card's end to its middle, each a twelfth of the way to the other end.
fn half_of_the_pips(count: usize, suit: &str, is_far: bool) -> String {
    let (pairs, singles): (&[u8], &[u8]) = match count {
        2 => (&[], &[0, 12]),
        3 => (&[], &[0, 6, 12]),
        4 => (&[0, 12], &[]),
        5 => (&[0, 12], &[6]),
        6 => (&[0, 6, 12], &[]),
        7 => (&[0, 6, 12], &[3]),
        8 => (&[0, 6, 12], &[3, 9]),
        9 => (&[0, 4, 8, 12], &[6]),
        _ => (&[0, 4, 8, 12], &[2, 10]),
    };
    let line = |step: u8| match if is_far { 12 - step } else { step } {
        at if pairs.contains(&at) => format!("{suit} {suit}\n"),
        at if singles.contains(&at) => format!("{suit}\n"),
        _ => "\n".to_owned(),
    };
    (0..if is_far { 6 } else { 7 }).map(line).collect()
}

#[cfg(test)]
mod tests {
    use isles_table::game::Seat;

    use super::*;

    #[test]
    fn each_seat_has_a_sign_of_its_own_which_the_pawn_of_its_colour_shares() {
        let seats: Vec<&str> = (0..8).map(|seat| sign_of(Seat(seat).colour())).collect();
        assert!(seats.iter().enumerate().all(|(place, sign)| !sign.is_empty() && !seats[..place].contains(sign)));
        let text = "game: A\npile: Pawns\nat: 0, 0\npawns: red blue yellow green purple orange teal pink white black";
        let game = isles_table::format::read(text).unwrap();
        let pawns: Vec<&str> = game.kinds.iter().map(|kind| sign_of(kind.faces[0].colour)).collect();
        assert_eq!(pawns, [&seats[..], &["", ""]].concat());
    }
}
