//! What pieces lie on: the shared table, the game's areas with their spots and tracks, and each seat's mat.

use glam::Vec2;
use isles_table::game::{Area, AreaId, Dot, Seat};
use isles_table::{Game, Held, Placement};
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, typed};
use isles_ui::{El, el, fill, t, t_as};

use super::desk::Desk;
use super::faces::{PX_PER_MM, tinted};
use super::felt::placed;

/// In millimetres.
const HALF_A_PLACE_CARD: Vec2 = Vec2::new(52.0, 44.0);

pub(super) fn all(desk: &'static Desk, game: &Game) -> Vec<El> {
    (0..).map(AreaId).zip(&game.areas).map(|(id, area)| mat(desk, game, id, area)).collect()
}

fn mat(desk: &'static Desk, game: &Game, id: AreaId, area: &Area) -> El {
    let seat = area.owner.filter(|&seat| game.area_of(seat) == Some(id));
    let size = area.size.exact() * PX_PER_MM;
    let mut style = format!("width:{}px;height:{}px;{}", size.x, size.y, tinted(area.colour));
    if let Some((columns, rows)) = area.squares {
        style += &format!("--squares:{}px {}px;", 2.0 * size.x / f32::from(columns), 2.0 * size.y / f32::from(rows));
    }
    let placement = create_selector(move || desk.read(|table| table.placement(id)));
    let is_selected = create_selector(move || desk.read(|table| table.hold.held == Held::Area(id)));
    let class = match seat {
        Some(_) => "mat seat",
        None if id == AreaId::SHARED => "mat shared",
        None => "mat",
    };
    let badge = move || {
        let is_locked = placement.get().is_some_and(|it| it.is_locked);
        is_locked.then(|| emoji("🔒"))
    };
    let title = el("span", "mat-title").children(area.is_protected.then(|| emoji("🛡️")));
    el("div", class)
        .attr("role", "group")
        .named(
            &seat.map_or_else(
                || t_as("game", &area.name).to_owned(),
                |seat| fill(t("Seat {}"), &(seat.0 + 1).to_string()),
            ),
        )
        .attr_with("style", move || placement.get().map(|it| style.clone() + &placed(it.at.exact(), it.angle)))
        .class_if("selected", move || is_selected.get())
        .children(area.squares.map(|_| el("div", "squares")))
        .children(area.spots.iter().map(|spot| at_dot("spot", spot).child(typed("", t_as("game", &spot.label)))))
        .children(area.tracks.iter().flat_map(|dots| track(dots)))
        .child(title.children_with(badge))
        .children(seat.map(|seat| place_card(desk, seat, area, placement)))
}

fn at_dot(class: &str, dot: &Dot) -> El {
    let at = dot.at.exact() * PX_PER_MM;
    el("div", class)
        .attr("style", &format!("translate:{}px {}px;{}", at.x, at.y, dot.colour.map(tinted).unwrap_or_default()))
}

fn track(dots: &[Dot]) -> Vec<El> {
    let trail = dots.windows(2).map(|pair| {
        let (from, to): (Vec2, Vec2) = (pair[0].at.exact() * PX_PER_MM, pair[1].at.exact() * PX_PER_MM);
        let style = format!(
            "translate:{}px {}px;width:{}px;rotate:{}rad",
            from.x,
            from.y,
            from.distance(to),
            (to - from).to_angle()
        );
        el("i", "trail").attr("style", &style)
    });
    let numbered = (1..).zip(dots).map(|(number, dot): (u32, _)| {
        let number = el("small", "").text(&number.to_string());
        at_dot(if dot.label.is_empty() { "dot" } else { "dot special" }, dot).child(typed("", &dot.label)).child(number)
    });
    trail.chain(numbered).collect()
}

/// Who sits here, and how many pieces they hold.
fn place_card(desk: &'static Desk, seat: Seat, area: &Area, placement: ReadSignal<Option<Placement>>) -> El {
    let (sight, camera) = (desk.sight, &desk.camera);
    let name = create_selector(move || Some(sight.get_clone()?.party.sitter(seat)?.name.clone()));
    let look = create_selector(move || sight.get_clone()?.person_in(seat).map(|it| (it.slot, it.look)));
    let has_the_turn = create_selector(move || desk.read(|table| table.whose_turn() == Some(seat)));
    let held = create_selector(move || desk.read(|table| table.board.held_by(seat)));
    let words = move || name.get_clone().unwrap_or_else(|| fill(t("Seat {}"), &(seat.0 + 1).to_string()));
    // Half under the buttons, it would put one player's name to another's head.
    let is_cut = create_selector(move || {
        let (frame, half) = (camera.frame.get(), HALF_A_PLACE_CARD * camera.view.get().scale);
        let reach = |at: Vec2| (camera.pixel_of(at) - frame.middle).abs() + half;
        placement.get().is_some_and(|it| reach(it.at.exact()).cmpgt(frame.clear / 2.0).any())
    });
    el("div", "place-card")
        .attr("style", &format!("--facing:{}deg", area.angle.0))
        .class_if("vacant", move || look.with(Option::is_none))
        .class_if("cut", move || is_cut.get())
        .class_if("turn", move || has_the_turn.get())
        .child(el("span", "head").children_with(move || look.get().map(|(slot, look)| desk.page.head(slot, look))))
        .child(el("bdi", "").text_with(words))
        .child(el("b", "in-hand").flag("hidden", move || held.get() == 0).text_with(move || held.get().to_string()))
}
