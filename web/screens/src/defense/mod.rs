//! Tower defense: its sign and buttons, and what is heard of each wave.

mod models;
mod news;

use glam::Vec3;
use isles_features::defense::{self, BuildTower, Defense, Level, Pad, Road, STONE_HEARTS, StartWave, WAVES, Wave};
use isles_island::foes::{Duty, Foe};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, card, emoji, push};
use isles_ui::{Answer, Button, El, Key, Prompt, State, dom, el, fill, t};

use crate::page::{Nook, Page, rounds};

#[derive(Clone, Copy)]
struct Board {
    page: &'static Page,
    defense: ReadSignal<Option<Defense>>,
    /// How many monsters are still to be seen off, while a wave is on.
    monsters_left: ReadSignal<Option<usize>>,
    /// The pad beside the player, and its tower.
    beside: ReadSignal<Option<(Pad, Level)>>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/defense.css"));
    page.hooks.reason(defense::KEPT_CLEAR, "🗼", t("No blocks here. For a tower, walk up to a pad and press Tower."));
    page.hooks.reason(defense::TOO_FEW_BRICKS, "🧱", t("Not enough bricks yet. Pop monsters to get more!"));
    page.hooks.reason(defense::FULLY_GROWN, "👑", t("This tower is as big as can be!"));
    let beside = page.where_i_stand(|island, feet| {
        let pad = defense::pad_beside(island, feet)?;
        Some((pad, Defense::of(island)?.tower(pad)))
    });
    let board = Board {
        page,
        defense: page.select(|island, _| Defense::of(island).cloned()),
        monsters_left: page.select(|island, _| {
            let out = island.rows::<Foe>().iter().filter(|(_, foe)| foe.duty == Duty::Marches && foe.is_there());
            island.get::<Wave>(&()).map(|wave| wave.waiting.len() + out.count())
        }),
        beside,
    };
    page.hooks.adorn(move |island, clock| models::all(island, clock, beside.get_untracked().map(|(pad, _)| pad)));
    let is_on = create_selector(move || board.defense.with(Option::is_some));
    page.hooks.add(Nook::Rounds, move || el("div", "").children_with(move || is_on.get().then(|| board.view())));
    page.hooks.add(Nook::OverIsland, move || el("div", "layer").decorative().children_with(move || board.price_tag()));
    let ends = page.select(|island, _| Road::of(island).map(|road| [(road.gate(), "🏰"), (road.stone, "⭐")]));
    let pins = move || ends.get().into_iter().flatten().map(move |(at, picture)| page.map_pin(at.floor(), picture));
    page.hooks.add(Nook::OnTheMap, move || el("div", "").children_with(pins));
    let key = Button::keys_only(t("Tower or wave"), &[Key::At("KeyV")]).sharing();
    page.ui.hud.add(key.state(move || State::shown_if(is_on.get())).on_tap(move || match beside.get() {
        Some(_) => board.build(),
        None if board.may_start() && !board.read(Defense::is_won) => page.send(&StartWave),
        None => {}
    }));
    news::install(page);
}

impl Board {
    fn read<T: Default>(self, read: fn(&Defense) -> T) -> T {
        self.defense.with(|defense| defense.as_ref().map(read)).unwrap_or_default()
    }

    fn may_start(self) -> bool {
        self.defense.with(Option::is_some) && self.monsters_left.get().is_none()
    }

    fn price(self) -> Option<u16> {
        self.beside.get()?.1.price_to_grow()
    }

    fn is_short(self) -> bool {
        self.price() > Some(self.read(|it| it.bricks))
    }

    fn build(self) {
        if let Some((pad, Level(level))) = self.beside.get() {
            self.page.send(&BuildTower(pad, Level(level + 1)));
        }
    }

    fn start(self) {
        let send = move || self.page.send(&StartWave);
        if !self.read(Defense::is_won) {
            return send();
        }
        let answers = vec![
            Answer::new("🗼", t("Keep them"), Tone::Go, || {}),
            Answer::new("🔄", t("Start over"), Tone::Plain, send),
        ];
        let text = t("Take all the towers down, and start from wave 1?").to_owned();
        self.page.ui.windows.ask(Prompt { emoji: "🗼", text, answers });
    }

    fn view(self) -> El {
        let wave = move || match self.read(Defense::is_won) {
            true => t("You won!").to_owned(),
            false => fill(t("Wave {}"), &format!("{}/{WAVES}", self.read(Defense::wave))),
        };
        let hearts = create_selector(move || self.read(|it| it.hearts));
        let left = create_selector(move || self.monsters_left.get().unwrap_or(0).to_string());
        let sign = rounds::sign("")
            .attr_with("style", move || Some(format!("--held:{}", self.read(|it| it.waves_held))))
            .child(el("b", "").text_with(wave))
            .child(figure("👾", t("Monsters left"), left).flag("hidden", move || self.may_start()))
            .child(
                figure("⭐", t("Star Stone"), create_selector(move || format!("♥{}", hearts.get())))
                    .class_if("hearts", || true)
                    .class_if("low", move || hearts.get() <= STONE_HEARTS / 3),
            )
            .child(figure("🧱", t("Bricks"), create_selector(move || self.read(|it| it.bricks).to_string())));
        let is_won = create_selector(move || self.read(Defense::is_won));
        let start = move || {
            let (picture, name) = if is_won.get() { ("🔄", t("Play again")) } else { ("▶️", t("Start")) };
            [push(picture, name, Tone::Go, move || self.start()).flag("hidden", move || !self.may_start())]
        };
        let build = move || {
            let (price, is_bare) = (self.price()?, self.beside.get()?.1 == Level::BARE);
            let name = if is_bare { t("Tower") } else { t("Bigger") };
            let button =
                card("push", name).attr("data-tone", "sky").child(emoji("🗼")).child(el("span", "").text(name));
            let button = button.on_click(move || self.build());
            Some(button.class_if("short", move || self.is_short()).child(price_of(price)))
        };
        el("div", "defense")
            .child(sign)
            .child(el("span", "").children_with(start))
            .child(el("span", "").children_with(build))
    }

    /// Over the pad beside the player, with a star for each level that its tower has.
    fn price_tag(self) -> Option<El> {
        let (pad, level) = self.beside.get()?;
        let at = self.page.session.with_island(|island, _, _| Road::of(island)?.pad(pad))??;
        let top = at.floor() + Vec3::Y * if level == Level::BARE { 1.8 } else { 0.4 };
        let tag = el("span", "beast-tag pad-tag").class_if("short", move || self.is_short());
        let tag = tag.text(&"★".repeat(level.0.into())).children(self.price().map(price_of));
        Some(self.page.over(Box::new(move || Some(top))).child(tag))
    }
}

fn price_of(bricks: u16) -> El {
    el("span", "prize").child(emoji("🧱")).text(&bricks.to_string())
}

/// It gives a little jump whenever it changes.
fn figure(picture: &str, name: &str, amount: ReadSignal<String>) -> El {
    let number = move || [el("b", "").text(&amount.get_clone())];
    el("span", "").attr("role", "status").named(name).child(emoji(picture)).children_with(number)
}
