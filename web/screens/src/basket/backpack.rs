//! The backpack: the player's figure, and their gear to put on, take off and fix.

use isles_art::sound::Sound;
use isles_catalog::{Gear, Weapon};
use isles_profile::shop::Deal;
use isles_profile::{Look, Outfit};
use isles_render::{Framing, Portrait};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, el, fill, t};

use super::till::{Till, gear_picture};

/// On a phone, and on anything larger.
const FIGURE_PIXELS: [usize; 2] = [280, 380];
const NEARLY_WORN_OUT_PERCENT: u64 = 25;

pub(super) fn view(till: Till, go_shopping: impl Fn() + 'static) -> El {
    let page = till.page;
    let look = create_selector(move || page.look());
    // It turns far enough to show what is on its back.
    let figure = move |time_s: f32| Portrait {
        yaw: 1.3 * (time_s * 0.6 - 0.4).sin(),
        time_s,
        ..Portrait::of(look.get(), Framing::Whole)
    };
    let pixels = FIGURE_PIXELS[usize::from(page.view.size.get().min_element() > 480.0)];
    let is_owned = |&gear: &Gear| page.progress.with(|progress| progress.owns(gear));
    let kit: Vec<_> = Gear::ALL.iter().copied().filter(is_owned).map(|gear| piece(till, look, gear)).collect();
    let nothing = kit.is_empty().then(|| {
        let shop = push("🛍️", t("Go to the shop"), Tone::Go, go_shopping);
        el("div", "note nothing").child(emoji("🎒")).text(t("Your backpack is empty.")).child(shop)
    });
    el("div", "backpack")
        .child(el("div", "fitting").child(page.living_portrait(pixels, figure)))
        .child(el("div", "toys").children(kit).children(nothing))
}

fn piece(till: Till, look: ReadSignal<Look>, gear: Gear) -> El {
    let (page, name) = (till.page, t(gear.def().name));
    let is_worn = move || look.get().outfit.has(gear);
    let is_broken = move || page.progress.with(|progress| progress.is_broken(gear));
    let toggle = move || {
        if is_broken() {
            page.audio.play(Sound::Refuse);
            return till.say(t("That is worn out. Tap the spanner, and I will fix it!").into());
        }
        let change = if is_worn() { Outfit::without } else { Outfit::with };
        page.wear(|outfit| change(outfit, gear));
        page.audio.play(if is_worn() { Sound::Pop } else { Sound::Rustle });
    };
    let button = el("button", "toy ware")
        .named(name)
        .state("aria-pressed", is_worn)
        .class_if("broken", is_broken)
        .child(gear_picture(gear))
        .child(el("span", "").text(name))
        .children(gear.def().weapon.map(|weapon| wear_bar(till, gear, weapon)))
        .on_click(toggle);
    el("div", "kit").child(button).children(gear.def().weapon.map(|_| fix_button(till, gear)))
}

fn wear_bar(till: Till, gear: Gear, weapon: Weapon) -> El {
    let left = move || 100 - till.page.progress.with(|progress| progress.wear(gear)) * 100 / u64::from(weapon.uses);
    el("span", "wear")
        .class_if("low", move || left() <= NEARLY_WORN_OUT_PERCENT)
        .attr_with("style", move || Some(format!("--left:{}%", left())))
}

fn fix_button(till: Till, gear: Gear) -> El {
    let offer = till.offer(Deal::Mend(gear));
    till.button("push deal", &fill(t("Fix: {}"), t(gear.def().name)), Deal::Mend(gear))
        .flag("hidden", move || offer.get().0 == 0)
        .child(emoji("🔧"))
        .child(el("span", "coins").text_with(move || offer.get().0.to_string()))
}
