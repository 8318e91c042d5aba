//! The admin pages, on a parent's phone.

use isles_browser_tests::{Device, Game, Home, Page, Player};

use crate::lawn::*;

fn follow(parent: &Page, link: &str) {
    parent.tap(parent.find("link", link));
}

#[track_caller]
fn fits_the_screen(parent: &Page, heading: &str) {
    parent.finds_that(&format!(
        "document.querySelector('h1')?.innerText == {heading:?} && document.readyState == 'complete'"
    ));
    assert!(
        parent
            .read::<bool>("document.documentElement.scrollWidth <= visualViewport.width && visualViewport.scale == 1")
    );
}

#[test]
fn a_parent_adds_a_login_moves_a_gone_tablets_islands_into_it_and_logs_a_device_in_by_qr_code() {
    let home = Home::start();
    let gone = on_a_lawn(&home, Device::TABLET, &[]);
    let (cells, guest) = (gone.build(0.62), gone.inspect().name);
    gone.is_backed_up();
    drop(gone);

    let parent = Page::open(&home.keeper().admin_link(), Device::PHONE_UPRIGHT);
    fits_the_screen(&parent, "Overview");
    parent.sees("built on The Lawn");
    for tab in ["TV", "AI friend", "AI workers", "Visitors", "Reports", "Storage", "Settings", "Players"] {
        follow(&parent, tab);
        fits_the_screen(&parent, tab);
    }
    parent.fill_in("Username", "Kai");
    parent.press("Add login");
    parent.sees("Made a login for Kai.");
    follow(&parent, &guest);
    parent.tap(parent.find("combobox", "Username"));
    parent.type_text("kai");
    parent.press("Move into this login");
    parent.sees("Moved into Kai.");
    follow(&parent, "Kai");
    fits_the_screen(&parent, "Kai");
    assert!(!parent.read::<String>("document.body.innerText").contains("The Lawn"));
    parent.tap(parent.find("DisclosureTriangle", "1 island, *"));
    parent.sees("The Lawn");
    parent.finds_that("document.querySelector('.islands img').naturalWidth > 0");
    parent.press("Log a device in with a QR code");
    parent.finds_that("document.querySelector('.qr')?.naturalWidth > 0");

    let link: String = parent.read("document.querySelector('.link').innerText");
    let tablet = Page::open(&format!("{}?{}", home.url(), link.split_once('?').unwrap().1), Device::TABLET);
    assert_eq!(tablet.is_logged_in_as(Some("Kai")).name, guest);
    tablet.sees("Your login has no password yet.");
    tablet.fill_in("New password", "my own secret");
    tablet.press("Done");
    tablet.sees("Your new password is set.");
    tablet.reopen_island();
    tablet.has_cells(&cells);

    follow(&parent, "Done");
    let later = tablet.build(0.38);
    parent.press("Log out");
    tablet.is_logged_in_as(None);
    tablet.go_to(&home.ticket("Kai"));
    tablet.is_logged_in_as(Some("Kai"));
    tablet.reopen_island();
    tablet.has_cells(&later);
}
