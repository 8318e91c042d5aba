//! The body of Change me: a mirror, and drawers of pictures to pick from.

use isles_profile::look::{Face, HairStyle, Hat, Species};
use isles_profile::{Emote, Look};
use isles_render::palettes::{FURS, HAIR_COLOURS, Palette, SHIRTS, SHORTS, SKINS};
use isles_render::{Framing, Portrait, Pose, Posture};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, emoji_button};
use isles_ui::{El, el, t, t_as};

use crate::page::{Page, portraits};

/// On a phone, and on anything larger.
const MIRROR_PIXELS: [usize; 2] = [280, 380];
/// How long the figure is delighted with a change.
const DELIGHT_S: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    Who,
    Skin,
    Fur,
    Hair,
    Face,
    Hat,
    Clothes,
}

impl Drawer {
    fn all() -> [(Drawer, &'static str, &'static str); 7] {
        [
            (Drawer::Who, "🐰", t("Who")),
            (Drawer::Skin, "🎨", t("Skin")),
            (Drawer::Fur, "🎨", t("Fur")),
            (Drawer::Hair, "💇", t("Hair")),
            (Drawer::Face, "👓", t("Face")),
            (Drawer::Hat, "👑", t("Hat")),
            (Drawer::Clothes, "👕", t("Clothes")),
        ]
    }

    fn suits(self, species: Species) -> bool {
        match self {
            Drawer::Skin | Drawer::Hair => species.is_human(),
            Drawer::Fur => !species.is_human(),
            Drawer::Face => species == Species::GrownUp,
            Drawer::Who | Drawer::Hat | Drawer::Clothes => true,
        }
    }
}

#[derive(Clone, Copy)]
struct Wardrobe {
    page: &'static Page,
    /// With the choices that do not apply just now, so that trying on the fox does not lose a kid's hair.
    draft: Signal<Look>,
    changed_at_s: Signal<f32>,
}

pub(super) fn view(page: &'static Page, look: ReadSignal<Look>, name: El) -> El {
    let wardrobe = Wardrobe { page, draft: create_signal(look.get_untracked()), changed_at_s: create_signal(f32::MAX) };
    let picked = create_signal(Drawer::Who);
    let suits = move |drawer: Drawer| drawer.suits(wardrobe.draft.get().species);
    let open = create_selector(move || Some(picked.get()).filter(|&drawer| suits(drawer)).unwrap_or(Drawer::Who));
    let tabs = Drawer::all().map(|(drawer, picture, name)| {
        el("button", "")
            .attr("role", "tab")
            .named(name)
            .attr("title", name)
            .state("aria-selected", move || open.get() == drawer)
            .flag("hidden", move || !suits(drawer))
            .child(emoji(picture))
            .on_click(move || picked.set(drawer))
    });
    let pixels = MIRROR_PIXELS[usize::from(page.view.size.get().min_element() > 480.0)];
    let mirror = el("div", "mirror")
        .child(page.living_portrait(pixels, move |time_s| wardrobe.reflection(time_s)))
        .child(emoji_button("🎲", t("Surprise me"), move || wardrobe.wear(Look::surprising(browser::roll()))))
        .child(name);
    let drawer = el("div", "drawer").attr("role", "tabpanel").children_with(move || wardrobe.contents(open.get()));
    let tabs = el("div", "drawer-tabs").attr("role", "tablist").children(tabs);
    el("div", "wardrobe").child(mirror).child(el("div", "drawers").child(tabs).child(drawer))
}

impl Wardrobe {
    fn wear(self, look: Look) {
        let Look { pet, outfit, .. } = self.page.session.profile().look();
        let look = Look { pet, outfit, ..look };
        self.draft.set(Look { outfit: untrack(|| self.page.look()).outfit, ..look });
        self.changed_at_s.set(browser::now().seconds());
        self.page.change_profile(|profile| profile.set_look(look));
    }

