//! The Game window: how to play what is on the table and, for its host, dealing and choosing another game.

use isles_features::game_table::{ChooseGame, DealAgain, Rulebook};
use isles_island::file::FileError;
use isles_render::drawing_picture;
use isles_session::files;
use isles_table::format::{self, Mistake, SHIPPED};
use isles_table::game::KindId;
use isles_table::{Game, Identity, Piece, PieceId};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, choice, emoji, file_button, heading, nothing, picture, push, typed};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, t, t_as};

use super::desk::{Desk, SameGame};
use super::faces;

const SAMPLES: usize = 3;

pub(super) fn window(desk: &'static Desk) -> Window {
    Window::new("🎲", t("Game"), move || view(desk)).class("games wide")
}

fn view(desk: &'static Desk) -> El {
    let is_host = create_selector(move || desk.sight.get_clone().is_some_and(|sight| sight.is_host()));
    let how_to_play = move || {
        let SameGame(game) = desk.game.get_clone()?;
        let title = el("h3", "").child(emoji(&game.emoji)).child(typed("", t_as("game", &game.name)));
        let help = game.help.iter().map(|paragraph| el("p", "").attr("dir", "auto").text(t_as("game", paragraph)));
        Some(el("div", "game-help").child(title).children(help))
    };
    let deal = move || {
        desk.page.send(&DealAgain);
        desk.page.ui.windows.close();
    };
    let for_the_host = move || {
        let shipped = SHIPPED.into_iter().filter_map(|text| Some(cover(desk, text, &format::read(text).ok()?)));
        let drawings =
            move || desk.page.ui.windows.open_further(Window::new("🎨", t("My drawings"), move || deck(desk)));
        let own = el("div", "menu-buttons").child(push("🎨", t("My drawings"), Tone::Sun, drawings)).child(
            file_button("📂", t("Open a game file"), ".txt,text/plain", move |file| dom::spawn(open(desk, file))),
        );
        [heading("🎁", t("Another game")), el("div", "game-shelf").children(shipped), own]
    };
    el("div", "stack")
        .child(push("🔀", t("Deal again"), Tone::Go, deal).flag("hidden", move || !is_host.get()))
        .child(el("div", "").children_with(how_to_play))
        .child(
            el("div", "stack")
                .children_with(move || is_host.get().then(|| untrack(for_the_host)).into_iter().flatten()),
        )
        .child(
            el("p", "note")
                .text(t("The table's host deals, and chooses the game."))
                .flag("hidden", move || is_host.get()),
        )
        .child(push("💾", t("Save this game as a file"), Tone::Plain, move || save(desk)))
}

/// With a few of its pieces, from all through the game.
fn cover(desk: &'static Desk, text: &'static str, game: &Game) -> El {
    let kinds = game.kinds.len();
    let sample = |place: usize| {
        let identity = Identity::Known(KindId(((2 * place + 1) * kinds / (2 * SAMPLES)) as u16));
        faces::piece(game, &Piece { id: PieceId::UNSEEN, identity, side: 0, is_locked: false })
    };
    let ground = game.areas.first().map(|shared| faces::tinted(shared.colour)).unwrap_or_default();
    el("button", "game-cover")
        .child(el("span", "samples").decorative().attr("style", &ground).children((0..SAMPLES).map(sample)))
        .child(el("b", "").text(t_as("game", &game.name)))
        .on_click(move || choose(desk, text.to_owned()))
}

/// Asks first, if there is a game to lose.
fn choose(desk: &'static Desk, text: String) {
    let page = desk.page;
    let lay_out = move || {
        ChooseGame::parts(&text).iter().for_each(|part| page.send(part));
        page.ui.windows.close();
    };
    let is_ours = rulebook(desk).is_some_and(|now| SHIPPED.contains(&now.text()));
    if is_ours && desk.sight.get_clone().is_some_and(|sight| !sight.has_begun()) {
        return lay_out();
    }
    let mut answers = vec![Answer::new("🎲", t("Keep playing"), Tone::Plain, || {})];
    answers.extend((!is_ours).then(|| Answer::new("💾", t("Save this game as a file"), Tone::Sky, move || save(desk))));
    answers.push(Answer::new("📦", t("Put it away"), Tone::Stop, lay_out));
    let text = t("Put away the game that is on the table? Its moves cannot be brought back.").to_owned();
    page.ui.windows.ask(Prompt { emoji: "📦", text, answers });
}

fn rulebook(desk: &Desk) -> Option<Rulebook> {
    let at = desk.sight.get_clone()?.at;
    desk.page.session.with_island(|island, _, _| island.get::<Rulebook>(&at).cloned())?
}

fn save(desk: &Desk) {
    if rulebook(desk).is_some_and(|book| files::download_text(&book.game().name, book.text())) {
        desk.page.ui.toasts.say("💾", t("Look for the game in your downloads."));
    } else {
        desk.page.ui.windows.tell("⚠️", t("This browser would not save the file. Allow downloads, then try again."));
    }
}

async fn open(desk: &'static Desk, file: web_sys::File) {
    let text = match files::read(&file).await {
        Ok(bytes) => format::text_of(&bytes),
        Err(FileError::TooBig) => Err(Mistake::TOO_LONG),
        Err(_) => return desk.page.ui.windows.tell("📄", t("That file could not be read. Try it again.")),
    };
    offer(desk, text);
}

fn offer(desk: &'static Desk, text: Result<String, Mistake>) {
    match text.and_then(|text| format::read(&text).map(|_| text)) {
        Ok(text) => choose(desk, text),
        Err(Mistake { line, cause, detail }) => {
            let place = if line > 0 { fill(t("Line {}:"), &line.to_string()) + " " } else { String::new() };
            desk.page.ui.windows.tell("📄", &(place + &fill(t(cause), &detail)));
        }
    }
}

fn deck(desk: &'static Desk) -> El {
    let drawings = desk.page.profile.with_untracked(|profile| profile.gallery().drawings());
    if drawings.is_empty() {
        let hint = t("Your gallery is empty. Draw at a drawing board, then press Keep.");
        return nothing("🎨", hint);
    }
    let (is_pairs, left_out) = (create_signal(true), create_signal(Vec::<usize>::new()));
    let tile = |(place, drawing)| {
        let is_in = move || left_out.with(|left_out| !left_out.contains(&place));
        el("button", "option")
            .attr("role", "checkbox")
            .named(&fill(t("Drawing {}"), &(place + 1).to_string()))
            .state("aria-checked", is_in)
            .child(picture(&drawing_picture(drawing, 1)))
            .on_click(move || {
                if is_in() {
                    left_out.update(|all| all.push(place))
                } else {
                    left_out.update(|all| all.retain(|&it| it != place))
                }
            })
    };
    let (wall, count) =
        (el("div", "deck-drawings keeps-shape").children(drawings.iter().enumerate().map(tile)), drawings.len());
    let make = move || {
        let chosen = drawings.iter().enumerate().filter(|(place, _)| !left_out.with(|all| all.contains(place)));
        let chosen: Vec<_> = chosen.map(|(_, drawing)| drawing.clone()).collect();
        offer(desk, Ok(format::deck_of(t("My drawings"), &chosen, is_pairs.get())));
    };
    let kinds = vec![(true, emoji("👯"), t("Find the pairs")), (false, emoji("🃏"), t("Four of each"))];
    el("div", "stack").child(wall).child(choice(t("Kind of deck"), is_pairs, kinds)).child(
        push("✨", t("Make the deck"), Tone::Go, make).flag("disabled", move || left_out.with(Vec::len) == count),
    )
}
