//! What players see and press: one module for each screen or feature.
//!
//! None imports another. Each adds its buttons, windows and words to the [`Page`], where they meet.

mod adventure;
mod aim_ring;
mod animals;
mod arcade;
mod authoring;
mod back_button;
mod basket;
mod beside;
mod broadcast_station;
mod builds;
mod captions;
mod chairs;
mod clock;
mod comfort;
mod connection;
mod cooking;
mod defense;
mod device;
mod dizziness;
mod doors;
mod dragon;
mod drawing;
mod emotes;
mod family;
mod full_screen;
mod game_table;
mod gamepad;
mod garden;
mod gashapon;
mod handover;
mod health;
mod help;
mod hide_and_seek;
mod home;
mod homecoming;
mod hotbar;
mod house_rules;
mod ideas;
mod invite;
mod isle;
mod key_list;
mod language;
mod logins;
mod make;
mod map;
mod me;
mod mending;
mod menu;
mod mining;
mod monsters;
mod moving;
mod mowing;
mod music;
mod my_islands;
mod name_tags;
mod office;
mod open_islands;
mod page;
mod pets;
mod photos;
mod piano;
mod picture;
mod player_limit;
mod players;
mod portal;
mod races;
mod ranking;
mod read_aloud;
mod rebinding;
mod reports;
mod round_button;
mod rounds;
mod saving;
mod school;
mod screen_time;
mod settings;
mod song;
mod sounds;
mod stickers;
mod studio;
mod swings;
mod talk;
mod title;
mod tools;
mod toy_box;
mod tv;
mod vehicles;
mod views;
mod visit;
mod visitors;
mod who_is_here;
mod world;

pub use game_table::is_a_display;
pub use page::{Along, Page, Person, Poke, Screen, Sighted, Still, Whose};
pub use studio::{is_the_studio, studio};

/// Buttons that share a place, and the rows of the title and the menu, stand in this order. Over the island, the
/// later lies on top.
const FEATURES: &[fn(&'static Page)] = &[
    title::install,
    make::install,
    visit::install,
    open_islands::install,
    my_islands::install,
    portal::install,
    isle::install,
    hide_and_seek::install,
    menu::install,
    stickers::install,
    ranking::install,
    settings::install,
    read_aloud::install,
    captions::install,
    comfort::install,
    rebinding::install,
    gamepad::install,
    sounds::install,
    music::install,
    song::install,
    invite::install,
    who_is_here::install,
    me::install,
    pets::install,
    logins::install,
    office::install,
    house_rules::install,
    handover::install,
    visitors::install,
    player_limit::install,
    mending::install,
    homecoming::install,
    saving::install,
    moving::install,
    aim_ring::install,
    tools::install,
    hotbar::install,
    toy_box::install,
    builds::install,
    home::install,
    name_tags::install,
    basket::install,
    garden::install,
    beside::install,
    doors::install,
    chairs::install,
    animals::install,
    vehicles::install,
    mining::install,
    mowing::install,
    swings::install,
    monsters::install,
    adventure::install,
    dizziness::install,
    health::install,
    dragon::install,
    world::install,
    rounds::install,
    authoring::install,
    races::install,
    defense::install,
    arcade::install,
    cooking::install,
    drawing::install,
    game_table::install,
    gashapon::install,
    piano::install,
    school::install,
    tv::install,
    broadcast_station::install,
    round_button::install,
    talk::install,
    screen_time::install,
    players::install,
    family::install,
    emotes::install,
    help::install,
    ideas::install,
    reports::install,
    photos::install,
    views::install,
    picture::install,
    language::install,
    map::install,
    clock::install,
    full_screen::install,
    key_list::install,
    connection::install,
    device::install,
    back_button::install,
];

/// Installs every feature, and gives the whole interface.
pub fn install(page: &'static Page) -> isles_ui::El {
    FEATURES.iter().for_each(|install| install(page));
    page.interface()
}
