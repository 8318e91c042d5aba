//! An update of the keeper in the middle of play.

use isles_browser_tests::{Device, Game, Home, Page, Player, StandIn};

use crate::lawn::*;

#[test]
fn friends_play_on_through_an_update_are_told_to_reload_and_lose_nothing_by_it() {
    let mut home = Home::start();
    let (mina, theo) = (on_a_lawn(&home, Device::TABLET, &[]), Page::open(&home.url(), Device::COMPUTER));
    theo.visit(&mina);
    theo.is_linked("direct");
    // The two come back to the keeper at different moments, and a toast is soon gone.
    let watch =
        "setInterval(() => window.wasTold ||= document.body.innerText.includes('has been updated. Reload'), 50)";
    [&mina, &theo].into_iter().for_each(|page| _ = page.read::<u32>(watch));
    home.stop_keeper();
    let newer = StandIn::newer(&home);
    [&mina, &theo].into_iter().for_each(|page| page.finds_that("window.wasTold == true"));
    let built = theo.build_clear_of_friend();
    mina.has_cells(&built);
    mina.is_saved();
    theo.leave();

    drop(newer);
    home.start_keeper();
    mina.go_to(&home.url());
    mina.reopen_island();
    mina.has_cells(&built);
}