    /// It turns from side to side, to show tails and ponytails.
    fn reflection(self, time_s: f32) -> Portrait {
        let since = time_s - self.changed_at_s.get();
        let delighted = Posture::of(Pose::Stand, Some(Emote::Wave));
        let posture = match since {
            0.0..DELIGHT_S => Posture::from(Pose::Stand).eased(delighted, since),
            DELIGHT_S.. => delighted.eased(Pose::Stand.into(), since - DELIGHT_S),
            _ => Pose::Stand.into(),
        };
        let yaw = 0.85 * (time_s * 0.7 - 0.4).sin();
        Portrait { look: self.draft.get(), posture, framing: Framing::Whole, yaw, time_s }
    }

    fn contents(self, drawer: Drawer) -> Vec<El> {
        match drawer {
            Drawer::Who => {
                let names = Species::ALL.iter().map(|species| species.name()).collect();
                vec![self.heads(t("Who"), names, |look, index| look.turned_into(Species::ALL[index]))]
            }
            Drawer::Skin => vec![self.colours(t("Skin"), &SKINS, |look| &mut look.skin)],
            Drawer::Fur => vec![self.colours(t("Fur"), &FURS, |look| &mut look.fur)],
            Drawer::Hair => {
                let names = HairStyle::ALL.iter().map(|hair| hair.name()).collect();
                vec![
                    self.heads(t("Hair style"), names, |look, index| Look { hair: HairStyle::ALL[index], ..look }),
                    self.colours(t("Hair colour"), &HAIR_COLOURS, |look| &mut look.hair_colour),
                ]
            }
            Drawer::Face => {
                let names = Face::ALL.iter().map(|face| face.name()).collect();
                vec![self.heads(t("Face"), names, |look, index| Look { face: Face::ALL[index], ..look })]
            }
            Drawer::Hat => {
                let names = Hat::ALL.iter().map(|hat| hat.name()).collect();
                vec![self.heads(t("Hat"), names, |look, index| Look { hat: Hat::ALL[index], ..look })]
            }
            Drawer::Clothes => vec![
                self.colours(t("Shirt"), &SHIRTS, |look| &mut look.shirt).attr("data-cut", "shirt"),
                self.colours(t("Shorts"), &SHORTS, |look| &mut look.shorts).attr("data-cut", "shorts"),
            ],
        }
    }

    /// Each shows the player's own head with that one choice made. A hat is off unless it is the choice.
    fn heads(self, group: &str, names: Vec<&'static str>, choose: fn(Look, usize) -> Look) -> El {
        let options = names.into_iter().enumerate().map(|(index, name)| {
            let shown = create_selector(move || choose(Look { hat: Hat::None, ..self.draft.get() }, index).tidied());
            // A kid's head is too like a grown-up's to choose by.
            let is_by_height = group == t("Who") && shown.get_untracked().species.is_human();
            let framing = if is_by_height { Framing::Height } else { Framing::Head };
            self.option(name, move |look| choose(look, index))
                .children_with(move || [portraits::still(&Portrait::of(shown.get(), framing))])
        });
        el("div", "heads").attr("role", "radiogroup").named(group).children(options)
    }

    fn colours(self, group: &str, palette: &Palette, place: fn(&mut Look) -> &mut u8) -> El {
        let options = (0..).zip(palette).map(|(index, &(name, colour))| {
            let choose = move |mut look| {
                *place(&mut look) = index;
                look
            };
            self.option(name, choose).child(el("span", "swatch").attr("style", &format!("--swatch:#{colour:06x}")))
        });
        el("div", "swatches").attr("role", "radiogroup").named(group).children(options)
    }

    fn option(self, name: &'static str, choose: impl Fn(Look) -> Look + Copy + 'static) -> El {
        el("button", "option")
            .attr("role", "radio")
            .named(t_as("looks", name))
            .attr("title", t_as("looks", name))
            .state("aria-checked", move || choose(self.draft.get()) == self.draft.get())
            .on_click(move || self.wear(choose(self.draft.get())))
    }
}
