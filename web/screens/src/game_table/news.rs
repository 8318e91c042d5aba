//! The table's sounds, and its words for what a player could not do.

use std::cell::RefCell;
use std::rc::Rc;

use isles_art::sound::Sound;
use isles_features::game_table::{self, Sight, refusal};
use isles_play::Event;
use isles_table::game::Shape;
use isles_table::{Held, Hold, Piece, Table, Why};
use isles_ui::signals::*;
use isles_ui::{dom, fill, t};

use super::desk::Desk;

pub(super) fn install(desk: &'static Desk) {
    let page = desk.page;
    let reasons = [
        (refusal(Why::OnlyWatching), "👀", t("You are watching. The table's host can give you a seat.")),
        (refusal(Why::Grabbed), "✋", t("Somebody else has got hold of that.")),
        (refusal(Why::Claimed), "👆", t("Somebody else has selected that.")),
        (refusal(Why::Locked), "🔒", t("That is locked in its place.")),
        (refusal(Why::Protected), "🛡️", t("That place is protected.")),
        (refusal(Why::Shielded), "🛡️", t("Both of their hands are protected.")),
        (refusal(Why::DotTaken), "🚧", t("Something else is standing on that dot.")),
        (refusal(Why::NotYourTurn), "⏳", t("It is not your turn yet.")),
        (game_table::HOST_ONLY, "👑", t("Only the table's host can do that.")),
        (game_table::NO_FREE_SEAT, "🪑", t("Every seat is taken. Make somebody a spectator first.")),
        (game_table::NOT_A_GAME, "📄", t("That game did not arrive whole. Try it again.")),
        (game_table::NOT_YOUR_MOVE, "↩️", t("Somebody else has moved since.")),
        (
            game_table::TOO_MANY_TABLES,
            "🎲",
            t("An island can have games on 8 tables. Pick one of the others up first."),
        ),
    ];
    for (refusal, emoji, sentence) in reasons {
        page.hooks.reason(refusal, emoji, sentence);
    }
    page.on_event(move |event| {
        if *event == Event::Refused(refusal(Why::Claimed)) {
            dom::spawn(async move { give_way(desk) });
        }
    });
    let last = RefCell::new(None::<Rc<Sight>>);
    create_effect(on(desk.sight, move || {
        let now = desk.sight.get_clone();
        let Some((before, now)) = last.replace(now.clone()).zip(now) else { return };
        let (before, now) = (&before.table, &now.table);
        if now.can_end_turn() && before.whose_turn() != now.whose_turn() {
            page.audio.play(Sound::Hello);
            page.ui.toasts.say("⭐", t("Your turn!"));
        } else if before.board.piles != now.board.piles {
            page.audio.play(sound_of(before, now));
        }
    }));
}

/// Or two who had both reached for the deck would each keep the other from it.
fn give_way(desk: &Desk) {
    let claimant = desk.sight.get_clone().and_then(|sight| {
        let claims = |hold: &Hold| sight.table.selected().any(|(id, piece)| hold.held.has(id, piece.id));
        let (seat, _) = sight.table.others.iter().find(|(_, hold)| claims(hold))?;
        Some(sight.party.sitter(*seat)?.name.clone())
    });
    desk.select(Held::Nothing);
    if let Some(name) = claimant {
        desk.page.ui.toasts.say("👆", &fill(t("{} has selected that. A tap on the bare table lets go of it."), &name));
    }
}

/// A shuffle and a roll are known by the new ids that they give to pieces on the table.
fn sound_of(before: &Table, now: &Table) -> Sound {
    let pieces = |table: &Table| -> Vec<Piece> {
        table.board.on_the_table().iter().flat_map(|(_, it)| it.pieces.clone()).collect()
    };
    let (was, is) = (pieces(before), pieces(now));
    let new: Vec<&Piece> = is.iter().filter(|piece| piece.id.0 > before.board.numbered).collect();
    match new.first() {
        Some(piece) if was.len() == is.len() && piece.shape(&now.game) == Shape::Die => Sound::Rattle,
        Some(_) if was.len() == is.len() || new.len() == is.len() && is.len() > 1 => Sound::Riffle,
        _ => Sound::Card,
    }
}
